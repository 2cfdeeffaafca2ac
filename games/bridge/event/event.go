package event

import (
	"encoding/json"
	"errors"
	"slices"
)

// Player identifies a person. The empty one is nobody.
type Player string

// Stage is how far an event has got.
type Stage string

// The stages.
const (
	Entering  Stage = "entering"
	Playing   Stage = "playing"
	Finished  Stage = "finished"
	Cancelled Stage = "cancelled"
)

// Over reports whether nothing more will be played.
func (s Stage) Over() bool { return s == Finished || s == Cancelled }

// Event is one event, from its entries to its ranking.
type Event struct{ s state }

// state is what is stored. It names people by id only.
type state struct {
	Conditions Conditions `json:"conditions"`
	Opened     Instant    `json:"opened"`
	Stage      Stage      `json:"stage"`
	// Directors has whoever opened the event, and then their second.
	Directors [2]Player `json:"directors,omitzero"`
	Entries   []Entry   `json:"entries,omitempty"`
	Pairs     []Pair    `json:"pairs,omitempty"`
	Round     int       `json:"round,omitempty"`
	// Due ends the entries, the round or the time for corrections.
	Due    Instant   `json:"due,omitempty"`
	Tables []table   `json:"tables,omitempty"`
	Met    []meeting `json:"met,omitempty"`
	// Former has the people who know too much to take just any place.
	Former map[mark]Place `json:"former,omitempty"`
	// Played has how many boards each person had finished when they gave up their place.
	Played  map[mark]int `json:"played,omitempty"`
	Results []Result     `json:"results,omitempty"`
	News    []Notice     `json:"news,omitempty"`
}

// New opens the entries for an event.
func New(director Player, c Conditions, now Instant) (*Event, error) {
	c = c.withDefaults()
	if err := c.check(now); err != nil {
		return nil, err
	}
	e := &Event{state{Conditions: c, Opened: now, Stage: Entering, Directors: [2]Player{director}, Due: c.Start}}
	if c.Start == 0 {
		e.s.Due = now.after(entriesLapse)
	}
	if c.Prepared {
		e.remember(director, Place{})
	}
	return e, nil
}

// MarshalJSON writes the event's record, which has results that not everyone may see.
func (e *Event) MarshalJSON() ([]byte, error) { return json.Marshal(e.s) }

// UnmarshalJSON reads what [Event.MarshalJSON] wrote.
func (e *Event) UnmarshalJSON(record []byte) error {
	var s state
	if err := json.Unmarshal(record, &s); err != nil {
		return err
	}
	unknownPair := func(t table) bool { return max(t.Pairs[0], t.Pairs[1]) > len(s.Pairs) }
	if s.Stage == "" || s.Conditions.Boards < 1 || slices.ContainsFunc(s.Tables, unknownPair) {
		return errors.New("that is not the record of an event")
	}
	e.s = s
	return nil
}

// Expire does what is due, if its time has come: it starts the event, lets it lapse,
// ends the round or ends the time for corrections.
func (e *Event) Expire(now Instant) {
	switch {
	case e.s.Due == 0 || now < e.s.Due:
	case e.s.Stage == Playing:
		e.endRound(Average, now)
	case e.s.Stage != Entering:
		e.s.Due = 0
	case e.s.Conditions.Start == 0 || e.start(now) != nil:
		e.stop(Notice{Kind: Lapsed})
	}
}

// Postpone makes up for time in which nobody could play. It never shortens the clock.
func (e *Event) Postpone(until Instant) {
	if e.s.Due != 0 {
		e.s.Due = max(e.s.Due, until)
	}
}

// Abandon cancels an event without asking its directors, unless it is over.
func (e *Event) Abandon() {
	if !e.s.Stage.Over() {
		e.stop(Notice{Kind: CalledOff})
	}
}

func (e *Event) stop(why Notice) {
	e.s.Stage, e.s.Due, e.s.Entries, e.s.Tables, e.s.Former, e.s.Played, e.s.News = Cancelled, 0, nil, nil, nil, nil, []Notice{why}
}

func (e *Event) checkPlaying() error {
	switch {
	case e.s.Stage == Entering:
		return errNotStarted
	case e.s.Stage.Over():
		return errOver
	}
	return nil
}
