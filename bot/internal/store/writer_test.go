package store_test

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync"
	"testing"

	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/memberstore"
	"cardroom/bot/internal/store/serverstore"
	"cardroom/bot/internal/store/storetest"
)

func joining(user ids.User) func(store.Tx) error {
	return func(tx store.Tx) error { return memberstore.Save(tx, "club", user, "name") }
}

func wantJoined(t *testing.T, db *store.Store, user ids.User, want bool) {
	t.Helper()
	if got, err := memberstore.HasUsedBot(db.Read(t.Context()), user); got != want || err != nil {
		t.Errorf("%s stored: %v, %v; want %v", user, got, err, want)
	}
}

// holdWriter keeps the writer inside a write until release is called.
func holdWriter(t *testing.T, db *store.Store) (release func()) {
	entered, leave, left := make(chan struct{}), make(chan struct{}), make(chan error)
	go func() {
		left <- db.Write(t.Context(), func(tx store.Tx) error {
			defer func() { close(entered); <-leave }()
			return joining("holder")(tx)
		})
	}()
	<-entered
	return func() {
		close(leave)
		if err := <-left; err != nil {
			t.Error(err)
		}
	}
}

func TestAWriteFailsAloneAmongThoseThatShareItsCommit(t *testing.T) {
	db := storetest.Open(t, storetest.Location(t))
	refused := errors.New("refused")
	endings := map[ids.User]func(store.Tx) error{
		"first":   func(store.Tx) error { return nil },
		"refused": func(store.Tx) error { return refused },
		"panics":  func(store.Tx) error { panic("boom") },
		"breaks": func(tx store.Tx) error {
			return tx.SaveScreens(store.Screen{ScreenKey: store.ScreenKey{Table: "no such table"}})
		},
		"last": func(store.Tx) error { return nil },
	}
	release := holdWriter(t, db)
	var writing sync.WaitGroup
	for user, ending := range endings {
		writing.Go(func() {
			err := db.Write(t.Context(), func(tx store.Tx) error { return errors.Join(joining(user)(tx), ending(tx)) })
			if errors.Is(err, store.ErrNotSaved) || (user == "refused") != errors.Is(err, refused) ||
				(user == "panics") != strings.Contains(fmt.Sprint(err), "boom") {
				t.Errorf("%s: %v", user, err)
			}
			if want := user == "first" || user == "last"; want != (err == nil) {
				t.Errorf("%s: %v", user, err)
			}
		})
	}
	for db.WritesWaiting() <= len(endings) {
		runtime.Gosched()
	}
	release()
	writing.Wait()
	for user := range endings {
		wantJoined(t, db, user, user == "first" || user == "last")
	}
}

func TestWritesSeeNoConcurrentChange(t *testing.T) {
	db := storetest.Open(t, storetest.Location(t))
	const writes = 200
	var writing sync.WaitGroup
	for i := range writes {
		write := db.Write
		if i%2 == 0 {
			write = db.WriteSoon
		}
		writing.Go(func() {
			err := write(t.Context(), func(tx store.Tx) error {
				table, _ := tx.Table("t") // not found at first
				return tx.SaveTable(store.Table{ID: "t", Version: table.Version + 1})
			})
			if err != nil {
				t.Error(err)
			}
		})
	}
	writing.Wait()
	if table, err := db.Read(t.Context()).Table("t"); table.Version != writes {
		t.Errorf("counted to %d (%v), want %d", table.Version, err, writes)
	}
}

func TestReadersSeeOnlyWhatIsCommittedAndDoNotWait(t *testing.T) {
	db := storetest.Open(t, storetest.Location(t))
	release := holdWriter(t, db)
	wantJoined(t, db, "holder", false)
	release()
	wantJoined(t, db, "holder", true)
}

func TestAWriteIsCancelledOnlyBeforeItIsTaken(t *testing.T) {
	db := storetest.Open(t, storetest.Location(t))
	ctx, cancel := context.WithCancel(t.Context())
	if err := db.Write(ctx, func(tx store.Tx) error { cancel(); return joining("taken")(tx) }); err != nil {
		t.Errorf("a write that was taken: %v", err)
	}
	release := holdWriter(t, db)
	if err := db.Write(ctx, joining("waiting")); !errors.Is(err, store.ErrNotSaved) || !errors.Is(err, context.Canceled) {
		t.Errorf("a write that was waiting: %v", err)
	}
	release()
	wantJoined(t, db, "taken", true)
	wantJoined(t, db, "waiting", false)
}

func TestAFailedCommitSavesNothingAndTheNextOneWorks(t *testing.T) {
	location := storetest.Location(t)
	db := storetest.Open(t, location)
	// A deferred constraint passes each statement, and fails the commit.
	storetest.Exec(t, location, `DROP TABLE departed_guilds`)
	storetest.Exec(t, location, `CREATE TABLE departed_guilds (
		guild_id TEXT PRIMARY KEY REFERENCES tables (id) DEFERRABLE INITIALLY DEFERRED, left_at BIGINT)`)
	err := db.Write(t.Context(), func(tx store.Tx) error {
		return errors.Join(joining("lost")(tx), serverstore.SaveDeparture(tx, "club", 1))
	})
	if !errors.Is(err, store.ErrNotSaved) {
		t.Errorf("got %v, want ErrNotSaved", err)
	}
	if err := errors.Join(db.Write(t.Context(), joining("later")), db.Probe(t.Context())); err != nil {
		t.Error(err)
	}
	wantJoined(t, db, "lost", false)
	wantJoined(t, db, "later", true)
}

func TestACommitThatGoesUnansweredIsInDoubt(t *testing.T) {
	location := storetest.Postgres(t)
	db := storetest.Open(t, location)
	storetest.CutOffAtCommit(t, location, "departed_guilds")
	err := db.Write(t.Context(), func(tx store.Tx) error { return serverstore.SaveDeparture(tx, "club", 1) })
	if !errors.Is(err, store.ErrMaybeSaved) || errors.Is(err, store.ErrNotSaved) {
		t.Errorf("got %v, want ErrMaybeSaved alone", err)
	}
	if err := db.Write(t.Context(), joining("later")); !errors.Is(err, store.ErrNotSaved) {
		t.Errorf("the next write got %v, want ErrNotSaved", err)
	}
}

func TestAClosedStoreRefusesWrites(t *testing.T) {
	db, err := store.Open(t.Context(), storetest.Location(t))
	if err != nil {
		t.Fatal(err)
	}
	if err := db.Close(); err != nil {
		t.Fatal(err)
	}
	if err := db.Write(t.Context(), joining("late")); !errors.Is(err, store.ErrNotSaved) {
		t.Errorf("got %v, want ErrNotSaved", err)
	}
}

func TestAfterCommitIsForWritesThatCommit(t *testing.T) {
	db := storetest.Open(t, storetest.Location(t))
	var called []string
	for name, outcome := range map[string]error{"kept": nil, "undone": errors.New("refused")} {
		_ = db.Write(t.Context(), func(tx store.Tx) error {
			tx.AfterCommit(func() { called = append(called, name) })
			return outcome
		})
	}
	if len(called) != 1 || called[0] != "kept" {
		t.Errorf("called after %q", called)
	}
}
