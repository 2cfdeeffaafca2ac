package robots

import (
	"context"

	"cardroom/bot/internal/pool"
	"cardroom/cards"
	"cardroom/games/bridge"
	"cardroom/games/bridge/coach"
)

// Advice is what a robot would do, and why. It has a Call unless it has a Card.
type Advice struct {
	Call   bridge.Call  `json:"call,omitzero"`
	Card   cards.Card   `json:"card,omitzero"`
	Reason coach.Reason `json:"reason"`
}

// Advise is the coach's word on a position. It is slow for a card.
func (p Position) Advise(ctx context.Context) (Advice, error) {
	c := coach.Coach{Agreements: p.Cards}
	if p.View.Phase == bridge.Bidding {
		meaning, reason, err := c.Call(p.View)
		return Advice{Call: meaning.Call, Reason: reason}, err
	}
	card, reason, err := c.Card(ctx, p.View)
	return Advice{Card: card, Reason: reason}, err
}

// Advise waits for a worker, unless the same position has been advised on lately.
func (r *Robots) Advise(ctx context.Context, waiter pool.Waiter, p Position) (Advice, error) {
	if p.View.Phase == bridge.Bidding {
		return r.callAdvice.Do(ctx, p.key(), waiter, p.Advise)
	}
	return r.cardAdvice.Do(ctx, p.key(), waiter, p.Advise)
}
