package table

import (
	"context"
	"errors"

	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/memberstore"
	"cardroom/bot/internal/table/delivery"
)

// attempt is one move on its way through the gate.
type attempt struct {
	request *discord.Request
	press   Press
	find    func(store.Tx) (Table, error)
	move    func(*Change, Session) error
}

// ErrNothingToDo undoes a move that no person asked for, and that is not needed after all.
var ErrNothingToDo = errors.New("nothing to do")

// act makes a move that no person asked for.
func (h *House) act(ctx context.Context, id ids.Table, move func(*Change, Session) error) error {
	find := func(tx store.Tx) (Table, error) {
		t, err := tx.Table(id)
		if errors.Is(err, store.ErrNotFound) {
			err = ErrNothingToDo
		}
		return t, err
	}
	_, err := h.pass(ctx, attempt{find: find, move: move})
	if errors.Is(err, ErrNothingToDo) {
		return nil
	}
	return err
}

// committed is what is left of a change for its answer.
type committed struct {
	table    Table
	session  Session
	answer   answer
	answered func(discord.Address, error)
}

// pass commits a move, and then tells Discord.
func (h *House) pass(ctx context.Context, a attempt) (discord.Reply, error) {
	var done *committed
	err := h.store.Write(ctx, func(tx store.Tx) (err error) {
		done, err = h.apply(ctx, tx, a)
		return err
	})
	// The move's own table was sound if it got as far as its follow-ups.
	if err = h.closeIfDamaged(ctx, err); errors.Is(err, ErrDamaged) && done != nil {
		return h.pass(ctx, a)
	}
	if a.request != nil {
		err = h.explainUnsaved(err)
	}
	if err != nil {
		return discord.Reply{}, err
	}
	return h.reply(ctx, done), nil
}

// apply replays the table once. The same session is then drawn for every message.
func (h *House) apply(ctx context.Context, tx store.Tx, a attempt) (*committed, error) {
	change, session, err := h.load(tx, a)
	if err != nil {
		return nil, err
	}
	before := change.summaries(change.table, session)
	if err := a.move(change, session); err != nil {
		return nil, err
	}
	change.settleAnswer(a.press)
	change.follow(before, change.summaries(change.table, session), change.quiet)
	thought := thoughtOf(change.table, session)
	if err := h.save(change, session, thought != nil); err != nil {
		return nil, err
	}
	rows, err := change.save(tx)
	done := &committed{table: change.table, session: session, answer: change.answer}
	tx.AfterCommit(func() {
		done.answered = h.courier.Deliver(ctx, delivery.Commit{
			Table: done.table, Screens: rows, Last: change.last, Cause: change.User(),
			Draw:     func(slot Slot) (discord.Message, error) { return session.Draw(done.table, slot), nil },
			Answered: done.answer.slot, AnswerIsNew: done.answer.isNew,
		})
		h.thinker.consider(done.table, thought)
	})
	if err != nil {
		return nil, err
	}
	return done, h.applyFollowUps(ctx, tx, change.followUps)
}

// explainUnsaved tells a player what the database's failure means for their move.
func (h *House) explainUnsaved(err error) error {
	switch {
	case errors.Is(err, store.ErrNotSaved) && h.store.Displaced() != "":
		return discord.Refusal("I could not save that, so it did not count. My database needs attention: tell whoever hosts this bot.")
	case errors.Is(err, store.ErrNotSaved):
		h.log.Error("a move was not saved", "error", err)
		return discord.Refusal("I could not save that, so it did not count. Try again in a moment.")
	case errors.Is(err, store.ErrMaybeSaved):
		h.log.Error("a move may not have been saved", "error", err)
		return discord.Refusal("I lost touch with my database while saving that, so it may or may not have counted. " +
			"Give me a moment, then look at the table before you try again.")
	}
	return err
}

func (h *House) load(tx store.Tx, a attempt) (*Change, Session, error) {
	t, err := a.find(tx)
	if err != nil {
		return nil, nil, err
	}
	session, err := h.restore(t)
	if err != nil {
		return nil, nil, err
	}
	t.Version++
	change := &Change{Tx: tx, Now: h.world.Clock.Now(), Request: a.request, table: t, secrets: h.world.Secrets}
	if change.screens, err = loadScreens(tx, t, store.At(change.Now)); err != nil {
		return nil, nil, err
	}
	return change, session, change.receive()
}

// receive acts on an interaction once only, and notes what it tells of the user
// and the channel.
func (c *Change) receive() error {
	request := c.Request
	if request == nil {
		return nil
	}
	first, err := c.Tx.ClaimInteraction(request.ID, store.At(c.Now))
	switch {
	case err != nil:
		return err
	case !first:
		return discord.ErrRedelivered
	case request.Guild != c.table.Guild:
		return memberstore.Add(c.Tx, c.table.Guild, request.User.ID, request.User.Name)
	}
	c.table.TextOnly = !request.CanAttach()
	return memberstore.Save(c.Tx, request.Guild, request.User.ID, request.User.Name)
}

func (h *House) save(change *Change, session Session, thinking bool) error {
	record, err := session.Record()
	if err != nil {
		return err
	}
	t := &change.table
	t.Record, t.Format, t.Thinking, t.UpdatedAt = string(record), h.games[t.Game].format, thinking, store.At(change.Now)
	if err := change.Tx.SaveTable(*t); err != nil || !t.Closed() {
		return err
	}
	return change.Tx.CloseTable(t.ID)
}

func (h *House) reply(ctx context.Context, done *committed) discord.Reply {
	slot, draw := done.answer.slot, done.answer.draw
	switch {
	case done.answer.reply != nil:
		return done.answer.reply()
	case slot == Slot{}:
		return discord.Reply{}
	case draw == nil:
		draw = done.session.Draw
	}
	send := discord.Update
	switch {
	case !done.answer.isNew:
	case slot.Kind == delivery.Panel:
		// A panel is best below the public message that the same change posts.
		h.courier.AwaitPost(ctx, store.ScreenKey{Table: done.table.ID, Slot: Public()})
		send = discord.Private
	default:
		send = discord.Public
	}
	return send(draw(done.table, slot)).Then(done.answered)
}
