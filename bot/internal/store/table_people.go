package store

import (
	"context"
	"slices"
	"strings"

	"cardroom/bot/internal/ids"
)

// TablesNaming lists the tables whose record holds a user's id as a JSON string.
func (r Reader) TablesNaming(user ids.User) ([]ids.Table, error) {
	return All(r, Single[ids.Table], `SELECT table_id FROM table_people WHERE user_id = $1`, user)
}

// peopleIn joins the strings of digits in a record, sorted. Taking them all, wherever
// they stand, means that no game can forget to list someone whom erasure must find.
func peopleIn(record string) string {
	var people []string
	for text := range strings.SplitSeq(record, `"`) {
		if text != "" && !strings.ContainsFunc(text, func(r rune) bool { return r < '0' || r > '9' }) {
			people = append(people, text)
		}
	}
	slices.Sort(people)
	return strings.Join(slices.Compact(people), " ")
}

func (tx Tx) savePeople(table ids.Table, people string) error {
	err := tx.Run(`DELETE FROM table_people WHERE table_id = $1`, table)
	for user := range strings.FieldsSeq(people) {
		if err == nil {
			err = tx.Run(`INSERT INTO table_people (table_id, user_id) VALUES ($1, $2)`, table, user)
		}
	}
	return err
}

// indexOlderTables lists the people at tables that the first release stored.
func (s *Store) indexOlderTables(ctx context.Context) error {
	tables, err := s.Read(ctx).tableIDs(`people IS NULL`)
	if err != nil {
		return err
	}
	return InSteps(ctx, s, tables, func(tx Tx, id ids.Table) error {
		t, err := tx.Table(id)
		if err != nil {
			return err
		}
		return tx.SaveTable(t)
	})
}
