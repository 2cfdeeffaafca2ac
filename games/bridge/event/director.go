package event

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

func (e *Event) directs(player Player) bool {
	return player != "" && slices.Contains(e.s.Directors[:], player)
}

// teaches reports whether a person may see every hand: a director of a class who is not
// playing in it.
func (e *Event) teaches(player Player) bool {
	_, placed := placeOf(e.s.Pairs, player)
	return e.s.Conditions.Format == Class && e.directs(player) && !placed
}

func (e *Event) checkDirecting(by Player) error {
	if !e.directs(by) {
		return errDirectorOnly
	}
	return e.checkPlaying()
}

// Appoint names the second director, in place of any other.
func (e *Event) Appoint(by, second Player) error {
	switch former := e.s.Directors[1]; {
	case by == "" || by != e.s.Directors[0]:
		return errFirstDirector
	case e.s.Stage.Over():
		return errOver
	case second == by:
		return Refusal("you direct this event already. Name somebody else")
	case second != former && e.s.Stage == Playing && e.teaches(former):
		e.remember(former, Place{})
	}
	e.s.Directors[1] = second
	return nil
}

// Start closes the entries and seats the first round. Robots fill what is left of a
// table, and make up two tables for pairs or teams.
func (e *Event) Start(by Player, now Instant) error {
	switch {
	case !e.directs(by):
		return errDirectorOnly
	case e.s.Stage.Over():
		return errOver
	case e.s.Stage == Playing:
		return Refusal("this event has started already")
	}
	return e.start(now)
}

// AddTime puts more on the round's clock.
func (e *Event) AddTime(by Player, more Seconds, now Instant) error {
	if err := e.checkDirecting(by); err != nil {
		return err
	}
	due := max(e.s.Due, now).after(more)
	if more < 1 || due > now.after(longestWait) {
		return Refusal(fmt.Sprintf("the clock can be put back, but never show more than %d days", longestWait/day))
	}
	e.s.Due = due
	e.announce(Notice{Kind: TimeAdded, By: by, Added: more})
	return nil
}

// EndRound ends a round before its time, and with the last round the event. A board that
// was not played is an average plus for both sides, where the clock would have given an
// average, unless one of them has kept the table waiting.
func (e *Event) EndRound(by Player, round int, now Instant) error {
	if err := e.checkDirecting(by); err != nil {
		return err
	}
	if round != e.s.Round {
		return Refusal(fmt.Sprintf("round %d has ended already", round))
	}
	e.endRound(AveragePlus, now)
	for i := range e.s.News {
		e.s.News[i].By = by
	}
	return nil
}

// Move takes every table of a class to a board, and leaves time to play on from there.
func (e *Event) Move(by Player, board int, now Instant) error {
	if err := e.checkDirecting(by); err != nil {
		return err
	}
	if e.s.Conditions.Format != Class {
		return errClassOnly
	}
	if err := e.checkBoard(1, board); err != nil {
		return err
	}
	for i := range e.s.Tables {
		e.s.Tables[i].Board = board
	}
	e.Postpone(now.after(e.s.Conditions.Pace * Seconds(e.s.Conditions.Boards-board+1)))
	e.announce(Notice{Kind: Moved, By: by, Board: board})
	return nil
}

// Adjust replaces a table's score on a board that everyone may see, until an hour after
// the event has finished.
func (e *Event) Adjust(by Player, table, board int, outcome Outcome, reason string) error {
	reason = strings.TrimSpace(reason)
	i := e.resultAt(table, board)
	switch {
	case !e.directs(by):
		return errDirectorOnly
	case e.s.Stage.Over() && e.s.Due == 0:
		return errCorrectionOver
	case board < 1 || board > e.s.Conditions.Boards:
		return errNoSuchBoard
	case !e.shown()[board]:
		return errStillInPlay
	case i < 0:
		return errNoResult
	case outcome.Artificial() && (!outcome.Awards[0].isAverage() || !outcome.Awards[1].isAverage()):
		return errCannotAdjust
	case reason == "":
		return errNoReason
	case utf8.RuneCountInString(reason) > MaxText:
		return Refusal(fmt.Sprintf("keep the reason within %d characters", MaxText))
	}
	e.s.Results[i].Outcome, e.s.Results[i].Reason = outcome, reason
	e.announce(Notice{Kind: Adjusted, By: by, Table: table, Board: board})
	return nil
}

// Cancel ends the event without a ranking.
func (e *Event) Cancel(by Player) error {
	switch {
	case !e.directs(by):
		return errDirectorOnly
	case e.s.Stage.Over():
		return errOver
	}
	e.stop(Notice{Kind: CalledOff, By: by})
	return nil
}
