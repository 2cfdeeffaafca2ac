package event

import (
	"context"
	"errors"
	"slices"

	"cardroom/bot/internal/bridgetable/event/pages"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/eventstore"
	"cardroom/bot/internal/table"
	"cardroom/games/bridge/event"
)

// How many events may be running at once.
const (
	mostInServer    = 5
	mostPerDirector = 2
)

// opener answers /bridge event.
type opener struct{ *Club }

func (o opener) command(ctx context.Context, request *discord.Request) (discord.Reply, error) {
	if !request.HasOptions() {
		return o.bringDown(ctx, request)
	}
	asked, err := readOrder(ctx, request, o.reader, o.clock.Now())
	if err != nil {
		return discord.Reply{}, err
	}
	return o.gate.CommandAnew(ctx, request, func(change *table.Change, at *session) (err error) {
		t, director := change.Table(), at.meet(request.User)
		if at.Event, err = event.New(director, asked.conditions, instant(change.Now)); err != nil {
			return discord.Refuse(err)
		}
		if err := checkRoom(change, director); err != nil {
			return err
		}
		at.Topic = asked.topic
		change.Post(table.Public())
		// The answer is private, or anyone could read the command's options, and so find its file.
		change.AnswerLater(func() discord.Reply { return discord.Private(pages.Opened(at.shown(t, director), asked.remarks)) })
		return at.apply(change, func() error {
			return errors.Join(eventstore.Save(change.Tx, eventstore.Event{ID: t.ID, Guild: t.Guild, Channel: t.Channel}), saveFile(change, asked.boards))
		})
	})
}

func running(db store.Reader, request *discord.Request) (events []loaded, err error) {
	list, err := eventstore.Running(db, request.Guild)
	for _, id := range list {
		found, err := loadRunning(db, id)
		if errors.Is(err, errGone) || errors.Is(err, errDamaged) {
			continue
		} else if err != nil {
			return nil, err
		}
		events = append(events, found)
	}
	return events, err
}

func checkRoom(change *table.Change, director event.Player) error {
	events, err := running(change.Tx.Reader, change.Request)
	switch {
	case err != nil:
		return err
	case len(events) >= mostInServer:
		return discord.Refusef("This server has its %d events running. Wait for one to end, or have its director or a moderator cancel it.", mostInServer)
	}
	own := slices.DeleteFunc(events, func(e loaded) bool { return e.Event.View("").Directors[0] != director })
	if len(own) >= mostPerDirector {
		return discord.Refusef("You have your %d events running here. Finish or cancel one first: `/bridge event` alone finds them.", mostPerDirector)
	}
	return nil
}

// bringDown posts this channel's events anew, and lists them with any others that the asker has a part in.
func (o opener) bringDown(ctx context.Context, request *discord.Request) (discord.Reply, error) {
	events, err := running(o.db.Read(ctx), request)
	player := event.Player(request.User.ID)
	var listed []*pages.Event
	for _, found := range events {
		_, takesPart := found.Names[player]
		here := found.row.Channel == request.Channel
		if here || takesPart {
			listed = append(listed, found.shown(found.row, player))
		}
		if here && err == nil {
			if err = request.CheckCanPost(); err == nil {
				err = o.repost(ctx, found.row)
			}
		}
	}
	if err == nil && listed == nil {
		err = discord.Refusal("No event is running in this channel. " + needsFormat + " Past events are under `/bridge history`.")
	}
	return discord.Private(pages.Running(listed)), err
}

func (o opener) repost(ctx context.Context, t table.Table) error {
	return o.gate.OpenApart(ctx, t.Guild, t.Place, func(change *table.Change, at *session) error {
		if at.Event == nil {
			return errGone
		}
		change.Repost(table.Public())
		return nil
	})
}
