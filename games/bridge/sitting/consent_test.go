package sitting_test

import (
	"testing"

	"cardroom/games/bridge"
	"cardroom/games/bridge/sitting"
)

func TestWhoIsAskedAboutAClaim(t *testing.T) {
	for _, c := range []struct {
		name   string
		by     sitting.Player
		tricks int
		asked  string
	}{
		{"declarer asks both defenders", ann, 13, "E W"},
		{"a defender's claim is for dummy to doubt too (Law 68D)", bob, 13, "N S"},
		{"a concession is for partner to object to (Law 68B2)", bob, 0, "N W"},
		{"a claim of some is a concession of the rest", bob, 4, "N S W"},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := four(t, sitting.Rules{})
			r.moves("3NT P P P")
			r.must(c.by, r.Claim(c.by, c.tricks, "  top   tricks "))
			r.asks(c.asked)
			if line := r.View(eve).Question.Line; line != "top tricks" {
				t.Errorf("the line is %q", line)
			}
		})
	}
}

func TestDummyCanDoubtDeclarersClaim(t *testing.T) {
	r := four(t, sitting.Rules{})
	r.moves("3NT P P P")
	r.must(ann, r.Claim(ann, 9, ""))
	r.must(cat, r.Refuse(cat))
	r.tells(sitting.Notice{Kind: sitting.Refused, About: sitting.Claim, Seat: bridge.South})
	r.is(sitting.InProgress, 0)
}

func TestSilenceIsConsentOnlyFromThoseWhoNeedNotAgree(t *testing.T) {
	r := four(t, sitting.Rules{})
	r.moves("3NT P P P")
	r.must(bob, r.Claim(bob, 0, ""))
	r.Lapse()
	r.is(sitting.InProgress, 0)
	r.must(bob, r.Claim(bob, 0, ""))
	r.agree(ann)
	r.Lapse()
	r.is(sitting.Ended, 1)
}

func TestAMoveEndsAProposalWithAWord(t *testing.T) {
	r := four(t, sitting.Rules{})
	r.moves("1C")
	r.must(ann, r.propose(ann, sitting.Undo))
	r.asks("E W")
	r.moves("P")
	r.asks("")
	r.tells(sitting.Notice{Kind: sitting.Overtaken, About: sitting.Undo, Seat: bridge.North})
}

func TestAnUndoGoesBackPastACardThatPlayedItself(t *testing.T) {
	r := four(t, sitting.Rules{})
	r.must(bob, r.SetAutoPlay(bob, true))
	r.moves("3NT P P P TS 4S 2S AS AH")
	r.must(bob, r.propose(bob, sitting.Undo))
	if card := r.View(ann).Question.Card; card.Short() != "TS" && card.Short() != "10S" {
		t.Errorf("East asks to take back %v", card)
	}
	r.agree(ann)
	if played := r.View("").Board.Played(); len(played) > 0 {
		t.Errorf("%v are still on the table", played)
	}
}

func TestADealThatCountsGoesOnlyByConsent(t *testing.T) {
	for _, kind := range []sitting.ProposalKind{sitting.ThrowIn, sitting.ShowHands, sitting.CloseTable} {
		t.Run(string(kind), func(t *testing.T) {
			r := four(t, sitting.Rules{Scoring: bridge.Rubber})
			r.refuses(r.propose(eve, kind), "only the players")
			r.must(ann, r.propose(ann, kind))
			r.asks("E S W")
			r.agree(bob, cat, dan)
			r.tells(sitting.Notice{Kind: sitting.Granted, About: kind, Player: ann})
		})
	}
}

func TestWhoeverDealtForALookNeedsNoConsent(t *testing.T) {
	r := four(t, sitting.Rules{})
	r.must(bob, r.propose(bob, sitting.ShowHands))
	r.asks("N S W")
	r.must(bob, r.Refuse(bob))
	r.must(ann, r.propose(ann, sitting.ShowHands))
	r.is(sitting.Ended, 0)
}

func TestAnExposedDealIsNeverScored(t *testing.T) {
	r := four(t, sitting.Rules{Scoring: bridge.Rubber})
	r.must(ann, r.propose(ann, sitting.ShowHands))
	r.agree(bob, cat, dan)
	r.must(ann, r.Replay(ann))
	r.game()
	r.is(sitting.Ended, 0)
}

func TestOnlyTheTeacherMovesALessonOn(t *testing.T) {
	r := open(t, eve, "ann bob cat dan", sitting.Rules{Lesson: true})
	r.refuses(r.Next(ann), "only the teacher")
	r.refuses(r.Jump(ann), "only the teacher")
	r.moves("P")
	r.must(eve, r.Next(eve))
	r.is(sitting.Dealt, 0)
}

func TestWhoMaySetATableUpAfresh(t *testing.T) {
	for _, c := range []struct {
		name       string
		set        func(*room)
		by         sitting.Player
		idle, want bool
	}{
		{"the host, of cards just dealt", func(*room) {}, ann, false, true},
		{"not another player", func(*room) {}, bob, false, false},
		{"never a stranger", func(*room) {}, eve, true, false},
		{"nobody, once there is a call", func(r *room) { r.moves("P") }, ann, true, false},
		{"a player, after a board", (*room).game, bob, false, true},
		{"a stranger, only when it is idle", (*room).game, eve, false, false},
		{"and then yes", (*room).game, eve, true, true},
	} {
		r := four(t, sitting.Rules{})
		if c.set(r); r.MayOpen(c.by, c.idle) != c.want {
			t.Errorf("%s: got %t", c.name, !c.want)
		}
	}
	r := four(t, sitting.Rules{Scoring: bridge.Rubber})
	if r.game(); r.MayOpen(ann, true) {
		t.Error("a rubber can be wiped")
	}
}

func TestAStrictTableAllowsOnlyPlay(t *testing.T) {
	r := open(t, "", "ann robot robot robot", sitting.Rules{Strict: true})
	r.moves("3NT P P P TS")
	c := r.Choices(sitting.Actor{Player: ann, Moderator: true})
	for i, refusal := range []error{c.Hint, c.Claim, c.Undo, c.ThrowIn, c.ShowHands, c.CloseTable, c.Replay, r.Leave(ann), r.Sit(eve, bridge.East)} {
		if refusal == nil {
			t.Errorf("act %d is allowed", i)
		}
	}
	r.Close()
	if r.View(eve).Finished != nil {
		t.Error("closing shows the cards")
	}
}

func TestAClaimCannotBeProposedWithoutItsTricks(t *testing.T) {
	r := four(t, sitting.Rules{})
	r.moves("1NT P P P ST")
	r.refuses(r.propose(ann, sitting.Claim), "number of tricks")
	r.refuses(r.propose(ann, "reshuffle"), "cannot be proposed")
}
