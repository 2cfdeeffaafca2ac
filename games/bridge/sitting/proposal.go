package sitting

import (
	"slices"
	"strings"
	"unicode/utf8"

	"cardroom/games/bridge"
)

// Proposal is a question that waits for consent. A move or a change of seat ends it.
// Its seats are those whose moves the players make.
type Proposal struct {
	Kind ProposalKind `json:"kind"`
	By   bridge.Seat  `json:"by"`
	// Tricks is how many of the rest a claimer's side takes, and Line how, in their own words.
	Tricks  int           `json:"tricks,omitempty"`
	Line    string        `json:"line,omitempty"`
	Awaited []bridge.Seat `json:"awaited"`
}

// ProposalKind is what a proposal asks for.
type ProposalKind string

// The kinds of proposal.
const (
	Claim ProposalKind = "claim"
	Undo  ProposalKind = "undo"
	// ThrowIn drops the board unseen for the next.
	ThrowIn ProposalKind = "throw in"
	// ShowHands ends the board without a result.
	ShowHands  ProposalKind = "show hands"
	CloseTable ProposalKind = "close table"
)

// Propose asks for anything but a claim. It is granted at once if nobody need be asked.
func (s *Sitting) Propose(by Actor, kind ProposalKind) error {
	if !slices.Contains([]ProposalKind{Undo, ThrowIn, ShowHands, CloseTable}, kind) {
		return errNoSuchProposal
	}
	p, err := draft(s, by, kind)
	if err == nil {
		s.put(p, by.Player)
	}
	return err
}

// Claim asks for some of the remaining tricks and concedes the others, as Law 68 has it.
// The claimer may state a line of play.
func (s *Sitting) Claim(by Player, tricks int, line string) error {
	p, err := draftClaim(s, by, tricks)
	if p.Line = strings.Join(strings.Fields(line), " "); err == nil && utf8.RuneCountInString(p.Line) > bridge.MaxExplanation {
		err = errLongLine
	}
	if err == nil {
		s.judged = s.board.trickNumber()
		s.put(p, by)
	}
	return err
}

func (s *Sitting) put(p Proposal, by Player) {
	s.proposal, s.news = &p, nil
	s.effects.Changed, s.effects.Prompted = true, true
	if len(p.Awaited) == 0 {
		s.grant(by)
	}
}

// Agree gives a player's consent, if it is awaited.
func (s *Sitting) Agree(by Player) error {
	seat, err := s.acting(by)
	if err != nil || s.proposal == nil || !slices.Contains(s.proposal.Awaited, seat) {
		return err
	}
	p := *s.proposal
	p.Awaited = slices.DeleteFunc(slices.Clone(p.Awaited), func(other bridge.Seat) bool { return other == seat })
	s.proposal, s.effects.Changed = &p, true
	if len(p.Awaited) == 0 {
		s.grant(s.seats.decider(p.By, s.board).Player)
	}
	return nil
}

// Refuse ends the proposal, if the player has a say in it. Its own author withdraws it.
func (s *Sitting) Refuse(by Player) error {
	seat, err := s.acting(by)
	switch {
	case err != nil || s.proposal == nil:
	case seat == s.proposal.By:
		s.resume(Withdrawn, seat)
	case s.proposal.openTo(seat):
		s.resume(Refused, seat)
	}
	return err
}

// openTo reports whether a seat may refuse. Any player may doubt a claim, dummy too (Law 68D).
func (p *Proposal) openTo(seat bridge.Seat) bool {
	return slices.Contains(p.Awaited, seat) || p.Kind == Claim && seat != p.By
}

// Lapse ends a proposal that has had no answer in time. A claim stands if only dummy or
// the claimer's partner has said nothing, since they may object but need not agree.
func (s *Sitting) Lapse() {
	p := s.proposal
	switch {
	case p == nil:
	case p.Kind == Claim && !slices.ContainsFunc(s.board.state.Consenters(p.By), func(seat bridge.Seat) bool { return slices.Contains(p.Awaited, seat) }):
		s.grant(s.seats.decider(p.By, s.board).Player)
	default:
		s.resume(Lapsed, p.By)
	}
}

func (s *Sitting) resume(how NoticeKind, seat bridge.Seat) {
	s.endProposal(how, seat)
	if away := s.away; s.board.live() {
		s.advance()
		s.away = away && s.board.live()
	}
}

func (s *Sitting) endProposal(how NoticeKind, seat bridge.Seat) {
	s.news.add(Notice{Kind: how, About: s.proposal.Kind, Seat: seat})
	s.proposal, s.effects.Changed, s.effects.Prompted = nil, true, true
}

// grant cannot fail: the proposal was checked when it was put, and nothing has moved since.
func (s *Sitting) grant(asker Player) {
	p := s.proposal
	s.proposal, s.effects.Prompted = nil, true
	notice := Notice{Kind: Granted, About: p.Kind, Seat: p.By, Player: asker}
	switch p.Kind {
	case Claim:
		notice.Tricks, notice.Of = p.Tricks, s.board.state.TricksLeft()
		_ = s.board.apply(Move{By: p.By, Claim: &p.Tricks})
		s.advance()
	case Undo:
		if before, err := s.board.takenBack(p.By, s.seats); err == nil {
			s.board = before
			s.board.Ranked = s.board.Ranked && !anyRobot(s, s.board.state.Consenters(p.By))
		} else { // its author has turned auto-play on since
			notice.Kind = Withdrawn
		}
		s.advance()
	case ShowHands:
		s.board.Stopped = true
		s.advance()
	case ThrowIn:
		s.effects.WantsBoard = true
	case CloseTable:
		s.Close()
	}
	s.news.add(notice)
}
