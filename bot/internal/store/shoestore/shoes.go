// Package shoestore keeps what may be known of blackjack's shoes, for /cardroom verify.
package shoestore

import (
	"database/sql"
	"strings"

	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/serverstore"
	"cardroom/games/blackjack"
)

// Kept is how many retired shoes can be looked up, of a server's channels or of one
// player's private tables there.
const Kept = 200

// Shoe is what those who saw its table may know of a shoe. An open one's secret is only
// in its table's record.
type Shoe struct {
	Guild       ids.Guild
	Fingerprint string
	Channel     ids.Channel
	// Owner is set for a private table.
	Owner ids.User
	Decks int
	// Rules, FirstRound and Play are zero for a shoe that the first release stored.
	Rules blackjack.Rules

	Secret string
	Rounds int
	// FirstRound is the table's number for the first round of Play.
	FirstRound int64
	Play       []blackjack.Record
	// ReshuffleAt is the first card, from 1, of a round in which the shoe ran out.
	ReshuffleAt int
	RetiredAt   store.Instant
}

const selectShoe = `SELECT guild_id, fingerprint, channel_id, user_id, decks, rules,
	secret, rounds, first_round, play, reshuffle_at, retired_at FROM shoes `

func shoeColumns(s *Shoe) []any {
	return []any{&s.Guild, &s.Fingerprint, &s.Channel, &s.Owner, &s.Decks, (*serverstore.RulesColumn)(&s.Rules),
		&s.Secret, &s.Rounds, &s.FirstRound, (*playColumn)(&s.Play), &s.ReshuffleAt, &s.RetiredAt}
}

// playColumn is rounds, a line for each.
type playColumn []blackjack.Record

func (c playColumn) String() string {
	var text strings.Builder
	for _, round := range c {
		text.WriteString(round.String() + "\n")
	}
	return text.String()
}

func (c *playColumn) Scan(value any) error {
	var text sql.NullString
	if err := text.Scan(value); err != nil {
		return err
	}
	for line := range strings.Lines(text.String) {
		var round blackjack.Record
		if err := round.UnmarshalText([]byte(line)); err != nil {
			return err
		}
		*c = append(*c, round)
	}
	return nil
}

// Save notes a new shoe or its retirement, and forgets the oldest beyond [Kept].
func Save(tx store.Tx, s Shoe) error {
	rules := ""
	if s.Rules != (blackjack.Rules{}) {
		rules = s.Rules.String()
	}
	err := tx.Run(`INSERT INTO shoes (guild_id, fingerprint, channel_id, user_id, decks, rules,
			secret, rounds, first_round, play, reshuffle_at, retired_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
		ON CONFLICT (guild_id, fingerprint) DO UPDATE SET rules = $6,
			secret = $7, rounds = $8, first_round = $9, play = $10, reshuffle_at = $11, retired_at = $12`,
		s.Guild, s.Fingerprint, s.Channel, s.Owner, s.Decks, rules,
		s.Secret, s.Rounds, s.FirstRound, playColumn(s.Play).String(), s.ReshuffleAt, s.RetiredAt)
	if err != nil || s.RetiredAt == 0 {
		return err
	}
	return tx.Run(`DELETE FROM shoes WHERE guild_id = $1 AND user_id = $2 AND retired_at > 0 AND retired_at <
		(SELECT retired_at FROM shoes WHERE guild_id = $1 AND user_id = $2 ORDER BY retired_at DESC LIMIT 1 OFFSET $3)`,
		s.Guild, s.Owner, Kept-1)
}

func Read(r store.Reader, guild ids.Guild, fingerprint string) (Shoe, error) {
	return store.One(r, shoeColumns, selectShoe+`WHERE guild_id = $1 AND fingerprint = $2`, guild, fingerprint)
}

// Open are those at a channel's table and at a viewer's private one.
func Open(r store.Reader, viewer store.Account, channel ids.Channel) ([]Shoe, error) {
	return store.All(r, shoeColumns, selectShoe+`WHERE guild_id = $1 AND user_id IN ('', $2) AND retired_at = 0 AND channel_id IN ('', $3)
		ORDER BY user_id`, viewer.Guild, viewer.User, channel)
}

// Retired lists the newest shoes that dealt any cards and that a viewer may see, with
// their own and one channel's before the others.
func Retired(r store.Reader, viewer store.Account, first ids.Channel, limit int) ([]Shoe, error) {
	return store.All(r, shoeColumns, selectShoe+`WHERE guild_id = $1 AND user_id IN ('', $2) AND retired_at > 0 AND rounds > 0
		ORDER BY channel_id IN ('', $3) DESC, retired_at DESC LIMIT $4`, viewer.Guild, viewer.User, first, limit)
}

// DeleteOpen drops the shoe of a table that will never retire it: a channel's or, given
// none, a player's private one.
func DeleteOpen(tx store.Tx, owner store.Account, channel ids.Channel) error {
	return tx.Run(`DELETE FROM shoes WHERE guild_id = $1 AND retired_at = 0 AND channel_id = $3 AND (channel_id <> '' OR user_id = $2)`,
		owner.Guild, owner.User, channel)
}
