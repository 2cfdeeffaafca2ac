package training

import (
	"cmp"
	"slices"
)

// Result is what each hand of a challenge gave up.
type Result [ChallengeHands]Cost

// GivenUp ranks a day: the least wins.
func (r Result) GivenUp() (total Cost) {
	for _, cost := range r {
		total += cost
	}
	return total
}

// Points is for adding days up: 100, less one for each 5% of a bet given up, or part of it.
func (r Result) Points() int {
	const perPoint = 50
	return max(0, 100-int(r.GivenUp()+perPoint-1)/perPoint)
}

// Mistake is a choice in a challenge that was not the best.
type Mistake struct {
	// Hand counts from 1.
	Hand     int
	Decision Decision
	Cell     Cell
	Choice
}

// Result is zero until the challenge is finished, as it would be a hint.
func (c *Challenge) Result() (r Result) {
	if !c.Finished() {
		return r
	}
	for hand, choices := range c.state.Hands {
		for _, choice := range choices {
			r[hand] += choice.Cost
		}
	}
	return r
}

// Mistakes lists them all, the dearest first, once the challenge is finished. One that is
// on no chart has the zero Cell.
func (c *Challenge) Mistakes() (mistakes []Mistake, err error) {
	if !c.Finished() {
		return nil, nil
	}
	for hand, choices := range c.state.Hands {
		for i, choice := range choices {
			if choice.Cost == 0 {
				continue
			}
			round, err := c.replay(hand+1, choices[:i])
			if err != nil {
				return nil, err
			}
			cell, _ := CellOf(round.View(), onlySeat)
			mistakes = append(mistakes, Mistake{hand + 1, Decision{round.View()}, cell, choice})
		}
	}
	slices.SortStableFunc(mistakes, func(a, b Mistake) int { return cmp.Compare(b.Cost, a.Cost) })
	return mistakes, nil
}
