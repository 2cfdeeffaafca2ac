package retention_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/boardstore"
	"cardroom/bot/internal/store/chipstore"
	"cardroom/bot/internal/store/dailystore"
	"cardroom/bot/internal/store/memberstore"
	"cardroom/bot/internal/store/retention"
	"cardroom/bot/internal/store/serverstore"
	"cardroom/bot/internal/store/shoestore"
	"cardroom/bot/internal/store/storetest"
)

func TestEachThingIsKeptForItsStatedTime(t *testing.T) {
	const day = 24 * time.Hour
	location, then := storetest.Location(t), time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
	db, at := storetest.Open(t, location), store.At(then)
	storetest.Must(t, db.Write(t.Context(), func(tx store.Tx) error {
		_, err := chipstore.OpenPurse(tx, store.Account{Guild: "club", User: "kept-player"}, chipstore.Occasion{Table: "old-ledger", At: at})
		_, dailyErr := dailystore.Secret(tx, "club", store.DayOf(then), 1, "old-secret")
		return errors.Join(err, dailyErr,
			tx.SaveTable(store.Table{ID: "kept-table", Place: "channel", Guild: "club", UpdatedAt: at}),
			tx.SaveScreens(store.Screen{ScreenKey: store.ScreenKey{Table: "kept-table"}, Nonce: "kept-screen", Hook: "old-hook", LiveUntil: at + 60_000}),
			tx.SaveTable(store.Table{ID: "closed-table", Guild: "club", UpdatedAt: at}),
			memberstore.SaveIntroduction(tx, "kept-player", "stranger", at), memberstore.SaveDMChannel(tx, "stranger", "1"),
			memberstore.StopDMs(tx, "kept-wish", true), memberstore.SaveDMChannel(tx, "kept-wish", "old-inbox"),
			memberstore.Save(tx, "club", "kept-player", "kept-name"), memberstore.SaveDMChannel(tx, "kept-player", "kept-inbox"),
			memberstore.Save(tx, "gone", "2", "departed-name"), serverstore.SaveDeparture(tx, "gone", at),
			memberstore.Save(tx, "back", "3", "kept-returner"), serverstore.SaveDeparture(tx, "back", at), serverstore.CancelDeparture(tx, "back"),
			boardstore.Save(tx, boardstore.Board{ID: "old-board", Guild: "club", EndedAt: at}, []boardstore.Player{{Seat: "N", User: "4"}}),
			dailystore.SaveEntry(tx, "club", dailystore.Entry{Day: store.DayOf(then), Number: 1, User: "4", Board: "old-entry"}),
			shoestore.Save(tx, shoestore.Shoe{Guild: "club", Fingerprint: "old-shoe", RetiredAt: at}),
			shoestore.Save(tx, shoestore.Shoe{Guild: "club", Fingerprint: "kept-shoe"}))
	}))
	left := strings.Fields(`old-inbox old-hook stranger closed-table old-ledger departed-name old-board old-shoe old-secret old-entry
		kept-table kept-screen kept-wish kept-name kept-inbox kept-returner kept-shoe`)
	for _, step := range []struct {
		after time.Duration
		goes  string
	}{
		{0, "old-inbox"}, {59 * time.Minute, "old-hook"}, {23 * time.Hour, "stranger"}, {28 * day, "closed-table"},
		{30*day - time.Hour, "old-ledger"}, {364 * day, "departed-name"}, {366 * day, "old-board old-shoe old-secret old-entry"},
	} {
		_, err := retention.Prune(t.Context(), db, then.Add(step.after))
		storetest.Must(t, errors.Join(err, storetest.CheckLedger(db.Read(t.Context()))))
		contents := storetest.Dump(t, location)
		left = slices.DeleteFunc(left, func(thing string) bool {
			gone := contents.Holding(thing) == nil
			if gone != slices.Contains(strings.Fields(step.goes), thing) {
				t.Errorf("after %v, %s is gone: %v", step.after, thing, gone)
			}
			return gone
		})
	}
}

func TestPruningGoesOnPastOneBatch(t *testing.T) {
	const accounts = 250
	location := storetest.Location(t)
	db := storetest.Open(t, location)
	storetest.Must(t, db.Write(t.Context(), func(tx store.Tx) error {
		for i := range accounts {
			if _, err := chipstore.OpenPurse(tx, store.Account{Guild: "gone", User: ids.User(fmt.Sprint(i))}, chipstore.Occasion{At: 1}); err != nil {
				return err
			}
		}
		return serverstore.SaveDeparture(tx, "gone", 1)
	}))
	rows, err := retention.Prune(t.Context(), db, time.Now())
	if left := storetest.Dump(t, location).Holding("gone"); err != nil || left != nil || rows != 2*accounts+1 {
		t.Errorf("%d rows went, and %v stay: %v", rows, left, err)
	}
}

func TestANameFromADMGoesWithTheLastThingThatNeedsIt(t *testing.T) {
	const day = 24 * time.Hour
	location, then := storetest.Location(t), time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
	db, at, later := storetest.Open(t, location), store.At(then), store.At(then.Add(100*day))
	left := []string{"Learner", "Driller", "Gambler", "Regular"}
	storetest.Must(t, db.Write(t.Context(), func(tx store.Tx) (err error) {
		for i, name := range left {
			user := ids.User(fmt.Sprint(i + 1))
			err = errors.Join(err, memberstore.Save(tx, "", user, name), memberstore.SaveDMChannel(tx, user, ids.Channel(name+"'s DM")))
		}
		_, gamblerErr := chipstore.OpenPurse(tx, store.Account{User: "3"}, chipstore.Occasion{At: at})
		_, regularErr := chipstore.OpenPurse(tx, store.Account{User: "4"}, chipstore.Occasion{At: at})
		return errors.Join(err, gamblerErr, regularErr,
			tx.SaveTable(store.Table{ID: "closed", Record: `"2"`, UpdatedAt: at}),
			boardstore.Save(tx, boardstore.Board{ID: "board", EndedAt: later}, []boardstore.Player{{Seat: "N", User: "4"}}))
	}))
	for _, after := range []time.Duration{time.Hour, 2 * day, 366 * day, 466 * day} {
		_, err := retention.Prune(t.Context(), db, then.Add(after))
		storetest.Must(t, err)
		contents := storetest.Dump(t, location)
		if holding := contents.Holding(left[0]); holding != nil {
			t.Errorf("after %v, %s is still in %v", after, left[0], holding)
		}
		left = left[1:]
		for _, name := range left {
			if holding := contents.Holding(name); len(holding) != 2 {
				t.Errorf("after %v, %s is only in %v", after, name, holding)
			}
		}
	}
}

func TestOnlyOldInteractionsAreForgotten(t *testing.T) {
	const claims, cutoff = 350, 320
	db := storetest.Open(t, storetest.Location(t))
	claimAll := func() (fresh int) {
		err := db.Write(t.Context(), func(tx store.Tx) error {
			for i := range claims {
				first, err := tx.ClaimInteraction(ids.Interaction(fmt.Sprint(i)), store.Instant(i))
				if err != nil {
					return err
				}
				if first {
					fresh++
				}
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
		return fresh
	}
	claimAll()
	if err := retention.ForgetInteractions(t.Context(), db, time.UnixMilli(cutoff).Add(20*time.Minute)); err != nil {
		t.Fatal(err)
	}
	if forgotten := claimAll(); forgotten != cutoff {
		t.Errorf("%d were forgotten, want %d", forgotten, cutoff)
	}
}
