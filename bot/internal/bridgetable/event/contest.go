package event

import (
	"errors"
	"fmt"

	"cardroom/bot/internal/bridgetable/event/pages"
	"cardroom/bot/internal/bridgetable/screen"
	"cardroom/bot/internal/bridgetable/source"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/boardstore"
	"cardroom/bot/internal/table"
	"cardroom/games/bridge/event"
	"cardroom/games/bridge/sitting"
)

const errStillSecret discord.Refusal = "That board is still being played in an event. You can see it once you have finished it, or every table has."

// contest is an event, as one of its tables or boards sees it.
type contest struct {
	gate    *table.Gate[*session]
	program *source.Program
	assignment
}

func (c *contest) id() ids.Table { return ids.Table(c.program.Contest.Key) }

func (c *contest) Terms(number int) source.Terms {
	buttons, format := pages.IDs{Event: c.id()}, c.Conditions.Format
	terms := source.Terms{
		Rules:  c.Conditions.TableRules(),
		Series: screen.Series{Title: fmt.Sprint("Event board ", number), Traveller: buttons.Traveller(number)},
	}
	if c.Table == 0 {
		return terms
	}
	terms.SendsHands, terms.Hosted = !c.Alone, true
	terms.Patience, terms.Pause = duration(c.Conditions.Patience()), duration(c.Conditions.Pause())
	series := &terms.Series
	series.Title, series.MyHand = fmt.Sprintf("Board %d of %d", number, c.Conditions.Boards), buttons.MyHand()
	series.Topic = pages.Station(c.Conditions, c.Round, c.Rounds, c.Table, c.Due)
	if series.Late = pages.RoundOver(c.Conditions, c.Round, c.Rounds); c.Last {
		series.Over = pages.TableDone(format, c.Round < c.Rounds)
	}
	return terms
}

func (c *contest) Deal(change *table.Change, at sitting.View) (source.Board, error) {
	if c.GoTo == 0 {
		if err := c.findNext(change, at); err != nil {
			return source.Board{}, err
		}
	}
	next, err := readBoard(change.Tx.Reader, c.id(), c.GoTo)
	if err != nil {
		return source.Board{}, err
	}
	c.GoTo = 0
	c.storeIn(c.program)
	b, err := next.Board()
	b.Secret, b.Contest, b.Ranked = next.Secret, c.program.Contest, next.Secret != "" && c.Conditions.Format != event.Class
	return b, err
}

// findNext is for a table that goes on by itself.
func (c *contest) findNext(change *table.Change, at sitting.View) error {
	found, err := load(change.Tx.Reader, c.id())
	if err != nil {
		return err
	}
	v := found.Event.View("")
	if v.Round != c.Round || c.Table > len(v.Tables) {
		return discord.Refusal(pages.RoundOver(c.Conditions, c.Round, c.Rounds))
	}
	t := v.Tables[c.Table-1]
	if t.Next == 0 {
		return discord.Refusal(pages.TableDone(c.Conditions.Format, c.Round < c.Rounds))
	}
	// The event may hear of the board that has just ended only after this change.
	t.Done = append(t.Done, at.Board.Number)
	c.send(v, t, t.Next)
	c.tell(change, func(change *table.Change, at *session) error {
		if c.Conditions.Format != event.Class {
			change.Quiet()
		}
		return at.Event.Deal(t.Number, t.Next)
	})
	return nil
}

// tell makes an act of the event's, once a table's change is saved.
func (c *contest) tell(first *table.Change, act func(*table.Change, *session) error) {
	c.gate.Follow(first, store.Place(c.id()), func(change *table.Change, at *session) error {
		return at.apply(change, func() error { return act(change, at) })
	})
}

func (c *contest) Finish(change *table.Change, f source.Finished) error {
	if f.Result == nil {
		return errors.New("an event's board ended without a result")
	}
	outcome := event.Outcome{Contract: f.Result.Contract, Tricks: f.Result.Tricks, ScoreNS: f.Result.ScoreNS()}
	if played, err := f.Replay(); err != nil {
		return errors.New("an event's board does not replay")
	} else if cards := played.Played(); len(cards) > 0 {
		outcome.Lead = cards[0]
	}
	c.tell(change, func(change *table.Change, at *session) error {
		return at.Event.Score(c.Table, f.Number, outcome, string(f.ID), instant(change.Now))
	})
	return boardstore.CountInStats(change.Tx, f.ID, false)
}

func (c *contest) Away(change *table.Change, user ids.User) {
	c.tell(change, func(_ *table.Change, at *session) error {
		at.Event.MarkAway(event.Player(user))
		return nil
	})
}

func (c *contest) Unreached(change *table.Change, user ids.User) {
	c.tell(change, func(change *table.Change, at *session) error {
		if at.missedLately(event.Player(user), c.Round) {
			change.Quiet()
		}
		at.missed(event.Player(user), c.Round)
		return nil
	})
}

// Release has nothing to hide of an event that is no longer running.
func (c *contest) Release(db store.Reader, v source.Viewing) (public bool, err error) {
	found, err := loadRunning(db, c.id())
	switch {
	case errors.Is(err, errGone):
		return true, nil
	case err != nil:
		return false, err
	case !found.Event.View(event.Player(v.Viewer)).MaySee(v.Number):
		return false, errStillSecret
	}
	return found.Event.View("").MaySee(v.Number), nil
}
