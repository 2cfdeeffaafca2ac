package retention

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/chipstore"
	"cardroom/bot/internal/store/trainingstore"
)

// erasure is a request that is on record until it has been carried out.
type erasure struct {
	user, alias ids.User
	at          store.Instant
	historyOnly bool
}

// erasedAtOnce are run in one write, with the user as $1. They suit tables in which a
// user has few rows.
var erasedAtOnce = []string{
	`DELETE FROM screens WHERE user_id = $1 AND user_id <> ''`,
	`DELETE FROM members WHERE user_id = $1`,
	`DELETE FROM seasons WHERE user_id = $1`,
	`DELETE FROM lesson_progress WHERE user_id = $1`,
	`DELETE FROM convention_cards WHERE user_id = $1`,
	`DELETE FROM introductions WHERE recipient_id = $1`,
	`DELETE FROM inboxes WHERE user_id = $1 AND NOT stopped`,
	`UPDATE inboxes SET channel_id = '', of_member = FALSE WHERE user_id = $1`,
}

// history is what a user may have thousands of rows of, and so goes in steps.
func (e erasure) history() []sweep {
	return []sweep{
		{table: "shoes", key: shoeKey, condition: "user_id = $1", args: []any{e.user}},
		{table: "bridge_players", key: "board_id, seat", condition: "user_id = $1 AND ended_at <= $2", args: []any{e.user, e.at}},
		{table: "event_players", key: "event_id, user_id", condition: "user_id = $1", args: []any{e.user}},
		{table: "poll_answers", key: "poll_id, user_id", condition: "user_id = $1", args: []any{e.user}},
		{table: "polls", key: "id", condition: "user_id = $1", args: []any{e.user}, set: "user_id = ''"},
		{table: "weaknesses", key: trainingstore.WeaknessKey, condition: "user_id = $1 AND updated_at <= $2", args: []any{e.user, e.at}},
		{table: "challenge_entries", key: trainingstore.ChallengeEntryKey, condition: "user_id = $1 AND day < $2", args: []any{e.user, store.DayOf(e.at.Time())}},
		// Daily scores stay in the field, so that nobody else's matchpoints change.
		{table: "daily_entries", key: dailyEntryKey, condition: "user_id = $1 AND day < $2 AND user_id <> $3",
			args: []any{e.user, store.DayOf(e.at.Time()), e.alias}, set: "user_id = $3, alias = ''"},
	}
}

func unfinishedErasures(r store.Reader) ([]erasure, error) {
	return store.All(r, func(e *erasure) []any { return []any{&e.user, &e.alias, &e.at, &e.historyOnly} },
		`SELECT user_id, alias, requested_at, history_only FROM erasures`)
}

// Erase deletes what is stored about a user. Take them out of their tables first.
// It takes many writes, and if it is cut short, [FinishErasures] does the rest.
// After [chipstore.ErrStakeOutstanding] nothing is lost but the detail of the ledger.
//
// Besides what each game keeps, two things stay. A wish for no DMs must still be
// honoured. And the user's DMs to strangers count until their hour is up, or erasure
// would lift that limit.
func Erase(ctx context.Context, s *store.Store, user ids.User, now time.Time) error {
	// An earlier one of this user's has an alias of its own, and must not lose it.
	if err := FinishErasures(ctx, s); err != nil {
		return err
	}
	defer s.LockJobs()()
	e := erasure{user: user, alias: ids.User("erased " + rand.Text()), at: store.At(now)}
	err := s.Write(ctx, func(tx store.Tx) error {
		return tx.Run(`INSERT INTO erasures (user_id, alias, requested_at, history_only) VALUES ($1, $2, $3, FALSE)
			ON CONFLICT (user_id) DO UPDATE SET alias = $2, requested_at = $3, history_only = FALSE`, e.user, e.alias, e.at)
	})
	if err != nil {
		return err
	}
	if err = carryOut(ctx, s, e); errors.Is(err, chipstore.ErrStakeOutstanding) {
		return errors.Join(err, s.Write(ctx, e.strikeOff))
	}
	return err
}

// FinishErasures completes those that a crash or a failure cut short. One whose user
// has a stake by now waits for a later call.
func FinishErasures(ctx context.Context, s *store.Store) error {
	defer s.LockJobs()()
	unfinished, err := unfinishedErasures(s.Read(ctx))
	for _, e := range unfinished {
		if failure := carryOut(ctx, s, e); !errors.Is(failure, chipstore.ErrStakeOutstanding) {
			err = errors.Join(err, failure)
		}
	}
	return err
}

func carryOut(ctx context.Context, s *store.Store, e erasure) error {
	if !e.historyOnly {
		// An account must go in one write for the ledger to balance, so it is made small first.
		accounts, err := chipstore.AccountsOf(s.Read(ctx), e.user)
		if err == nil {
			_, err = chipstore.FoldAccounts(ctx, s, accounts, e.at+1)
		}
		if err == nil {
			err = s.Step(ctx, e.eraseAllButHistory)
		}
		if err != nil {
			return err
		}
	}
	_, err := sweepAll(ctx, s, e.history()...)
	if err != nil {
		return err
	}
	return s.Write(ctx, e.strikeOff)
}

func (e erasure) eraseAllButHistory(tx store.Tx) error {
	if err := chipstore.KeepSeasonLosses(tx, e.user, store.DayOf(e.at.Time())); err != nil {
		return err
	}
	if err := chipstore.Erase(tx, e.user); err != nil {
		return err
	}
	for _, statement := range erasedAtOnce {
		if err := tx.Run(statement, e.user); err != nil {
			return err
		}
	}
	// The months' standings go by the alias from this write on, whether kept or added later.
	return errors.Join(
		tx.Run(`UPDATE erasures SET history_only = TRUE WHERE user_id = $1`, e.user),
		tx.Run(`UPDATE challenge_entries SET costs = '', given_up = 0, points = 0, shared = FALSE, erased = TRUE
			WHERE user_id = $1 AND day = $2`, e.user, store.DayOf(e.at.Time())),
		tx.Run(`UPDATE daily_totals SET user_id = $2 WHERE user_id = $1`, e.user, e.alias),
		tx.Run(`UPDATE daily_entries SET alias = $2 WHERE user_id = $1 AND day >= $3`, e.user, e.alias, store.DayOf(e.at.Time()).FirstOfLastMonth()))
}

func (e erasure) strikeOff(tx store.Tx) error {
	return tx.Run(`DELETE FROM erasures WHERE user_id = $1`, e.user)
}

// erasedEntrants drops the ids that erasure had to keep until their day ended.
func erasedEntrants(today store.Day) sweep {
	return sweep{table: "daily_entries", key: dailyEntryKey, condition: "alias <> '' AND day < $1", args: []any{today}, set: "user_id = alias, alias = ''"}
}
