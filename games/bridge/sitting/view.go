package sitting

import (
	"slices"

	"cardroom/cards"
	"cardroom/games/bridge"
	"cardroom/games/bridge/convention"
)

// View is all that one player, or the public, may know of a table.
type View struct {
	Status
	// Seat is the viewer's own, if they are Seated.
	Seated bool
	Seat   bridge.Seat
	// Board is seen from the seat whose moves the viewer makes.
	Board bridge.View
	// FirstNewTrick is the index of the earliest trick to show, so that the viewer sees
	// every card played.
	FirstNewTrick int
	Cards         [2]convention.Card
	Ranked        bool
	OffSheet      bool
	Unbid         bool
	Hinted        [4]bool
	Question      *Question
	News          []Notice
	Sheet         bridge.Sheet
	// Finished is nil until the board has ended.
	Finished *Finished
}

// Question is an open proposal, with what consent would do.
type Question struct {
	Proposal
	// Asker and Asked are the players' own seats.
	Asker bridge.Seat
	Asked []bridge.Seat
	// MayAgree and MayRefuse are for the viewer.
	MayAgree, MayRefuse bool
	// Result is a claim's.
	Result bridge.Result
	// An undo goes back to before a Call, or else a Card. All have seen it.
	Call *bridge.Call
	Card cards.Card
}

// Finished is a board that has ended, and so has no secrets.
type Finished struct {
	Log   Log
	Board bridge.Board
	// Players held the seats at the end.
	Players [4]Player
}

// Declared reports whether a seat's holder played the hand in a board with a result.
func (f Finished) Declared(seat bridge.Seat) bool {
	result, scored := f.Board.Result()
	if !scored || result.Contract.PassedOut() {
		return false
	}
	declarer := result.Contract.Declarer
	return seat == declarer || seat == declarer.Partner() && f.Log.Robots[declarer]
}

// View is what a player may know. Anyone without a seat sees what the public does, and
// [Robot] what the robot that is waited for does.
func (s *Sitting) View(viewer Player) View {
	v := View{Status: s.Status(), News: s.news, Sheet: s.sheet()}
	acting, err := s.acting(viewer)
	v.Seated, v.Seat = err == nil, s.seats.playsAs(acting, s.board)
	b := s.board
	if b == nil {
		return v
	}
	v.Cards, v.Ranked, v.OffSheet, v.Unbid, v.Hinted = b.Cards, b.Ranked, b.OffSheet, b.Unbid, b.Hinted
	if v.Seated {
		v.Board, v.FirstNewTrick = b.state.View(acting), b.firstNewTrick(acting)
	} else {
		v.Board, v.FirstNewTrick = b.state.PublicView(), max(b.firstNewTrick(0), b.firstNewTrick(1), b.firstNewTrick(2), b.firstNewTrick(3))
	}
	if i := s.watchers.index(viewer); i >= 0 {
		s.watchers[i].uncover(&v.Board, b.state)
	}
	if b.over() {
		v.Finished = &Finished{b.Log, b.state, s.finishers}
	}
	if s.proposal != nil {
		v.Question = question(s, &v)
	}
	return v
}

func question(s *Sitting, v *View) *Question {
	p, state := *s.proposal, s.board.state
	q := &Question{Proposal: p, Asker: s.seats.playsAs(p.By, s.board)}
	for _, seat := range p.Awaited {
		q.Asked = append(q.Asked, s.seats.playsAs(seat, s.board))
	}
	if v.Seated {
		q.MayAgree, q.MayRefuse = slices.Contains(q.Asked, v.Seat), p.openTo(v.Board.Seat)
	}
	switch p.Kind {
	case Claim:
		claimed, _ := state.Claim(p.By, p.Tricks) // checked when it was put
		q.Result, _ = claimed.Result()
		// Unlike in [bridge.Board.ViewOfClaim] dummy sees it too, since here dummy may object.
		if v.Seated && v.Board.Seat.Side() != p.By.Side() {
			turnUp(&v.Board, state, p.By)
		}
	case Undo:
		if before, err := s.board.takenBack(p.By, s.seats); err != nil {
			break
		} else if before.state.Phase() == bridge.Bidding {
			q.Call = new(state.Auction().At(before.state.Auction().Len()))
		} else {
			q.Card = state.Played()[before.cardsPlayed()]
		}
	}
	return q
}
