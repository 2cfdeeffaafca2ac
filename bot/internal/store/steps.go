package store

import (
	"context"
	"slices"
)

// RowsPerStep keeps each write of a long job short, since every move waits behind it.
const RowsPerStep = 50

// Step is one write of a long job.
func (s *Store) Step(ctx context.Context, change func(Tx) error) error {
	defer s.catchUp()
	return s.Write(ctx, change)
}

// InSteps changes items that were looked up beforehand, so that no search holds up a
// move. A change must allow for what has happened to its item since.
func InSteps[T any](ctx context.Context, s *Store, items []T, change func(Tx, T) error) error {
	for batch := range slices.Chunk(items, RowsPerStep) {
		err := s.Step(ctx, func(tx Tx) error {
			for _, item := range batch {
				if err := change(tx, item); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// LockJobs keeps two jobs of many steps from overlapping, where both take it.
func (s *Store) LockJobs() (unlock func()) {
	s.jobs.Lock()
	return s.jobs.Unlock
}
