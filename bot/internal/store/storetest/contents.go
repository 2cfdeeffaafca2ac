package storetest

import (
	"database/sql"
	"slices"
	"strings"
	"testing"

	"cardroom/bot/internal/store"
)

// Contents is every row of every table as text, keyed by the table's name. It reads
// the schema from the database, so that no new table escapes a test.
type Contents map[string][]string

// Dump reads a whole database.
func Dump(tb testing.TB, location string) Contents {
	tb.Helper()
	db := Connect(tb, location)
	defer db.Close()
	list := `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name NOT LIKE 'goose%'`
	if store.IsPostgres(location) {
		list = `SELECT tablename FROM pg_tables WHERE schemaname = current_schema() AND tablename NOT LIKE 'goose%'`
	}
	contents := Contents{}
	for _, table := range rowsOf(tb, db, list) {
		contents[table] = rowsOf(tb, db, "SELECT * FROM "+table)
	}
	return contents
}

// Holding lists the tables in which any of the phrases stands.
func (c Contents) Holding(phrases ...string) []string {
	var tables []string
	for table, rows := range c {
		text := strings.Join(rows, "\n")
		if slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(text, phrase) }) {
			tables = append(tables, table)
		}
	}
	slices.Sort(tables)
	return tables
}

func rowsOf(tb testing.TB, db *sql.DB, query string) []string {
	tb.Helper()
	rows, err := db.Query(query)
	Must(tb, err)
	defer rows.Close()
	names, err := rows.Columns()
	Must(tb, err)
	values, into := make([]sql.NullString, len(names)), make([]any, len(names))
	for i := range values {
		into[i] = &values[i]
	}
	var lines []string
	for rows.Next() {
		Must(tb, rows.Scan(into...))
		fields := make([]string, len(values))
		for i, value := range values {
			fields[i] = value.String
		}
		lines = append(lines, strings.Join(fields, "\t"))
	}
	Must(tb, rows.Err())
	slices.Sort(lines)
	return lines
}
