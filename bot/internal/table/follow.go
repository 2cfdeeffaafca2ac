package table

import (
	"context"
	"errors"

	"cardroom/bot/internal/store"
)

// Follow has a change go on to the table at a place in the same server, opening one if there
// is none, which speaks in the first one's channel. Both happen, or neither does.
//
// The move waits until the first change has been saved, so it may lead back to that
// table. It has no request. It may decline with [ErrNothingToDo], before it writes anything.
func (g *Gate[S]) Follow(first *Change, place store.Place, move func(*Change, S) error) {
	first.followUps = append(first.followUps, g.attemptAt(nil, Table{Guild: first.table.Guild, Place: place, Channel: first.table.Channel}, move))
}

func (h *House) applyFollowUps(ctx context.Context, tx store.Tx, followUps []attempt) error {
	for _, followUp := range followUps {
		if _, err := h.apply(ctx, tx, followUp); err != nil && !errors.Is(err, ErrNothingToDo) {
			return err
		}
	}
	return nil
}
