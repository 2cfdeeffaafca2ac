// Package pages words and lays out an event's messages: the public one, and the private
// pages behind its buttons. It is given one reader's [event.View], and so can show nothing
// of a board that they may not see.
package pages

import (
	"cmp"
	"fmt"
	"time"

	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/prose"
	"cardroom/games/bridge/event"
)

// Event is all that one reader may be told of an event.
type Event struct {
	event.View
	IDs IDs
	// Reader is nobody for the public.
	Reader event.Player
	// Moderator may cancel it.
	Moderator bool
	Names     map[event.Player]string
	// Topic is the title of the practice topic, if the deals have one.
	Topic string
	// Unreached are the players whom a DM has lately failed to reach.
	Unreached []event.Player
	// Link leads to the event's channel.
	Link string
}

var formatNames = map[event.Format]string{
	event.Pairs: "Pairs", event.Teams: "Team match", event.Class: "Class", event.Open: "Open pairs",
}

// Title is an event's name, which is a user's text.
func Title(c event.Conditions) string { return cmp.Or(c.Title, formatNames[c.Format]) }

func (e *Event) title() string { return discord.Escape(Title(e.Conditions)) }

// terms is the line under the title.
func (e *Event) terms() string {
	c := e.Conditions
	var format, cards, pace string
	if c.Title != "" {
		format = formatNames[c.Format]
	}
	scoring := "Matchpoints"
	switch {
	case c.Format == event.Teams:
		scoring = "IMPs"
	case c.Scoring == event.IMPs:
		scoring = "Butler IMPs"
	}
	switch {
	case e.Topic != "":
		cards = "Practice: " + e.Topic
	case c.Prepared:
		cards = "Deals from a file"
	}
	if e.Stage == event.Entering {
		if pace = span(c.Pace) + " a board"; c.Format == event.Open {
			pace = "Open for " + span(c.Length)
		}
	}
	return prose.Small(format, prose.Count(c.Boards, "board"), scoring, cards, pace, when(c.Hints, "Hints allowed"))
}

// plainName is not yet escaped.
func (e *Event) plainName(player event.Player, longest int) string {
	return discord.Clip(cmp.Or(e.Names[player], "Someone"), longest)
}

func (e *Event) name(player event.Player) string {
	return discord.Escape(e.plainName(player, prose.LongestName))
}

// shortName lets two pairs share a line.
const shortName = 10

func (e *Event) plainMember(m event.Member, longest int) string {
	switch {
	case m.Erased:
		return "A former player"
	case m.Player == "":
		return "Robot"
	}
	return e.plainName(m.Player, longest)
}

// plainPair suits a select or a file. Pair 0 is an open event's opponents.
func (e *Event) plainPair(pair, longest int) string {
	if pair < 1 || pair > len(e.Pairs) {
		return "Robots"
	}
	members := e.Pairs[pair-1]
	if !members.HasPerson() {
		return fmt.Sprint("Robot pair ", pair)
	}
	return e.plainMember(members[0], longest) + " & " + e.plainMember(members[1], longest)
}

func (e *Event) pair(pair, longest int) string { return discord.Escape(e.plainPair(pair, longest)) }

// meeting names a table's pairs, North-South first.
func (e *Event) meeting(pairs [2]int) string {
	if pairs[1] == 0 {
		return e.pair(pairs[0], prose.LongestName)
	}
	return e.pair(pairs[0], shortName) + " v " + e.pair(pairs[1], shortName)
}

// Entrant names a pair or, at teams, a team. It is not escaped.
func (e *Event) Entrant(number int) string {
	if e.Conditions.Format != event.Teams {
		return e.plainPair(number, prose.LongestName)
	}
	return e.plainPair(2*number-1, prose.LongestName) + ", " + e.plainPair(2*number, prose.LongestName)
}

func (e *Event) directors() string {
	var names []string
	for _, director := range e.Directors {
		if director != "" {
			names = append(names, e.name(director))
		}
	}
	return when(names != nil, "Directed by "+discord.List(names))
}

func countdown(at event.Instant) string { return discord.Countdown(time.Unix(int64(at), 0)) }

// clock says when play stops.
func clock(format event.Format, rounds int, due event.Instant) string {
	switch {
	case format == event.Open:
		return "Closes " + countdown(due)
	case rounds > 1:
		return "Round ends " + countdown(due)
	}
	return "Ends " + countdown(due)
}

func span(s event.Seconds) string {
	const minute, hour, day = 60, 60 * 60, 24 * 60 * 60
	switch {
	case s%day == 0:
		return prose.Count(int(s/day), "day")
	case s%hour == 0:
		return prose.Count(int(s/hour), "hour")
	}
	return prose.Count(int(s/minute), "minute")
}
