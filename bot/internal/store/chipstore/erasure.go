package chipstore

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"

	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/serverstore"
	"cardroom/games/blackjack"
)

// ErrStakeOutstanding refuses to erase a user in the middle of a round.
var ErrStakeOutstanding = errors.New("the user has a stake in a round that has not settled")

// Erase deletes a user's chips, ledger entries and results in every
// server. Take them out of their tables first.
//
// Accounts go whole, so the ledger still balances. Where the user is down overall,
// that one number stays, under a hash, and returns to their ranking if they play
// there again.
func Erase(tx store.Tx, user ids.User) error {
	accounts, err := AccountsOf(tx.Reader, user)
	for _, a := range accounts {
		if err == nil {
			err = eraseAccount(tx, a)
		}
	}
	return err
}

func AccountsOf(r store.Reader, user ids.User) ([]store.Account, error) {
	return store.All(r, accountColumns, `SELECT guild_id, user_id FROM purses WHERE user_id = $1`, user)
}

func eraseAccount(tx store.Tx, a store.Account) error {
	purse, err := ReadPurse(tx.Reader, a)
	if err != nil {
		return err
	}
	if purse.Staked > 0 {
		return ErrStakeOutstanding
	}
	net, err := store.One(tx.Reader, store.Single[blackjack.Chips], `DELETE FROM purses WHERE guild_id = $1 AND user_id = $2 RETURNING winnings`, a.Guild, a.User)
	for _, statement := range WithPurse {
		if err == nil {
			err = tx.Run(statement, a.Guild, a.User)
		}
	}
	// A purse of no server is in no ranking.
	if err != nil || net >= 0 || a.Guild == "" {
		return err
	}
	return tx.Run(`INSERT INTO erased_losses (guild_id, mark, net) VALUES ($1, $2, $3)`, a.Guild, mark(a), net)
}

// reclaimLoss takes back what erasure left of an account, if anything.
func reclaimLoss(tx store.Tx, a store.Account) (blackjack.Chips, error) {
	return store.OneOrZero(tx.Reader, store.Single[blackjack.Chips],
		`DELETE FROM erased_losses WHERE guild_id = $1 AND mark = $2 RETURNING net`, a.Guild, mark(a))
}

// CountErasedLosses tries each server, since a mark cannot be made without one.
func CountErasedLosses(r store.Reader, user ids.User) (servers int, err error) {
	guilds, err := serverstore.GuildsIn(r, "erased_losses")
	for _, guild := range guilds {
		a := store.Account{Guild: guild, User: user}
		found, err := store.One(r, store.Single[int], `SELECT COUNT(*) FROM erased_losses WHERE guild_id = $1 AND mark IN ($2, $3)`, guild, mark(a), seasonMark(a))
		if servers += min(found, 1); err != nil {
			return servers, err
		}
	}
	return servers, err
}

func mark(a store.Account) string {
	sum := sha256.Sum256([]byte("cardroom-erased:" + string(a.Guild) + ":" + string(a.User)))
	return hex.EncodeToString(sum[:])
}

// WithPurse deletes the rest of an account, so that the ledger balances at every moment.
var WithPurse = []string{
	`DELETE FROM ledger WHERE guild_id = $1 AND user_id = $2`,
	`DELETE FROM stakes WHERE guild_id = $1 AND user_id = $2`,
	`DELETE FROM blackjack_results WHERE guild_id = $1 AND user_id = $2`,
}
