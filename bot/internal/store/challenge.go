package store

import (
	"encoding/json"
	"errors"

	"cardroom/cards"
	"cardroom/games/blackjack"
	"cardroom/games/blackjack/training"
)

const challengeEntryKey = "guild_id, day, user_id"

// ErrEntered refuses a second try at a day's challenge.
var ErrEntered = errors.New("that challenge has been begun before")

// EnterChallenge gives the day's rules and secret. Those of the first entrant stand.
func (tx Tx) EnterChallenge(a Account, day Day, rules blackjack.Rules, offered cards.Secret) (blackjack.Rules, cards.Secret, error) {
	added, err := tx.exec(`INSERT INTO challenge_entries (guild_id, day, user_id) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, a.Guild, day, a.User)
	if err != nil {
		return rules, offered, err
	}
	if added == 0 {
		return rules, offered, ErrEntered
	}
	text, err := one(tx.Reader, func(secret *string) []any { return []any{secret, (*rulesColumn)(&rules)} },
		`INSERT INTO challenge_days AS d (guild_id, day, secret, rules) VALUES ($1, $2, $3, $4)
		ON CONFLICT (guild_id, day) DO UPDATE SET rules = d.rules RETURNING secret, rules`, a.Guild, day, offered.Reveal(), rules.String())
	if err != nil {
		return rules, offered, err
	}
	secret, err := cards.ParseSecret(text)
	return rules, secret, err
}

func (tx Tx) FinishChallenge(a Account, day Day, result training.Result) error {
	costs, err := json.Marshal(result)
	if err != nil {
		return err
	}
	err = tx.changeOne("entry", `UPDATE challenge_entries SET costs = $4, given_up = $5, points = $6
		WHERE guild_id = $1 AND day = $2 AND user_id = $3 AND costs = '' AND NOT erased`, a.Guild, day, a.User, string(costs), int(result.GivenUp()), result.Points())
	if err != nil {
		return err
	}
	return tx.addToSeason(a, day, challengePoints, int64(result.Points()), 1)
}

// ChallengeUnfinished reports whether a player has begun a day's challenge and can go on with it.
func (r Reader) ChallengeUnfinished(a Account, day Day) (bool, error) {
	return oneOrZero(r, single[bool], `SELECT costs = '' AND NOT erased FROM challenge_entries
		WHERE guild_id = $1 AND day = $2 AND user_id = $3`, a.Guild, day, a.User)
}

// ChallengeResult returns [ErrNotFound] unless the player finished that day's.
func (r Reader) ChallengeResult(a Account, day Day) (result training.Result, err error) {
	costs, err := one(r, single[string], `SELECT costs FROM challenge_entries
		WHERE guild_id = $1 AND day = $2 AND user_id = $3 AND costs <> ''`, a.Guild, day, a.User)
	if err == nil {
		err = json.Unmarshal([]byte(costs), &result)
	}
	return result, err
}

// ChallengePlace is a finished entry's place, and how many have finished that day's.
func (r Reader) ChallengePlace(a Account, day Day) (place, field int, err error) {
	counts, err := one(r, func(c *[2]int) []any { return []any{&c[0], &c[1]} },
		`SELECT 1 + COUNT(*) FILTER (WHERE given_up < (SELECT given_up FROM challenge_entries WHERE (`+challengeEntryKey+`) = ($1, $2, $3))), COUNT(*)
		FROM challenge_entries WHERE guild_id = $1 AND day = $2 AND costs <> ''`, a.Guild, day, a.User)
	return counts[0], counts[1], err
}
