package retention

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/chipstore"
)

// These tests read the schema, so that a new table cannot be forgotten.

func emptyDatabase(t *testing.T) store.Reader {
	t.Helper()
	s, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "cardroom.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s.Read(t.Context())
}

func names(t *testing.T, r store.Reader, query string, args ...any) []string {
	t.Helper()
	found, err := store.All(r, store.Single[string], query, args...)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

const tablesWithColumn = `SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND c.name = $1`

var changedTable = regexp.MustCompile(`^(?:DELETE FROM|UPDATE) (\w+)`)

func changedBy(statements []string, sweeps ...sweep) (tables []string) {
	for _, w := range sweeps {
		tables, statements = append(tables, w.table), slices.Concat(statements, w.with)
	}
	for _, statement := range statements {
		tables = append(tables, changedTable.FindStringSubmatch(statement)[1])
	}
	return tables
}

func TestErasureReachesEveryTableThatNamesAUser(t *testing.T) {
	byCode := []string{"purses", "daily_totals", "erasures", "table_people"}
	reached := slices.Concat(byCode, changedBy(slices.Concat(erasedAtOnce, chipstore.WithPurse), erasure{}.history()...))
	for _, table := range names(t, emptyDatabase(t), tablesWithColumn, "user_id") {
		if !slices.Contains(reached, table) {
			t.Errorf("add %s to erasedAtOnce or erasure.history", table)
		}
	}
}

func TestPruningReachesEveryTableOfADepartedServer(t *testing.T) {
	r := emptyDatabase(t)
	reached := changedBy(nil, slices.DeleteFunc(expiries(time.Now()), func(w sweep) bool {
		return !strings.Contains(w.condition, "departed_guilds")
	})...)
	for _, table := range names(t, r, tablesWithColumn, "guild_id") {
		parents := names(t, r, `SELECT "table" FROM pragma_foreign_key_list($1) WHERE on_delete = 'CASCADE'`, table)
		if !slices.ContainsFunc(append(parents, table), func(name string) bool { return slices.Contains(reached, name) }) {
			t.Errorf("add %s to the departed in expiries", table)
		}
	}
}

func planOf(t *testing.T, r store.Reader, statement string) (steps []string) {
	t.Helper()
	const mostParameters = 20
	steps, err := store.All(r, func(detail *string) []any { return []any{new(int), new(int), new(int), detail} },
		"EXPLAIN QUERY PLAN "+statement, make([]any, mostParameters)...)
	if err != nil {
		t.Fatalf("%s: %v", statement, err)
	}
	return steps
}

// scanned lists the tables of which a statement reads every row.
func scanned(t *testing.T, r store.Reader, statement string) (tables []string) {
	t.Helper()
	partial := names(t, r, `SELECT name FROM sqlite_schema WHERE type = 'index' AND sql LIKE '% WHERE %'`)
	for _, step := range planOf(t, r, statement) {
		if words := strings.Fields(step); words[0] == "SCAN" && !slices.Contains(partial, words[len(words)-1]) {
			tables = append(tables, words[1])
		}
	}
	return tables
}

func TestAnIndexLeadsToWhateverIsErasedOrPruned(t *testing.T) {
	r, statements := emptyDatabase(t), slices.Clone(erasedAtOnce)
	for _, w := range slices.Concat(expiries(time.Now()), erasure{}.history()) {
		statements = append(append(statements, w.search(), w.statement()), w.with...)
	}
	// These hold no more than an hour's DMs to strangers, and a month's departures.
	small := []string{"introductions", "departed_guilds"}
	for _, statement := range statements {
		for _, table := range scanned(t, r, statement) {
			if !slices.Contains(small, table) {
				t.Errorf("this reads all of %s: %s", table, statement)
			}
		}
	}
}

func TestAnIndexLeadsFromEachRowToThoseThatGoWithIt(t *testing.T) {
	r := emptyDatabase(t)
	for _, lookUp := range names(t, r, `SELECT t.name || ' WHERE ' || group_concat(k."from" || ' = $1', ' AND ')
		FROM sqlite_schema t, pragma_foreign_key_list(t.name) k WHERE t.type = 'table' GROUP BY t.name, k.id`) {
		if tables := scanned(t, r, fmt.Sprint("SELECT 1 FROM ", lookUp)); tables != nil {
			t.Errorf("no index serves %s", lookUp)
		}
	}
}

// An index on another column of the condition would pass the test of scans, and still read rows of every age.
func TestAnIndexLeadsToRowsByTheirAge(t *testing.T) {
	r, cutoff := emptyDatabase(t), regexp.MustCompile(`(\w+) < \$1`)
	for _, w := range expiries(time.Now()) {
		age := cutoff.FindStringSubmatch(w.condition)
		if age == nil || w.table == "introductions" || age[1] == "left_at" {
			continue
		}
		if plan := strings.Join(planOf(t, r, w.search()), "\n"); !strings.Contains(plan, age[1]+"<?") {
			t.Errorf("%s is planned as %s", w.search(), plan)
		}
	}
}
