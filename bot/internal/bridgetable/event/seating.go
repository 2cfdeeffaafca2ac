package event

import (
	"cmp"
	"fmt"

	"cardroom/bot/internal/bridgetable/source"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/eventstore"
	"cardroom/bot/internal/table"
	"cardroom/bot/internal/table/barrier"
	"cardroom/games/bridge"
	"cardroom/games/bridge/event"
	"cardroom/games/bridge/sitting"
)

func placesOf(id ids.Table) store.Place { return store.Place("event:" + id + ":") }

func tablePlace(id ids.Table, round, number int) store.Place {
	return placesOf(id) + store.Place(fmt.Sprintf("%d:%d", round, number))
}

// salvage closes the tables of an event whose record is damaged, since nothing else would.
// One that had finished is still in the store.
func salvage(tx store.Tx, t table.Table, now store.Instant) error {
	tables, err := tx.OpenTablesUnder(t.Guild, placesOf(t.ID))
	for _, id := range tables {
		err = cmp.Or(err, tx.SetTableAside(id, now))
	}
	stored, readErr := eventstore.Read(tx.Reader, t.ID)
	if err = cmp.Or(err, readErr); err != nil || stored.EndedAt != 0 {
		return err
	}
	return eventstore.Delete(tx, t.ID)
}

// followSeating makes the bridge tables match the event's.
func followSeating(s step) error {
	id, kept := s.change.Table().ID, s.before.Tables
	if s.before.Round != s.after.Round || s.after.Stage.Over() {
		for _, t := range kept {
			s.at.direct(s.change, tablePlace(id, s.before.Round, t.Number), source.Directed.Close)
		}
		kept = nil
	} else if due := s.after.Due; due != s.at.Told {
		s.at.reassign(s.change, s.before, func(a *assignment, _ event.Table) { a.Due = due }, nil)
	}
	s.at.Told = s.after.Due
	for i, t := range s.after.Tables {
		if i >= len(kept) {
			if err := s.at.open(s.change, s.after, t); err != nil {
				return err
			}
			continue
		}
		place, people := tablePlace(id, s.after.Round, t.Number), s.at.people(t)
		for _, seat := range bridge.Seats() {
			if kept[i].Players[seat] != t.Players[seat] {
				s.at.direct(s.change, place, func(d source.Directed) error { return d.Substitute(seat, people[seat]) })
			}
		}
	}
	return nil
}

// open tells a new table all that it needs for its first board. Otherwise each of a round's
// tables would read and write the whole event again, within the one write.
func (s *session) open(c *table.Change, v event.View, t event.Table) error {
	seated := 0
	for _, player := range t.Players {
		if player == "" {
			continue
		}
		seated++
		if barred, err := c.AskToDM(ids.User(player), ids.User(player)); err != nil {
			return err
		} else if barred != barrier.None {
			s.missed(player, v.Round)
		}
	}
	a := assignment{
		Conditions: v.Conditions, Round: v.Round, Rounds: v.Rounds, Table: t.Number, Due: v.Due, Alone: v.Conditions.Format == event.Open && seated == 1,
	}
	setup := source.Setup{People: s.people(t), Program: source.Program{Contest: source.ContestRef{Kind: Kind, Key: string(c.Table().ID)}}}
	a.send(v, t, t.Next)
	a.storeIn(&setup.Program)
	s.tables.Direct(c, tablePlace(c.Table().ID, v.Round, t.Number), func(d source.Directed) error { return d.Seat(setup) })
	return s.Event.Deal(t.Number, t.Next)
}

// direct passes over a table that is gone: an earlier part of the same write may have
// ended its round.
func (s *session) direct(c *table.Change, place store.Place, do func(source.Directed) error) {
	s.tables.Direct(c, place, func(d source.Directed) error {
		if d.Status().Stage == sitting.Seating {
			return table.ErrNothingToDo
		}
		return do(d)
	})
}
