package storetest

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"cardroom/bot/internal/store"
)

// Migrate puts the newest schema in a SQLite file that does not exist yet. Copying one
// costs much less than running the migrations for each test.
func Migrate(tb testing.TB, location string) {
	tb.Helper()
	if !store.IsPostgres(location) {
		content, err := migratedFile()
		Must(tb, err)
		Must(tb, os.WriteFile(location, content, 0o600))
	}
}

var migratedFile = sync.OnceValues(func() (content []byte, err error) {
	folder, err := os.MkdirTemp("", "cardroom-schema")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	file := filepath.Join(folder, "cardroom.db")
	db, err := store.Open(context.Background(), file)
	if err == nil {
		err = db.Close()
	}
	if err != nil {
		return nil, err
	}
	return os.ReadFile(file)
})
