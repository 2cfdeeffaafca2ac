package poll

import (
	"context"
	"strings"

	"cardroom/bot/internal/bridgetable/archive"
	"cardroom/bot/internal/discord"
	"cardroom/cards"
	"cardroom/games/bridge"
	"cardroom/games/bridge/practice"
)

// kind is what the command asks about. Left empty, a typed auction decides.
type kind string

const (
	biddingKind kind = "bidding"
	leadKind    kind = "lead"
)

// typed is the problem of a hand after an auction. The hand is South's, and the other
// seats follow from that.
func typed(hand bridge.Hand, calls string, vulnerability bridge.Vulnerability, wanted kind) (problem, error) {
	// People mark the turn that they ask about.
	auction, err := bridge.ParseAuction(bridge.North, strings.TrimRight(calls, "? "))
	if err != nil {
		return problem{}, discord.Refuse(err)
	}
	if wanted == leadKind {
		auction = auction.AllPass()
	}
	onTurn := auction.Turn()
	switch {
	case !auction.Done():
	case auction.Contract().PassedOut():
		return problem{}, discord.Refusal("Nobody has bid, so there is no lead. Give an `auction` with a contract, such as `1N P 3N AP`.")
	case wanted == biddingKind:
		return problem{}, discord.Refusal("That auction has ended. For a bidding problem, give only the calls before your turn.")
	default:
		onTurn = auction.Contract().Leader()
	}
	dealer := auction.Dealer().After(int(bridge.South) - int(onTurn))
	return problem{Dealer: dealer, Vulnerability: vulnerability, Seen: bridge.Deal{bridge.South: hand}, Calls: auction.Calls()}, nil
}

func shuffled(ctx context.Context, random cards.Source, wanted kind) (problem, solution, error) {
	find := practice.BiddingProblem
	if wanted == leadKind {
		find = practice.LeadProblem
	}
	board, err := find(ctx, random)
	if err != nil {
		return problem{}, solution{}, err
	}
	return problemOn(board), solution{Deal: new(board.Deal())}, nil
}

const errNoDecision discord.Refusal = "Nobody had a choice to make there. Turn to a call or a trick that was played."

// reviewed is a decision of a finished board, counting its calls and then its cards from 0.
func reviewed(b archive.Opened, decision int) (problem, solution, error) {
	played := b.Played
	moves := movesOf(played.Auction().Calls(), played.Played())
	if decision >= len(moves) || b.Log.Unbid && decision < played.Auction().Len() {
		return problem{}, solution{}, errNoDecision
	}
	board, err := boardAfter(played.Dealer(), played.Vulnerability(), played.Deal(), moves[:decision])
	if err == nil && board.LegalCards().Len() == 1 {
		err = discord.Refusal("Only one card could be played there. **Other…** offers the rest of the trick.")
	}
	p, s := problemOn(board), solution{AtTable: &moves[decision]}
	p.Unbid, p.Cards = b.Log.Unbid, b.Log.Cards
	if b.Secret != "" {
		s.Deal = new(played.Deal())
	}
	return p, s, err
}
