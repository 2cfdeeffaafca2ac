package bridgetable

import (
	"context"
	"errors"

	"cardroom/bot/internal/bridgetable/source"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/table"
	"cardroom/games/bridge/sitting"
)

// contestTables is [source.Tables].
type contestTables struct {
	gate *table.Gate[*session]
	db   *store.Store
}

const errMovedOn discord.Refusal = "That table has closed. Press the button again; if I say the same, it was lost, and its boards count as unplayed."

func (t contestTables) Enter(ctx context.Context, request *discord.Request, place store.Place, setup source.Setup) (discord.Reply, error) {
	return t.gate.CommandApart(ctx, request, place, func(c *table.Change, at *session) (err error) {
		s := newStep(c, at)
		switch stage := at.sitting.Status().Stage; {
		case stage == sitting.Seating:
			err = directed{s}.Seat(setup)
		case stage == sitting.Ended && at.terms.Series.Over == "":
			err = s.after(at.sitting.Next(s.player()))
		default:
			c.Quiet()
			err = s.compare()
		}
		s.post().greet()
		c.AnswerWith(table.PrivateSlot(request))
		return err
	})
}

func (t contestTables) Open(ctx context.Context, guild ids.Guild, place store.Place, setup source.Setup) error {
	return t.gate.OpenApart(ctx, guild, place, func(c *table.Change, at *session) error {
		if at.sitting.Status().Stage != sitting.Seating {
			c.Quiet()
			return nil
		}
		return directed{newStep(c, at)}.Seat(setup)
	})
}

func (t contestTables) Rejoin(ctx context.Context, request *discord.Request, place store.Place) (discord.Reply, error) {
	return t.visit(ctx, request, place, func(*step) error { return nil })
}

func (t contestTables) Oversee(ctx context.Context, request *discord.Request, place store.Place) (discord.Reply, error) {
	return t.visit(ctx, request, place, func(s *step) error { return s.at.sitting.Oversee(s.player()) })
}

func (t contestTables) visit(ctx context.Context, request *discord.Request, place store.Place, act func(*step) error) (discord.Reply, error) {
	return t.gate.CommandApart(ctx, request, place, func(c *table.Change, at *session) error {
		if at.sitting.Status().Stage == sitting.Seating {
			return errMovedOn
		}
		s := newStep(c, at)
		s.post().greet()
		c.AnswerWith(table.PrivateSlot(request))
		return s.after(act(s))
	})
}

func (t contestTables) Look(ctx context.Context, place store.Place) (sitting.View, error) {
	row, err := t.db.Read(ctx).TableAt(gameName, place)
	if errors.Is(err, store.ErrNotFound) {
		return sitting.View{}, errMovedOn
	} else if err != nil {
		return sitting.View{}, err
	}
	_, at, err := t.gate.Look(ctx, row.ID)
	if err != nil {
		return sitting.View{}, err
	}
	return at.sitting.View(""), nil
}

func (t contestTables) Direct(change *table.Change, place store.Place, do func(source.Directed) error) {
	t.gate.Follow(change, place, func(c *table.Change, at *session) error { return do(directed{newStep(c, at)}) })
}
