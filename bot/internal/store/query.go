package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"
)

// statements prepares each query once.
type statements struct {
	preparer interface {
		PrepareContext(ctx context.Context, query string) (*sql.Stmt, error)
	}
	prepared sync.Map
	// uninterrupted lets a statement that has begun run to its end. SQLite's are
	// short, and watching for cancellation costs a goroutine or two for each.
	uninterrupted bool
	begun         atomic.Int64
}

// Statements counts the SQL statements since the store was opened.
func (s *Store) Statements() int64 { return s.readers.begun.Load() + s.writer.statements.begun.Load() }

// running counts a statement that is about to begin, and gives its context.
func (s *statements) running(ctx context.Context) context.Context {
	s.begun.Add(1)
	if s.uninterrupted && ctx.Err() == nil {
		return context.Background()
	}
	return ctx
}

func (s *statements) get(ctx context.Context, query string) (*sql.Stmt, error) {
	if statement, ok := s.prepared.Load(query); ok {
		return statement.(*sql.Stmt), nil
	}
	statement, err := s.preparer.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	if first, raced := s.prepared.LoadOrStore(query, statement); raced {
		return first.(*sql.Stmt), statement.Close()
	}
	return statement, nil
}

// Reader runs queries under the context it was made with.
type Reader struct {
	ctx        context.Context
	statements *statements
}

// Tx is a write in progress. Its reads see its own changes.
type Tx struct {
	Reader
	afterCommit *[]func()
}

// AfterCommit has a function called if this write commits. Such functions run in the
// order of their writes, before any later write begins, so they must be quick.
func (tx Tx) AfterCommit(then func()) { *tx.afterCommit = append(*tx.afterCommit, then) }

// Exec returns how many rows changed.
func (tx Tx) Exec(query string, args ...any) (int64, error) {
	statement, err := tx.statements.get(tx.ctx, query)
	if err != nil {
		return 0, err
	}
	result, err := statement.ExecContext(tx.statements.running(tx.ctx), args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

func (tx Tx) Run(query string, args ...any) error {
	_, err := tx.Exec(query, args...)
	return err
}

// ChangeOne fails unless exactly one row changed. What names the row in that error.
func (tx Tx) ChangeOne(what, query string, args ...any) error {
	changed, err := tx.Exec(query, args...)
	if err == nil && changed != 1 {
		return fmt.Errorf("there is no such %s to change", what)
	}
	return err
}

// Columns lists where a row's columns go in a T.
type Columns[T any] func(*T) []any

// Single is the columns of a row that is one value.
func Single[T any](value *T) []any { return []any{value} }

func All[T any](r Reader, into Columns[T], query string, args ...any) ([]T, error) {
	if r.ctx.Err() != nil {
		return nil, context.Cause(r.ctx)
	}
	statement, err := r.statements.get(r.ctx, query)
	if err != nil {
		return nil, err
	}
	rows, err := statement.QueryContext(r.statements.running(r.ctx), args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var list []T
	for rows.Next() {
		var item T
		if err := rows.Scan(into(&item)...); err != nil {
			return nil, err
		}
		list = append(list, item)
	}
	return list, rows.Err()
}

// One is the first row, or ErrNotFound.
func One[T any](r Reader, into Columns[T], query string, args ...any) (item T, err error) {
	list, err := All(r, into, query, args...)
	if err != nil {
		return item, err
	}
	if len(list) == 0 {
		return item, ErrNotFound
	}
	return list[0], nil
}

// OneOrZero is the first row, or the zero T.
func OneOrZero[T any](r Reader, into Columns[T], query string, args ...any) (T, error) {
	item, err := One(r, into, query, args...)
	if errors.Is(err, ErrNotFound) {
		err = nil
	}
	return item, err
}

// Instant is a time as the database holds it, in Unix milliseconds. Zero is none.
type Instant int64

func At(t time.Time) Instant { return Instant(t.UnixMilli()) }

func (i Instant) Time() time.Time { return time.UnixMilli(int64(i)) }
