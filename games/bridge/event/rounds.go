package event

import (
	"slices"

	"cardroom/games/bridge"
)

// corrections is how long a finished event's scores can be adjusted (Law 79C asks for 30 minutes).
const corrections = hour

type table struct {
	Pairs meeting `json:"pairs"`
	// Board is the last that it was dealt.
	Board int `json:"board,omitempty"`
	// Late has the sides that have kept it waiting.
	Late [2]bool `json:"late,omitzero"`
}

func (e *Event) start(now Instant) error {
	switch format := e.s.Conditions.Format; {
	case format == Open:
		e.addOpenTable(Pair{}) // the robots give the first to play a comparison
	case len(e.s.Entries) == 0:
		return errNobodyEntered
	case format == Teams:
		e.s.Pairs, _ = teamsOf(e.s.Entries)
	case format == Class:
		e.s.Pairs = withRobots(pairsOf(e.s.Entries), 1)
	default:
		e.s.Pairs = withRobots(pairsOf(e.s.Entries), 2)
	}
	e.s.Stage, e.s.News = Playing, nil
	if e.s.Conditions.Format == Open {
		e.s.Round, e.s.Due = 1, now.after(e.s.Conditions.Length)
		return nil
	}
	e.s.Entries = nil
	e.beginRound(now)
	return nil
}

func (e *Event) rounds() (rounds int, swiss bool) {
	if e.s.Conditions.Format != Pairs || e.s.Pairs == nil {
		return 1, false
	}
	return roundsFor(len(e.s.Pairs), e.s.Conditions.Boards)
}

// boards are those of the present round.
func (e *Event) boards() (first, last int) {
	rounds, _ := e.rounds()
	return boardsOf(max(e.s.Round, 1), rounds, e.s.Conditions.Boards)
}

func (e *Event) beginRound(now Instant) {
	e.s.Round++
	e.s.Tables = nil
	for _, m := range e.movement() {
		e.s.Tables = append(e.s.Tables, table{Pairs: m})
	}
	first, last := e.boards()
	e.s.Due = now.after(e.s.Conditions.Pace * Seconds(last-first+1))
	e.forgetRound()
}

func (e *Event) movement() (meetings []meeting) {
	switch _, swiss := e.rounds(); {
	case e.s.Conditions.Format == Teams:
		return []meeting{{1, 3}, {4, 2}}
	case e.s.Conditions.Format == Class:
		for pair := 1; pair < len(e.s.Pairs); pair += 2 {
			meetings = append(meetings, meeting{pair, pair + 1})
		}
		return meetings
	case !swiss:
		return roundRobin(len(e.s.Pairs), e.s.Round)
	}
	var ranking []int
	for _, standing := range e.sheet(e.s.Results).Standings() {
		ranking = append(ranking, standing.Entrant)
	}
	for len(ranking) < len(e.s.Pairs) { // the first round
		ranking = append(ranking, len(ranking)+1)
	}
	meetings = swissRound(ranking, e.s.Met)
	e.s.Met = append(e.s.Met, meetings...)
	return meetings
}

func (e *Event) sheet(results []Result) Sheet {
	return Sheet{e.s.Conditions.Format, e.s.Conditions.Scoring, e.s.Conditions.Boards, results}
}

func (e *Event) resultAt(table, board int) int {
	return slices.IndexFunc(e.s.Results, func(r Result) bool { return r.Table == table && r.Board == board })
}

func (e *Event) checkBoard(table, board int) error {
	first, last := e.boards()
	switch {
	case e.s.Stage != Playing:
		return e.checkPlaying()
	case table < 1 || table > len(e.s.Tables):
		return errNoSuchTable
	case board < first || board > last:
		return errNoSuchBoard
	}
	return nil
}

// Deal notes that a table has seen its cards for a board of this round.
func (e *Event) Deal(table, board int) error {
	err := e.checkBoard(table, board)
	if err == nil {
		e.s.Tables[table-1].Board = board
	}
	return err
}

// Score takes a table's result, with the owner's name for its log. If the table has one
// for the board already, as in a class that went back, the first stands. The round ends
// with its last result, except in an open event, where more pairs may come.
func (e *Event) Score(table, board int, outcome Outcome, log string, now Instant) error {
	if err := e.checkBoard(table, board); err != nil || e.resultAt(table, board) >= 0 {
		return err
	}
	pairs := e.s.Tables[table-1].Pairs
	e.s.Results = append(e.s.Results, Result{Board: board, Round: e.s.Round, Table: table, Pairs: pairs, Outcome: outcome, Log: log})
	for _, pair := range pairs {
		for i := 0; pair != 0 && i < 2; i++ {
			if member := e.member(Place{pair, i}); member.Player != "" && !member.Away {
				member.Played++
			}
		}
	}
	if _, last := e.boards(); e.s.Conditions.Format != Open && len(e.s.Results) == last*len(e.s.Tables) {
		e.endRound(Average, now)
	}
	return nil
}

// endRound gives the boards that were not played their artificial scores: usual for
// both sides, unless one has kept the table waiting.
func (e *Event) endRound(usual Award, now Instant) {
	first, last := e.boards()
	scored := len(e.s.Results)
	for i, t := range e.s.Tables {
		for board := first; board <= last; board++ {
			if awards, given := e.unplayed(t, board, usual); given && e.resultAt(i+1, board) < 0 {
				e.s.Results = append(e.s.Results, Result{Board: board, Round: e.s.Round, Table: i + 1, Pairs: t.Pairs, Outcome: Outcome{Awards: awards}})
			}
		}
	}
	if e.s.News = nil; len(e.s.Results) > scored && e.s.Conditions.Format != Open {
		e.announce(Notice{Kind: RoundCut})
	}
	if rounds, _ := e.rounds(); e.s.Round < rounds {
		e.beginRound(now)
		return
	}
	e.s.Stage, e.s.Due, e.s.Entries, e.s.Tables, e.s.Met, e.s.Former, e.s.Played = Finished, now.after(corrections), nil, nil, nil, nil, nil
}

func (e *Event) unplayed(t table, board int, usual Award) (awards [2]Award, given bool) {
	switch {
	case e.s.Conditions.Format == Class: // a teacher may skip a board
		return awards, false
	case e.s.Conditions.Format == Open:
		return [2]Award{bridge.NorthSouth: Forfeit, bridge.EastWest: Average}, board == t.Board
	case t.Late == [2]bool{}:
		return [2]Award{usual, usual}, true
	}
	for side, late := range t.Late {
		if awards[side] = AveragePlus; late {
			awards[side] = AverageMinus
		}
	}
	return awards, true
}
