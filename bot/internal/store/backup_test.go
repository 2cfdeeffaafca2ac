package store_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/storetest"
)

func TestABackupHoldsOneMomentOfABusyDatabase(t *testing.T) {
	path := storetest.SQLite(t)
	db := storetest.Open(t, path)
	version := store.Version(0)
	saveBoth := func(tx store.Tx) error {
		version++
		return errors.Join(tx.SaveTable(store.Table{ID: "a", Version: version}), tx.SaveTable(store.Table{ID: "b", Version: version}))
	}
	storetest.Must(t, db.Write(t.Context(), saveBoth))
	busy, rest := context.WithCancel(t.Context())
	var writing sync.WaitGroup
	writing.Go(func() {
		for busy.Err() == nil {
			_ = db.Write(busy, saveBoth) // the last is cancelled
		}
	})
	backup := storetest.SQLite(t)
	err := store.Backup(t.Context(), path, backup)
	rest()
	writing.Wait()
	storetest.Must(t, err)
	if files, _ := os.ReadDir(filepath.Dir(backup)); len(files) != 1 {
		t.Errorf("the backup is %v, want one file", files)
	}

	restored := storetest.Open(t, backup).Read(t.Context())
	a, errA := restored.Table("a")
	b, errB := restored.Table("b")
	if a.Version == 0 || a.Version != b.Version {
		t.Errorf("versions %d and %d (%v, %v)", a.Version, b.Version, errA, errB)
	}
}

func TestBackupRefusals(t *testing.T) {
	path := create(t, storetest.SQLite(t))
	for _, c := range []struct{ from, to, want string }{
		{path, path, "already exists"},
		{path, filepath.Join(t.TempDir(), "missing", "copy.db"), "cannot write in the folder"},
		{storetest.SQLite(t), storetest.SQLite(t), "there is none yet"},
		{"postgres://127.0.0.1/cards", storetest.SQLite(t), "pg_dump"},
	} {
		if err := store.Backup(t.Context(), c.from, c.to); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
	wantJoined(t, storetest.Open(t, path), "ann", true)
}
