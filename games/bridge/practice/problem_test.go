package practice_test

import (
	"testing"

	"cardroom/cards"
	"cardroom/games/bridge"
	"cardroom/games/bridge/practice"
)

func TestAProblemStopsAtItsQuestion(t *testing.T) {
	random := cards.NewStream(cards.Secret{1}, "problems")
	for range 10 {
		call, err := practice.BiddingProblem(t.Context(), random)
		if _, _, opened := call.Auction().LastBid(); err != nil || !opened || call.Phase() != bridge.Bidding {
			t.Errorf("a call is asked for after %v (%v)", call.Auction(), err)
		}
		if lead, err := practice.LeadProblem(t.Context(), random); err != nil || lead.Phase() != bridge.Playing || len(lead.Played()) > 0 {
			t.Errorf("a lead is asked for after %v (%v)", lead.Auction(), err)
		}
	}
}
