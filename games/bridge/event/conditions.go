package event

import (
	"cmp"
	"fmt"
	"slices"
	"unicode/utf8"
)

// Format is a kind of event.
type Format string

// The formats.
const (
	// Pairs is a barometer: every table plays the same boards in the same round.
	Pairs Format = "pairs"
	// Teams is one match, at two tables.
	Teams Format = "teams"
	// Class has tables that keep their seats, and a director who may see every hand.
	Class Format = "class"
	// Open has each pair play North-South against robots, at any time before it closes.
	Open Format = "open"
)

// Scoring is how the results of a board are compared.
type Scoring string

// The scorings.
const (
	Matchpoints Scoring = "matchpoints"
	// IMPs are against the other table at teams, and otherwise against Butler's datum.
	IMPs Scoring = "imps"
)

// Instant is a time, in seconds since 1970.
type Instant int64

// Seconds is a length of time.
type Seconds int64

func (i Instant) after(s Seconds) Instant { return i + Instant(s) }

// The limits of an event.
const (
	MaxBoards = 36
	MaxTables = 40
	// MaxOpenPairs is the most pairs in an open event, where each has its own table.
	MaxOpenPairs = 100
	// MaxText is the most characters in a title or the reason for an adjustment.
	MaxText = 80
)

const (
	minute Seconds = 60
	hour           = 60 * minute
	day            = 24 * hour

	longestPace = hour
	// longestWait bounds the notice of a start, and the length of an open event.
	longestWait = 14 * day
	// entriesLapse is how long an event without a start time waits for its director.
	entriesLapse = day
)

// Conditions are what the director chose. [New] fills in those left at zero.
type Conditions struct {
	Format  Format  `json:"format"`
	Scoring Scoring `json:"scoring"`
	// Boards is the total, over all rounds.
	Boards int    `json:"boards"`
	Title  string `json:"title,omitempty"`
	// Start is when the event starts by itself, if its director has not started it.
	Start Instant `json:"start,omitempty"`
	// Pace is the time allowed for a board. An open event has a Length instead.
	Pace   Seconds `json:"pace,omitempty"`
	Length Seconds `json:"length,omitempty"`
	// Prepared is set if the director supplied the deals, and so may not play them.
	Prepared bool `json:"prepared,omitempty"`
	// Hints may be allowed in a class.
	Hints bool `json:"hints,omitempty"`
}

func (c Conditions) withDefaults() Conditions {
	scoring, boards, pace, length := Matchpoints, 12, 8*minute, Seconds(0)
	switch c.Format {
	case Teams:
		scoring, boards = IMPs, 8
	case Class:
		boards, pace = 4, 20*minute
	case Open:
		boards, pace, length = 8, 0, day
	}
	c.Scoring, c.Boards, c.Pace, c.Length = cmp.Or(c.Scoring, scoring), cmp.Or(c.Boards, boards), cmp.Or(c.Pace, pace), cmp.Or(c.Length, length)
	return c
}

func (c Conditions) check(now Instant) error {
	switch {
	case !slices.Contains([]Format{Pairs, Teams, Class, Open}, c.Format):
		return Refusal("the format is pairs, teams, class or open")
	case c.Scoring != Matchpoints && c.Scoring != IMPs:
		return Refusal("the scoring is matchpoints or IMPs")
	case c.Format == Teams && c.Scoring != IMPs:
		return Refusal("a team match is scored in IMPs. Leave the scoring out")
	case c.Boards < 1 || c.Boards > MaxBoards:
		return Refusal(fmt.Sprintf("an event has from 1 to %d boards in all", MaxBoards))
	case utf8.RuneCountInString(c.Title) > MaxText:
		return Refusal(fmt.Sprintf("keep the title within %d characters", MaxText))
	case c.Hints && c.Format != Class:
		return Refusal("only a class may have hints")
	case c.Start != 0 && c.Start <= now:
		return Refusal("that start time has passed. Give a later one, or leave it out and start by hand")
	case c.Start > now.after(longestWait):
		return Refusal(fmt.Sprintf("an event starts within %d days", longestWait/day))
	}
	return c.checkClock()
}

func (c Conditions) checkClock() error {
	switch open := c.Format == Open; {
	case open && c.Pace != 0:
		return Refusal("an open event has no clock for a board. Say for how many hours it stays open")
	case open && (c.Length < hour || c.Length > longestWait):
		return Refusal(fmt.Sprintf("an open event lasts from 1 to %d hours", longestWait/hour))
	case !open && c.Length != 0:
		return Refusal("only an open event lasts a number of hours. Give the minutes for a board instead")
	case !open && (c.Pace < minute || c.Pace > longestPace):
		return Refusal(fmt.Sprintf("allow from 1 to %d minutes a board", longestPace/minute))
	}
	return nil
}
