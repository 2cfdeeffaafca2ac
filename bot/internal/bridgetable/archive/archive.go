package archive

import (
	"context"
	"errors"
	"time"

	"cardroom/bot/internal/ambient"
	"cardroom/bot/internal/bridgetable/screen"
	"cardroom/bot/internal/bridgetable/source"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/boardstore"
	"cardroom/games/bridge"
)

// Archive reads the boards that have ended.
type Archive struct {
	db       *store.Store
	clock    ambient.Clock
	contests source.Catalogue
	analyst  *Analyst
}

func New(db *store.Store, clock ambient.Clock, contests source.Catalogue, analyst *Analyst) *Archive {
	return &Archive{db, clock, contests, analyst}
}

// Opened is a board that one reader may see.
type Opened struct {
	*screen.Board
	Played  bridge.Board
	Guild   ids.Guild
	EndedAt time.Time
	// Players is empty for a robot, and for someone who has been erased.
	Players [4]ids.User
	// Public is unset while others have yet to play the cards.
	Public bool

	source source.Source
}

// Open returns a [discord.Refusal] for a board that is gone, or that the viewer may not see.
func (a *Archive) Open(ctx context.Context, id ids.Board, viewer ids.User) (Opened, error) {
	row, err := boardstore.Read(a.db.Read(ctx), id)
	if errors.Is(err, store.ErrNotFound) {
		return Opened{}, discord.Refusal("That board is no longer kept. `/bridge history` lists the ones that are.")
	}
	if err != nil {
		return Opened{}, err
	}
	entry, err := decode(row)
	if err != nil {
		return Opened{}, err
	}
	return a.open(ctx, row, entry, viewer)
}

func (a *Archive) open(ctx context.Context, row boardstore.Board, entry Entry, viewer ids.User) (o Opened, err error) {
	db := a.db.Read(ctx)
	if o.source, err = a.contests.Of(&source.Program{Contest: entry.Contest}); err != nil {
		return Opened{}, err
	}
	if o.Public, err = o.source.Release(db, source.Viewing{Guild: row.Guild, Number: entry.Number, Viewer: viewer, Now: a.clock.Now()}); err != nil {
		return Opened{}, err
	}
	if o.Played, err = entry.Replay(); err != nil {
		return Opened{}, errUnreadable(row.ID)
	}
	var names [4]string
	seats, err := boardstore.Seats(db, row.ID)
	for _, held := range seats {
		seat, _ := bridge.ParseSeat(held.Seat) // Keep wrote it
		o.Players[seat], names[seat] = held.User, held.Name
	}
	o.Board, o.Guild, o.EndedAt = entry.Shown(o.Played, names, o.source.Terms(entry.Number), o.Public), row.Guild, row.EndedAt.Time()
	o.Record.Date = o.EndedAt.UTC().Format("2006.01.02")
	return o, err
}
