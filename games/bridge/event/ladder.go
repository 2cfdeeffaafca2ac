package event

import "cmp"

// members lists the people and robots of a pair or, at teams, of a team.
func (v View) members(entrant int) (members []Member) {
	for i, pair := range v.Pairs {
		if v.EntrantOf(i+1) == entrant {
			members = append(members, pair[:]...)
		}
	}
	return members
}

// EntrantOf is the number under which a pair is ranked.
func (v View) EntrantOf(pair int) int {
	if v.Conditions.Format == Teams {
		return teamOf(pair)
	}
	return pair
}

// LadderPoints is what a finished event is worth to each person who played half its
// boards or more: 1 for playing, 2 for each rival beaten and 1 for each tied. Only a pair
// or team with a person in it is a rival. A class, or an event with no rivals, gives none.
func (v View) LadderPoints() map[Player]int {
	isRival := map[int]bool{}
	for i, pair := range v.Pairs {
		isRival[v.EntrantOf(i+1)] = isRival[v.EntrantOf(i+1)] || pair.HasPerson()
	}
	var rivals []Standing
	for _, standing := range v.Standings {
		if isRival[standing.Entrant] {
			rivals = append(rivals, standing)
		}
	}
	if v.Stage != Finished || v.Conditions.Format == Class || len(rivals) < 2 {
		return nil
	}
	ladder := map[Player]int{}
	for _, own := range rivals {
		points := 0
		for _, other := range rivals { // the tie with itself is the point for playing
			points += 1 + cmp.Compare(other.Rank, own.Rank)
		}
		for _, member := range v.members(own.Entrant) {
			if member.Player != "" && 2*member.Played >= v.Conditions.Boards {
				ladder[member.Player] = points
			}
		}
	}
	return ladder
}
