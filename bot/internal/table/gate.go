package table

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"

	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
)

// Gate is the one way to change a game's tables.
type Gate[S Session] struct {
	house *House
	game  Game[S]
}

// NewGate adds a game to the house. Do so before the house runs.
func NewGate[S Session](house *House, game Game[S]) *Gate[S] {
	house.games[game.Name] = anyGame{game.Format, func(t Table) (Session, error) { return game.Restore(t) }, game.Salvage}
	return &Gate[S]{house, game}
}

// Command makes a move at the channel's table, opening one if there is none. A table
// in the bot's DM has no server, and its [Public] message is in that DM.
func (g *Gate[S]) Command(ctx context.Context, request *discord.Request, move func(*Change, S) error) (discord.Reply, error) {
	if err := request.CheckCanPost(); err != nil {
		return discord.Reply{}, err
	}
	return g.at(ctx, request, Table{Guild: request.Guild, Place: store.Place(request.Channel), Channel: request.Channel}, move)
}

// CommandIn is Command for the table of a thread that was made for it.
func (g *Gate[S]) CommandIn(ctx context.Context, request *discord.Request, thread ids.Channel, move func(*Change, S) error) (discord.Reply, error) {
	return g.at(ctx, request, Table{Guild: request.Guild, Place: store.Place(thread), Channel: thread}, move)
}

// CommandApart is Command for a table that occupies no channel but a place of the
// game's own naming. It has private slots only.
func (g *Gate[S]) CommandApart(ctx context.Context, request *discord.Request, place store.Place,
	move func(*Change, S) error) (discord.Reply, error) {
	if err := request.CheckInServer(); err != nil {
		return discord.Reply{}, err
	}
	return g.at(ctx, request, Table{Guild: request.Guild, Place: place}, move)
}

// CommandAnew opens a table that shows in the request's channel without occupying it. Its
// place is its own id.
func (g *Gate[S]) CommandAnew(ctx context.Context, request *discord.Request, move func(*Change, S) error) (discord.Reply, error) {
	id, err := ids.Random[ids.Table](rand.Reader)
	if err = cmp.Or(err, request.CheckCanPost()); err != nil {
		return discord.Reply{}, err
	}
	return g.at(ctx, request, Table{ID: id, Guild: request.Guild, Place: store.Place(id), Channel: request.Channel}, move)
}

// OpenApart is CommandApart for a table that no person asked for.
func (g *Gate[S]) OpenApart(ctx context.Context, guild ids.Guild, place store.Place, move func(*Change, S) error) error {
	_, err := g.at(ctx, nil, Table{Guild: guild, Place: place}, move)
	return err
}

func (g *Gate[S]) at(ctx context.Context, request *discord.Request, blank Table, move func(*Change, S) error) (discord.Reply, error) {
	return g.house.pass(ctx, g.attemptAt(request, blank, move))
}

func (g *Gate[S]) attemptAt(request *discord.Request, blank Table, move func(*Change, S) error) attempt {
	return attempt{
		request: request,
		find: func(tx store.Tx) (Table, error) {
			t, err := tx.TableAt(g.game.Name, blank.Place)
			if errors.Is(err, store.ErrNotFound) {
				t = blank
				t.Game, t.Format, t.Prompt = g.game.Name, g.game.Format, 1
				t.ID, err = ids.Random[ids.Table](rand.Reader)
				t.ID = cmp.Or(blank.ID, t.ID)
			}
			return t, err
		},
		move: func(change *Change, session Session) error { return move(change, session.(S)) },
	}
}

// Press makes the move that a button, select or form stands for. A stale one
// changes nothing, and redraws its message.
func (g *Gate[S]) Press(ctx context.Context, request *discord.Request, move func(*Change, S, Move) error) (discord.Reply, error) {
	press := ParsePress(request.CustomID)
	g.house.courier.AwaitPost(ctx, store.ScreenKey{Table: press.Table, Slot: pressedSlot(request, Table{})})
	return g.house.pass(ctx, attempt{
		request: request,
		press:   press,
		find:    func(tx store.Tx) (Table, error) { return g.open(tx.Table(press.Table)) },
		move: func(change *Change, session Session) error {
			if press.Stale(change.table) {
				change.passOver()
				return nil
			}
			change.recognise(press)
			return move(change, session.(S), press.Move)
		},
	})
}

// Look reads an open table without changing it, for a hint or other slow answer.
func (g *Gate[S]) Look(ctx context.Context, id ids.Table) (Table, S, error) {
	t, err := g.open(g.house.store.Read(ctx).Table(id))
	var session Session
	if err == nil {
		session, err = g.house.restore(t)
	}
	typed, _ := session.(S)
	return t, typed, g.house.closeIfDamaged(ctx, err)
}

func (g *Gate[S]) open(t Table, err error) (Table, error) {
	if errors.Is(err, store.ErrNotFound) || err == nil && (t.Closed() || t.Game != g.game.Name) {
		return t, g.game.Gone
	}
	return t, err
}

// anyGame is a [Game] with its session's type erased.
type anyGame struct {
	format  store.Format
	restore func(Table) (Session, error)
	salvage func(store.Tx, Table, store.Instant) error
}

// Replays counts the times that a table has been rebuilt from its record.
func (h *House) Replays() int64 { return h.replays.Load() }

func (h *House) restore(t Table) (Session, error) {
	game, known := h.games[t.Game]
	if !known || t.Format > game.format {
		return nil, fmt.Errorf("table %s was stored by a newer version of Cardroom", t.ID)
	}
	h.replays.Add(1)
	session, err := game.restore(t)
	if err != nil {
		return nil, damage{t}
	}
	return session, nil
}
