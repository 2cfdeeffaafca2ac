package store

import (
	"errors"
	"fmt"

	"cardroom/bot/internal/ids"
	"cardroom/games/blackjack"
)

// Account names a user's chips in one server.
type Account struct {
	Guild ids.Guild
	User  ids.User
}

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
	At    Instant
}

type entryKind string

const (
	giftEntry   entryKind = "gift"
	stakeEntry  entryKind = "stake"
	payoutEntry entryKind = "payout"
)

// Purse returns [ErrNotFound] for a user who has never had chips in the server.
func (r Reader) Purse(a Account) (Purse, error) {
	return one(r, func(p *Purse) []any { return []any{&p.Balance, &p.LastBet, &p.Carried, &p.Staked} },
		`SELECT balance, last_bet, carried,
			(SELECT CAST(COALESCE(SUM(amount), 0) AS BIGINT) FROM stakes WHERE guild_id = $1 AND user_id = $2)
		FROM purses WHERE guild_id = $1 AND user_id = $2`, a.Guild, a.User)
}

// OpenPurse is [Reader.Purse], but gives a newcomer their starting chips.
func (tx Tx) OpenPurse(a Account, on Occasion) (Purse, error) {
	purse, err := tx.Purse(a)
	if !errors.Is(err, ErrNotFound) {
		return purse, err
	}
	if purse.Carried, err = tx.reclaimLoss(a); err != nil {
		return purse, err
	}
	if err := tx.reclaimSeasonLoss(a, DayOf(on.At.Time())); err != nil {
		return purse, err
	}
	err = tx.run(`INSERT INTO purses (guild_id, user_id, balance, last_bet, carried, winnings) VALUES ($1, $2, 0, 0, $3, $3)`,
		a.Guild, a.User, purse.Carried)
	if err != nil {
		return purse, err
	}
	purse.Balance = blackjack.StartingChips
	return purse, tx.Give(a, purse.Balance, on)
}

// Give adds chips that count as no winnings.
func (tx Tx) Give(a Account, amount blackjack.Chips, on Occasion) error {
	return tx.enter(a, giftEntry, amount, on)
}

// Bet takes a round's first stake. It fails if the account has one at that table.
func (tx Tx) Bet(a Account, amount blackjack.Chips, on Occasion) error {
	err := tx.run(`INSERT INTO stakes (guild_id, user_id, table_id, amount) VALUES ($1, $2, $3, $4)`,
		a.Guild, a.User, on.Table, amount)
	if err != nil {
		return err
	}
	err = tx.run(`UPDATE purses SET last_bet = $3 WHERE guild_id = $1 AND user_id = $2 AND last_bet <> $3`, a.Guild, a.User, amount)
	if err != nil {
		return err
	}
	return tx.enter(a, stakeEntry, -amount, on)
}

// Raise adds to a stake, for a double, a split or insurance.
func (tx Tx) Raise(a Account, amount blackjack.Chips, on Occasion) error {
	err := tx.changeOne("stake", `UPDATE stakes SET amount = amount + $4 WHERE guild_id = $1 AND user_id = $2 AND table_id = $3`,
		a.Guild, a.User, on.Table, amount)
	if err != nil {
		return err
	}
	return tx.enter(a, stakeEntry, -amount, on)
}

// Settle ends a stake and pays what it returned. It fails unless exactly that
// stake is outstanding, so that no round can settle twice.
func (tx Tx) Settle(a Account, staked, returned blackjack.Chips, on Occasion) error {
	err := tx.changeOne("stake", `DELETE FROM stakes WHERE guild_id = $1 AND user_id = $2 AND table_id = $3 AND amount = $4`,
		a.Guild, a.User, on.Table, staked)
	if err != nil || returned == 0 {
		return err
	}
	return tx.enter(a, payoutEntry, returned, on)
}

// Refund gives back every stake at a table. It reads all stakes, so it is for a rare repair.
func (tx Tx) Refund(table ids.Table, now Instant) error {
	type stake struct {
		Account
		amount blackjack.Chips
	}
	stakes, err := all(tx.Reader, func(s *stake) []any { return []any{&s.Guild, &s.User, &s.amount} },
		`SELECT guild_id, user_id, amount FROM stakes WHERE table_id = $1`, table)
	for _, s := range stakes {
		if err == nil {
			err = tx.Settle(s.Account, s.amount, s.amount, Occasion{Table: table, At: now})
		}
	}
	return err
}

// enter is the only way that a balance changes.
func (tx Tx) enter(a Account, kind entryKind, amount blackjack.Chips, on Occasion) error {
	err := tx.changeOne("purse", `UPDATE purses SET balance = balance + $3, used_at = $4 WHERE guild_id = $1 AND user_id = $2`,
		a.Guild, a.User, amount, on.At)
	if err != nil {
		return err
	}
	return tx.run(`INSERT INTO ledger (guild_id, user_id, kind, amount, table_id, round, entered_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7)`, a.Guild, a.User, kind, amount, on.Table, on.Round, on.At)
}

func (tx Tx) changeOne(what, query string, args ...any) error {
	changed, err := tx.exec(query, args...)
	if err == nil && changed != 1 {
		return fmt.Errorf("there is no such %s to change", what)
	}
	return err
}
