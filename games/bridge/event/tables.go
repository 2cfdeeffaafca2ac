package event

import (
	"slices"

	"cardroom/games/bridge"
	"cardroom/games/bridge/sitting"
)

// TableRules is what the event's tables allow.
func (c Conditions) TableRules() sitting.Rules {
	class := c.Format == Class
	return sitting.Rules{Strict: true, Claims: true, Class: class, Lesson: class, NoHints: class && !c.Hints}
}

// Patience is how long a turn may take before [Event.MarkAway] is due, or 0 for as long as
// the player likes. A class waits for as long as its teacher may talk.
func (c Conditions) Patience() Seconds {
	const least = 2 * minute
	switch c.Format {
	case Open:
		return 0
	case Class:
		return max(c.Pace, least)
	}
	return max(c.Pace*3/8, least)
}

// Pause is how long a result stays up before a table must go on, or 0 if it need not.
func (c Conditions) Pause() Seconds {
	if c.Format == Open || c.Format == Class {
		return 0
	}
	return minute
}

// Featured is the seat that gets a practice topic's hand on a board, and deals it. It goes
// round the seats that people hold.
func (v View) Featured(board int) bridge.Seat {
	var seats []bridge.Seat
	for _, seat := range []bridge.Seat{bridge.South, bridge.West, bridge.North, bridge.East} {
		if slices.ContainsFunc(v.Tables, func(t Table) bool { return t.Players[seat] != "" }) {
			seats = append(seats, seat)
		}
	}
	if seats == nil {
		return bridge.South
	}
	return seats[max(board-1, 0)%len(seats)]
}
