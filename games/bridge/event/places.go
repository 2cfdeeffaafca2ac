package event

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
)

// Place is a member of a pair: its number, and 0 or 1.
type Place struct {
	Pair   int `json:"pair"`
	Member int `json:"member"`
}

// mark stands for a person without naming them, so that it can outlast an erasure, which
// would otherwise be a way to a second seat. None outlasts the event.
type mark string

func (e *Event) markOf(player Player) mark {
	sum := sha256.Sum256(fmt.Append(nil, e.s.Opened, ":", player))
	return mark(hex.EncodeToString(sum[:8]))
}

// remember keeps a person to one place for the rest of the round or, given the zero
// Place, out of all of them for good.
func (e *Event) remember(player Player, only Place) {
	if e.s.Former == nil {
		e.s.Former = map[mark]Place{}
	}
	e.s.Former[e.markOf(player)] = only
}

func (e *Event) forgetRound() {
	maps.DeleteFunc(e.s.Former, func(_ mark, only Place) bool { return only != Place{} })
}

// mayPlay checks a person for a place or, given the zero Place, for a new one.
func (e *Event) mayPlay(player Player, at Place) error {
	only, known := e.s.Former[e.markOf(player)]
	_, placed := placeOf(e.s.Pairs, player)
	switch {
	case player == "":
		return errNotEntered
	case known && only == Place{}, !placed && e.s.Stage == Playing && e.teaches(player):
		return errKnowsDeals
	case placed, known && only != at:
		return errSecondSeat
	}
	return nil
}

func placeOf(pairs []Pair, player Player) (Place, bool) {
	for i, pair := range pairs {
		for j, member := range pair {
			if member.Player == player && player != "" {
				return Place{i + 1, j}, true
			}
		}
	}
	return Place{}, false
}

func (e *Event) member(at Place) *Member { return &e.s.Pairs[at.Pair-1][at.Member] }

// Substitute is a director putting a person or, given nobody, a robot in a place.
func (e *Event) Substitute(by Player, at Place, player Player) error {
	if err := e.checkDirecting(by); err != nil {
		return err
	}
	if at.Pair < 1 || at.Pair > len(e.s.Pairs) || at.Member != 0 && at.Member != 1 {
		return errNoSuchPlace
	}
	leaving := e.member(at).Player
	if leaving == player {
		e.member(at).Away = false
		return nil
	}
	if player != "" {
		if err := e.mayPlay(player, at); err != nil {
			return err
		}
		e.s.Entries = entries(slices.Clone(e.s.Entries)).without(player)
	}
	if leaving != "" {
		e.remember(leaving, at)
		e.keepPlayed(*e.member(at))
	}
	old := *e.member(at)
	*e.member(at) = Member{Player: player, Vacated: old.Vacated || old.Erased || old.Played > 0, Played: e.s.Played[e.markOf(player)]}
	e.announce(Notice{Kind: Substituted, By: by, Player: player, Pair: at.Pair})
	return nil
}

// keepPlayed is for someone who may be put back, and should then have their boards counted.
func (e *Event) keepPlayed(leaving Member) {
	if e.s.Played == nil {
		e.s.Played = map[mark]int{}
	}
	e.s.Played[e.markOf(leaving.Player)] = leaving.Played
}

// MarkAway has a robot stand in for a person who has kept their table waiting, until
// they [Event.Sit] again. Their side is at fault for any board that the round leaves unplayed.
func (e *Event) MarkAway(player Player) {
	at, placed := placeOf(e.s.Pairs, player)
	if !placed || e.s.Stage != Playing || e.member(at).Away {
		return
	}
	e.member(at).Away = true
	for i, t := range e.s.Tables {
		if side := slices.Index(t.Pairs[:], at.Pair); side >= 0 {
			e.s.Tables[i].Late[side] = true
		}
	}
	e.announce(Notice{Kind: WentAway, Player: player, Pair: at.Pair})
}

// Sit is a person coming to their table, and takes their seat back from a robot. In an
// open event, their pair gets its table the first time.
func (e *Event) Sit(player Player) error {
	if err := e.checkPlaying(); err != nil {
		return err
	}
	if at, placed := placeOf(e.s.Pairs, player); placed {
		e.member(at).Away = false
		e.s.News = slices.DeleteFunc(slices.Clone(e.s.News), func(n Notice) bool { return n.Kind == WentAway && n.Player == player })
		return nil
	}
	list := entries(slices.Clone(e.s.Entries))
	switch i := list.of(player); {
	case i < 0:
		return errNotEntered
	case list[i].Invited != "":
		return errUnconfirmed
	default:
		e.addOpenTable(list[i].pair())
		e.s.Entries = slices.Delete(list, i, i+1).without(player)
	}
	return nil
}

func (e *Event) addOpenTable(pair Pair) {
	e.s.Pairs = append(e.s.Pairs, pair)
	e.s.Tables = append(e.s.Tables, table{Pairs: meeting{len(e.s.Pairs), 0}})
}
