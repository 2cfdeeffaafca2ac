package retention_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/boardstore"
	"cardroom/bot/internal/store/chipstore"
	"cardroom/bot/internal/store/memberstore"
	"cardroom/bot/internal/store/retention"
	"cardroom/bot/internal/store/storetest"
	"cardroom/games/blackjack"
)

var regular = store.Account{Guild: "club", User: "4242424242"}

// club is a database with one open table.
type club struct {
	*testing.T
	db       *store.Store
	location string
}

var atTable = chipstore.Occasion{Table: "table", Round: 1, At: 1000}

func openClub(t *testing.T) club {
	c := club{T: t, location: storetest.Location(t)}
	c.db = storetest.Open(t, c.location)
	c.write(func(tx store.Tx) error {
		return tx.SaveTable(store.Table{ID: atTable.Table, Place: "channel", Guild: "club"})
	})
	return c
}

func (c club) write(change func(store.Tx) error) {
	c.Helper()
	storetest.Must(c, c.db.Write(c.Context(), change))
}

// openWithRegular has more of the regular's rows than one step of an erasure takes.
func openWithRegular(t *testing.T) club {
	t.Parallel()
	c := openClub(t)
	c.write(func(tx store.Tx) error {
		_, err := chipstore.OpenPurse(tx, regular, atTable)
		for i := range 250 {
			err = errors.Join(err, chipstore.Give(tx, regular, blackjack.Chip, chipstore.Occasion{At: store.Instant(1 + i)}))
		}
		for i := range 60 {
			board := boardstore.Board{ID: ids.Board(fmt.Sprint(i)), Guild: "club", EndedAt: 1}
			err = errors.Join(err, boardstore.Save(tx, board, []boardstore.Player{{Seat: "N", User: regular.User}, {Seat: "S", User: "partner"}}))
		}
		return errors.Join(err, memberstore.Save(tx, regular.Guild, regular.User, "Zebedee"))
	})
	return c
}

func (c club) wantRegularIn(want ...string) {
	c.Helper()
	storetest.Must(c.T, storetest.CheckLedger(c.db.Read(c.Context())))
	if got := storetest.Dump(c, c.location).Holding(string(regular.User), "Zebedee"); !slices.Equal(got, want) {
		c.Errorf("the regular is in %v, want %v", got, want)
	}
}

func TestErasureGoesOnPastOneStep(t *testing.T) {
	c := openWithRegular(t)
	storetest.Must(t, retention.Erase(t.Context(), c.db, regular.User, time.Now()))
	c.wantRegularIn()
	if left := storetest.Dump(t, c.location)["bridge_players"]; len(left) != 60 {
		t.Errorf("her partner has %d boards", len(left))
	}
}

func TestAnErasureThatFailsHalfWayIsFinishedLaterAndSparesANewPurse(t *testing.T) {
	c := openWithRegular(t)
	storetest.Exec(t, c.location, `ALTER TABLE bridge_players RENAME COLUMN ended_at TO broken`)
	if retention.Erase(t.Context(), c.db, regular.User, time.Now()) == nil {
		t.Fatal("the failure went unreported")
	}
	c.wantRegularIn("bridge_players", "erasures")
	storetest.Exec(t, c.location, `ALTER TABLE bridge_players RENAME COLUMN broken TO ended_at`)
	c.write(func(tx store.Tx) error {
		_, err := chipstore.OpenPurse(tx, regular, atTable)
		return errors.Join(err, chipstore.AddResult(tx, regular, chipstore.Result{Rules: blackjack.DefaultRules(), Rounds: 1}))
	})
	storetest.Must(t, retention.FinishErasures(t.Context(), c.db))
	c.wantRegularIn("blackjack_results", "ledger", "purses")
}

func TestAnErasureThatIsRefusedIsNotCarriedOutLater(t *testing.T) {
	c := openWithRegular(t)
	c.write(func(tx store.Tx) error { return chipstore.Bet(tx, regular, 100*blackjack.Chip, atTable) })
	if err := retention.Erase(t.Context(), c.db, regular.User, time.Now()); !errors.Is(err, chipstore.ErrStakeOutstanding) {
		t.Fatalf("got %v", err)
	}
	c.wantRegularIn("bridge_players", "ledger", "members", "purses", "stakes")
}

func TestATableIsFoundByWhoeverItsRecordNamesNow(t *testing.T) {
	t.Parallel()
	c := openClub(t)
	for _, step := range []struct {
		record string
		named  []ids.User
	}{
		{`{"seats":["11","22"],"by":{"11":33}}`, []ids.User{"11", "22"}},
		{`{"seats":["22","11"],"name":"a \"b\" 33"}`, []ids.User{"11", "22"}},
		{`{"seats":["33","111"]}`, []ids.User{"33"}},
		{`{}`, nil},
	} {
		c.write(func(tx store.Tx) error { return tx.SaveTable(store.Table{ID: atTable.Table, Record: step.record}) })
		for _, user := range []ids.User{"11", "22", "33"} {
			if tables, err := c.db.Read(t.Context()).TablesNaming(user); err != nil || (len(tables) == 1) != slices.Contains(step.named, user) {
				t.Errorf("in %s, %s is at %v: %v", step.record, user, tables, err)
			}
		}
	}
}
