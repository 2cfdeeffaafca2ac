package rankstore_test

import (
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"

	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/eventstore"
	"cardroom/bot/internal/store/memberstore"
	"cardroom/bot/internal/store/rankstore"
	"cardroom/bot/internal/store/retention"
	"cardroom/bot/internal/store/storetest"
)

func TestEventsAreListedRankedErasedAndPruned(t *testing.T) {
	location := storetest.Location(t)
	db := storetest.Open(t, location)
	march := store.At(store.DayOf(marchDay(0)).Start())
	ended := func(tx store.Tx, id ids.Table, guild ids.Guild, channel ids.Channel, at store.Instant, points map[ids.User]int) error {
		var players []eventstore.Player
		for user, won := range points {
			players = append(players, eventstore.Player{User: user, Name: "as " + string(user), Points: won})
		}
		return errors.Join(eventstore.Save(tx, eventstore.Event{ID: id, Guild: guild, Channel: channel, EndedAt: at}),
			eventstore.SaveBoard(tx, id, 1, "cards of "+string(id)), eventstore.SavePlayers(tx, id, players))
	}
	storetest.Must(t, db.Write(t.Context(), func(tx store.Tx) error {
		return errors.Join(memberstore.Save(tx, "club", "ann", "Ann"),
			ended(tx, "old", "club", "hall", march-1, map[ids.User]int{"dan": 9}),
			ended(tx, "first", "club", "hall", march, map[ids.User]int{"ann": 3, "bob": 1, "cat": 4, "dan": 1, "eve": 0}),
			ended(tx, "second", "club", "study", march+20, map[ids.User]int{"ann": 1, "bob": 1}),
			ended(tx, "away", "other", "barn", march+30, map[ids.User]int{"bob": 7}),
			ended(tx, "running", "club", "hall", 0, nil))
	}))
	ladder, err := clubRankings(t, db, 2, "dan").SeasonEvents(store.DayOf(marchDay(9)))
	want := []rankstore.Ranked[int]{
		{Place: 1, User: "ann", Name: "Ann", Score: 4, Played: 2},
		{Place: 1, User: "cat", Score: 4, Played: 1},
		{Place: 4, User: "dan", Score: 1, Played: 1},
	}
	if diff := cmp.Diff(want, ladder); diff != "" || err != nil {
		t.Errorf("%v\n%s", err, diff)
	}
	past := func(guild ids.Guild, channel ids.Channel, user ids.User, want ...ids.Table) {
		t.Helper()
		events, err := eventstore.Past(db.Read(t.Context()), guild, channel, user, 10)
		var got []ids.Table
		for _, e := range events {
			got = append(got, e.ID)
		}
		if !cmp.Equal(got, want) || err != nil {
			t.Errorf("%s in %s finds %v (%v), want %v", user, channel, got, err, want)
		}
	}
	past("club", "hall", "bob", "second", "first", "old")
	past("club", "study", "stranger", "second")
	past("", "dm", "bob", "away", "second", "first")

	storetest.Must(t, retention.Erase(t.Context(), db, "bob", marchDay(0)))
	if left := storetest.Dump(t, location).Holding("bob"); left != nil {
		t.Errorf("bob is still in %v", left)
	}
	_, err = retention.Prune(t.Context(), db, marchDay(0).AddDate(0, 0, retention.BoardDays))
	if left := storetest.Dump(t, location); err != nil || left.Holding("first", "second", "away") != nil || len(left.Holding("running")) != 2 {
		t.Errorf("pruning left %v: %v", left, err)
	}
}
