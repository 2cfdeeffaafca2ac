package event

import "slices"

// Pair is two partners. Pairs are numbered from 1.
type Pair [2]Member

// Member is one of a pair. The zero value is a robot.
type Member struct {
	Player Player `json:"player,omitempty"`
	// Away is set while a robot stands in for them.
	Away bool `json:"away,omitempty"`
	// Erased is set in place of a person whose data was erased.
	Erased bool `json:"erased,omitempty"`
	// Vacated is set once a person who had played here has given the place up.
	Vacated bool `json:"vacated,omitempty"`
	// Played counts the boards that they have finished themselves.
	Played int `json:"played,omitempty"`
}

// HasPerson reports whether the pair is, or was, more than two robots.
func (p Pair) HasPerson() bool {
	return slices.ContainsFunc(p[:], func(m Member) bool { return m.Player != "" || m.Erased || m.Vacated })
}

func (e Entry) isSingle() bool { return e.Partner == "" && !e.WithRobot }

func (e Entry) pair() Pair { return Pair{{Player: e.Player}, {Player: e.Partner}} }

// pairsOf matches the singles in the order in which they came. An odd one has a robot.
func pairsOf(list entries) (pairs []Pair) {
	waiting := -1
	for _, entry := range list {
		switch {
		case !entry.isSingle():
			pairs = append(pairs, entry.pair())
		case waiting >= 0:
			pairs[waiting][1].Player, waiting = entry.Player, -1
		default:
			pairs, waiting = append(pairs, entry.pair()), len(pairs)
		}
	}
	return pairs
}

// withRobots adds robot pairs until there are some tables at least, and all are full.
func withRobots(pairs []Pair, tables int) []Pair {
	return append(pairs, make([]Pair, max(2*tables, len(pairs)+len(pairs)%2)-len(pairs))...)
}

// teamsOf gives the first team's two pairs and then the second's. Those who chose no team
// go where they keep the sides even.
func teamsOf(list entries) (pairs []Pair, fits bool) {
	var teams [2]entries
	var partnered, singles entries
	for _, entry := range list {
		switch {
		case entry.Team != 0:
			teams[entry.Team-1] = append(teams[entry.Team-1], entry)
		case entry.isSingle():
			singles = append(singles, entry)
		default:
			partnered = append(partnered, entry)
		}
	}
	for _, entry := range slices.Concat(partnered, singles) {
		// A single first makes up a pair. Otherwise the team with fewer pairs is next.
		size := func(team int) int {
			now, then := len(pairsOf(teams[team])), len(pairsOf(append(slices.Clip(teams[team]), entry)))
			if then == now {
				return 0
			}
			return then
		}
		team := 0
		if size(1) < size(0) {
			team = 1
		}
		teams[team] = append(teams[team], entry)
	}
	first, second := pairsOf(teams[0]), pairsOf(teams[1])
	return slices.Concat(withRobots(first, 1), withRobots(second, 1)), len(first) <= 2 && len(second) <= 2
}
