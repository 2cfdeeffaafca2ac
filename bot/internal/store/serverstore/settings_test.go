package serverstore_test

import (
	"testing"

	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/serverstore"
	"cardroom/bot/internal/store/storetest"
	"cardroom/games/blackjack"
)

func TestTheLimitOnDMsAndTheRulesAreSavedApart(t *testing.T) {
	db := storetest.Open(t, storetest.Location(t))
	rules := blackjack.DefaultRules()
	want := func(limited bool) {
		t.Helper()
		got, err := serverstore.DMsOnlyToUsers(db.Read(t.Context()), "club")
		saved, rulesErr := serverstore.BlackjackRules(db.Read(t.Context()), "club")
		if got != limited || saved != rules || err != nil || rulesErr != nil {
			t.Fatalf("limited: %v, %v; rules: %v, %v", got, err, saved, rulesErr)
		}
	}
	write := func(change func(store.Tx) error) {
		t.Helper()
		if err := db.Write(t.Context(), change); err != nil {
			t.Fatal(err)
		}
	}
	want(false)
	write(func(tx store.Tx) error { return serverstore.SaveDMsOnlyToUsers(tx, "club", true) })
	want(true)
	rules.Decks = 2
	write(func(tx store.Tx) error { return serverstore.SaveBlackjackRules(tx, "club", rules) })
	want(true)
	write(func(tx store.Tx) error { return serverstore.SaveDMsOnlyToUsers(tx, "club", false) })
	want(false)
}
