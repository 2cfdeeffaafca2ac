package bot

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"cardroom/bot/internal/ambient"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/dailystore"
	"cardroom/bot/internal/store/retention"
	"cardroom/bot/internal/store/serverstore"
	"cardroom/bot/internal/table"
)

const (
	tidyEvery  = 5 * time.Minute
	pruneEvery = time.Hour
)

// housekeeper deletes what docs/privacy.md says is no longer kept, and keeps the
// daily's totals up to date.
type housekeeper struct {
	db      *store.Store
	house   *table.House
	gateway *discord.Gateway
	clock   ambient.Clock
	log     *slog.Logger
}

// run waits before it prunes, so that a server that took the bot back while it was
// down is heard from first.
func (h housekeeper) run(ctx context.Context) {
	h.report(ctx, errors.Join(retention.FinishErasures(ctx, h.db), dailystore.AddUp(ctx, h.db, h.clock.Now())))
	var pruned time.Time
	for h.clock.Sleep(ctx, tidyEvery) == nil {
		if !h.gateway.Connected() {
			continue
		}
		if pruned.IsZero() {
			h.checkFile(ctx)
		}
		err := errors.Join(retention.ForgetInteractions(ctx, h.db, h.clock.Now()), retention.FinishErasures(ctx, h.db), dailystore.AddUp(ctx, h.db, h.clock.Now()))
		if now := h.clock.Now(); now.Sub(pruned) >= pruneEvery {
			pruned, err = now, errors.Join(err, h.reconcileGuilds(ctx), h.prune(ctx))
		}
		h.report(ctx, err)
	}
}

func (h housekeeper) checkFile(ctx context.Context) {
	if err := h.db.CheckRest(ctx); err != nil && ctx.Err() == nil {
		h.log.Error("the database failed its check", "error", err)
	}
}

func (h housekeeper) report(ctx context.Context, err error) {
	if err != nil && ctx.Err() == nil {
		h.log.Error("failed while deleting old data", "error", err)
	}
}

// reconcileGuilds finds the servers that removed the bot while it was not listening, and
// those whose removal was noted after they had taken it back.
func (h housekeeper) reconcileGuilds(ctx context.Context) error {
	served, servedErr := serverstore.Served(h.db.Read(ctx))
	for _, guild := range served {
		if h.gateway.Absent(guild) {
			h.house.GuildLeft(ctx, guild)
		}
	}
	departed, err := serverstore.Departed(h.db.Read(ctx))
	for _, guild := range departed {
		if h.gateway.Present(guild) {
			h.house.GuildJoined(ctx, guild)
		}
	}
	return errors.Join(servedErr, err)
}

func (h housekeeper) prune(ctx context.Context) error {
	rows, err := retention.Prune(ctx, h.db, h.clock.Now())
	if rows > 0 {
		h.log.Info("deleted old data", "rows", rows)
	}
	return err
}
