package sitting

import (
	"slices"

	"cardroom/games/bridge"
	"cardroom/games/bridge/convention"
)

// MayOpen reports whether someone may set the table up afresh, which they may only if
// that takes nothing from anybody: no board in progress, no match, and nobody else's
// lesson or deal. A table that has stood idle with none of those is free for anyone.
func (s *Sitting) MayOpen(by Player, idle bool) bool {
	switch {
	case s.board.inProgress(), matchUnderWay(s):
		return false
	case !s.hasOthers(by), s.isTeacher(by):
		return true
	case s.board.live():
		return !counts(s) && !taught(s) && (by == s.host || by == s.dealtBy && s.belongs(by))
	case by == s.host:
		return true
	case s.rules.Lesson && (s.board != nil || !idle), len(s.results) > 1 && len(s.seats.People()) > 1:
		return false
	}
	return idle || s.belongs(by) && !s.hasTeacher()
}

// matchUnderWay reports whether a rubber or a chukker has begun and is not over.
func matchUnderWay(s *Sitting) bool {
	if s.rules.Scoring == bridge.Duplicate || len(s.results) == 0 {
		return false
	}
	lines := s.sheet().Lines()
	return !lines[len(lines)-1].Last
}

// counts reports whether the live board is more than cards that were just dealt for a look.
func counts(s *Sitting) bool {
	return s.board.inProgress() || s.rules.Scoring != bridge.Duplicate || len(s.results) > 0
}

func taught(s *Sitting) bool { return s.rules.Lesson && s.hasTeacher() }

func (s *Sitting) sheet() bridge.Sheet { return bridge.NewSheet(s.rules.Scoring, s.results...) }

// Open sets the table up afresh; ask [Sitting.MayOpen] first. If it is full, it wants a
// board. It still knows who has seen which hand.
func (s *Sitting) Open(host Player, seats Seats, rules Rules, keepSheet bool) {
	fresh := Sitting{company: company{host: host, seats: seats}, rules: rules, memory: s.memory}
	if keepSheet {
		fresh.results = s.results
	}
	fresh.effects = Effects{Changed: true, Prompted: true, WantsBoard: !seats.HasRoom()}
	*s = fresh
}

// Next asks for the next board. If the present one is live, that throws it in unseen.
func (s *Sitting) Next(by Player) error {
	switch {
	case !s.belongs(by):
		return errOutsider
	case !s.seats.hasPeople():
		return errNobodySeated
	case s.board.live():
		return s.Propose(Actor{Player: by}, ThrowIn)
	}
	s.news, s.effects.WantsBoard = nil, true
	return nil
}

// Jump is the teacher asking for any board, at any time. The present one is not shown.
func (s *Sitting) Jump(by Player) error {
	switch {
	case !s.isTeacher(by):
		return errTeacherOnly
	case !s.seats.hasPeople():
		return errNobodySeated
	}
	s.news, s.effects.WantsBoard = news{{Kind: Jumped, Player: by}}, true
	return nil
}

// Replay asks for the same cards again. A board that is cut short by it is not shown.
func (s *Sitting) Replay(by Player) error {
	if err := mayReplay(s, by); err != nil {
		return err
	}
	s.news, s.effects.WantsReplay = news{{Kind: Replayed, Player: by}}, true
	return nil
}

func mayReplay(s *Sitting, by Player) error {
	switch {
	case s.rules.Strict:
		return errStrict
	case s.board == nil:
		return errNoBoard
	case !s.seats.hasPeople():
		return errNobodySeated
	case !s.isTeacher(by) && (!s.seats.Has(by) || s.board.live()):
		return errReplayEarly
	}
	return nil
}

// longestSheet bounds the record. A longer sheet starts afresh at the next break.
const longestSheet = 96

// Deal puts a board on the table, from a log's number, dealer, vulnerability, cards and
// given auction, and whether it may be ranked. Cards that were played or shown here
// before are never scored again, and whoever has seen one of their hands gets that one.
func (s *Sitting) Deal(by Player, from Log) error {
	b, err := replay(Log{
		Number: from.Number, Dealer: from.Dealer, Vulnerability: from.Vulnerability, Deal: from.Deal, Given: from.Given, Unbid: from.Unbid,
		GivenAlerts: from.GivenAlerts, Scoring: s.rules.Scoring, BidOnly: s.rules.BidOnly,
	})
	if err != nil {
		return err
	}
	id := IDOf(b.Deal)
	known := slices.ContainsFunc(s.memory, func(seen Seen) bool { return seen.Deal == id })
	s.memory = s.memory.bring(id, s.rules.Lesson || s.board == nil)
	seen := s.memory.current()
	b.OffSheet = b.BidOnly || seen.Played || seen.Shown
	b.Ranked = from.Ranked && !known && !b.BidOnly && !s.rules.Silent && !s.rules.Watchers
	if rightful := seen.rightful(s.seats); rightful != s.seats {
		s.seats = rightful
		s.news.add(Notice{Kind: SeatsRestored})
	}
	seen.note(s.seats)
	s.watchers = slices.DeleteFunc(slices.Clone(s.watchers), func(w Watcher) bool {
		_, held := seen.heldBy(w.Player)
		return held || b.Ranked
	})
	seen.noteWatchers(s.watchers)
	if len(s.results) >= longestSheet && !matchUnderWay(s) {
		s.results = nil
	}
	s.board, s.dealtBy, s.finishers, s.proposal, s.judged = b, by, [4]Player{}, nil, 0
	s.noteCoached()
	s.advance()
	return nil
}

// UseCards takes the convention cards that the people in some seats have chosen. A side plays
// the first from North of its own, or else the standard card, and keeps the one with which it
// made its first call.
func (s *Sitting) UseCards(chosen map[bridge.Seat]convention.Card) {
	if !s.board.live() {
		return
	}
	var cards [2]convention.Card
	for _, seat := range slices.Backward(s.seats.Where(Holder.IsPerson)) {
		if card, chose := chosen[seat]; chose {
			cards[seat.Side()] = card
		}
	}
	for _, m := range s.board.Moves {
		cards[m.By.Side()] = s.board.Cards[m.By.Side()]
	}
	s.board.Cards = cards
}

// Close ends the table without asking anyone. A board in progress ends with it, unless
// it is one that others have yet to play.
func (s *Sitting) Close() {
	s.proposal, s.away = nil, false
	if s.board.inProgress() && !s.rules.Strict {
		s.board.Stopped = true
		s.advance()
	}
	s.effects.Changed, s.effects.Closed = true, true
}
