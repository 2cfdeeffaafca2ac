package poll

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"cardroom/bot/internal/bridgetable/robots"
	"cardroom/bot/internal/bridgetable/screen"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/table/customid"
	"cardroom/cards"
	"cardroom/games/bridge"
	"cardroom/games/bridge/coach"
	"cardroom/games/bridge/robot"
	"cardroom/games/bridge/sitting"
)

// problem is a board up to one decision. It has only the hands that the player on turn sees.
type problem struct {
	Dealer        bridge.Seat          `json:"dealer"`
	Vulnerability bridge.Vulnerability `json:"vul"`
	Seen          bridge.Deal          `json:"seen"`
	Calls         []bridge.Call        `json:"calls,omitempty"`
	Played        []cards.Card         `json:"played,omitempty"`
	// Unbid is as in [sitting.Log].
	Unbid bool             `json:"unbid,omitempty"`
	Cards robot.Agreements `json:"cards,omitzero"`
}

// solution is kept from each member until they have answered.
type solution struct {
	Robot  screen.Choice `json:"robot"`
	Reason coach.Reason  `json:"reason"`
	// AtTable is what was done on a board that was played.
	AtTable *screen.Choice `json:"at_table,omitempty"`
	// Deal is set for a fair shuffle, which nobody will meet again.
	Deal *bridge.Deal `json:"deal,omitempty"`
}

// problemOn is the decision that a board waits for.
func problemOn(board bridge.Board) problem {
	return problem{
		Dealer: board.Dealer(), Vulnerability: board.Vulnerability(), Seen: board.View(board.Controller()).Dealt,
		Calls: board.Auction().Calls(), Played: board.Played(),
	}
}

// movesOf lists calls, and then cards.
func movesOf(calls []bridge.Call, played []cards.Card) (moves []screen.Choice) {
	for _, call := range calls {
		moves = append(moves, screen.Choice{Call: call})
	}
	for _, card := range played {
		moves = append(moves, screen.Choice{Card: card})
	}
	return moves
}

func boardAfter(dealer bridge.Seat, vulnerability bridge.Vulnerability, deal bridge.Deal, moves []screen.Choice) (bridge.Board, error) {
	board, err := bridge.NewBoard(0, dealer, vulnerability, deal)
	for _, move := range moves {
		switch {
		case err != nil:
		case move.Card.IsZero():
			board, err = board.Call(board.Turn(), move.Call)
		default:
			board, err = board.Play(board.Controller(), move.Card)
		}
	}
	return board, err
}

func (p problem) view() (sitting.View, error) {
	board, err := boardAfter(p.Dealer, p.Vulnerability, p.Seen, movesOf(p.Calls, p.Played))
	if err != nil {
		return sitting.View{}, errors.New("a poll's problem does not replay") // the cause could name a card
	}
	return sitting.View{Board: board.View(board.Controller()), Unbid: p.Unbid, Cards: p.Cards}, nil
}

// solve adds the robot's choice. It is slow for a card.
func (s *solution) solve(ctx context.Context, p problem) error {
	view, err := p.view()
	if err != nil {
		return err
	}
	advice, err := robots.Position{View: view.Board, Cards: p.Cards}.Advise(ctx)
	s.Robot, s.Reason = screen.Choice{Call: advice.Call, Card: advice.Card}, advice.Reason
	return err
}

// chosen is the answer that a button or select stands for. As on a panel, a card is a
// place in the hand on turn.
func chosen(view bridge.View, verb customid.Move, argument string) (screen.Choice, error) {
	if verb == screen.Call {
		if call, err := bridge.ParseCall(argument); err == nil && slices.Contains(view.LegalCalls, call) {
			return screen.Choice{Call: call}, nil
		}
	} else if place, err := strconv.Atoi(argument); err == nil {
		if held := view.Hands[view.Turn].Cards(); place >= 0 && place < len(held) && view.LegalCards.Has(held[place]) {
			return screen.Choice{Card: held[place]}, nil
		}
	}
	return screen.Choice{}, discord.Refusal("The rules do not allow that here. Choose another answer.")
}

// answerText is an answer as it is stored. "2C" can be a call or a card, so it is read by
// the phase of its problem.
func answerText(c screen.Choice) string {
	if c.Card.IsZero() {
		return c.Call.String()
	}
	return c.Card.Short()
}

func parseAnswer(text string, phase bridge.Phase) (c screen.Choice, err error) {
	if phase == bridge.Bidding {
		c.Call, err = bridge.ParseCall(text)
	} else {
		c.Card, err = cards.Parse(text)
	}
	return c, err
}
