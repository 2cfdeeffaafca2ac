package archive

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"time"

	"cardroom/bot/internal/ambient"
	"cardroom/bot/internal/bridgetable/analysis"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/pool"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/boardstore"
	"cardroom/games/bridge"
	"cardroom/games/bridge/record"
	"cardroom/games/bridge/sitting"
)

// Analyst runs the solver. A deal is solved once, however many tables play it, and
// every archived board gets its analysis in the end.
type Analyst struct {
	db      *store.Store
	clock   ambient.Clock
	log     *slog.Logger
	queue   *pool.Pool
	deals   *pool.Shared[sitting.DealID, analysis.Analysis]
	reviews *pool.Shared[ids.Board, analysis.Analysis]
}

func NewAnalyst(db *store.Store, clock ambient.Clock, log *slog.Logger) *Analyst {
	const kept = 256
	queue := pool.New(pool.Limits{Workers: max(pool.Cores()/4, 1), Waiting: 64, WaitingPerOwner: 4, Background: true})
	return &Analyst{db, clock, log, queue, pool.NewShared[sitting.DealID, analysis.Analysis](queue, kept), pool.NewShared[ids.Board, analysis.Analysis](queue, 1)}
}

// Analyse solves an archived board's deal, and stores that with the board.
func (a *Analyst) Analyse(ctx context.Context, owner pool.Owner, id ids.Board, deal bridge.Deal) (analysis.Analysis, error) {
	found, err := a.solve(ctx, owner, deal)
	if err != nil {
		return found, err
	}
	return found, a.db.WriteSoon(ctx, func(tx store.Tx) error { return a.save(tx, id, found) })
}

func (a *Analyst) solve(ctx context.Context, owner pool.Owner, deal bridge.Deal) (found analysis.Analysis, err error) {
	id := sitting.IDOf(deal)
	stored, err := boardstore.SolvedDeal(a.db.Read(ctx), string(id))
	switch {
	case err != nil:
		return found, err
	case stored != "":
		err = json.Unmarshal([]byte(stored), &found)
		return found, err
	}
	return a.deals.Do(ctx, id, pool.Waiter{Owner: owner, Since: a.clock.Now()}, func(ctx context.Context) (analysis.Analysis, error) {
		return analysis.Solve(ctx, deal)
	})
}

// whole analyses a board that is not kept, with the cards that cost a trick.
func (a *Analyst) whole(ctx context.Context, owner pool.Owner, played bridge.Board) (analysis.Analysis, error) {
	found, err := a.solve(ctx, owner, played.Deal())
	if err == nil && found.Tricks != nil && analysis.Reviewable(played) {
		found.Review, err = pool.DoFor(ctx, a.queue, pool.Waiter{Owner: owner, Since: a.clock.Now()}, func(ctx context.Context) (*analysis.Review, error) {
			return analysis.ReviewPlay(ctx, played)
		})
	}
	return found, pool.BusyIfLate(err)
}

func (a *Analyst) bestLeads(ctx context.Context, owner pool.Owner, ending record.Record) (bridge.Hand, error) {
	if ending.Trumps == nil || ending.Leader == nil {
		return 0, nil
	}
	return pool.DoFor(ctx, a.queue, pool.Waiter{Owner: owner, Since: a.clock.Now()}, func(ctx context.Context) (bridge.Hand, error) {
		return analysis.BestLeads(ctx, ending.Deal, *ending.Trumps, *ending.Leader)
	})
}

// review has the coach go through an archived board, once, however many ask.
func (a *Analyst) review(ctx context.Context, owner pool.Owner, board Opened) (found analysis.Analysis, err error) {
	if board.Analysis != nil {
		found = *board.Analysis
	} else if found, err = a.solve(ctx, owner, board.Log.Deal); err != nil {
		return found, pool.BusyIfLate(err)
	}
	if found.Coached {
		return found, nil
	}
	coached, err := a.reviews.Do(ctx, board.ID, pool.Waiter{Owner: owner, Since: a.clock.Now()}, func(ctx context.Context) (analysis.Analysis, error) {
		return found.WithCoaching(ctx, board.Log, board.Played)
	})
	if err != nil {
		return found, pool.BusyIfLate(err)
	}
	return coached, a.db.Write(ctx, func(tx store.Tx) error { return a.save(tx, board.ID, coached) })
}

func (a *Analyst) save(tx store.Tx, id ids.Board, found analysis.Analysis) error {
	row, err := boardstore.Read(tx.Reader, id)
	if errors.Is(err, store.ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	entry, err := decode(row)
	if err != nil {
		return err
	}
	if entry.Analysis == nil || found.Coached {
		entry.Analysis = &found
	}
	var impsNS *int
	if row.ScoreNS != nil && entry.Analysis.Tricks != nil {
		impsNS = new(bridge.IMPs(*row.ScoreNS - entry.parNS()))
	}
	text, textErr := json.Marshal(entry)
	tricks, tricksErr := json.Marshal(analysis.Analysis{Tricks: found.Tricks})
	if err := errors.Join(textErr, tricksErr); err != nil {
		return err
	}
	if err := boardstore.SaveSolvedDeal(tx, string(sitting.IDOf(entry.Deal)), string(tricks), store.At(a.clock.Now())); err != nil {
		return err
	}
	return boardstore.SaveAnalysis(tx, id, entryFormat, string(text), impsNS)
}

// Run works through the boards that their tables did not wait for, one at a time, so
// that whoever is waiting is never far behind.
func (a *Analyst) Run(ctx context.Context) {
	const rest = 2 * time.Second
	for {
		more, err := a.catchUp(ctx)
		if err != nil && ctx.Err() == nil && !errors.Is(err, pool.ErrBusy) {
			a.log.Error("failed while analysing a board", "error", err)
		}
		if (!more || err != nil) && a.clock.Sleep(ctx, rest) != nil {
			return
		}
	}
}

func (a *Analyst) catchUp(ctx context.Context) (more bool, err error) {
	row, err := boardstore.NextToAnalyse(a.db.Read(ctx))
	if errors.Is(err, store.ErrNotFound) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	entry, err := decode(row)
	if err == nil {
		_, err = a.Analyse(ctx, "backlog", row.ID, entry.Deal)
	}
	if err != nil && ctx.Err() == nil && !errors.Is(err, pool.ErrBusy) {
		// One board that fails must not hold up the others.
		err = errors.Join(err, a.db.Write(ctx, func(tx store.Tx) error { return boardstore.PutOffAnalysis(tx, row.ID) }))
	}
	return true, err
}
