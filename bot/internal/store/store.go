// Package store opens the database, and keeps what every game has: tables and their
// messages. The SQL of each other subject is in a package under it, whose functions take a
// [Reader] or a [Tx]. The same statements run on SQLite and PostgreSQL.
//
// Reads go through [Store.Read]. Writes go through [Store.Write], which runs them
// one at a time on one connection: so a write sees no concurrent change, needs no
// lock of its own, and shares a durable commit with those that waited beside it.
// That holds across processes too, because only one can have a database open.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync"
	"time"
)

var (
	// ErrNotFound is a row that is not there.
	ErrNotFound = errors.New("not found")
	// ErrInUse is a database that another process has open.
	ErrInUse = errors.New("another copy of the bot is using it")
	// ErrUnreachable is a database server that did not accept a connection.
	ErrUnreachable = errors.New("cannot connect")
)

// Store is an open database.
type Store struct {
	engine  engine
	db      *sql.DB
	readers *statements
	writer  *writer
	unlock  func() error
	// catchUp does, beside the writer, the work that a large write left for later ones.
	catchUp func()
	// readRest, if set, checks the pages that opening left unread.
	readRest func(context.Context) error
	// jobs is held by [Store.LockJobs].
	jobs sync.Mutex
}

// Open takes a database for this process alone and brings its schema up to date.
// The location is a postgres:// URL or a SQLite file, which is created if need be.
// A database that is damaged, or not this version's to use, is left untouched.
func Open(ctx context.Context, location string) (*Store, error) {
	e, err := locate(location)
	if err != nil {
		return nil, err
	}
	s, err := e.open(ctx)
	if err != nil {
		return nil, about(e, err)
	}
	s.engine = e
	// SQLite opens a file that it may not write without a word.
	if err = s.Write(ctx, func(Tx) error { return nil }); err == nil {
		err = s.indexOlderTables(ctx)
	}
	if err != nil {
		return nil, errors.Join(about(e, err), s.Close())
	}
	return s, nil
}

// Read gives access to what has been committed. Once the database is lost it gives
// none, so that nothing more is drawn from a database that is now another's.
func (s *Store) Read(ctx context.Context) Reader {
	if s.writer.held.Err() != nil {
		ctx = s.writer.held
	}
	return Reader{ctx, s.readers}
}

// Lost is closed if the lock on a PostgreSQL database is lost, or a SQLite file is
// displaced. Nothing can be read or written after that.
func (s *Store) Lost() <-chan struct{} { return s.writer.held.Done() }

// Displaced says what became of a SQLite file, and is empty while it is in place.
func (s *Store) Displaced() Displacement {
	displacement, _ := errors.AsType[Displacement](context.Cause(s.writer.held))
	return displacement
}

// Loss is for after [Store.Lost]. It waits until what can be saved has been, and gives
// the cause and the cure.
func (s *Store) Loss() error {
	<-s.writer.stopped
	return about(s.engine, s.writer.loss)
}

// CheckRest looks for damage in a file that was too large for [Open] to read whole.
func (s *Store) CheckRest(ctx context.Context) error {
	if s.readRest == nil {
		return nil
	}
	if err := s.readRest(ctx); err != nil {
		return about(s.engine, err)
	}
	return nil
}

// Probe commits a change that means nothing, to show that the database takes them.
func (s *Store) Probe(ctx context.Context) error {
	return s.WriteSoon(ctx, func(tx Tx) error {
		return tx.Run(`INSERT INTO interactions (id, acted_at) VALUES ('probe', $1)
			ON CONFLICT (id) DO UPDATE SET acted_at = $1`, At(time.Now()))
	})
}

// Close finishes the write in hand, closes the database and frees it for others.
func (s *Store) Close() error {
	s.writer.finish()
	// SQLite copies its log into the file as it closes, which would damage the new contents.
	if s.Displaced() == FileOverwritten {
		return s.unlock()
	}
	if err := errors.Join(s.writer.close(), s.db.Close(), s.unlock()); err != nil {
		return fmt.Errorf("closing the database: %w", err)
	}
	return nil
}
