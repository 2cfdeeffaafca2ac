package store

import (
	"context"
	"errors"
	"fmt"
	"time"

	"cardroom/bot/internal/panics"
)

const (
	largestBatch = 64
	// lingering is how long an unhurried write waits for a commit to share.
	lingering    = 40 * time.Millisecond
	batchTimeout = 20 * time.Second
)

// gather adds the writes that are waiting, and lingers while none is urgent.
func (w *writer) gather(first write) []write {
	batch := []write{first}
	linger := time.After(lingering)
	for urgent := first.urgent; len(batch) < largestBatch; urgent = urgent || batch[len(batch)-1].urgent {
		select {
		case job := <-w.queue:
			batch = append(batch, job)
			continue
		default:
		}
		if urgent {
			break
		}
		select {
		case job := <-w.queue:
			batch = append(batch, job)
		case <-linger:
			return batch
		}
	}
	return batch
}

// settle commits a batch, and tells each write how it ended.
func (w *writer) settle(batch []write) {
	outcomes := make([]error, len(batch))
	var afterCommit []func()
	asked, err := w.commit(batch, outcomes, &afterCommit)
	if err != nil {
		w.rollBack()
		_ = w.checkHold() // read below
	} else {
		for _, then := range afterCommit {
			then()
		}
		if w.committed != nil {
			w.committed()
		}
	}
	// A connection that is still there has answered, so only a lost one leaves doubt.
	doubtful := asked && w.held.Err() != nil
	for i, job := range batch {
		switch {
		case err == nil:
			job.done <- outcomes[i]
		case doubtful && outcomes[i] == nil:
			job.done <- fmt.Errorf("%w: %w", ErrMaybeSaved, err)
		default:
			job.done <- fmt.Errorf("%w: %w", ErrNotSaved, err)
		}
	}
}

// commit runs a batch in one transaction, and says whether it got as far as asking
// for the commit.
func (w *writer) commit(batch []write, outcomes []error, afterCommit *[]func()) (asked bool, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), batchTimeout)
	defer cancel()
	tx := Tx{Reader{ctx, w.statements}, afterCommit}
	if err := w.checkHoldForCommit(); err != nil {
		return false, err
	}
	if err := tx.Run(w.begin); err != nil {
		return false, err
	}
	for i, job := range batch {
		if outcomes[i], err = apart(job.change, tx); err != nil {
			return false, err
		}
	}
	if err := tx.Run("COMMIT"); err != nil {
		return true, err
	}
	return true, w.checkHoldForCommit()
}

func (w *writer) checkHoldForCommit() error {
	if !w.verifyCommits {
		return nil
	}
	return w.checkHold()
}

// apart runs a change behind a savepoint, so that it can fail alone. Only err
// spoils the transaction.
func apart(change func(Tx) error, tx Tx) (outcome, err error) {
	if err := tx.Run("SAVEPOINT one_write"); err != nil {
		return nil, err
	}
	earlier := *tx.afterCommit
	if outcome = panics.Catch(func() error { return change(tx) }); outcome != nil {
		*tx.afterCommit = earlier
		if err := tx.Run("ROLLBACK TO one_write"); err != nil {
			return outcome, errors.Join(err, outcome)
		}
	}
	return outcome, tx.Run("RELEASE one_write")
}

func (w *writer) rollBack() {
	ctx, cancel := context.WithTimeout(context.Background(), pingTimeout)
	defer cancel()
	_, _ = w.conn.ExecContext(ctx, "ROLLBACK") // fails if the database already did
}
