package table

import (
	"context"
	"errors"
	"sync"

	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/panics"
	"cardroom/bot/internal/pool"
	"cardroom/bot/internal/store"
)

// Thinker is a session with moves that take time to find, such as a robot's.
type Thinker interface {
	// Thought is the work that the current prompt waits for, if any. Asking is cheap.
	Thought(Table) *Thought
	// Conclude applies what the work found. The prompt is still the same.
	Conclude(*Change, Move) error
}

// Thought is slow work. It runs outside the gate, is dropped if the table goes on
// to another prompt, and is asked for again after a failure or a restart.
type Thought struct {
	// Pool is nil for work that finds its own place in a queue.
	Pool *pool.Pool
	Work func(context.Context) (Move, error)
}

func (t *Thought) run(ctx context.Context, owner pool.Owner) (move Move, err error) {
	if t.Pool != nil {
		return pool.Do(ctx, t.Pool, owner, t.Work)
	}
	err = panics.Catch(func() (err error) {
		move, err = t.Work(ctx)
		return err
	})
	return move, err
}

func thoughtOf(t Table, session Session) *Thought {
	if thinker, ok := session.(Thinker); ok && !t.Closed() {
		return thinker.Thought(t)
	}
	return nil
}

// thinker runs at most one thought for each table.
type thinker struct {
	house   *House
	mu      sync.Mutex
	running map[ids.Table]*thinking
}

type thinking struct {
	prompt store.Prompt
	drop   context.CancelFunc
}

// consider is told of every commit, and by resume of what may be an older one.
func (t *thinker) consider(table Table, thought *Thought) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if current := t.running[table.ID]; current != nil {
		if current.prompt >= table.Prompt {
			return
		}
		current.drop()
		delete(t.running, table.ID)
	}
	if thought == nil {
		return
	}
	wanted, drop := context.WithCancel(t.house.open)
	job := &thinking{table.Prompt, drop}
	t.running[table.ID] = job
	id, owner := table.ID, pool.Owner(table.Guild)
	t.house.Go(func(ctx context.Context) {
		defer drop()
		move, err := thought.run(wanted, owner)
		t.finish(id, job)
		if err == nil {
			err = t.conclude(ctx, id, job.prompt, move)
		}
		if !errors.Is(err, pool.ErrBusy) {
			t.house.report("thinking", err)
		}
	})
}

func (t *thinker) finish(id ids.Table, job *thinking) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.running[id] == job {
		delete(t.running, id)
	}
}

func (t *thinker) conclude(ctx context.Context, id ids.Table, prompt store.Prompt, move Move) error {
	err := t.house.act(ctx, id, func(change *Change, session Session) error {
		if change.table.Prompt != prompt || !change.table.Thinking {
			return ErrNothingToDo
		}
		return session.(Thinker).Conclude(change, move)
	})
	if _, refused := errors.AsType[discord.Refusal](err); refused && !errors.Is(err, ErrDamaged) {
		return errors.New("the rules refused a robot's move") // their reason may name a card
	}
	return err
}

// resume starts the thoughts that tables are waiting for and nobody is thinking.
func (t *thinker) resume(ctx context.Context) error {
	waiting, err := t.house.store.Read(ctx).TablesThinking()
	for _, id := range waiting {
		t.mu.Lock()
		_, running := t.running[id]
		t.mu.Unlock()
		if !running {
			err = errors.Join(err, panics.Catch(func() error { return t.restart(ctx, id) }))
		}
	}
	return err
}

func (t *thinker) restart(ctx context.Context, id ids.Table) error {
	table, session, err := t.house.read(ctx, id)
	if err == nil {
		t.consider(table, thoughtOf(table, session))
	}
	return t.house.closeIfDamaged(ctx, err)
}

func (h *House) read(ctx context.Context, id ids.Table) (Table, Session, error) {
	t, err := h.store.Read(ctx).Table(id)
	if err != nil {
		return t, nil, err
	}
	session, err := h.restore(t)
	return t, session, err
}

// Thinking is the number of thoughts that are waiting or under way.
func (h *House) Thinking() int {
	h.thinker.mu.Lock()
	defer h.thinker.mu.Unlock()
	return len(h.thinker.running)
}
