package table

import (
	"context"
	"errors"
	"time"
)

const (
	sweepEvery   = 500 * time.Millisecond
	recoverEvery = 5 * time.Second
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
