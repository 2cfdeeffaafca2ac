package store_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/storetest"
)

func TestEachThingIsKeptForItsStatedTime(t *testing.T) {
	const day = 24 * time.Hour
	location, then := storetest.Location(t), time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
	db, at := storetest.Open(t, location), store.At(then)
	noError(t, db.Write(t.Context(), func(tx store.Tx) error {
		_, err := tx.OpenPurse(store.Account{Guild: "club", User: "kept-player"}, store.Occasion{Table: "old-ledger", At: at})
		_, dailyErr := tx.DailySecret("club", store.DayOf(then), 1, "old-secret")
		return errors.Join(err, dailyErr,
			tx.SaveTable(store.Table{ID: "kept-table", Place: "channel", Guild: "club", UpdatedAt: at}),
			tx.SaveScreens(store.Screen{ScreenKey: store.ScreenKey{Table: "kept-table"}, Nonce: "kept-screen", Hook: "old-hook", LiveUntil: at + 60_000}),
			tx.SaveTable(store.Table{ID: "closed-table", Guild: "club", UpdatedAt: at}),
			tx.SaveIntroduction("kept-player", "stranger", at), tx.SaveDMChannel("stranger", "1"),
			tx.StopDMs("kept-wish", true), tx.SaveDMChannel("kept-wish", "old-inbox"),
			tx.SaveMember("club", "kept-player", "kept-name"), tx.SaveDMChannel("kept-player", "kept-inbox"),
			tx.SaveMember("gone", "2", "departed-name"), tx.SaveDeparture("gone", at),
			tx.SaveMember("back", "3", "kept-returner"), tx.SaveDeparture("back", at), tx.CancelDeparture("back"),
			tx.SaveBridgeBoard(store.BridgeBoard{ID: "old-board", Guild: "club", EndedAt: at}, []store.BridgePlayer{{Seat: "N", User: "4"}}),
			tx.SaveDailyEntry("club", store.DailyEntry{Day: store.DayOf(then), Number: 1, User: "4", Board: "old-entry"}),
			tx.SaveShoe(store.Shoe{Guild: "club", Fingerprint: "old-shoe", RetiredAt: at}),
			tx.SaveShoe(store.Shoe{Guild: "club", Fingerprint: "kept-shoe"}))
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
		_, err := db.Prune(t.Context(), then.Add(step.after))
		noError(t, errors.Join(err, db.Read(t.Context()).CheckLedger()))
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
	noError(t, db.Write(t.Context(), func(tx store.Tx) error {
		for i := range accounts {
			if _, err := tx.OpenPurse(store.Account{Guild: "gone", User: ids.User(fmt.Sprint(i))}, store.Occasion{At: 1}); err != nil {
				return err
			}
		}
		return tx.SaveDeparture("gone", 1)
	}))
	rows, err := db.Prune(t.Context(), time.Now())
	if left := storetest.Dump(t, location).Holding("gone"); err != nil || left != nil || rows != 2*accounts+1 {
		t.Errorf("%d rows went, and %v stay: %v", rows, left, err)
	}
}

func TestANameFromADMGoesWithTheLastThingThatNeedsIt(t *testing.T) {
	const day = 24 * time.Hour
	location, then := storetest.Location(t), time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
	db, at, later := storetest.Open(t, location), store.At(then), store.At(then.Add(100*day))
	left := []string{"Learner", "Driller", "Gambler", "Regular"}
	noError(t, db.Write(t.Context(), func(tx store.Tx) (err error) {
		for i, name := range left {
			user := ids.User(fmt.Sprint(i + 1))
			err = errors.Join(err, tx.SaveMember("", user, name), tx.SaveDMChannel(user, ids.Channel(name+"'s DM")))
		}
		_, gamblerErr := tx.OpenPurse(store.Account{User: "3"}, store.Occasion{At: at})
		_, regularErr := tx.OpenPurse(store.Account{User: "4"}, store.Occasion{At: at})
		return errors.Join(err, gamblerErr, regularErr,
			tx.SaveTable(store.Table{ID: "closed", Record: `"2"`, UpdatedAt: at}),
			tx.SaveBridgeBoard(store.BridgeBoard{ID: "board", EndedAt: later}, []store.BridgePlayer{{Seat: "N", User: "4"}}))
	}))
	for _, after := range []time.Duration{time.Hour, 2 * day, 366 * day, 466 * day} {
		_, err := db.Prune(t.Context(), then.Add(after))
		noError(t, err)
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
