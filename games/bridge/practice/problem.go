package practice

import (
	"context"

	"cardroom/cards"
	"cardroom/games/bridge"
	"cardroom/games/bridge/robot"
)

// BiddingProblem is a shuffled board that robots have bid as far as a call worth asking about.
func BiddingProblem(ctx context.Context, random cards.Source) (bridge.Board, error) {
	for ctx.Err() == nil {
		_, turns, err := bidOut(random)
		if err != nil {
			return bridge.Board{}, err
		}
		if turns != nil {
			return turns[random.IntN(len(turns))], nil
		}
	}
	return bridge.Board{}, ctx.Err()
}

// LeadProblem is a shuffled board that robots have bid as far as the opening lead.
func LeadProblem(ctx context.Context, random cards.Source) (bridge.Board, error) {
	for ctx.Err() == nil {
		if board, _, err := bidOut(random); err != nil || board.Phase() == bridge.Playing {
			return board, err
		}
	}
	return bridge.Board{}, ctx.Err()
}

// bidOut also gives the board at each turn that was worth asking about.
func bidOut(random cards.Source) (board bridge.Board, turns []bridge.Board, err error) {
	const boardsInCycle = 16
	number := 1 + random.IntN(boardsInCycle)
	board, err = bridge.NewBoard(0, bridge.DealerOf(number), bridge.VulnerabilityOf(number), bridge.RandomDeal(random))
	for err == nil && board.Phase() == bridge.Bidding {
		var meaning robot.Meaning
		if meaning, err = robot.Bid(board.View(board.Turn())); err == nil {
			if worthAsking(board, meaning.Call) {
				turns = append(turns, board)
			}
			board, err = board.Call(board.Turn(), meaning.Call)
		}
	}
	return board, turns, err
}

// worthAsking leaves out openings and easy passes. It keeps a good hand's pass, or Pass
// would never be the robot's answer.
func worthAsking(board bridge.Board, call bridge.Call) bool {
	const goodHand = 12
	_, _, opened := board.Auction().LastBid()
	return opened && (call != bridge.Pass || board.Deal()[board.Turn()].Points().HighCard >= goodHand)
}
