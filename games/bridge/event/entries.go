package event

import (
	"fmt"
	"slices"
)

// Entry is one or two people who have joined and have no table yet.
type Entry struct {
	Player Player `json:"player"`
	// Partner is set once they have confirmed, and Invited until then.
	Partner Player `json:"partner,omitempty"`
	Invited Player `json:"invited,omitempty"`
	// WithRobot is set for someone who wants a robot, and not another single.
	WithRobot bool `json:"with_robot,omitempty"`
	// Team is 1 or 2, or 0 for either.
	Team int `json:"team,omitempty"`
}

// Has reports whether a person has joined with this entry.
func (e Entry) Has(player Player) bool {
	return player != "" && (e.Player == player || e.Partner == player)
}

type entries []Entry

func (list entries) of(player Player) int {
	return slices.IndexFunc(list, func(e Entry) bool { return e.Has(player) })
}

func (list entries) inviting(player Player) int {
	return slices.IndexFunc(list, func(e Entry) bool { return e.Invited == player })
}

// with makes sure that a person has an entry, and finds it.
func (list entries) with(player Player) (entries, *Entry) {
	if list.of(player) < 0 {
		list = append(list, Entry{Player: player})
	}
	return list, &list[list.of(player)]
}

// without leaves a person's partner as a single, and declines any invitation to them.
func (list entries) without(player Player) entries {
	if i := list.inviting(player); i >= 0 {
		list[i].Invited = ""
	}
	switch i := list.of(player); {
	case i < 0:
	case list[i].Partner == "":
		return slices.Delete(list, i, i+1)
	case list[i].Player == player:
		list[i].Player, list[i].Partner = list[i].Partner, ""
	default:
		list[i].Partner = ""
	}
	return list
}

// confirmed makes a person the partner of whoever invited them. Any invitation to that
// one is declined, or accepting it would break up the pair.
func (list entries) confirmed(player Player) entries {
	inviter := list[list.inviting(player)].Player
	list = list.without(player)
	list[list.of(inviter)].Partner = player
	if i := list.inviting(inviter); i >= 0 {
		list[i].Invited = ""
	}
	return list
}

// Join enters a person alone or, if somebody has named them, as that one's partner.
// Joining twice changes nothing.
func (e *Event) Join(player Player) error {
	return e.enter(player, func(list entries) (entries, error) {
		if list.inviting(player) >= 0 {
			return list.confirmed(player), nil
		}
		list, _ = list.with(player)
		return list, nil
	})
}

// JoinWith enters a person and names their partner, who confirms with [Event.Join] or by
// naming them too. Until then they are a single. The empty partner is a robot.
func (e *Event) JoinWith(player, partner Player) error {
	return e.enter(player, func(list entries) (entries, error) {
		list, own := list.with(player)
		asker := list.inviting(player)
		switch {
		case partner == player:
			return nil, errOwnPartner
		case own.Partner != "" && own.Has(partner):
			return list, nil
		case own.Partner != "":
			return nil, errHasPartner
		case asker >= 0 && list[asker].Player == partner:
			return list.confirmed(player), nil
		case asker >= 0:
			list[asker].Invited = ""
		}
		own.Invited = ""
		if partner != "" {
			if theirs := list.of(partner); list.inviting(partner) >= 0 || theirs >= 0 && list[theirs].Partner != "" {
				return nil, errPartnerTaken
			}
			if err := e.mayPlay(partner, Place{}); err != nil {
				return nil, err
			}
		}
		own.Invited, own.WithRobot = partner, partner == ""
		return list, nil
	})
}

// JoinTeam enters a person, with any partner they have, for team 1 or 2.
func (e *Event) JoinTeam(player Player, team int) error {
	if e.s.Conditions.Format != Teams || team != 1 && team != 2 {
		return errTeamsOnly
	}
	return e.enter(player, func(list entries) (entries, error) {
		list, own := list.with(player)
		own.Team = team
		return list, nil
	})
}

// Decline turns down an invitation to be somebody's partner. Any entry of one's own stays.
func (e *Event) Decline(player Player) error {
	list := entries(slices.Clone(e.s.Entries))
	i := list.inviting(player)
	if i < 0 || player == "" {
		return errNotInvited
	}
	list[i].Invited, e.s.Entries = "", list
	return nil
}

// Withdraw takes out a person who has no table yet, and declines any invitation to them.
// They may do so themselves, and so may a director.
func (e *Event) Withdraw(by, player Player) error {
	list := entries(e.s.Entries)
	switch {
	case by != player && !e.directs(by):
		return errDirectorOnly
	case e.s.Stage.Over():
		return errOver
	case e.s.Stage == Playing && list.of(player) < 0 && list.inviting(player) < 0:
		return Refusal("play has begun. A director can put a robot in your place")
	}
	e.s.Entries = slices.Clone(list).without(player)
	return nil
}

// enter changes a copy of the entries, and keeps it if everyone in it can be seated.
func (e *Event) enter(player Player, change func(entries) (entries, error)) error {
	switch {
	case e.s.Stage.Over():
		return errOver
	case e.s.Stage == Playing && e.s.Conditions.Format != Open:
		return errStarted
	}
	if err := e.mayPlay(player, Place{}); err != nil {
		return err
	}
	list, err := change(slices.Clone(e.s.Entries))
	if err == nil {
		err = e.checkRoom(list)
	}
	if err == nil {
		e.s.Entries = list
	}
	return err
}

func (e *Event) checkRoom(list entries) error {
	switch e.s.Conditions.Format {
	case Teams:
		if _, fits := teamsOf(list); !fits {
			return errTeamFull
		}
	case Open:
		if len(list)+max(len(e.s.Pairs)-1, 0) > MaxOpenPairs { // the robots' own pair is extra
			return Refusal(fmt.Sprintf("this event is full, at %d pairs", MaxOpenPairs))
		}
	default:
		if len(pairsOf(list)) > 2*MaxTables {
			return Refusal(fmt.Sprintf("this event is full, at %d tables", MaxTables))
		}
	}
	return nil
}
