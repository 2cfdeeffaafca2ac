package training

import (
	"encoding/json"
	"strconv"

	"cardroom/cards"
	"cardroom/games/blackjack"
	"cardroom/games/blackjack/odds"
)

// ChallengeHands is the length of a challenge.
const ChallengeHands = 20

// Challenge is one player's way through the hands that a secret stands for. Each comes
// from a fresh shoe, so how one is played changes no other.
type Challenge struct {
	secret cards.Secret
	state  challengeState
	round  *blackjack.Round
}

type challengeState struct {
	Rules  blackjack.Rules `json:"rules"`
	Secret string          `json:"secret"`
	// Hands has the choices on each hand that has been dealt.
	Hands [][]Choice `json:"hands"`
}

// NewChallenge deals the first hand.
func NewChallenge(rules blackjack.Rules, secret cards.Secret) (*Challenge, error) {
	return challengeState{rules, secret.Reveal(), [][]Choice{nil}}.resume()
}

// RestoreChallenge reads what [Challenge.Record] wrote.
func RestoreChallenge(record []byte) (*Challenge, error) {
	var state challengeState
	if err := json.Unmarshal(record, &state); err != nil {
		return nil, err
	}
	return state.resume()
}

// Record is the challenge as JSON. It holds the secret.
func (c *Challenge) Record() ([]byte, error) { return json.Marshal(c.state) }

func (s challengeState) resume() (c *Challenge, err error) {
	if len(s.Hands) == 0 || len(s.Hands) > ChallengeHands {
		return nil, blackjack.ErrUnreadable
	}
	c = &Challenge{state: s}
	if c.secret, err = cards.ParseSecret(s.Secret); err != nil {
		return nil, err
	}
	c.round, err = c.replay(len(s.Hands), s.Hands[len(s.Hands)-1])
	return c, err
}

// replay deals a hand, from 1, and makes some choices on it.
func (c *Challenge) replay(number int, choices []Choice) (*blackjack.Round, error) {
	round, err := c.deal(number)
	for _, choice := range choices {
		if err == nil {
			err = apply(round, choice.Played)
		}
	}
	return round, err
}

// deal shuffles again until there is something to think about.
func (c *Challenge) deal(number int) (*blackjack.Round, error) {
	stream := cards.NewStream(c.secret, "blackjack-challenge-"+strconv.Itoa(number))
	for {
		var secret cards.Secret
		for i := range secret {
			secret[i] = byte(stream.IntN(256))
		}
		shoe, err := blackjack.NewShoe(c.state.Rules.Decks, secret)
		if err != nil {
			return nil, err
		}
		round, err := deal(c.state.Rules, shoe)
		if err != nil {
			return nil, err
		}
		if cell, live := CellOf(round.View(), onlySeat); live && !cell.isObvious() {
			return round, nil
		}
	}
}

// Play makes a move on the hand in play.
func (c *Challenge) Play(action blackjack.Action, advice odds.Advice) error {
	if c.round.Phase() == blackjack.Settled {
		return blackjack.ErrRoundOver
	}
	choice, err := grade(advice, action)
	if err == nil {
		err = apply(c.round, action)
	}
	if err == nil {
		hand := &c.state.Hands[len(c.state.Hands)-1]
		*hand = append(*hand, choice)
	}
	return err
}

const errFinished blackjack.Refusal = "that was the last hand of the challenge"

// Next deals the next hand, once the last is settled.
func (c *Challenge) Next() error {
	switch {
	case c.Finished():
		return errFinished
	case c.round.Phase() != blackjack.Settled:
		return blackjack.ErrRoundInPlay
	}
	round, err := c.deal(len(c.state.Hands) + 1)
	if err == nil {
		c.round, c.state.Hands = round, append(c.state.Hands, nil)
	}
	return err
}

// Finished reports whether every hand is settled.
func (c *Challenge) Finished() bool {
	return len(c.state.Hands) == ChallengeHands && c.round.Phase() == blackjack.Settled
}

// ChallengeView is the hand in play, or the last one. It says nothing of how good a move was.
type ChallengeView struct {
	// Number counts from 1.
	Number   int
	Decision Decision
	Moves    []blackjack.Action
}

// View is the challenge as it stands.
func (c *Challenge) View() ChallengeView {
	view := ChallengeView{Number: len(c.state.Hands), Decision: Decision{c.round.View()}}
	for _, choice := range c.state.Hands[view.Number-1] {
		view.Moves = append(view.Moves, choice.Played)
	}
	return view
}
