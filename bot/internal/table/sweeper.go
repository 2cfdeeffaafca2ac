package table

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/table/delivery"
)

const (
	sweepBatch = 32
	// pauseBefore leaves time for a last edit through a token that is about to end.
	pauseBefore = 20 * time.Second
	// longestRestart bounds the time that a deadline gets back after an outage.
	// Without it, routine reconnections would keep a deadline of days from ever passing.
	longestRestart = 10 * time.Minute
)

// sweeper serves the deadlines of a house's tables, and of their panels.
type sweeper struct {
	house *House
	// connected is set while players can press.
	connected atomic.Bool
	// restored is when the connection came back, until deadlines have restarted.
	restored atomic.Pointer[store.Instant]
}

func (s *sweeper) sweep(ctx context.Context) (more bool, err error) {
	if !s.connected.Load() {
		return false, nil
	}
	if since := s.restored.Load(); since != nil {
		if err := s.house.store.RestartDeadlines(ctx, *since, longestRestart); err != nil {
			return false, err
		}
		s.restored.CompareAndSwap(since, nil)
	}
	due, err := s.house.store.Read(ctx).TablesDue(s.house.now(), sweepBatch)
	// Together, so that they share a commit.
	failures := make([]error, len(due))
	var expiring sync.WaitGroup
	for i, id := range due {
		expiring.Go(func() { failures[i] = s.expire(ctx, id) })
	}
	expiring.Wait()
	return len(due) == sweepBatch, errors.Join(err, errors.Join(failures...))
}

func (s *sweeper) expire(ctx context.Context, id ids.Table) error {
	err := s.house.act(ctx, id, func(change *Change, session Session) error {
		if due := change.table.DueAt; due == 0 || due > store.At(change.Now) {
			return ErrNothingToDo
		}
		change.clearDeadline()
		return session.Expire(change)
	})
	if err != nil && !errors.Is(err, store.ErrNotSaved) {
		// A table that cannot expire must not stay at the head of the queue.
		later := store.At(s.house.world.Clock.Now().Add(time.Minute))
		err = errors.Join(err, s.house.store.Write(ctx, func(tx store.Tx) error { return tx.PostponeDeadline(id, later) }))
	}
	return err
}

// pausePanels gives the panels that will soon be past editing their last edit.
func (s *sweeper) pausePanels(ctx context.Context) error {
	now := s.house.world.Clock.Now()
	expiring, err := s.house.store.Read(ctx).ScreensExpiring(delivery.Panel, store.At(now), store.At(now.Add(pauseBefore)))
	for _, panel := range expiring {
		err = errors.Join(err, s.house.act(ctx, panel.Table, func(change *Change, session Session) error {
			if change.rows[panel.Slot].LiveUntil != panel.LiveUntil {
				return ErrNothingToDo
			}
			change.Quiet()
			if pauser, pauses := session.(Pauser); pauses {
				pauser.Pause(change, panel.User)
			}
			change.Vacate(panel.Slot)
			return nil
		}))
	}
	return err
}
