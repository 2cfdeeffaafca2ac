// Package trainingstore keeps what people have done to improve: challenges, weak spots and lessons.
package trainingstore

import (
	"encoding/json"
	"errors"
	"slices"

	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/rankstore"
	"cardroom/bot/internal/store/serverstore"
	"cardroom/cards"
	"cardroom/games/blackjack"
	"cardroom/games/blackjack/training"
)

const ChallengeEntryKey = "guild_id, day, user_id"

// ErrEntered refuses a second try at a day's challenge.
var ErrEntered = errors.New("that challenge has been begun before")

// EnterChallenge gives the day's rules and secret. Those of the first entrant stand.
func EnterChallenge(tx store.Tx, a store.Account, day store.Day, rules blackjack.Rules, offered cards.Secret) (blackjack.Rules, cards.Secret, error) {
	added, err := tx.Exec(`INSERT INTO challenge_entries (guild_id, day, user_id) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, a.Guild, day, a.User)
	if err != nil {
		return rules, offered, err
	}
	if added == 0 {
		return rules, offered, ErrEntered
	}
	text, err := store.One(tx.Reader, func(secret *string) []any { return []any{secret, (*serverstore.RulesColumn)(&rules)} },
		`INSERT INTO challenge_days AS d (guild_id, day, secret, rules) VALUES ($1, $2, $3, $4)
		ON CONFLICT (guild_id, day) DO UPDATE SET rules = d.rules RETURNING secret, rules`, a.Guild, day, offered.Reveal(), rules.String())
	if err != nil {
		return rules, offered, err
	}
	secret, err := cards.ParseSecret(text)
	return rules, secret, err
}

func FinishChallenge(tx store.Tx, a store.Account, day store.Day, result training.Result) error {
	costs, err := json.Marshal(result)
	if err != nil {
		return err
	}
	err = tx.ChangeOne("entry", `UPDATE challenge_entries SET costs = $4, given_up = $5, points = $6
		WHERE guild_id = $1 AND day = $2 AND user_id = $3 AND costs = '' AND NOT erased`, a.Guild, day, a.User, string(costs), int(result.GivenUp()), result.Points())
	if err != nil {
		return err
	}
	return rankstore.AddToSeason(tx, a, day, rankstore.ChallengePoints, int64(result.Points()), 1)
}

// ChallengeUnfinished reports whether a player has begun a day's challenge and can go on with it.
func ChallengeUnfinished(r store.Reader, a store.Account, day store.Day) (bool, error) {
	return store.OneOrZero(r, store.Single[bool], `SELECT costs = '' AND NOT erased FROM challenge_entries
		WHERE guild_id = $1 AND day = $2 AND user_id = $3`, a.Guild, day, a.User)
}

// ChallengeResult returns [store.ErrNotFound] unless the player finished that day's.
func ChallengeResult(r store.Reader, a store.Account, day store.Day) (result training.Result, err error) {
	costs, err := store.One(r, store.Single[string], `SELECT costs FROM challenge_entries
		WHERE guild_id = $1 AND day = $2 AND user_id = $3 AND costs <> ''`, a.Guild, day, a.User)
	if err == nil {
		err = json.Unmarshal([]byte(costs), &result)
	}
	return result, err
}

// ChallengePlace is a finished entry's place, and how many have finished that day's.
func ChallengePlace(r store.Reader, a store.Account, day store.Day) (place, field int, err error) {
	counts, err := store.One(r, func(c *[2]int) []any { return []any{&c[0], &c[1]} },
		`SELECT 1 + COUNT(*) FILTER (WHERE given_up < (SELECT given_up FROM challenge_entries WHERE (`+ChallengeEntryKey+`) = ($1, $2, $3))), COUNT(*)
		FROM challenge_entries WHERE guild_id = $1 AND day = $2 AND costs <> ''`, a.Guild, day, a.User)
	return counts[0], counts[1], err
}

// RecentChallenges is each finished day's points, the oldest first.
func RecentChallenges(r store.Reader, a store.Account, most int) ([]int, error) {
	points, err := store.All(r, store.Single[int], `SELECT points FROM challenge_entries
		WHERE user_id = $2 AND guild_id || '' = $1 AND costs <> '' ORDER BY day DESC LIMIT $3`, a.Guild, a.User, most)
	slices.Reverse(points)
	return points, err
}

// MarkChallengeShared reports whether that changed anything.
func MarkChallengeShared(tx store.Tx, a store.Account, day store.Day, shared bool) (bool, error) {
	changed, err := tx.Exec(`UPDATE challenge_entries SET shared = $4 WHERE guild_id = $1 AND day = $2 AND user_id = $3 AND shared <> $4`,
		a.Guild, day, a.User, shared)
	return changed == 1, err
}

func ChallengeStreak(r store.Reader, a store.Account, today store.Day) (store.Streak, error) {
	days, err := store.All(r, store.Single[store.Day], `SELECT day FROM challenge_entries
		WHERE user_id = $2 AND day <= $3 AND guild_id || '' = $1 AND costs <> '' ORDER BY day`, a.Guild, a.User, today)
	return store.StreakOf(days, today), err
}
