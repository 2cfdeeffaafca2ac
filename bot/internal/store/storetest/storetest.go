// Package storetest gives each test an empty database: a SQLite file or, when
// TEST_DATABASE_URL names a PostgreSQL database, a schema of its own there.
package storetest

import (
	"crypto/rand"
	"database/sql"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"cardroom/bot/internal/store"
)

const variable = "TEST_DATABASE_URL"

// Location is a DATABASE_URL that lasts as long as the test.
func Location(tb testing.TB) string {
	tb.Helper()
	if os.Getenv(variable) == "" {
		return SQLite(tb)
	}
	return Postgres(tb)
}

// SQLite is Location for a test of what only SQLite does.
func SQLite(tb testing.TB) string { return filepath.Join(tb.TempDir(), "cardroom.db") }

// NeedPostgres skips a test unless Location gives PostgreSQL.
func NeedPostgres(tb testing.TB) {
	tb.Helper()
	if os.Getenv(variable) == "" {
		tb.Skip("needs PostgreSQL: set " + variable)
	}
}

// Postgres is Location for a test of what only PostgreSQL does. The schema's name
// is also the application_name of every connection to it.
func Postgres(tb testing.TB) string {
	tb.Helper()
	NeedPostgres(tb)
	shared := os.Getenv(variable)
	address, err := url.Parse(shared)
	if err != nil || !store.IsPostgres(shared) {
		tb.Fatal(variable + " must be a postgres:// URL")
	}
	schema := "test_" + strings.ToLower(rand.Text())
	Exec(tb, shared, "CREATE SCHEMA "+schema)
	tb.Cleanup(func() { Exec(tb, shared, "DROP SCHEMA "+schema+" CASCADE") })
	query := address.Query()
	query.Set("search_path", schema)
	query.Set("application_name", schema)
	address.RawQuery = query.Encode()
	return address.String()
}

// Open opens a store for the length of the test.
func Open(tb testing.TB, location string) *store.Store {
	tb.Helper()
	db, err := store.Open(tb.Context(), location)
	Must(tb, err)
	tb.Cleanup(func() { Must(tb, db.Close()) })
	return db
}

// Connect gives the test a connection of its own, beside the store's. Close it.
func Connect(tb testing.TB, location string) *sql.DB {
	tb.Helper()
	driver := "pgx"
	if !store.IsPostgres(location) {
		driver, location = "sqlite", "file:"+(&url.URL{Path: location}).EscapedPath()+"?_pragma=busy_timeout(5000)"
	}
	db, err := sql.Open(driver, location)
	Must(tb, err)
	return db
}

// Exec runs a statement behind the store's back.
func Exec(tb testing.TB, location, statement string, args ...any) {
	tb.Helper()
	db := Connect(tb, location)
	defer db.Close()
	_, err := db.Exec(statement, args...)
	Must(tb, err)
}

// CutOffLeader has PostgreSQL end the session that holds the location's lock.
func CutOffLeader(tb testing.TB, location string) {
	tb.Helper()
	Exec(tb, location, `SELECT pg_terminate_backend(pid) FROM pg_locks JOIN pg_stat_activity USING (pid)
		WHERE locktype = 'advisory' AND application_name = current_schema()`)
}

// CutOffAtCommit has PostgreSQL hang up in the middle of any commit that writes to a table.
func CutOffAtCommit(tb testing.TB, location, table string) {
	tb.Helper()
	Exec(tb, location, `CREATE FUNCTION hang_up() RETURNS trigger LANGUAGE plpgsql
		AS 'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()), pg_sleep(60); RETURN NULL; END'`)
	Exec(tb, location, `CREATE CONSTRAINT TRIGGER hang_up AFTER INSERT OR UPDATE ON `+table+`
		DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION hang_up()`)
}

// Must ends the test on an error.
func Must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
