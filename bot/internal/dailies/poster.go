package dailies

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"log/slog"
	"time"

	"cardroom/bot/internal/ambient"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/serverstore"
)

const (
	lookEvery = time.Minute
	// betweenPosts leaves nine tenths of Discord's budget to the tables.
	betweenPosts = 200 * time.Millisecond
)

// Poster sends each server that asked for it one post a day.
type Poster struct {
	Store  *store.Store
	Client *discord.Client
	Clock  ambient.Clock
	Log    *slog.Logger
}

// Run posts until ctx ends. A day on which the bot never ran gets no post.
func (p Poster) Run(ctx context.Context) {
	for p.Clock.Sleep(ctx, lookEvery) == nil {
		if err := p.postAll(ctx); err != nil && ctx.Err() == nil {
			p.Log.Error("failed while sending the daily posts", "error", err)
		}
	}
}

func (p Poster) postAll(ctx context.Context) error {
	now := p.Clock.Now()
	today := store.DayOf(now)
	if store.OldestOpenDay(now) != today {
		return nil // yesterday's winners can still change
	}
	due, err := serverstore.PostsDue(p.Store.Read(ctx), today)
	for _, server := range due {
		err = errors.Join(err, p.post(ctx, server, today))
		if p.Clock.Sleep(ctx, betweenPosts) != nil {
			break
		}
	}
	return err
}

// post notes the day first: a crash may lose a post, but repeats none.
func (p Poster) post(ctx context.Context, server serverstore.DuePost, today store.Day) error {
	m, err := dailyPost(p.Store.Read(ctx), server.Guild, today)
	if err != nil {
		return err
	}
	if wanted, err := p.savePosted(ctx, server, today); !wanted || err != nil {
		return err
	}
	sum := sha256.Sum256([]byte(string(server.Channel) + string(today)))
	if _, err = p.Client.Post(ctx, server.Channel, m, discord.Nonce(hex.EncodeToString(sum[:10]))); err == nil {
		return nil
	}
	switch discord.Classify(err) {
	case discord.Passing, discord.RateLimited:
		// If it did arrive, the nonce keeps the next try from repeating it.
		p.Log.Warn("could not send a server's daily post; will retry", "channel", server.Channel, "error", err)
		_, err = p.savePosted(context.WithoutCancel(ctx), server, today.Before())
		return err
	case discord.ChannelGone:
		return p.Store.Write(ctx, func(tx store.Tx) error { return serverstore.StopPosts(tx, server) })
	}
	p.Log.Warn("could not send a server's daily post; the next try is tomorrow", "channel", server.Channel, "error", err)
	return nil
}

func (p Poster) savePosted(ctx context.Context, server serverstore.DuePost, day store.Day) (wanted bool, err error) {
	err = p.Store.Write(ctx, func(tx store.Tx) (err error) {
		wanted, err = serverstore.SavePosted(tx, server, day)
		return err
	})
	return wanted, err
}
