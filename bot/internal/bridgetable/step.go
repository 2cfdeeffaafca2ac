package bridgetable

import (
	"errors"
	"slices"

	"cardroom/bot/internal/bridgetable/agreements"
	"cardroom/bot/internal/bridgetable/archive"
	"cardroom/bot/internal/bridgetable/screen"
	"cardroom/bot/internal/bridgetable/source"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/table"
	"cardroom/games/bridge/sitting"
)

// step is one change to a table. It carries out what the sitting asks for.
type step struct {
	change *table.Change
	at     *session
	// before is the table as its messages show it.
	before session
	// cleared is set once the last board's messages have been put away, and dealt once
	// there is a new one.
	cleared, dealt bool
}

func newStep(c *table.Change, at *session) *step { return &step{change: c, at: at, before: *at} }

func (s *step) post() post   { return post{s} }
func (s *step) clock() clock { return clock{s.change, s.at} }

func (s *step) player() sitting.Player { return sitting.Player(s.change.User()) }

// after carries on from one of the sitting's acts, unless it was refused.
func (s *step) after(refusal error) error {
	if refusal != nil {
		return discord.Refuse(refusal)
	}
	return s.carryOn()
}

// carryOn goes as far as the next thing that the table must wait for.
func (s *step) carryOn() error {
	var changed, prompted, closed bool
	for e := s.at.sitting.TakeEffects(); e != (sitting.Effects{}); e = s.at.sitting.TakeEffects() {
		changed, prompted, closed = true, prompted || e.Prompted, closed || e.Closed
		if err := s.carryOut(e); err != nil {
			return err
		}
	}
	switch status := s.at.sitting.Status(); {
	case !changed:
		s.change.Quiet()
		return nil
	case closed:
		s.clock().dismissReminder()
		s.change.Close()
	case s.change.Table().Closed():
		return nil
	case prompted:
		s.change.NextPrompt()
		s.clock().restart()
	case !status.Stage.Live() && !status.Asking:
		s.clock().restart()
	}
	if err := s.useCards(); err != nil {
		return err
	}
	return s.post().followSeats()
}

func (s *step) carryOut(e sitting.Effects) error {
	if e.Ended {
		if err := s.finish(); err != nil {
			return err
		}
	}
	switch status := s.at.sitting.Status(); {
	case e.Closed:
	case e.WantsReplay:
		return s.replay()
	case e.WantsBoard:
		return s.deal()
	case e.Ended && status.Rules.Strict && status.Seats.People() == nil:
		return s.robotsGoOn()
	}
	return nil
}

// robotsGoOn presses Next board at a contest's table that has nobody to do so.
func (s *step) robotsGoOn() error {
	if s.at.terms.Series.Over == "" {
		err := s.deal()
		if _, refused := errors.AsType[discord.Refusal](err); !refused {
			return err
		}
	}
	if !s.at.terms.Hosted {
		s.at.sitting.Close()
	}
	return nil
}

func (s *step) deal() error {
	board, err := s.at.boards.Deal(s.change, s.at.sitting.View(""))
	if err != nil {
		return err
	}
	s.at.terms = s.at.boards.Terms(board.Number)
	return s.begin(board)
}

func (s *step) replay() error {
	again, err := source.NewBoard(0)
	if err != nil {
		return err
	}
	again.Log, again.Seed, again.Commentary = *s.at.sitting.Record().Board, s.at.Origin.Seed, s.at.Origin.Commentary
	again.Ranked = false
	return s.begin(again)
}

func (s *step) begin(board source.Board) error {
	s.post().putAway()
	s.at.Serial++
	s.at.Origin, s.at.Analysis, s.at.Standing, s.dealt = board.Origin, nil, nil, true
	return s.at.sitting.Deal(s.player(), board.Log)
}

// useCards reads the players' convention cards for a new board, or a new player.
func (s *step) useCards() error {
	status := s.at.sitting.Status()
	if !status.Stage.Live() || !s.dealt && slices.Equal(status.Seats.People(), s.before.sitting.Status().Seats.People()) {
		return nil
	}
	cards, err := agreements.AtTable(s.change.Tx.Reader, status.Seats)
	before := s.at.sitting.Record().Board.Cards
	if s.at.sitting.UseCards(cards); !s.dealt && s.at.sitting.Record().Board.Cards != before {
		s.change.NextPrompt() // any hint was for the old card
	}
	return err
}

// finish archives a board that has just ended, and gives a contest its result.
func (s *step) finish() error {
	view, t := s.at.sitting.View(""), s.change.Table()
	board := source.Board{Log: view.Finished.Log, Origin: s.at.Origin}
	if err := archive.Keep(s.change.Tx, t.Guild, store.At(s.change.Now), archive.Entry{Board: board, Channel: t.Channel}, *view.Finished); err != nil {
		return err
	}
	contest, shared := s.at.boards.(source.Contest)
	if !shared {
		return nil
	}
	finished := source.Finished{Board: board, Seats: view.Seats}
	if result, scored := view.Finished.Board.Result(); scored {
		finished.Result = &result
	}
	if err := contest.Finish(s.change, finished); err != nil {
		return err
	}
	return s.compare()
}

// compare looks up how an ended board stands in its contest by now.
func (s *step) compare() error {
	contest, compared := s.at.boards.(source.Compared)
	status := s.at.sitting.Status()
	if !compared || status.Stage != sitting.Ended || status.Seats.People() == nil {
		return nil
	}
	field, err := contest.Field(s.change.Tx.Reader, s.change.Table().Guild, s.at.sitting.Record().Board.Number)
	for _, placed := range field {
		if placed.Board == s.at.Origin.ID {
			s.at.Standing = &screen.Standing{Percent: placed.Percent, Others: len(field) - 1}
		}
	}
	if totalled, adds := contest.(source.Totalled); adds && err == nil && s.at.Standing != nil && s.at.terms.Series.Over != "" {
		player := ids.User(status.Seats.People()[0])
		s.at.Standing.Day, err = totalled.Day(s.change.Tx.Reader, store.Account{Guild: s.change.Table().Guild, User: player})
	}
	return err
}

// open sets the table up afresh.
func (s *step) open(host ids.User, seats sitting.Seats, program source.Program, keepSheet bool) error {
	s.post().putAway()
	s.at.Program, s.at.Origin = program, source.Origin{}
	s.at.Serial++
	if err := s.at.followProgram(0); err != nil {
		return err
	}
	s.at.sitting.Open(sitting.Player(host), seats, s.at.terms.Rules, keepSheet)
	return s.carryOn()
}
