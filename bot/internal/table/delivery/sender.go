package delivery

import (
	"context"
	"errors"
	"log/slog"

	"cardroom/bot/internal/ambient"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/panics"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/memberstore"
)

// sender makes single attempts at messages. It keeps no state of theirs.
type sender struct {
	store  *store.Store
	client *discord.Client
	tables Tables
	clock  ambient.Clock
	log    *slog.Logger
	// drawing bounds the pictures that are drawn at once.
	drawing chan struct{}
}

// send is one attempt to bring a message up to date.
type send struct {
	table store.Table
	row   store.Screen
	draw  func(store.Slot) (discord.Message, error)
	last  *discord.Message
	// lastTry gives up if a permission is still missing.
	lastTry bool
}

// send returns an error only if the same is worth trying again.
func (s sender) send(ctx context.Context, job send) (result, error) {
	r := result{
		slot: job.row.Slot, nonce: job.row.Nonce, version: job.table.Version, outcome: uncertain,
		at: addressOf(job.row, store.At(s.clock.Now())),
	}
	attempt, onGivingUp := s.redraw, givenUp
	if lastTask(r.slot) != "" {
		attempt, onGivingUp = s.finish, dropped
	}
	err := panics.Catch(func() error { return attempt(ctx, job, &r) })
	if errors.Is(err, panics.ErrCaught) || job.lastTry && discord.Classify(err) == discord.Forbidden {
		s.report("updating a message", err)
		r.outcome, err = onGivingUp, nil
	}
	return r, err
}

func (s sender) redraw(ctx context.Context, job send, r *result) error {
	if r.at.Hook == "" && r.slot.Kind == Panel {
		r.outcome = dropped
		return nil
	}
	m, err := job.draw(r.slot)
	if err != nil {
		s.report("drawing a table", err)
		r.outcome = givenUp
		return nil
	}
	m = s.prepare(m, job)
	if r.at.Hook == "" && r.at.Message == "" {
		// A repeated nonce gives back the first post, which may be that old.
		r.isNew, r.version = true, job.row.Opened
		r.at, err = s.post(ctx, job, m)
	} else {
		r.at.Message, err = s.client.Edit(ctx, r.at, m)
	}
	if r.outcome = outcomeOf(err, *r, job.table.Closed()); r.outcome == uncertain {
		return err
	}
	s.tellTable(ctx, job.table, *r, err)
	return nil
}

// finish deletes a message that has left its slot, or gives it its last edit.
func (s sender) finish(ctx context.Context, job send, r *result) (err error) {
	kind := origin(r.slot).Kind
	switch {
	case r.at.Hook == "" && (r.at.Message == "" || kind == Panel):
	case lastTask(r.slot) == toDelete:
		err = s.client.Delete(ctx, r.at)
	case job.last != nil:
		_, err = s.client.Edit(ctx, r.at, s.prepare(*job.last, job))
	case kind != Public: // a restart has lost its last words, but it must not go on claiming a turn
		_, err = s.client.Edit(ctx, r.at, discord.Text("This message is out of date."))
	}
	switch trouble := discord.Classify(err); {
	case err != nil && (trouble == discord.Passing || trouble == discord.RateLimited):
		return err
	case trouble == discord.HookDead && r.at.Hook != "":
		r.outcome = hookDead
	default:
		r.outcome = dropped
	}
	return nil
}

// prepare has a picture wait its turn. One bridge move redraws four messages, which
// must not take every core from the answers that people are waiting for.
func (s sender) prepare(m discord.Message, job send) discord.Message {
	if m.Picture == nil || job.table.TextOnly && !InDM(job.row.Slot) {
		m.Picture = nil
		return m
	}
	queued, draw := *m.Picture, m.Picture.Draw
	queued.Draw = func() []byte {
		s.drawing <- struct{}{}
		defer func() { <-s.drawing }()
		return draw()
	}
	m.Picture = &queued
	return m
}

func (s sender) post(ctx context.Context, job send, m discord.Message) (at discord.Address, err error) {
	at.Channel = job.table.Channel
	if InDM(job.row.Slot) {
		if at.Channel, err = s.dmChannel(ctx, job.row.User); err != nil {
			return at, err
		}
	}
	at.Message, err = s.client.Post(ctx, at.Channel, m, discord.Nonce(job.row.Nonce))
	return at, err
}

func (s sender) dmChannel(ctx context.Context, user ids.User) (ids.Channel, error) {
	inbox, err := memberstore.ReadInbox(s.store.Read(ctx), user)
	if err != nil || inbox.Channel != "" {
		return inbox.Channel, err
	}
	channel, err := s.client.OpenDM(ctx, user)
	if err != nil {
		return "", err
	}
	return channel, s.store.Write(ctx, func(tx store.Tx) error { return memberstore.SaveDMChannel(tx, user, channel) })
}

// outcomeOf decides what a failure means for a slot. An edit that cannot work falls
// back from the hook to the channel, and from there to a new message.
func outcomeOf(err error, r result, closed bool) outcome {
	if err == nil {
		return delivered
	}
	switch trouble := discord.Classify(err); {
	case trouble == discord.Passing, trouble == discord.RateLimited:
		return uncertain
	case trouble == discord.ChannelGone:
		return dropped
	case r.at.Hook != "" && trouble != discord.MessageLost:
		return hookDead
	case trouble == discord.Forbidden && !InDM(r.slot):
		return uncertain
	case r.isNew && r.slot.Kind == Public:
		return givenUp
	case r.isNew, closed, trouble == discord.DMRefused:
		return dropped
	}
	return lost
}

// tellTable passes on a failure that the table must know about.
func (s sender) tellTable(ctx context.Context, t store.Table, r result, cause error) {
	trouble := discord.Classify(cause)
	if trouble == discord.Rejected {
		s.log.Error("Discord rejected a message", "table", t.ID, "kind", r.slot.Kind, "error", cause)
	}
	switch {
	case r.outcome == dropped && InDM(r.slot):
		if trouble == discord.ChannelGone {
			s.report("forgetting a DM", s.store.Write(ctx, func(tx store.Tx) error { return memberstore.SaveDMChannel(tx, r.slot.User, "") }))
		}
		s.tables.DMRefused(ctx, t.ID, r.slot.User)
	case trouble == discord.ChannelGone && t.Channel != "":
		s.tables.ChannelDeleted(ctx, t.Channel)
	}
}

func (s sender) report(doing string, err error) {
	if err != nil && !errors.Is(err, context.Canceled) {
		s.log.Error("failed while "+doing, "error", err)
	}
}
