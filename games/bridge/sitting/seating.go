package sitting

import "cardroom/games/bridge"

// Sit gives a person a seat that is open or a robot's. A table that is then full for
// the first time wants its first board.
func (s *Sitting) Sit(player Player, seat bridge.Seat) error {
	if s.seats[seat].Player == player {
		return nil
	}
	if err := maySit(s, player, seat); err != nil {
		return err
	}
	s.place(player, seat)
	return nil
}

func maySit(s *Sitting, player Player, seat bridge.Seat) error {
	switch h := s.seats[seat]; {
	case s.rules.Strict:
		return errStrict
	case h.IsPerson():
		return errTaken
	case h.Robot && !h.StandIn && s.board.inProgress(): // no passer-by joins a game with robots
		return errRobotPlaying
	}
	return maySee(s, player, seat)
}

// maySee keeps anyone from seeing two hands of the same cards. Nobody changes hands in
// the middle of a board, even of one that has been shown before.
func maySee(s *Sitting, player Player, seat bridge.Seat) error {
	if !s.board.live() {
		return nil
	}
	if s.memory.current().watchedBy(player) {
		return errWatched
	}
	held, seen := s.seats.Of(player)
	if !seen {
		held, seen = s.memory.current().heldBy(player)
	}
	if seen && held != seat {
		return seenAnother(held, seat)
	}
	return nil
}

// place seats a person, who swaps with the seat's holder if they had another.
func (s *Sitting) place(player Player, seat bridge.Seat) {
	newcomer, before := Holder{Player: player}, s.seats
	if from, seated := s.seats.Of(player); seated {
		newcomer, s.seats[from] = s.seats[from], s.seats[seat]
	}
	s.seats[seat], s.watchers = newcomer, s.watchers.without(player)
	if s.board.live() {
		if _, back := s.memory.current().heldBy(player); !back && s.board.inProgress() {
			s.board.Ranked = false
		}
		s.memory.current().note(s.seats)
	}
	s.reseated(before, Notice{Kind: Sat, Player: player, Seat: seat})
	s.effects.WantsBoard = s.board == nil && !s.seats.HasRoom()
}

// reseated carries on after a seat has changed hands.
func (s *Sitting) reseated(before Seats, notices ...Notice) {
	s.effects.Changed = true
	if s.board == nil {
		return
	}
	// A call or card that is already on its way from the person on turn still counts.
	undisturbed := s.board.live() && s.proposal == nil && !s.away && before.onTurn(s.board).IsPerson() && before.onTurn(s.board) == s.seats.onTurn(s.board)
	if s.proposal != nil {
		s.endProposal(Overtaken, s.proposal.By)
	}
	for _, notice := range notices {
		s.news.add(notice)
	}
	if s.board.live() && !undisturbed {
		s.advance()
	}
}

// AddRobots fills the open seats. A table without a live board then wants one.
func (s *Sitting) AddRobots(by Player) error {
	switch {
	case !s.belongs(by):
		return errOutsider
	case !s.seats.hasPeople():
		return errNobodySeated
	case s.seats.HasRoom():
		before := s.seats
		s.seats = before.WithRobots()
		s.reseated(before, Notice{Kind: RobotsSat})
		s.effects.WantsBoard = s.board == nil
	}
	return nil
}

// Leave gives up a person's seat. When the last one leaves, the table closes, unless it
// has a teacher. A host who gets up before the first deal is a teacher.
func (s *Sitting) Leave(player Player) error {
	seat, seated := s.seats.Of(player)
	switch {
	case s.rules.Strict:
		return errStrict
	case !seated:
		return errNoSeat
	case s.board != nil && s.host == player:
		s.host = ""
	}
	s.vacate(Notice{Kind: Left, Player: player, Seat: seat})
	return nil
}

// vacate takes a person out of their seat. A robot stands in if the game needs one.
func (s *Sitting) vacate(why Notice) {
	before, notices, standIn := s.seats, []Notice{why}, s.board.inProgress() || s.seats.HasRobots()
	s.seats[why.Seat] = Holder{}
	switch {
	case !s.seats.hasPeople() && s.host == "":
		s.Close()
		return
	case standIn && s.seats.hasPeople():
		s.seats[why.Seat] = Holder{Robot: true, StandIn: true}
		notices = append(notices, standInNotice(s, why.Seat))
	}
	s.reseated(before, notices...)
}

func standInNotice(s *Sitting, seat bridge.Seat) Notice {
	if dummyWouldPlay(s, seat) {
		return Notice{Kind: DummyPlays, Seat: seat.Partner()}
	}
	return Notice{Kind: RobotStandsIn, Seat: seat}
}

// dummyWouldPlay reports whether a seat's cards would go to its partner, and not to a robot.
func dummyWouldPlay(s *Sitting, seat bridge.Seat) bool {
	return s.board.live() && s.board.state.Phase() == bridge.Playing &&
		s.board.state.Contract().Declarer == seat && s.seats[seat.Partner()].IsPerson()
}

// MarkAway lets the others replace the person on turn, until the table next moves.
func (s *Sitting) MarkAway() {
	s.away = s.board.live() && s.seats.onTurn(s.board).IsPerson()
	s.effects.Changed = true
}

// Replace unseats the person who is away.
func (s *Sitting) Replace(by Actor, seat bridge.Seat) error {
	absent := s.seats[seat].Player
	switch {
	case !s.away || s.seats.onTurn(s.board).Player != absent:
		return errNotAway
	case !s.mayManage(by):
		return errOutsider
	case s.host == absent:
		s.host = ""
	}
	s.vacate(Notice{Kind: Replaced, Player: absent, Seat: seat})
	return nil
}

// Reseat is the teacher putting a person in a seat or, given nobody, emptying it. One who
// is seated already swaps places.
func (s *Sitting) Reseat(by, player Player, seat bridge.Seat) error {
	switch former := s.seats[seat].Player; {
	case !s.isTeacher(by):
		return errTeacherOnly
	case player == "" && former != "":
		s.vacate(Notice{Kind: Unseated, Player: former, Seat: seat})
		return nil
	}
	return s.Substitute(player, seat)
}

// Substitute is a director giving a seat to a person or, given nobody, to a robot. It
// works at a strict table, and asks nobody.
func (s *Sitting) Substitute(player Player, seat bridge.Seat) error {
	switch former := s.seats[seat].Player; {
	case former == player:
	case player == "":
		before := s.seats
		s.seats[seat] = Holder{Robot: true}
		s.reseated(before, Notice{Kind: Unseated, Player: former, Seat: seat}, standInNotice(s, seat))
	default:
		if err := maySee(s, player, seat); err != nil {
			return err
		}
		s.place(player, seat)
	}
	return nil
}

// Forget takes a person out of the record. If the table is still open, they leave it.
func (s *Sitting) Forget(player Player, open bool) {
	forget := func(p *Player) {
		if *p == player {
			*p = ""
		}
	}
	s.StopWatching(player)
	forget(&s.host)
	forget(&s.dealtBy)
	if seat, seated := s.seats.Of(player); seated && open {
		s.vacate(Notice{Kind: Left, Seat: seat})
	} else if seated {
		s.seats[seat] = Holder{}
	} else if open && !s.hasOthers("") && !s.rules.Strict {
		s.Close()
	}
	for seat := range s.finishers {
		forget(&s.finishers[seat])
	}
	s.news = append(news(nil), s.news...)
	for i := range s.news {
		forget(&s.news[i].Player)
	}
	s.effects.Changed = true
}
