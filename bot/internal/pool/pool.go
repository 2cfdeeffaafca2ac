// Package pool runs slow thinking on a fixed number of workers. Whoever has waited
// longest goes first, within limits that keep one owner from crowding out the others.
package pool

import (
	"context"
	"errors"
	"sync"
	"time"

	"cardroom/bot/internal/panics"
)

// ErrBusy refuses work beyond the pool's limits.
var ErrBusy = errors.New("too much work is waiting")

// BusyIfLate blames the queue for work that ran out of time.
func BusyIfLate(err error) error {
	if errors.Is(err, context.DeadlineExceeded) {
		return ErrBusy
	}
	return err
}

// Owner is whoever a job is done for: a user or a server.
type Owner string

// Waiter is whose job it is, and since when a person has been waiting for it. That
// can be well before it is asked for, as when three robots play in a row.
type Waiter struct {
	Owner Owner
	Since time.Time
}

// Limits bound a pool.
type Limits struct {
	Workers         int
	Waiting         int
	WaitingPerOwner int
	// Overtakes is how many jobs one owner may begin while another waits for its next.
	// Zero is one, so that owners take turns.
	Overtakes int
	// Background is for work that keeps a core busy for long. Each worker gets a
	// processor of its own, so that the rest of the program is not queued behind it.
	Background bool
	// FullPriority is how many Background workers the operating system treats as usual. It
	// puts the others last, which speeds up presses but on a busy host leaves those
	// workers a third of their speed. So a pool that people wait for needs one.
	FullPriority int
}

// Pool is a bounded, fair queue. An idle one has no goroutines.
type Pool struct {
	limits Limits

	mu    sync.Mutex
	queue queue
	// working counts the workers, and yielding those among them that yield to other threads.
	working, yielding int
}

func New(limits Limits) *Pool {
	return &Pool{limits: limits, queue: queue{overtakes: max(limits.Overtakes, 1), lines: map[Owner]*line{}}}
}

// Do is [DoFor] for a wait that begins now.
func Do[T any](ctx context.Context, p *Pool, owner Owner, work func(context.Context) (T, error)) (T, error) {
	return DoFor(ctx, p, Waiter{owner, time.Now()}, work)
}

// DoFor waits for a worker to run work. If ctx ends first, it returns at once, and
// work that has not begun never does. A panic in work comes back as an error.
func DoFor[T any](ctx context.Context, p *Pool, waiter Waiter, work func(context.Context) (T, error)) (none T, err error) {
	done := make(chan outcome[T], 1)
	j := &job{Waiter: waiter, run: func() { done <- attempt(ctx, work) }}
	if err := p.submit(j); err != nil {
		return none, err
	}
	select {
	case result := <-done:
		return result.value, result.err
	case <-ctx.Done():
		p.withdraw(j)
		return none, ctx.Err()
	}
}

type outcome[T any] struct {
	value T
	err   error
}

func attempt[T any](ctx context.Context, work func(context.Context) (T, error)) (result outcome[T]) {
	if result.err = ctx.Err(); result.err == nil {
		result.err = panics.Catch(func() (err error) {
			result.value, err = work(ctx)
			return err
		})
	}
	return result
}

// Waiting is the number of jobs that no worker has begun.
func (p *Pool) Waiting() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return len(p.queue.jobs)
}

func (p *Pool) submit(j *job) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.queue.jobs) >= p.limits.Waiting || p.queue.waitingFor(j.Owner) >= p.limits.WaitingPerOwner {
		return ErrBusy
	}
	p.queue.add(j)
	if p.working < p.limits.Workers {
		yields := p.limits.Background && p.working-p.yielding >= p.limits.FullPriority
		if p.working++; yields {
			p.yielding++
		}
		go p.work(yields)
	}
	return nil
}

// withdraw frees the place of a job that has not begun.
func (p *Pool) withdraw(j *job) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.queue.remove(j)
}

// backdate moves a job forward for someone who has waited longer.
func (p *Pool) backdate(j *job, since time.Time) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if since.Before(j.Since) {
		j.Since = since
	}
}

func (p *Pool) work(yields bool) {
	if p.limits.Background {
		defer addProcessor()()
	}
	if yields {
		lowerThreadPriority()
	}
	for j := p.next(yields); j != nil; j = p.next(yields) {
		j.run()
	}
}

// next takes a job, or retires the worker.
func (p *Pool) next(yields bool) *job {
	p.mu.Lock()
	defer p.mu.Unlock()
	j := p.queue.take()
	if j == nil {
		if p.working--; yields {
			p.yielding--
		}
	}
	return j
}
