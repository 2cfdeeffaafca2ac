package event

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// Standing is how a pair, or at teams a team, has done.
type Standing struct {
	// Entrant is the number of the pair or team.
	Entrant int
	// Rank counts from 1. Equal scores share one, and the next is then skipped.
	Rank int
	// Score is a percentage, a total of IMPs or, at teams, victory points.
	Score float64
	// IMPs is those that a team has won, without those that it has lost.
	IMPs int
	// Played counts the boards with a score that is not artificial.
	Played int
}

// Standings ranks everyone who has a result, the best first.
func (s Sheet) Standings() []Standing {
	standings := s.totals()
	// The same shares, added in another order, can differ in their last bits.
	rounded := func(s Standing) float64 { return math.Round(s.Score * 1e8) }
	slices.SortFunc(standings, func(a, b Standing) int {
		return cmp.Or(cmp.Compare(rounded(b), rounded(a)), cmp.Compare(a.Entrant, b.Entrant))
	})
	for i := range standings {
		standings[i].Rank = i + 1
		if i > 0 && rounded(standings[i]) == rounded(standings[i-1]) {
			standings[i].Rank = standings[i-1].Rank
		}
	}
	return standings
}

func (s Sheet) totals() []Standing {
	if s.Format == Teams {
		return s.teamTotals()
	}
	totals, boards := map[int]Standing{}, map[int]int{}
	for _, traveller := range s.Travellers() {
		for _, line := range traveller.Lines {
			for side, pair := range line.Pairs {
				total := totals[pair]
				total.Entrant, total.Score = pair, total.Score+line.Points[side]
				if !line.Artificial() {
					total.Played++
				}
				totals[pair] = total
				boards[pair]++
			}
		}
	}
	delete(totals, 0)
	standings := slices.Collect(maps.Values(totals))
	for i := range standings {
		standing := &standings[i]
		counted := boards[standing.Entrant]
		if s.Format == Open {
			standing.Score += float64(s.Boards-counted) * AverageMinus.worth(s.Scoring)
			counted = s.Boards
		}
		if s.Scoring != IMPs {
			standing.Score /= float64(counted)
		}
	}
	return standings
}

func (s Sheet) teamTotals() []Standing {
	travellers := s.Travellers()
	if travellers == nil {
		return nil
	}
	first, second := Standing{Entrant: 1}, Standing{Entrant: 2}
	for _, t := range travellers {
		won := swing(t.Lines)
		first.IMPs, second.IMPs = first.IMPs+max(won, 0), second.IMPs+max(-won, 0)
		if !slices.ContainsFunc(t.Lines, Line.Artificial) {
			first.Played++
			second.Played++
		}
	}
	first.Score = victoryPoints(first.IMPs-second.IMPs, len(travellers))
	second.Score = victoryPoints(second.IMPs-first.IMPs, len(travellers))
	return []Standing{first, second}
}
