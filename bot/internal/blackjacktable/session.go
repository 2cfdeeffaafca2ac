package blackjacktable

import (
	"context"
	"errors"
	"strings"
	"time"

	"cardroom/bot/internal/blackjacktable/screen"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/pool"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/chipstore"
	"cardroom/bot/internal/store/shoestore"
	"cardroom/bot/internal/table"
	"cardroom/games/blackjack"
	"cardroom/games/blackjack/sitting"
)

// patience is how long a table waits.
var patience = map[sitting.Wait]time.Duration{
	sitting.AwaitedMove: 45 * time.Second,
	sitting.LoneMove:    10 * time.Minute,
	sitting.OtherBets:   20 * time.Second,
	sitting.AnyBet:      30 * time.Minute,
}

// session is a [sitting.Table] as the gate needs it: with prompts, deadlines and a message.
type session struct {
	table *sitting.Table
	odds  *pool.Pool
	// refresh brings other tables up to date, in the background.
	refresh func(ids.Guild, []store.Place)
}

func (h *Tables) restore(t table.Table) (s *session, err error) {
	s = &session{&sitting.Table{}, h.odds, h.refreshLater}
	if t.Record != "" {
		s.table, err = sitting.Restore([]byte(t.Record))
	}
	return s, err
}

// salvage gives back the stakes of a table whose record is damaged. Its shoe's secret is lost with that.
func salvage(tx store.Tx, t table.Table, now store.Instant) error {
	owner := ids.User(strings.TrimPrefix(string(t.Place), string(overflowPlace(t.Guild, ""))))
	return errors.Join(chipstore.Refund(tx, t.ID, now), shoestore.DeleteOpen(tx, store.Account{Guild: t.Guild, User: owner}, t.Channel))
}

func kindOf(t table.Table) screen.Kind {
	switch {
	case t.Guild == "":
		return screen.Personal
	case t.Channel == "":
		return screen.Overflow
	}
	return screen.Open
}

func (s *session) Record() ([]byte, error) { return s.table.Record() }

func (s *session) Draw(t table.Table, _ table.Slot) discord.Message { return s.screen(t).Message() }

func (s *session) screen(t table.Table) screen.Table {
	return screen.Table{View: s.table.View(), IDs: table.IDs(t), Due: t.DueAt.Time(), Kind: kindOf(t)}
}

// apply makes one change by the rules, and has the prompt, the deadline and the message follow.
func (s *session) apply(change *table.Change, rule func(sitting.House) error) error {
	before, prompt := s.screen(change.Table()), s.table.Prompt()
	bank := bank{change, s.table.Round, map[store.Account]bool{}}
	if err := rule(house{bank, shuffler{change, ownerOf(before, change)}}); err != nil {
		return before.Refuse(sitting.User(change.User()), err)
	}
	if places, err := bank.otherTablesAffected(); err != nil {
		return err
	} else if len(places) > 0 {
		change.Tx.AfterCommit(func() { s.refresh(change.Table().Guild, places) })
	}
	if s.table.Closed() {
		change.Close()
		return nil
	}
	moved, wait := s.table.Prompt() != prompt, patience[s.table.Waits()]
	if moved {
		change.NextPrompt()
	}
	if moved || change.Table().DueAfter != wait {
		change.Wait(wait)
	}
	if s.table.Round() != before.Number {
		s.showNewRound(change, before)
	}
	return nil
}

// ownerOf is the one person who can see a table, or nobody for a channel's.
func ownerOf(t screen.Table, change *table.Change) ids.User {
	switch people := t.People(); {
	case t.Kind == screen.Open:
		return ""
	case len(people) > 0:
		return ids.User(people[0].User)
	}
	return change.User()
}

// showNewRound moves the table to the bottom of the channel, leaving the last result
// behind, unless a lone player pressed a button.
func (s *session) showNewRound(change *table.Change, last screen.Table) {
	pressed := change.Request != nil && change.Request.CustomID != ""
	if pressed && len(s.table.View().People()) == 1 || last.Kind == screen.Overflow {
		return
	}
	if last.Number > 0 {
		change.Retire(table.Public(), last.Result())
	}
	if change.Request == nil {
		change.Post(table.Public())
	} else {
		change.AnswerWith(table.Public())
	}
}

func (s *session) Expire(change *table.Change) error { return s.apply(change, s.table.TimeOut) }

func (s *session) Abandon(change *table.Change) error { return s.apply(change, s.table.Close) }

func (s *session) Forget(change *table.Change, user ids.User) error {
	return s.apply(change, func(house sitting.House) error { return s.table.Forget(house, sitting.User(user)) })
}

// Thought plays all the computers that are next in turn, so that together they cost one
// commit and one edit.
func (s *session) Thought(table.Table) *table.Thought {
	play := s.table.ComputerTurn()
	if play == nil {
		return nil
	}
	return &table.Thought{Pool: s.odds, Work: func(ctx context.Context) (table.Move, error) {
		moves, err := play(ctx)
		return table.Move(blackjack.Record{Moves: moves}.String()), err
	}}
}

func (s *session) Conclude(change *table.Change, thought table.Move) error {
	var played blackjack.Record
	if err := played.UnmarshalText([]byte(thought)); err != nil {
		return err
	}
	return s.apply(change, func(house sitting.House) error { return s.table.PlayComputers(house, played.Moves) })
}
