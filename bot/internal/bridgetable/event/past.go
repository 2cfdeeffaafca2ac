package event

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"cardroom/bot/internal/bridgetable/event/pages"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/boardstore"
	"cardroom/bot/internal/store/eventstore"
	"cardroom/bot/internal/table"
	"cardroom/games/bridge/event"
)

// keep stores a finished event for good, again after each correction, and drops one that
// was cancelled. Its people are kept apart from its record, where erasure can reach them.
func keep(s step) error {
	tx, t := s.change.Tx, s.change.Table()
	if s.after.Stage.Over() && !s.before.Stage.Over() {
		s.at.EndedAt = store.At(s.change.Now)
		for _, result := range s.after.Sheet.Results {
			if err := boardstore.CountInStats(tx, ids.Board(result.Log), true); err != nil {
				return err
			}
		}
	}
	switch s.after.Stage {
	case event.Cancelled:
		return eventstore.Delete(tx, t.ID)
	case event.Entering, event.Playing:
		return nil
	}
	anonymous, places := s.at.Event.WithoutPeople()
	text, err := json.Marshal(record{Event: anonymous, Topic: s.at.Topic, EndedAt: s.at.EndedAt})
	if err != nil {
		return err
	}
	var players []eventstore.Player
	points := s.after.LadderPoints()
	for player, at := range places {
		players = append(players, eventstore.Player{User: ids.User(player), Name: s.at.Names[player], Pair: at.Pair, Member: at.Member, Points: points[player]})
	}
	return errors.Join(eventstore.Save(tx, eventstore.Event{
		ID: t.ID, Guild: t.Guild, Channel: t.Channel, EndedAt: s.at.EndedAt, Title: pages.Title(s.after.Conditions), Format: recordFormat, Record: string(text),
	}), eventstore.SavePlayers(tx, t.ID, players))
}

// loaded is an event that is only being read.
type loaded struct {
	record
	row table.Table
}

// load finds an event, running or past, or returns [errGone].
func load(db store.Reader, id ids.Table) (loaded, error) {
	if found, err := loadRunning(db, id); !errors.Is(err, errGone) {
		return found, err
	}
	row, err := eventstore.Read(db, id)
	if errors.Is(err, store.ErrNotFound) || err == nil && row.EndedAt == 0 {
		return loaded{}, errGone
	} else if err != nil {
		return loaded{}, err
	}
	found, err := read(table.Table{ID: id, Guild: row.Guild, Channel: row.Channel, Format: row.Format, Record: row.Record})
	if err != nil {
		return found, err
	}
	players, err := eventstore.Players(db, id)
	for _, p := range players {
		found.Event.RestoreMember(event.Place{Pair: p.Pair, Member: p.Member}, found.meet(discord.Person{ID: p.User, Name: p.Name}))
	}
	return found, err
}

// loadRunning counts the time for corrections as running.
func loadRunning(db store.Reader, id ids.Table) (loaded, error) {
	t, err := db.TableAt(pages.Route, store.Place(id))
	if errors.Is(err, store.ErrNotFound) {
		return loaded{}, errGone
	} else if err != nil {
		return loaded{}, err
	}
	return read(t)
}

// errDamaged lasts until the event's deadline, when the gate closes it.
var errDamaged = errors.New("its record cannot be read")

func read(t table.Table) (loaded, error) {
	s, err := restore(t, nil)
	if err != nil || t.Format > recordFormat {
		return loaded{}, fmt.Errorf("event %s: %w", t.ID, errDamaged)
	}
	return loaded{s.record, t}, nil
}

// History is the row of /bridge history for past events: the asker's own and this channel's.
func (c *Club) History(ctx context.Context, request *discord.Request) (discord.Select, error) {
	const most = 25
	rows, err := eventstore.Past(c.db.Read(ctx), request.Guild, request.Channel, request.User.ID, most)
	events := make([]pages.Past, len(rows))
	for i, row := range rows {
		events[i] = pages.Past{ID: row.ID, Title: row.Title, EndedAt: row.EndedAt.Time()}
	}
	return pages.History(events), err
}
