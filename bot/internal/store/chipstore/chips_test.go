package chipstore_test

import (
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"

	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/chipstore"
	"cardroom/bot/internal/store/memberstore"
	"cardroom/bot/internal/store/rankstore"
	"cardroom/bot/internal/store/retention"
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
	atTable   = chipstore.Occasion{Table: "table", Round: 1, At: 1000}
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
	storetest.Must(c.T, c.db.Write(c.Context(), change))
	storetest.Must(c.T, storetest.CheckLedger(c.db.Read(c.Context())))
}

func betHundred(tx store.Tx, a store.Account) error {
	_, err := chipstore.OpenPurse(tx, a, atTable)
	return errors.Join(err, chipstore.Bet(tx, a, 100*blackjack.Chip, atTable))
}

// play bets a hundred chips for a net result in chips.
func (c cage) play(a store.Account, net blackjack.Chips) {
	c.Helper()
	const bet = 100 * blackjack.Chip
	c.write(func(tx store.Tx) error {
		result := chipstore.Result{Rules: blackjack.DefaultRules(), Rounds: 1, Bets: bet, Net: net * blackjack.Chip}
		return errors.Join(betHundred(tx, a), chipstore.Settle(tx, a, bet, bet+result.Net, atTable), chipstore.AddResult(tx, a, result))
	})
}

func (c cage) wantPurse(want chipstore.Purse) {
	c.Helper()
	if got, err := chipstore.ReadPurse(c.db.Read(c.Context()), annsChips); got != want || err != nil {
		c.Errorf("the purse is %+v, %v; want %+v", got, err, want)
	}
}

func TestAStakeIsTakenOnceAndSettledOnce(t *testing.T) {
	c := openCage(t)
	c.write(func(tx store.Tx) error {
		return errors.Join(betHundred(tx, annsChips), chipstore.Raise(tx, annsChips, 500, atTable))
	})
	for name, change := range map[string]func(store.Tx) error{
		"a second bet":  func(tx store.Tx) error { return chipstore.Bet(tx, annsChips, 100, atTable) },
		"an overdraft":  func(tx store.Tx) error { return chipstore.Raise(tx, annsChips, 8501, atTable) },
		"the wrong sum": func(tx store.Tx) error { return chipstore.Settle(tx, annsChips, 1000, 2000, atTable) },
		"the wrong game": func(tx store.Tx) error {
			return chipstore.Raise(tx, annsChips, 100, chipstore.Occasion{Table: "other"})
		},
		"erasure": func(tx store.Tx) error { return chipstore.Erase(tx, annsChips.User) },
		"settling twice": func(tx store.Tx) error {
			return errors.Join(chipstore.Settle(tx, annsChips, 1500, 3000, atTable), chipstore.Settle(tx, annsChips, 1500, 3000, atTable))
		},
	} {
		if c.db.Write(t.Context(), change) == nil {
			t.Errorf("%s was allowed", name)
		}
	}
	c.wantPurse(chipstore.Purse{Balance: 8500, Staked: 1500, LastBet: 1000})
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
		if err := storetest.CheckLedger(c.db.Read(t.Context())); !errors.Is(err, storetest.ErrUnbalanced) {
			t.Errorf("after %s: %v", damage, err)
		}
	}
}

func TestErasureKeepsALossAndForgetsAWin(t *testing.T) {
	c := openCage(t)
	erase := func(tx store.Tx) error { return chipstore.Erase(tx, annsChips.User) }
	for _, step := range []struct{ net, carried blackjack.Chips }{{-100, -1000}, {30, -700}, {100, 0}} {
		c.play(annsChips, step.net)
		c.write(erase)
		c.write(erase)
		if _, err := chipstore.ReadPurse(c.db.Read(t.Context()), annsChips); !errors.Is(err, store.ErrNotFound) {
			t.Fatalf("the purse is still there: %v", err)
		}
		for user, listed := range map[ids.User]bool{annsChips.User: step.carried < 0, "bob": false} {
			if d, err := retention.TakeInventory(c.db.Read(t.Context()), user); (d.ErasedLosses == 1) != listed || err != nil {
				t.Errorf("with %v carried, %s's dossier is %+v, %v", step.carried, user, d, err)
			}
		}
		c.write(func(tx store.Tx) error { _, err := chipstore.OpenPurse(tx, annsChips, atTable); return err })
		c.wantPurse(chipstore.Purse{Balance: blackjack.StartingChips, Carried: step.carried})
	}
}

func TestTheRankingSharesPlacesAndAddsWhoeverAsked(t *testing.T) {
	c := openCage(t)
	for user, net := range map[ids.User]blackjack.Chips{"ann": -100, "bob": 100, "cat": 100, "dan": 0} {
		c.play(store.Account{Guild: "club", User: user}, net)
	}
	c.play(store.Account{Guild: "elsewhere", User: "ann"}, 150)
	c.write(func(tx store.Tx) error { return memberstore.Save(tx, "club", "bob", "Bob") })
	got, err := rankstore.Rankings{Reader: c.db.Read(t.Context()), Guild: "club", Leaders: 2, Also: "ann"}.Winnings()
	want := []rankstore.Ranked[blackjack.Chips]{
		{Place: 1, User: "bob", Name: "Bob", Score: 1000, Played: 1},
		{Place: 1, User: "cat", Score: 1000, Played: 1},
		{Place: 4, User: "ann", Score: -1000, Played: 1},
	}
	if diff := cmp.Diff(want, got); diff != "" || err != nil {
		t.Error(err, diff)
	}
}
