package sitting_test

import (
	"strings"
	"testing"

	"cardroom/games/bridge"
	"cardroom/games/bridge/convention"
	"cardroom/games/bridge/sitting"
)

func TestAReplayRemembersWhoHeldWhat(t *testing.T) {
	r := open(t, eve, "ann bob cat dan", sitting.Rules{Lesson: true})
	r.moves("1C")
	r.must(bob, r.Leave(bob))
	r.must(cat, r.Leave(cat))
	r.must(eve, r.Replay(eve))
	r.refuses(r.Sit(bob, bridge.South), "has held East's cards")
	r.must(bob, r.Sit(bob, bridge.East))
}

func TestABoardThatComesBackReturnsPeopleToTheirHands(t *testing.T) {
	r := open(t, eve, "ann bob cat dan", sitting.Rules{Lesson: true})
	r.must(eve, r.Jump(eve))
	r.must(eve, r.propose(eve, sitting.ShowHands))
	r.must(eve, r.Reseat(eve, ann, bridge.East))
	r.dealt = 0
	r.must(eve, r.Jump(eve))
	if got := r.Status().Seats; got != seated("ann bob cat dan") {
		t.Errorf("the seats are %v", got)
	}
	r.tells(sitting.Notice{Kind: sitting.SeatsRestored})
}

func TestThePersonPlaysForARobotDeclarerFromTheOpeningLead(t *testing.T) {
	r := open(t, cat, "robot robot cat robot", sitting.Rules{})
	r.moves("3NT P P P")
	if r.View(cat).Board.Visible[bridge.North] {
		t.Error("declarer's hand shows while the auction can be reopened")
	}
	r.moves("TS")
	if view := r.View(cat); view.Seat != bridge.South || view.Board.Seat != bridge.North || !view.Board.OnTurn() {
		t.Errorf("South is %v, and plays as %v", view.Seat, view.Board.Seat)
	}
	r.must(cat, r.Claim(cat, 13, ""))
	r.agree(sitting.Robot, sitting.Robot)
	if f := r.View("").Finished; !f.Declared(bridge.South) || f.Declared(bridge.East) {
		t.Error("South is not credited with the hand")
	}
}

func TestWhenDeclarerLeavesDummyPlays(t *testing.T) {
	r := four(t, sitting.Rules{})
	r.moves("3NT P P P TS")
	r.must(ann, r.Leave(ann))
	r.tells(sitting.Notice{Kind: sitting.DummyPlays, Seat: bridge.South})
	if r.onTurn() != cat {
		t.Errorf("%s is on turn", r.onTurn())
	}
}

func TestRobotsFillASeatAndKeepTheSheet(t *testing.T) {
	r := four(t, sitting.Rules{Scoring: bridge.Rubber})
	r.game()
	r.must(dan, r.Leave(dan))
	r.tells(sitting.Notice{Kind: sitting.Left, Player: dan, Seat: bridge.West})
	r.must(bob, r.AddRobots(bob))
	r.is(sitting.Ended, 1)
}

func TestRankedMeansUnaided(t *testing.T) {
	for name, aid := range map[string]func(*room){
		"a hint":                  func(r *room) { r.must(bob, r.TakeHint(bob)) },
		"a newcomer in mid-board": func(r *room) { r.must(cat, r.Leave(cat)); r.must(eve, r.Sit(eve, bridge.South)) },
		"an undo that robots allow": func(r *room) {
			r.must(bob, r.Leave(bob))
			r.must(dan, r.Leave(dan))
			r.must(ann, r.propose(ann, sitting.Undo))
		},
	} {
		r := four(t, sitting.Rules{})
		if r.moves("1C"); !r.View("").Ranked {
			t.Fatal("an ordinary board is not ranked")
		}
		if aid(r); r.View("").Ranked {
			t.Errorf("the board is ranked after %s", name)
		}
	}
	r := four(t, sitting.Rules{NoHints: true})
	r.refuses(r.TakeHint(ann), "no hints")
}

func TestWatchingNeedsLeaveAndBarsASeat(t *testing.T) {
	r := four(t, sitting.Rules{})
	r.refuses(r.Watch(sitting.Watcher{Player: eve}), "stay hidden")

	r = open(t, ann, "ann bob cat -", sitting.Rules{Watchers: true})
	r.must(ann, r.Next(ann))
	r.refuses(r.Watch(sitting.Watcher{Player: bob}), "cannot watch")
	r.must(eve, r.Watch(sitting.Watcher{Player: eve, Hand: new(bridge.East)}))
	if view := r.View(eve); view.Board.Visible != [4]bool{bridge.East: true} || view.Ranked || !r.View(ann).Watches(eve) {
		t.Errorf("the watcher sees %v", view.Board.Visible)
	}
	r.StopWatching(eve)
	r.refuses(r.Sit(eve, bridge.West), "has watched")
}

func TestAnErasedPlayerIsNotNamedButStillHasSeenTheirHand(t *testing.T) {
	r := four(t, sitting.Rules{})
	r.moves("1C")
	r.must(cat, r.Leave(cat))
	r.must(dan, r.Leave(dan))
	r.Forget(dan, true)
	if r.must(dan, nil); strings.Contains(r.stored(), `"dan"`) {
		t.Errorf("the record names West: %s", r.stored())
	}
	r.refuses(r.Sit(dan, bridge.South), "two hands")
}

func TestOnlyAPlayerWhoIsAwayCanBeReplaced(t *testing.T) {
	r := four(t, sitting.Rules{})
	r.moves("1C")
	r.refuses(r.Replace(sitting.Actor{Player: ann}, bridge.East), "keeping the table waiting")
	r.MarkAway()
	r.refuses(r.Replace(sitting.Actor{Player: eve}, bridge.East), "only the players")
	r.must(eve, r.Replace(sitting.Actor{Player: eve, Moderator: true}, bridge.East))
	if r.onTurn() != sitting.Robot {
		t.Errorf("%s is on turn", r.onTurn())
	}
}

func TestAChangeOfSeatCallsOffOnlyTheChoiceOfWhoeverItTouches(t *testing.T) {
	r := open(t, ann, "ann robot robot dan", sitting.Rules{})
	if err, e := r.Sit(bob, bridge.East), r.TakeEffects(); err != nil || !e.Changed || e.Prompted {
		t.Errorf("sitting beside the dealer gives %+v, %v", e, err)
	}
	if err, e := r.Leave(ann), r.TakeEffects(); err != nil || !e.Prompted {
		t.Errorf("the dealer's leaving gives %+v, %v", e, err)
	}
}

func TestASidePlaysItsFirstChosenCardAndKeepsItOnceItHasCalled(t *testing.T) {
	r, standard, modern := four(t, sitting.Rules{}), convention.Card{}, convention.TwoOverOne.Card()
	r.UseCards(map[bridge.Seat]convention.Card{bridge.North: standard, bridge.South: modern, bridge.West: modern})
	before := r.View("").Cards
	r.moves("1S")
	r.UseCards(map[bridge.Seat]convention.Card{bridge.South: modern})
	if after := r.View("").Cards; before != [2]convention.Card{standard, modern} || after != [2]convention.Card{standard, standard} {
		t.Errorf("the cards were %v, and then %v", before, after)
	}
}
