package table

import (
	"context"
	"errors"
	"time"

	"cardroom/bot/internal/store"
)

const (
	sweepEvery   = 500 * time.Millisecond
	recoverEvery = 5 * time.Second
	// interactionsKept outlasts an interaction's token.
	interactionsKept = 20 * time.Minute
)

// Connected stops deadlines while players cannot press, and restarts them after.
func (h *House) Connected(connected bool) {
	if connected {
		h.sweeper.restored.Store(new(h.now()))
	}
	h.sweeper.connected.Store(connected)
}

// Run serves deadlines, and picks up messages and thoughts that a crash or a
// failure left undone, until ctx ends.
func (h *House) Run(ctx context.Context) {
	for _, service := range h.services {
		h.Go(service)
	}
	var recovered time.Time
	for {
		if now := h.world.Clock.Now(); now.Sub(recovered) >= recoverEvery {
			recovered = now
			h.report("picking up unfinished work", errors.Join(h.courier.Resume(ctx), h.thinker.resume(ctx), h.sweeper.pausePanels(ctx)))
		}
		more, err := h.sweeper.sweep(ctx)
		h.report("serving deadlines", err)
		if (!more || err != nil) && h.world.Clock.Sleep(ctx, sweepEvery) != nil {
			return
		}
	}
}

// Tidy drops what only mattered for a few minutes. Call it now and then.
func (h *House) Tidy(ctx context.Context) error {
	return h.store.ForgetInteractions(ctx, store.At(h.world.Clock.Now().Add(-interactionsKept)))
}
