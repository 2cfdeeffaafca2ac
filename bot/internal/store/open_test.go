package store_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/memberstore"
	"cardroom/bot/internal/store/storetest"
)

// create leaves a closed database with one member.
func create(t *testing.T, location string) string {
	t.Helper()
	db, err := store.Open(t.Context(), location)
	storetest.Must(t, err)
	storetest.Must(t, errors.Join(db.Write(t.Context(), joining("ann")), db.Close()))
	return location
}

func TestOnlyOneCanHaveADatabaseOpen(t *testing.T) {
	location := storetest.Location(t)
	first, err := store.Open(t.Context(), location)
	storetest.Must(t, err)
	if _, err := store.Open(t.Context(), location); !errors.Is(err, store.ErrInUse) {
		t.Fatalf("the second got %v", err)
	}
	if report, err := store.Examine(t.Context(), location); !strings.Contains(report, "up to date") {
		t.Errorf("examined while open: %q, %v", report, err)
	}
	storetest.Must(t, errors.Join(first.Write(t.Context(), joining("ann")), first.Close()))
	wantJoined(t, storetest.Open(t, location), "ann", true)
}

func TestThePostgresLockIsFreeOnceCloseReturns(t *testing.T) {
	location := storetest.Postgres(t)
	watcher := storetest.Connect(t, location)
	defer watcher.Close()
	for range 20 {
		db, err := store.Open(t.Context(), location)
		storetest.Must(t, err)
		storetest.Must(t, db.Close())
		var held bool
		storetest.Must(t, watcher.QueryRow(`SELECT EXISTS (SELECT 1 FROM pg_locks
			WHERE locktype = 'advisory' AND objid = hashtext(current_schema())::oid)`).Scan(&held))
		if held {
			t.Fatal("the lock outlived Close")
		}
	}
}

func TestALinkToAnOpenFileIsInUseToo(t *testing.T) {
	path, link := storetest.SQLite(t), storetest.SQLite(t)
	storetest.Open(t, path)
	if err := os.Symlink(path, link); err != nil {
		t.Skip(err)
	}
	if _, err := store.Open(t.Context(), link); !errors.Is(err, store.ErrInUse) {
		t.Errorf("got %v", err)
	}
}

func TestAnUnusableFileIsRefusedUntouched(t *testing.T) {
	sound, err := os.ReadFile(create(t, storetest.SQLite(t)))
	storetest.Must(t, err)
	const page = 4096
	for name, c := range map[string]struct {
		content   []byte
		statement string
		want      error
	}{
		"text":           {content: []byte("DISCORD_TOKEN=\n"), want: store.ErrCorrupt},
		"one byte":       {content: []byte("\n"), want: store.ErrCorrupt},
		"a page of text": {content: bytes.Repeat([]byte("x"), page), want: store.ErrCorrupt},
		"cut at a page":  {content: sound[:len(sound)-2*page], want: store.ErrCorrupt},
		"cut in a page":  {content: sound[:len(sound)-100], want: store.ErrCorrupt},
		"a page spoilt":  {content: append(bytes.Clone(sound[:len(sound)-page]), bytes.Repeat([]byte{0xFF}, page)...), want: store.ErrCorrupt},
		"newer":          {sound, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, TRUE)`, store.ErrNewer},
		"foreign":        {statement: `CREATE TABLE recipes (name TEXT)`, want: store.ErrForeign},
	} {
		t.Run(name, func(t *testing.T) {
			path := storetest.SQLite(t)
			storetest.Must(t, os.WriteFile(path, c.content, 0o600))
			if c.statement != "" {
				storetest.Exec(t, path, c.statement)
			}
			before, _ := os.ReadFile(path)
			_, opening := store.Open(t.Context(), path)
			_, examining := store.Examine(t.Context(), path)
			for _, err := range []error{opening, examining, store.Backup(t.Context(), path, storetest.SQLite(t))} {
				if !errors.Is(err, c.want) || !strings.Contains(err.Error(), "cardroom.db") {
					t.Errorf("got %v, want %v", err, c.want)
				}
			}
			if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
				t.Error("the file was changed")
			}
		})
	}
}

func TestANewerSchemaIsRefusedAndItsLockFreed(t *testing.T) {
	location := create(t, storetest.Location(t))
	storetest.Exec(t, location, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, TRUE)`)
	if _, err := store.Open(t.Context(), location); !errors.Is(err, store.ErrNewer) {
		t.Errorf("got %v", err)
	}
	storetest.Exec(t, location, `DELETE FROM goose_db_version WHERE version_id = 9999`)
	wantJoined(t, storetest.Open(t, location), "ann", true)
}

func TestABadLocationIsExplainedWithoutItsPassword(t *testing.T) {
	folder := t.TempDir()
	t.Chdir(folder)
	for location, want := range map[string]string{
		"mysql://ann:hunter2@127.0.0.1/cards":       "plain path",
		"sqlite:///cardroom.db":                     "plain path",
		"host=127.0.0.1 password=hunter2":           "plain path",
		"postgres://ann:hunter2%zz@127.0.0.1/cards": "percent-encode",
		folder: "is a folder",
		filepath.Join(folder, "missing", "cardroom.db"): "create the folder",
	} {
		_, err := store.Open(t.Context(), location)
		if text := fmt.Sprint(err); !strings.Contains(text, want) || strings.Contains(text, "hunter2") {
			t.Errorf("%s: got %v, want %q", location, err, want)
		}
	}
	if left, _ := os.ReadDir(folder); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}

func TestAFileOfAnyNameIsCreatedForItsOwnerOnly(t *testing.T) {
	path := create(t, filepath.Join(t.TempDir(), "100% cards #1 é.db"))
	info, err := os.Stat(path)
	storetest.Must(t, err)
	if info.Size() == 0 || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("%d bytes, mode %v", info.Size(), info.Mode())
	}
}

func TestExaminingCreatesNothing(t *testing.T) {
	location := storetest.Location(t)
	if report, err := store.Examine(t.Context(), location); !strings.Contains(report, "first start") {
		t.Errorf("got %q, %v", report, err)
	}
	if _, err := os.Stat(location); err == nil || len(storetest.Dump(t, location)) > 0 {
		t.Error("the database was created")
	}
}

func TestWhoLosesTheLockStopsEvenWhenIdle(t *testing.T) {
	location := storetest.Postgres(t)
	old := storetest.Open(t, location)
	storetest.CutOffLeader(t, location)
	select {
	case <-old.Lost():
	case <-time.After(time.Minute):
		t.Fatal("the loss went unnoticed")
	}
	next := storetest.Open(t, location)
	if err := old.Write(t.Context(), joining("stale")); !errors.Is(err, store.ErrNotSaved) {
		t.Errorf("a write got %v", err)
	}
	if _, err := memberstore.HasUsedBot(old.Read(t.Context()), "stale"); err == nil {
		t.Error("a read worked")
	}
	wantJoined(t, next, "stale", false)
}

func TestAWriteInHandFailsWithTheLock(t *testing.T) {
	location := storetest.Postgres(t)
	old := storetest.Open(t, location)
	err := old.Write(t.Context(), func(tx store.Tx) error {
		defer storetest.CutOffLeader(t, location)
		return joining("stale")(tx)
	})
	if !errors.Is(err, store.ErrNotSaved) {
		t.Errorf("got %v", err)
	}
	<-old.Lost()
	wantJoined(t, storetest.Open(t, location), "stale", false)
}

func TestADatabaseThatCannotBeSetUpIsRefusedWithTheCure(t *testing.T) {
	location := storetest.Postgres(t)
	for cure, location := range map[string]string{
		"database's owner":  location + "&role=pg_read_all_data",
		"create the schema": strings.Replace(location, "search_path=", "search_path=no_", 1),
	} {
		_, examined := store.Examine(t.Context(), location)
		_, opened := store.Open(t.Context(), location)
		for _, err := range []error{examined, opened} {
			if err == nil || !strings.Contains(err.Error(), cure) {
				t.Errorf("got %v, want a mention of %q", err, cure)
			}
		}
	}
}
