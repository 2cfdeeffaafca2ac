package event

import "slices"

// Forget takes a person out of the record. A robot plays on for them, and their scores
// stay, so that nobody else's change.
func (e *Event) Forget(player Player) {
	if player == "" {
		return
	}
	if e.s.Stage == Playing && e.teaches(player) {
		e.remember(player, Place{})
	}
	if at, placed := placeOf(e.s.Pairs, player); placed {
		*e.member(at) = Member{Erased: true}
		if e.s.Stage == Playing {
			e.remember(player, at)
		}
	}
	e.s.Entries = entries(slices.Clone(e.s.Entries)).without(player)
	e.s.News = slices.DeleteFunc(slices.Clone(e.s.News), func(n Notice) bool { return n.Player == player })
	for i := range e.s.News {
		if e.s.News[i].By == player {
			e.s.News[i].By = ""
		}
	}
	switch player {
	case e.s.Directors[0]:
		e.s.Directors = [2]Player{e.s.Directors[1]}
	case e.s.Directors[1]:
		e.s.Directors[1] = ""
	}
	if e.s.Stage == Entering && e.s.Directors[0] == "" && e.s.Conditions.Start == 0 {
		e.stop(Notice{Kind: Lapsed})
	}
}

// WithoutPeople is the event with all its people erased, and where each of them played, so
// that they can be stored apart. [Event.RestoreMember] puts one back.
func (e *Event) WithoutPeople() (*Event, map[Player]Place) {
	anonymous := &Event{e.s}
	anonymous.s.Directors, anonymous.s.Entries, anonymous.s.Former, anonymous.s.News = [2]Player{}, nil, nil, nil
	anonymous.s.Pairs = slices.Clone(e.s.Pairs)
	places := map[Player]Place{}
	for i, pair := range e.s.Pairs {
		for j, member := range pair {
			if member.Player != "" {
				places[member.Player], anonymous.s.Pairs[i][j] = Place{i + 1, j}, Member{Erased: true, Played: member.Played}
			}
		}
	}
	return anonymous, places
}

// RestoreMember says who an erased member of an event that is over was.
func (e *Event) RestoreMember(at Place, player Player) {
	if e.s.Stage.Over() && at.Pair >= 1 && at.Pair <= len(e.s.Pairs) && (at.Member == 0 || at.Member == 1) {
		*e.member(at) = Member{Player: player, Played: e.member(at).Played}
	}
}
