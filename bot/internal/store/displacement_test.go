package store_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/memberstore"
	"cardroom/bot/internal/store/storetest"
)

func needRemovableFiles(t *testing.T) {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("Windows does not let an open file be removed")
	}
}

func contentOf(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	storetest.Must(t, err)
	return content
}

func wantDisplaced(t *testing.T, doing string, err error) {
	t.Helper()
	if _, ok := errors.AsType[store.Displacement](err); !ok {
		t.Errorf("%s got %v", doing, err)
	}
}

func TestADisplacedFileTakesNoWriteAndLosesNone(t *testing.T) {
	needRemovableFiles(t)
	other := contentOf(t, create(t, storetest.SQLite(t)))
	for name, c := range map[string]struct {
		displace func(path string) error
		want     store.Displacement
	}{
		"deleted": {os.Remove, store.FileDeleted},
		"moved":   {func(path string) error { return os.Rename(path, path+".old") }, store.FileDeleted},
		"all deleted": {func(path string) error {
			return errors.Join(os.Remove(path), os.Remove(path+"-wal"), os.Remove(path+"-shm"), os.Remove(path+".lock"))
		}, store.FileDeleted},
		"replaced": {func(path string) error {
			return errors.Join(os.WriteFile(path+".new", other, 0o600), os.Rename(path+".new", path))
		}, store.FileReplaced},
		"log deleted": {func(path string) error { return os.Remove(path + "-wal") }, store.LogRemoved},
	} {
		t.Run(name, func(t *testing.T) {
			path := storetest.SQLite(t)
			db, err := store.Open(t.Context(), path)
			storetest.Must(t, err)
			storetest.Must(t, db.Write(t.Context(), joining("before")))
			storetest.Must(t, c.displace(path))
			if err := db.Write(t.Context(), joining("after")); !errors.Is(err, store.ErrNotSaved) || !errors.Is(db.Loss(), c.want) {
				t.Errorf("a write got %v, and the loss is %v", err, db.Loss())
			}
			_, err = memberstore.HasUsedBot(db.Read(t.Context()), "before")
			wantDisplaced(t, "a read", err)
			_, err = store.Examine(t.Context(), path)
			wantDisplaced(t, "examining", err)
			storetest.Must(t, db.Close())
			_, err = store.Open(t.Context(), path)
			wantDisplaced(t, "the next start", err)
			if now, err := os.ReadFile(path); c.want == store.FileDeleted && err == nil || c.want == store.FileReplaced && !bytes.Equal(now, other) {
				t.Error("the path was written to")
			}

			storetest.Must(t, os.Rename(path+".rescued", path))
			db = storetest.Open(t, path)
			wantJoined(t, db, "before", true)
			wantJoined(t, db, "after", false)
			_, err = store.Examine(t.Context(), path)
			storetest.Must(t, err)
		})
	}
}

func TestAFileThatGoesDuringAWriteLeavesItUnacknowledged(t *testing.T) {
	needRemovableFiles(t)
	path := storetest.SQLite(t)
	err := storetest.Open(t, path).Write(t.Context(), func(tx store.Tx) error {
		tx.AfterCommit(func() { t.Error("the commit was announced") })
		return errors.Join(joining("ann")(tx), os.Remove(path))
	})
	if !errors.Is(err, store.ErrMaybeSaved) {
		t.Errorf("got %v", err)
	}
}

func TestAnIdleStoreNoticesThatItsFolderIsGone(t *testing.T) {
	needRemovableFiles(t)
	path := storetest.SQLite(t)
	db := storetest.Open(t, path)
	storetest.Must(t, os.Rename(filepath.Dir(path), filepath.Dir(path)+"-moved"))
	<-db.Lost()
	if err := db.Loss(); !errors.Is(err, store.FileDeleted) {
		t.Errorf("got %v", err)
	}
}

func TestWhatIsCopiedOverAnOpenFileIsLeftWhole(t *testing.T) {
	needRemovableFiles(t)
	for _, source := range []string{"a backup of this run", "a copy of the last run", "nothing"} {
		t.Run(source, func(t *testing.T) {
			path := create(t, storetest.SQLite(t))
			content := contentOf(t, path)
			db, err := store.Open(t.Context(), path)
			storetest.Must(t, err)
			switch source {
			case "a backup of this run":
				storetest.Must(t, store.Backup(t.Context(), path, path+".backup"))
				content = contentOf(t, path+".backup")
			case "nothing":
				content = nil
			}
			storetest.Must(t, db.Write(t.Context(), joining("bob")))
			storetest.Must(t, os.WriteFile(path, content, 0o600))
			if err := db.Write(t.Context(), joining("cat")); !errors.Is(err, store.ErrNotSaved) || !errors.Is(db.Loss(), store.FileOverwritten) {
				t.Errorf("a write got %v, and the loss is %v", err, db.Loss())
			}
			_, err = store.Examine(t.Context(), path)
			wantDisplaced(t, "examining", err)
			storetest.Must(t, db.Close())
			if _, err := os.Stat(path + "-wal"); err == nil || !bytes.Equal(contentOf(t, path), content) {
				t.Error("the old log was applied, or is left to be")
			}
		})
	}
}

func TestALargeFileIsCheckedWholeOnlyAfterItHasOpened(t *testing.T) {
	const page = 4096
	path := create(t, storetest.SQLite(t))
	storetest.Exec(t, path, `WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 3000)
		INSERT INTO members (user_id, guild_id, name) SELECT i, 'club', hex(zeroblob(1500)) FROM n`)
	sound := contentOf(t, path)
	storetest.Must(t, os.WriteFile(path, sound[:len(sound)-page], 0o600))
	if _, err := store.Open(t.Context(), path); !errors.Is(err, store.ErrCorrupt) {
		t.Errorf("a file that was cut short got %v", err)
	}
	copy(sound[len(sound)/page/2*page:], bytes.Repeat([]byte{0xFF}, page))
	storetest.Must(t, os.WriteFile(path, sound, 0o600))
	if err := storetest.Open(t, path).CheckRest(t.Context()); !errors.Is(err, store.ErrCorrupt) {
		t.Errorf("a spoilt page got %v", err)
	}
}
