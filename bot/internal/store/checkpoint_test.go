package store_test

import (
	"fmt"
	"os"
	"testing"
	"time"

	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store/storetest"
)

func TestTheLogIsCopiedIntoTheDatabaseBesideTheWriter(t *testing.T) {
	path := storetest.SQLite(t)
	db := storetest.Open(t, path)
	written := func() time.Time {
		info, err := os.Stat(path)
		if err != nil {
			t.Fatal(err)
		}
		return info.ModTime()
	}
	before := time.Unix(1e9, 0)
	storetest.Must(t, os.Chtimes(path, before, before))
	for i := range 100 { // too few pages for SQLite's own checkpoint
		if err := db.Write(t.Context(), joining(ids.User(fmt.Sprint(i)))); err != nil {
			t.Fatal(err)
		}
	}
	for giveUp, poll := time.After(time.Minute), time.Tick(time.Millisecond); written().Equal(before); {
		select {
		case <-poll:
		case <-giveUp:
			t.Fatal("the database file was never written")
		}
	}
}
