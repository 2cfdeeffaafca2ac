// Package robots has the robots think in bounded pools. A position is worked out once,
// however many tables reach it, and whoever has waited longest goes first.
package robots

import (
	"context"
	"crypto/sha256"
	"fmt"

	"cardroom/bot/internal/pool"
	"cardroom/cards"
	"cardroom/games/bridge"
	"cardroom/games/bridge/robot"
)

// Robots keeps two speeds of thinking apart, so that a call never waits for a card.
type Robots struct {
	calls  *pool.Shared[positionKey, robot.Meaning]
	cards  *pool.Shared[positionKey, cards.Card]
	claims *pool.Shared[claimKey, bool]

	callAdvice, cardAdvice *pool.Shared[positionKey, Advice]
}

func New() *Robots {
	// A whole server can be in the daily at once.
	const waiting, perOwner, overtakes, kept = 2048, 512, 8, 16384
	limits := pool.Limits{Workers: 1, Waiting: waiting, WaitingPerOwner: perOwner, Overtakes: overtakes}
	quick := pool.New(limits)
	limits.Workers, limits.Background, limits.FullPriority = pool.Cores(), true, 1
	slow := pool.New(limits)
	return &Robots{
		calls:  pool.NewShared[positionKey, robot.Meaning](quick, kept/8),
		cards:  pool.NewShared[positionKey, cards.Card](slow, kept),
		claims: pool.NewShared[claimKey, bool](slow, 1),

		callAdvice: pool.NewShared[positionKey, Advice](quick, kept/64),
		cardAdvice: pool.NewShared[positionKey, Advice](slow, kept/64),
	}
}

// Position is all that a robot is told: one seat's view, and the convention cards.
type Position struct {
	View  bridge.View
	Cards robot.Agreements
}

type positionKey [16]byte

func (p Position) key() positionKey {
	v := p.View
	sum := sha256.Sum256(fmt.Append(nil, p.Cards, v.Seat, v.Number, v.Vulnerability, v.Dealt, v.Auction.Dealer(), v.Auction, v.Tricks, v.Trick))
	return positionKey(sum[:])
}

type claimKey struct {
	positionKey
	claimer bridge.Seat
	tricks  int
}

// Call is what a robot would call, and why.
func (r *Robots) Call(ctx context.Context, waiter pool.Waiter, p Position) (robot.Meaning, error) {
	return r.calls.Do(ctx, p.key(), waiter, func(context.Context) (robot.Meaning, error) { return p.Cards.Bid(p.View) })
}

// Play is the card that a robot would play.
func (r *Robots) Play(ctx context.Context, waiter pool.Waiter, p Position) (cards.Card, error) {
	return r.cards.Do(ctx, p.key(), waiter, func(ctx context.Context) (cards.Card, error) { return p.Cards.Play(ctx, p.View) })
}

// Accepts judges a claim, from a view that has the claimer's hand.
func (r *Robots) Accepts(ctx context.Context, waiter pool.Waiter, p Position, claimer bridge.Seat, tricks int) (bool, error) {
	return r.claims.Do(ctx, claimKey{p.key(), claimer, tricks}, waiter, func(ctx context.Context) (bool, error) {
		return robot.AcceptsClaim(ctx, p.View, claimer, tricks)
	})
}
