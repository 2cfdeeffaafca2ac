// Package chipstore keeps blackjack's chips: purses, stakes, the ledger and each player's results.
package chipstore

import (
	"errors"

	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/games/blackjack"
)

// Purse is an account's chips.
type Purse struct {
	Balance blackjack.Chips
	// Staked has left the balance for rounds that have not settled, at any table.
	Staked  blackjack.Chips
	LastBet blackjack.Chips
	// Carried is a loss from before the user's data was erased, so never above zero.
	Carried blackjack.Chips
}

// Occasion is the round, and the moment, at which chips move.
type Occasion struct {
	Table ids.Table
	Round int64
	At    store.Instant
}

type entryKind string

const (
	giftEntry   entryKind = "gift"
	stakeEntry  entryKind = "stake"
	payoutEntry entryKind = "payout"
)

// ReadPurse returns [store.ErrNotFound] for a user who has never had chips in the server.
func ReadPurse(r store.Reader, a store.Account) (Purse, error) {
	return store.One(r, func(p *Purse) []any { return []any{&p.Balance, &p.LastBet, &p.Carried, &p.Staked} },
		`SELECT balance, last_bet, carried,
			(SELECT CAST(COALESCE(SUM(amount), 0) AS BIGINT) FROM stakes WHERE guild_id = $1 AND user_id = $2)
		FROM purses WHERE guild_id = $1 AND user_id = $2`, a.Guild, a.User)
}

// OpenPurse is [ReadPurse], but gives a newcomer their starting chips.
func OpenPurse(tx store.Tx, a store.Account, on Occasion) (Purse, error) {
	purse, err := ReadPurse(tx.Reader, a)
	if !errors.Is(err, store.ErrNotFound) {
		return purse, err
	}
	if purse.Carried, err = reclaimLoss(tx, a); err != nil {
		return purse, err
	}
	if err := reclaimSeasonLoss(tx, a, store.DayOf(on.At.Time())); err != nil {
		return purse, err
	}
	err = tx.Run(`INSERT INTO purses (guild_id, user_id, balance, last_bet, carried, winnings) VALUES ($1, $2, 0, 0, $3, $3)`,
		a.Guild, a.User, purse.Carried)
	if err != nil {
		return purse, err
	}
	purse.Balance = blackjack.StartingChips
	return purse, Give(tx, a, purse.Balance, on)
}

// Give adds chips that count as no winnings.
func Give(tx store.Tx, a store.Account, amount blackjack.Chips, on Occasion) error {
	return enter(tx, a, giftEntry, amount, on)
}

// Bet takes a round's first stake. It fails if the account has one at that table.
func Bet(tx store.Tx, a store.Account, amount blackjack.Chips, on Occasion) error {
	err := tx.Run(`INSERT INTO stakes (guild_id, user_id, table_id, amount) VALUES ($1, $2, $3, $4)`,
		a.Guild, a.User, on.Table, amount)
	if err != nil {
		return err
	}
	err = tx.Run(`UPDATE purses SET last_bet = $3 WHERE guild_id = $1 AND user_id = $2 AND last_bet <> $3`, a.Guild, a.User, amount)
	if err != nil {
		return err
	}
	return enter(tx, a, stakeEntry, -amount, on)
}

// Raise adds to a stake, for a double, a split or insurance.
func Raise(tx store.Tx, a store.Account, amount blackjack.Chips, on Occasion) error {
	err := tx.ChangeOne("stake", `UPDATE stakes SET amount = amount + $4 WHERE guild_id = $1 AND user_id = $2 AND table_id = $3`,
		a.Guild, a.User, on.Table, amount)
	if err != nil {
		return err
	}
	return enter(tx, a, stakeEntry, -amount, on)
}

// Settle ends a stake and pays what it returned. It fails unless exactly that
// stake is outstanding, so that no round can settle twice.
func Settle(tx store.Tx, a store.Account, staked, returned blackjack.Chips, on Occasion) error {
	err := tx.ChangeOne("stake", `DELETE FROM stakes WHERE guild_id = $1 AND user_id = $2 AND table_id = $3 AND amount = $4`,
		a.Guild, a.User, on.Table, staked)
	if err != nil || returned == 0 {
		return err
	}
	return enter(tx, a, payoutEntry, returned, on)
}

// Refund gives back every stake at a table. It reads all stakes, so it is for a rare repair.
func Refund(tx store.Tx, table ids.Table, now store.Instant) error {
	type stake struct {
		store.Account
		amount blackjack.Chips
		round  int64
	}
	stakes, err := store.All(tx.Reader, func(s *stake) []any { return []any{&s.Guild, &s.User, &s.amount, &s.round} },
		`SELECT guild_id, user_id, amount,
			(SELECT COALESCE(MAX(round), 0) FROM ledger WHERE guild_id = s.guild_id AND user_id = s.user_id AND table_id = $1)
		FROM stakes s WHERE table_id = $1`, table)
	for _, s := range stakes {
		if err == nil {
			err = Settle(tx, s.Account, s.amount, s.amount, Occasion{Table: table, Round: s.round, At: now})
		}
	}
	return err
}

// enter is the only way that a balance changes.
func enter(tx store.Tx, a store.Account, kind entryKind, amount blackjack.Chips, on Occasion) error {
	err := tx.ChangeOne("purse", `UPDATE purses SET balance = balance + $3, used_at = $4 WHERE guild_id = $1 AND user_id = $2`,
		a.Guild, a.User, amount, on.At)
	if err != nil {
		return err
	}
	return tx.Run(`INSERT INTO ledger (guild_id, user_id, kind, amount, table_id, round, entered_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7)`, a.Guild, a.User, kind, amount, on.Table, on.Round, on.At)
}

// OtherPlacesStaked lists where an account has chips at stake, apart from one table.
func OtherPlacesStaked(r store.Reader, a store.Account, except ids.Table) ([]store.Place, error) {
	return store.All(r, store.Single[store.Place], `SELECT t.place FROM stakes s JOIN tables t ON t.id = s.table_id
		WHERE s.guild_id = $1 AND s.user_id = $2 AND s.table_id <> $3 AND t.place IS NOT NULL`, a.Guild, a.User, except)
}
