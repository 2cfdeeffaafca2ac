package storetest

import (
	"crypto/rand"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
)

// Pooled is the URL of an empty PostgreSQL database behind a PgBouncer of the test's
// own, which has the given lines among its settings.
func Pooled(tb testing.TB, settings ...string) string {
	tb.Helper()
	NeedPostgres(tb)
	if _, err := exec.LookPath("pgbouncer"); err != nil {
		tb.Skip("needs pgbouncer on PATH")
	}
	shared := os.Getenv(variable)
	server, err := pgx.ParseConfig(shared)
	Must(tb, err)
	// A schema would not do, as PgBouncer does not pass a search_path on.
	database := "test_" + strings.ToLower(rand.Text())
	Exec(tb, shared, "CREATE DATABASE "+database)
	tb.Cleanup(func() { Exec(tb, shared, "DROP DATABASE "+database+" WITH (FORCE)") })

	target := fmt.Sprintf("host=%s port=%d user=%s", server.Host, server.Port, server.User)
	if server.Password != "" {
		target += " password='" + strings.ReplaceAll(server.Password, "'", "''") + "'"
	}
	// PgBouncer refuses to run as root, and its other user must reach the folder.
	folder, err := os.MkdirTemp("", "pooler") //nolint:usetesting // that user cannot enter a test's own folder
	Must(tb, err)
	tb.Cleanup(func() { Must(tb, os.RemoveAll(folder)) })
	if os.Geteuid() == 0 {
		Must(tb, exec.Command("chown", "postgres", folder).Run())
		settings = append(settings, "user = postgres")
	}
	file := filepath.Join(folder, "pgbouncer.ini")
	Must(tb, os.WriteFile(file, fmt.Appendf(nil, "[databases]\n%s = %s\n[pgbouncer]\nauth_type = any\nunix_socket_dir = %s\n%s\n",
		database, target, folder, strings.Join(settings, "\n")), 0o600))
	pooler := exec.CommandContext(tb.Context(), "pgbouncer", file)
	Must(tb, pooler.Start())
	tb.Cleanup(func() { _ = pooler.Wait() }) // killed as the test ends
	awaitSocket(tb, filepath.Join(folder, ".s.PGSQL.6432"))
	return fmt.Sprintf("postgres://%s@/%s?host=%s&port=6432", server.User, database, folder)
}

func awaitSocket(tb testing.TB, path string) {
	tb.Helper()
	for giveUp, poll := time.After(time.Minute), time.Tick(10*time.Millisecond); ; {
		conn, err := net.Dial("unix", path)
		if err == nil {
			Must(tb, conn.Close())
			return
		}
		select {
		case <-poll:
		case <-giveUp:
			tb.Fatal(err)
		}
	}
}
