// Package retention lists, erases and prunes what is stored, as docs/privacy.md promises.
package retention

import (
	"cmp"
	"context"
	"errors"
	"time"

	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/chipstore"
	"cardroom/bot/internal/store/rankstore"
	"cardroom/bot/internal/store/trainingstore"
)

// How long data is kept, as docs/privacy.md promises.
const (
	interactionsKept  = 20 * time.Minute
	introductionsKept = time.Hour
	closedTablesKept  = 24 * time.Hour

	ledgerDays     = 30
	DepartedDays   = 30
	BoardDays      = 365
	lessonDays     = 365
	PollDays       = 30
	solvedDealDays = 30
	// personalPurseDays is how long a purse of no server lasts unused.
	personalPurseDays = 365
)

const (
	dailyBoardKey = "guild_id, day, number"
	dailyEntryKey = dailyBoardKey + ", user_id"
	dailyTotalKey = "guild_id, month, user_id"
	accountKey    = "guild_id, user_id"
	shoeKey       = "guild_id, fingerprint"
)

func expiries(now time.Time) []sweep {
	now = now.UTC()
	oldBoards, hourAgo, month := now.AddDate(0, 0, -BoardDays), store.At(now.Add(-introductionsKept)), store.DayOf(now).FirstOfMonth()
	expired := func(table, key, condition string, cutoff any, with ...string) sweep {
		return sweep{table: table, key: key, condition: condition, args: []any{cutoff}, with: with}
	}
	departed := func(table, key string, with ...string) sweep {
		return expired(table, key, "guild_id IN (SELECT guild_id FROM departed_guilds WHERE left_at < $1)",
			store.At(now.AddDate(0, 0, -DepartedDays)), with...)
	}
	const (
		unclaimed = `NOT of_member AND (NOT stopped OR channel_id <> '')`
		isMember  = `EXISTS (SELECT 1 FROM members WHERE user_id = inboxes.user_id)`
		stranger  = unclaimed + ` AND NOT ` + isMember + ` AND NOT EXISTS (SELECT 1 FROM introductions WHERE recipient_id = inboxes.user_id AND sent_at >= $1)`
	)
	return []sweep{
		{table: "screens", key: "table_id, kind, user_id", condition: "hook <> '' AND live_until < $1", args: []any{store.At(now)}, set: "hook = ''"},
		expired("introductions", "sender_id, recipient_id", "sent_at < $1", hourAgo),
		expired("tables", "id", "place IS NULL AND updated_at < $1", store.At(now.Add(-closedTablesKept))),
		expired("bridge_boards", "id", "ended_at < $1", store.At(oldBoards)),
		expired("events", "id", "ended_at > 0 AND ended_at < $1", store.At(oldBoards)),
		expired("lesson_progress", "user_id, lesson", "updated_at < $1", store.At(now.AddDate(0, 0, -lessonDays))),
		expired("polls", "id", "posted_at < $1", store.At(now.AddDate(0, 0, -PollDays))),
		expired("solved_deals", "deal_id", "solved_at < $1", store.At(now.AddDate(0, 0, -solvedDealDays))),
		expired("convention_cards", "user_id", "saved_at < $1 AND NOT EXISTS (SELECT 1 FROM bridge_players WHERE user_id = convention_cards.user_id)", store.At(oldBoards)),
		expired("daily_entries", dailyEntryKey, "day < $1", store.DayOf(oldBoards)),
		expired("daily_boards", dailyBoardKey, "day < $1", store.DayOf(oldBoards)),
		expired("daily_totals", dailyTotalKey, "month < $1", month.FirstOfLastMonth()),
		expired("daily_months", "guild_id, month", "month < $1", month.FirstOfLastMonth()),
		erasedEntrants(store.DayOf(now)),
		expired("challenge_days", "guild_id, day", "day < $1", store.DayOf(now)),
		expired("challenge_entries", trainingstore.ChallengeEntryKey, "erased AND day < $1", store.DayOf(now)),
		expired("challenge_entries", trainingstore.ChallengeEntryKey, "day < $1", store.DayOf(oldBoards)),
		expired("weaknesses", trainingstore.WeaknessKey, "updated_at < $1", store.At(oldBoards)),
		expired("seasons", rankstore.SeasonKey, "month < $1", month.FirstOfLastMonth()),
		expired("erased_losses", "guild_id, mark", "month <> '' AND month < $1", month),
		expired("shoes", shoeKey, "retired_at > 0 AND retired_at < $1", store.At(oldBoards)),
		expired("purses", accountKey, "guild_id = '' AND used_at < $1", store.At(now.AddDate(0, 0, -personalPurseDays)), chipstore.WithPurse...),
		{table: "members", key: accountKey, condition: goneFromDM, with: []string{doubtInbox}},

		departed("purses", accountKey, chipstore.WithPurse...),
		departed("tables", "id"),
		departed("erased_losses", "guild_id, mark"),
		departed("shoes", shoeKey),
		departed("server_settings", "guild_id"),
		departed("bridge_boards", "id"),
		departed("events", "id"),
		departed("polls", "id"),
		departed("daily_entries", dailyEntryKey),
		departed("daily_boards", dailyBoardKey),
		departed("daily_totals", dailyTotalKey),
		departed("daily_months", "guild_id, month"),
		departed("challenge_days", "guild_id, day"),
		departed("challenge_entries", trainingstore.ChallengeEntryKey),
		departed("weaknesses", trainingstore.WeaknessKey),
		departed("seasons", rankstore.SeasonKey),
		departed("members", accountKey, doubtInbox),
		// After the rest, so that a server that is half pruned is still known to have left.
		departed("departed_guilds", "guild_id"),

		{table: "inboxes", key: "user_id", condition: unclaimed + " AND " + isMember, set: "of_member = TRUE"},
		expired("inboxes", "user_id", stranger+" AND NOT stopped", hourAgo),
		{table: "inboxes", key: "user_id", condition: stranger + " AND stopped", args: []any{hourAgo}, set: "channel_id = ''"},
	}
}

// goneFromDM finds the members of no server whose name nothing needs any more.
const goneFromDM = `guild_id = ''
	AND NOT EXISTS (SELECT 1 FROM purses WHERE guild_id = '' AND user_id = members.user_id)
	AND NOT EXISTS (SELECT 1 FROM bridge_players WHERE guild_id = '' AND user_id = members.user_id)
	AND NOT EXISTS (SELECT 1 FROM table_people WHERE user_id = members.user_id)`

// doubtInbox goes with a member's row. It names $1 only because PostgreSQL must know its type.
const doubtInbox = `UPDATE inboxes SET of_member = FALSE WHERE user_id = $2 AND CAST($1 AS TEXT) IS NOT NULL`

// Prune deletes what is past its time, in many small writes, and returns how many
// rows it deleted or changed.
func Prune(ctx context.Context, s *store.Store, now time.Time) (rows int64, err error) {
	// Cutting at midnight rewrites each account once a day, not once an hour. Folding
	// first leaves an expired account only a few rows to delete.
	rows, err = chipstore.FoldLedgers(ctx, s, store.At(store.DayOf(now).End().AddDate(0, 0, -ledgerDays)))
	// One that fails keeps no other from running, but a server is forgotten only once all have.
	for _, w := range expiries(now) {
		if ctx.Err() == nil && (err == nil || w.table != "departed_guilds") {
			changed, failure := sweepAll(ctx, s, w)
			rows, err = rows+changed, errors.Join(err, failure)
		}
	}
	return rows, cmp.Or(ctx.Err(), err)
}

// ForgetInteractions drops the claims on those whose tokens have ended. A busy bot has tens
// of thousands, so call it every few minutes.
func ForgetInteractions(ctx context.Context, s *store.Store, now time.Time) error {
	_, err := sweepAll(ctx, s, sweep{table: "interactions", key: "id", condition: "acted_at < $1", args: []any{store.At(now.Add(-interactionsKept))}})
	return err
}
