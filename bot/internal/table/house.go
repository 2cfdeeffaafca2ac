package table

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"

	"cardroom/bot/internal/ambient"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/serverstore"
	"cardroom/bot/internal/table/delivery"
)

// House holds every game's tables. An idle table is only rows in the database.
type House struct {
	store   *store.Store
	world   ambient.World
	log     *slog.Logger
	games   map[store.Game]anyGame
	courier *delivery.Courier
	thinker *thinker
	sweeper *sweeper
	replays atomic.Int64
	// services run beside the tables for as long as the house does.
	services []func(context.Context)

	// open ends when the house has stopped, and with it all background work.
	open       context.Context
	shut       context.CancelFunc
	mu         sync.Mutex
	background sync.WaitGroup
}

func NewHouse(db *store.Store, client *discord.Client, world ambient.World, log *slog.Logger) *House {
	h := &House{store: db, world: world, log: log, games: map[store.Game]anyGame{}}
	h.open, h.shut = context.WithCancel(context.Background())
	h.courier = delivery.NewCourier(db, client, h, world.Clock, log)
	h.sweeper, h.thinker = &sweeper{house: h}, &thinker{house: h, running: map[ids.Table]*thinking{}}
	return h
}

// Go runs background work, unless the house has stopped.
func (h *House) Go(work func(context.Context)) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.open.Err() == nil {
		h.background.Go(func() { work(h.open) })
	}
}

// AddService adds work that runs from [House.Run] until the house closes.
func (h *House) AddService(service func(context.Context)) { h.services = append(h.services, service) }

// Close gives unsent messages a moment, and stops all background work. What is
// left over is found in the database at the next start.
func (h *House) Close() {
	h.courier.Drain()
	h.mu.Lock()
	h.shut()
	h.mu.Unlock()
	h.background.Wait()
}

// Forget takes a user out of every table, settling their part first. It looks again
// afterwards, since an event's next round may have seated them meanwhile.
func (h *House) Forget(ctx context.Context, user ids.User) error {
	var visited []ids.Table
	for {
		tables, err := h.store.Read(ctx).TablesNaming(user)
		tables = slices.DeleteFunc(tables, func(id ids.Table) bool { return slices.Contains(visited, id) })
		if err != nil || len(tables) == 0 {
			return err
		}
		for _, id := range tables {
			err = errors.Join(err, h.forgetAt(ctx, id, user))
		}
		if err != nil {
			return err
		}
		visited = append(visited, tables...)
	}
}

// GuildJoined saves a server from being pruned, if the bot had left it.
func (h *House) GuildJoined(ctx context.Context, guild ids.Guild) {
	departed, err := serverstore.HasDeparted(h.store.Read(ctx), guild)
	if departed {
		err = h.store.Write(ctx, func(tx store.Tx) error { return serverstore.CancelDeparture(tx, guild) })
	}
	h.report("noting a server", err)
}

// GuildLeft settles and closes a server's tables.
func (h *House) GuildLeft(ctx context.Context, guild ids.Guild) {
	tables, err := h.store.Read(ctx).OpenTablesInGuild(guild)
	h.report("closing a server's tables", errors.Join(err, h.abandonAll(ctx, tables),
		h.store.Write(ctx, func(tx store.Tx) error { return serverstore.SaveDeparture(tx, guild, h.now()) })))
}

// ChannelDeleted settles and closes a channel's tables.
func (h *House) ChannelDeleted(ctx context.Context, channel ids.Channel) {
	tables, err := h.store.Read(ctx).OpenTablesInChannel(channel)
	h.report("closing a channel's tables", errors.Join(err, h.abandonAll(ctx, tables)))
}

// DMRefused tells a table that Discord would not take a user's direct message.
func (h *House) DMRefused(ctx context.Context, id ids.Table, user ids.User) {
	h.report("noting an unreached player", h.act(ctx, id, func(change *Change, session Session) error {
		messenger, cares := session.(DirectMessenger)
		if !cares {
			return ErrNothingToDo
		}
		messenger.Unreached(change, user)
		return nil
	}))
}

// Draw makes one of a table's messages from its record.
func (h *House) Draw(t Table, slot Slot) (discord.Message, error) {
	session, err := h.restore(t)
	if err != nil {
		return discord.Message{}, err
	}
	return session.Draw(t, slot), nil
}

// Sending is the number of tables whose messages are being brought up to date.
func (h *House) Sending() int { return h.courier.Sending() }

func abandon(change *Change, session Session) error {
	if change.table.Closed() {
		return ErrNothingToDo
	}
	if err := session.Abandon(change); err != nil {
		return err
	}
	change.Close()
	for slot := range change.rows {
		if !delivery.InDM(slot) {
			change.Vacate(slot)
		}
	}
	return nil
}

func (h *House) abandonAll(ctx context.Context, tables []ids.Table) (err error) {
	for _, id := range tables {
		err = errors.Join(err, h.act(ctx, id, abandon))
	}
	return err
}

func (h *House) now() store.Instant { return store.At(h.world.Clock.Now()) }

// report logs a failure of background work, unless it was only the house stopping.
func (h *House) report(doing string, err error) {
	if err != nil && !errors.Is(err, context.Canceled) {
		h.log.Error("failed while "+doing, "error", err)
	}
}
