package event

import (
	"encoding/json"
	"time"

	"cardroom/bot/internal/bridgetable/event/pages"
	"cardroom/bot/internal/bridgetable/source"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/table"
	"cardroom/games/bridge/event"
)

// session is an event, as the gate knows it.
type session struct {
	record
	tables source.Tables
}

func restore(t table.Table, tables source.Tables) (*session, error) {
	s := &session{record{Names: map[event.Player]string{}}, tables}
	if t.Record == "" {
		return s, nil
	}
	if err := json.Unmarshal([]byte(t.Record), &s.record); err != nil {
		return nil, err
	}
	// The gate moves a deadline on after an outage.
	s.Event.Postpone(instant(t.DueAt.Time()))
	return s, nil
}

func instant(t time.Time) event.Instant { return event.Instant(t.Unix()) }

func duration(s event.Seconds) time.Duration { return time.Duration(s) * time.Second }

func (s *session) Record() ([]byte, error) { return json.Marshal(s.record) }

func (s *session) Draw(t table.Table, slot table.Slot) discord.Message {
	e := s.shown(t, "")
	switch slot {
	case table.Reminder(slot.User):
		return pages.Invitation(e, event.Player(slot.User))
	case table.DirectReminder(slot.User):
		return pages.StandIn(e)
	}
	return pages.Public(e)
}

// apply makes one of the event's acts, and carries out all that follows from it.
func (s *session) apply(c *table.Change, act func() error) error {
	if s.Event == nil {
		return table.ErrNothingToDo
	}
	before := s.Event.View("")
	if err := act(); err != nil {
		return err
	}
	return step{c, s, before, s.Event.View("")}.carryOut()
}

func (s *session) Expire(c *table.Change) error {
	return s.apply(c, func() error {
		s.Event.Expire(instant(c.Now))
		return nil
	})
}

func (s *session) Abandon(c *table.Change) error {
	return s.apply(c, func() error {
		s.Event.Abandon()
		return nil
	})
}

func (s *session) Forget(c *table.Change, user ids.User) error {
	return s.apply(c, func() error {
		s.Event.Forget(event.Player(user))
		return nil
	})
}
