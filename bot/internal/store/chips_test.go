package store_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/storetest"
	"cardroom/games/blackjack"
)

// cage is a database with one open table, at which chips can be staked.
type cage struct {
	*testing.T
	db       *store.Store
	location string
}

var (
	annsChips = store.Account{Guild: "club", User: "ann"}
	atTable   = store.Occasion{Table: "table", Round: 1, At: 1000}
)

func openCage(t *testing.T) cage {
	c := cage{T: t, location: storetest.Location(t)}
	c.db = storetest.Open(t, c.location)
	c.write(func(tx store.Tx) error {
		return tx.SaveTable(store.Table{ID: atTable.Table, Game: "blackjack", Place: "channel", Guild: "club"})
	})
	return c
}

func (c cage) write(change func(store.Tx) error) {
	c.Helper()
	noError(c.T, c.db.Write(c.Context(), change))
	noError(c.T, c.db.Read(c.Context()).CheckLedger())
}

func betHundred(tx store.Tx, a store.Account) error {
	_, err := tx.OpenPurse(a, atTable)
	return errors.Join(err, tx.Bet(a, 100*blackjack.Chip, atTable))
}

// play bets a hundred chips for a net result in chips.
func (c cage) play(a store.Account, net blackjack.Chips) {
	c.Helper()
	const bet = 100 * blackjack.Chip
	c.write(func(tx store.Tx) error {
		result := store.BlackjackResult{Rules: blackjack.DefaultRules(), Rounds: 1, Bets: bet, Net: net * blackjack.Chip}
		return errors.Join(betHundred(tx, a), tx.Settle(a, bet, bet+result.Net, atTable), tx.AddBlackjackResult(a, result))
	})
}

func (c cage) wantPurse(want store.Purse) {
	c.Helper()
	if got, err := c.db.Read(c.Context()).Purse(annsChips); got != want || err != nil {
		c.Errorf("the purse is %+v, %v; want %+v", got, err, want)
	}
}

func TestAStakeIsTakenOnceAndSettledOnce(t *testing.T) {
	c := openCage(t)
	c.write(func(tx store.Tx) error {
		return errors.Join(betHundred(tx, annsChips), tx.Raise(annsChips, 500, atTable))
	})
	for name, change := range map[string]func(store.Tx) error{
		"a second bet":   func(tx store.Tx) error { return tx.Bet(annsChips, 100, atTable) },
		"an overdraft":   func(tx store.Tx) error { return tx.Raise(annsChips, 8501, atTable) },
		"the wrong sum":  func(tx store.Tx) error { return tx.Settle(annsChips, 1000, 2000, atTable) },
		"the wrong game": func(tx store.Tx) error { return tx.Raise(annsChips, 100, store.Occasion{Table: "other"}) },
		"erasure":        func(tx store.Tx) error { return tx.EraseBlackjack(annsChips.User) },
		"settling twice": func(tx store.Tx) error {
			return errors.Join(tx.Settle(annsChips, 1500, 3000, atTable), tx.Settle(annsChips, 1500, 3000, atTable))
		},
	} {
		if c.db.Write(t.Context(), change) == nil {
			t.Errorf("%s was allowed", name)
		}
	}
	c.wantPurse(store.Purse{Balance: 8500, Staked: 1500, LastBet: 1000})
}

func TestCheckLedgerFindsEachKindOfFault(t *testing.T) {
	for _, damage := range []string{
		`UPDATE purses SET balance = balance + 1`,
		`DELETE FROM purses`,
		`DELETE FROM ledger WHERE kind = 'payout'`,
		`UPDATE blackjack_results SET net = 0`,
		`DELETE FROM stakes`,
		`UPDATE tables SET place = NULL`,
	} {
		c := openCage(t)
		c.play(annsChips, 150)
		c.write(func(tx store.Tx) error { return betHundred(tx, annsChips) })
		storetest.Exec(t, c.location, damage)
		if err := c.db.Read(t.Context()).CheckLedger(); !errors.Is(err, store.ErrUnbalanced) {
			t.Errorf("after %s: %v", damage, err)
		}
	}
}

func TestErasureKeepsALossAndForgetsAWin(t *testing.T) {
	c := openCage(t)
	erase := func(tx store.Tx) error { return tx.EraseBlackjack(annsChips.User) }
	for _, step := range []struct{ net, carried blackjack.Chips }{{-100, -1000}, {30, -700}, {100, 0}} {
		c.play(annsChips, step.net)
		c.write(erase)
		c.write(erase)
		if _, err := c.db.Read(t.Context()).Purse(annsChips); !errors.Is(err, store.ErrNotFound) {
			t.Fatalf("the purse is still there: %v", err)
		}
		for user, listed := range map[ids.User]bool{annsChips.User: step.carried < 0, "bob": false} {
			if d, err := c.db.Read(t.Context()).Dossier(user); (d.ErasedLosses == 1) != listed || err != nil {
				t.Errorf("with %v carried, %s's dossier is %+v, %v", step.carried, user, d, err)
			}
		}
		c.write(func(tx store.Tx) error { _, err := tx.OpenPurse(annsChips, atTable); return err })
		c.wantPurse(store.Purse{Balance: blackjack.StartingChips, Carried: step.carried})
	}
}

func TestTheRankingSharesPlacesAndAddsWhoeverAsked(t *testing.T) {
	c := openCage(t)
	for user, net := range map[ids.User]blackjack.Chips{"ann": -100, "bob": 100, "cat": 100, "dan": 0} {
		c.play(store.Account{Guild: "club", User: user}, net)
	}
	c.play(store.Account{Guild: "elsewhere", User: "ann"}, 150)
	c.write(func(tx store.Tx) error { return tx.SaveMember("club", "bob", "Bob") })
	got, err := clubRankings(t, c.db, 2, "ann").Winnings()
	want := []store.Ranked[blackjack.Chips]{
		{Place: 1, User: "bob", Name: "Bob", Score: 1000, Played: 1},
		{Place: 1, User: "cat", Score: 1000, Played: 1},
		{Place: 4, User: "ann", Score: -1000, Played: 1},
	}
	if diff := cmp.Diff(want, got); diff != "" || err != nil {
		t.Error(err, diff)
	}
}

func TestOnlyTheNewestRetiredShoesAreKept(t *testing.T) {
	c := openCage(t)
	c.write(func(tx store.Tx) (err error) {
		for i := range store.ShoesKept + 3 {
			shoe := store.Shoe{Guild: "club", Channel: "channel", Fingerprint: fmt.Sprint(i), Rounds: i, RetiredAt: store.Instant(i)}
			err = errors.Join(err, tx.SaveShoe(shoe))
		}
		return err
	})
	db := c.db.Read(t.Context())
	retired, err := db.RetiredShoes(store.Account{Guild: "club"}, "channel", 2*store.ShoesKept)
	if len(retired) != store.ShoesKept || retired[0].Rounds != store.ShoesKept+2 {
		t.Errorf("%d shoes are kept: %v", len(retired), err)
	}
	if open, err := db.OpenShoes(store.Account{Guild: "club"}, "channel"); len(open) != 1 || open[0].Fingerprint != "0" {
		t.Errorf("the open shoe is %+v, %v", open, err)
	}
}
