package retention

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"cardroom/bot/internal/store"
)

// sweep deletes or changes the rows of a table that meet a condition. An index must
// lead to them, so that a sweep with nothing to do costs nothing.
type sweep struct {
	table, key string
	// condition has args as $1 and on.
	condition string
	args      []any
	// set changes the rows, so that they no longer meet it, instead of deleting them.
	set string
	// with are run in the same write for each row, with its key as $1 and on.
	with []string
}

// run returns how many rows it deleted or changed.
func (w sweep) run(ctx context.Context, s *store.Store) (rows int64, err error) {
	width, search, statement := w.keyWidth(), w.search(), w.statement()
	keyColumns := func(key *[]any) (into []any) {
		*key = make([]any, width)
		for i := range width {
			into = append(into, &(*key)[i])
		}
		return into
	}
	for {
		keys, err := store.All(s.Read(ctx), keyColumns, search, w.args...)
		if err != nil {
			return rows, err
		}
		err = store.InSteps(ctx, s, keys, func(tx store.Tx, key []any) error {
			changed, err := tx.Exec(statement, slices.Concat(w.args, key)...)
			rows += changed
			for _, statement := range w.with {
				if changed == 0 || err != nil {
					break
				}
				err = tx.Run(statement, key...)
			}
			return err
		})
		if err != nil || len(keys) < store.RowsPerStep {
			return rows, err
		}
	}
}

func (w sweep) keyWidth() int { return strings.Count(w.key, ",") + 1 }

// search finds the keys for one step.
func (w sweep) search() string {
	return fmt.Sprintf(`SELECT %s FROM %s WHERE %s LIMIT %d`, w.key, w.table, w.condition, store.RowsPerStep)
}

// statement deals with one row, if it still meets the condition.
func (w sweep) statement() string {
	parameters := make([]string, w.keyWidth())
	for i := range parameters {
		parameters[i] = fmt.Sprint("$", len(w.args)+i+1)
	}
	where := fmt.Sprintf(` WHERE (%s) AND (%s) = (%s)`, w.condition, w.key, strings.Join(parameters, ", "))
	if w.set != "" {
		return `UPDATE ` + w.table + ` SET ` + w.set + where
	}
	return `DELETE FROM ` + w.table + where
}

func sweepAll(ctx context.Context, s *store.Store, sweeps ...sweep) (rows int64, err error) {
	for _, w := range sweeps {
		changed, err := w.run(ctx, s)
		if rows += changed; err != nil {
			return rows, fmt.Errorf("clearing %s: %w", w.table, err)
		}
	}
	return rows, nil
}
