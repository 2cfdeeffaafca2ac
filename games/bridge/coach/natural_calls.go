package coach

import (
	"cmp"
	"slices"

	"cardroom/cards"
	"cardroom/games/bridge"
)

func isGame(bid bridge.Call) bool {
	return bridge.Contract{Level: bid.Level(), Strain: bid.Strain()}.TrickScore() >= 100
}

func isLowestGame(bid bridge.Call) bool {
	return isGame(bid) && !isGame(bridge.Bid(bid.Level()-1, bid.Strain()))
}

// bonus explains a game or slam by the points that the side is sure of.
func (t *callTurn) bonus() Reason {
	switch together := t.points.Total + t.partner.MinPoints; {
	case t.partner.MinPoints == 0 || t.Forcing:
		return Reason{}
	case t.Call.Level() >= 6 && together >= slamPoints:
		return t.strength(slamValues, t.partner.MinPoints)
	case isLowestGame(t.Call) && together >= gamePoints && !t.hasBidGame():
		return t.strength(gameValues, t.partner.MinPoints)
	}
	return Reason{}
}

// hasBidGame reports whether the side has already bid as high as a game.
func (t *callTurn) hasBidGame() bool {
	for i, meaning := range t.earlier {
		if t.auction.SeatAt(i).Side() == t.seat.Side() && meaning.Call.IsBid() && isGame(meaning.Call) {
			return true
		}
	}
	return false
}

func (t *callTurn) natural() Reason {
	suit, isSuit := suitOf(t.Call)
	if !isSuit {
		if t.isBalanced() && !t.hasFit() && t.Call.Level() <= 3 {
			return Reason{Kind: offerNotrump}
		}
		return Reason{}
	}
	mine, partners := t.length(suit), t.partner.MinLength[suit]
	together := Reason{Suit: suit, Count: mine, Other: partners}
	switch partnerBid := t.suitsBid[t.seat.Partner()][suit]; {
	case t.partnersLast.Artificial && t.partnersLast.Call+1 == t.Call && partners >= 5 && !partnerBid && !t.suitsBid[t.seat][suit]:
		together.Kind = answerCode
	case t.partnersLast.Artificial && t.partnersLast.Call == bridge.Double && !t.acted[t.seat] && mine >= 3:
		together.Kind = answerDouble
	case mine+partners >= 8 && isLowestGame(t.Call) && !t.hasBidGame() && !t.Forcing && t.partner.MinPoints > 0 && t.points.Total >= openingPoints:
		together.Kind, together.Points = gameInFit, t.points.Total
	case mine+partners >= 8 && partners >= 3 && mine > 0:
		together.Kind = fit
	case partnerBid && mine+partners == 7 && partners > mine && t.partnersLast.Call.Strain() != t.Call.Strain():
		together.Kind = preference
	case partnerBid:
		return Reason{}
	default:
		return t.ownSuit(suit)
	}
	return together
}

func (t *callTurn) hasFit() bool {
	for _, suit := range cards.Suits() {
		if t.length(suit)+t.partner.MinLength[suit] >= 8 {
			return true
		}
	}
	return false
}

func (t *callTurn) ownSuit(suit cards.Suit) Reason {
	last, _, _ := t.auction.LastBid()
	jumps := t.Call > last+5
	switch again := t.suitsBid[t.seat][suit]; {
	case again && t.length(suit) >= 6:
		return t.holding(rebidSuit, suit)
	case again:
		return Reason{}
	case !t.sideHasActed() && jumps && t.preempting(suit).Kind != "":
		return t.preempting(suit)
	case !t.sideHasActed() && t.length(suit) >= 5:
		return t.holding(overcall, suit)
	case t.length(suit) >= 4 && !isGame(t.Call) && !t.hasFit():
		return t.holding(showSuit, suit)
	}
	return Reason{}
}

func (t *callTurn) passing() Reason {
	last, by, _ := t.auction.LastBid()
	ours, points := by.Side() == t.seat.Side(), t.points.Total
	switch {
	case !t.acted[t.seat] && t.partnerJustOpened() && points < answerPoints:
		return t.strength(tooWeakToAnswer, 0)
	case ours && isGame(last) && last.Level() < 7:
		return Reason{Kind: bonusReached}
	case ours && !isGame(last) && points+t.partner.MaxPoints < gamePoints:
		return t.strength(noGame, t.partner.MaxPoints)
	case t.acted[t.seat] && t.before.MinPoints >= answerPoints && points >= t.before.MinPoints && points <= t.before.MinPoints+3:
		return t.strength(alreadyShown, t.before.MinPoints)
	case ours && !isGame(last) && points+t.partner.MinPoints < gamePoints:
		return t.strength(stopHere, t.partner.MinPoints)
	case ours:
		return Reason{}
	case !t.acted[t.seat] && points < 8:
		return t.strength(tooWeakToCompete, 0)
	case !t.sideHasActed() && longest(t.hand) < 5:
		return t.strength(nothingToShow, 0)
	}
	return t.costOfCompeting(last)
}

// costOfCompeting is the tricks promised by the cheapest bid of the side's longest suit.
func (t *callTurn) costOfCompeting(last bridge.Call) Reason {
	suits := cards.Suits()
	suit := slices.MaxFunc(suits[:], func(a, b cards.Suit) int {
		return cmp.Compare(t.length(a)+t.partner.MinLength[a], t.length(b)+t.partner.MinLength[b])
	})
	needed := bridge.Contract{Level: last.Level() + oneIf(bridge.Strain(suit) <= last.Strain())}.Target()
	if needed < 8 || needed > bridge.HandSize || t.length(suit) == 0 || t.suitsBid[t.seat.Next()][suit] || t.suitsBid[t.seat.Previous()][suit] {
		return Reason{}
	}
	reason := t.holding(tooHighToCompete, suit)
	reason.Other = needed
	return reason
}

// partnerJustOpened reports whether partner's last call opened with one of a suit.
func (t *callTurn) partnerJustOpened() bool {
	if _, isSuit := suitOf(t.partnersLast.Call); !isSuit || t.partnersLast.Call.Level() > 1 {
		return false
	}
	_, _, bidBefore := t.auction.First(t.auction.Len() - 2).LastBid()
	return !bidBefore
}
