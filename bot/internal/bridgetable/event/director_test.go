package event_test

import (
	"testing"
	"time"

	"cardroom/bot/internal/store/storetest"
)

func TestADirectorSubstitutesAddsTimeEndsARoundAndAdjusts(t *testing.T) {
	n := newNight(t, 8)
	n.begin(args{"format": "pairs", "boards": 3, "scoring": "imps"})
	n.Tells(n.pick(n.Ann, n.desk("Second director"), "Pick a person", n.Bob), "Directed by ann and bob")

	old := n.hand(n.p(2))
	place := n.walk(n.Bob, n.public(), "More", "Direct", "Substitute", "Pick a place=Pair 1: p2")
	n.Tells(n.pick(n.Bob, place, "Pick a person", n.p(3)), "two seats")
	n.Tells(n.pick(n.Bob, place, "Pick a person", n.Discord.Bot()), "bot account")
	n.pick(n.Bob, place, "Pick a person", n.Cat)
	n.Says(n.DM(n.Cat), "You are North")
	n.Says(n.Current(old), "no seat")
	n.Says(n.public(), "bob put cat in pair 1")
	n.Tells(n.pick(n.Ann, n.desk("Substitute", "Pick a place=Pair 2: p3"), "Pick a person", n.p(2)), "two seats")

	desk, before := n.desk(), n.DM(n.Cat).Content
	n.Says(n.Press(n.Ann, desk, "Add 5 minutes"), "Time added")
	n.Says(n.Press(n.Ann, desk, "Add 5 minutes"), "nothing more was added")
	if n.Says(n.public(), "ann added 5 minutes"); n.DM(n.Cat).Content == before {
		t.Error("the table still shows the old clock")
	}

	n.play([]*user{n.p(1), n.Cat, n.p(7), n.p(8)}, n.p(1), 9)
	ending, cut := n.desk("End round"), n.hand(n.p(3))
	n.Says(n.Press(n.Ann, ending, "End it now"), "You ended round 1.", "Round 2 of 3")
	n.Tells(n.Press(n.Ann, ending, "End it now"), "ended already")
	n.Says(n.public(), "Round 2 of 3", "ann ended the previous round early", "**+3 IMPs** p3 & p4")
	n.Says(n.Current(cut), "Round 1 of **Pairs** is over")
	n.Says(n.Press(n.p(3), n.Current(cut), "My hand"), "Board 2 of 3")

	adjusting := n.desk("Boards", "See a board's traveller=Board 1", "Adjust a score=Table 2: Ave+/Ave+")
	n.Tells(n.Fill(n.Ann, adjusting, "Type a result", "four spades"), "could not read")
	checked := n.Fill(n.Ann, adjusting, "Type a result", "4s n =")
	n.Says(checked, "**+420** for North-South")
	n.Says(n.Fill(n.Ann, checked, "Give the reason", "Played out at *my* table"), "adjusted")
	n.Says(n.public(), `ann adjusted board 1 at table 2 to`, `Played out at \*my\* table`, "**+4 IMPs** p5 & p6")

	n.desk("End round", "End it now")
	n.desk("End round", "End it now")
	form := n.Answer(n.Ann.Choose(n.walk(n.Ann, n.public(), "Boards", "See a board's traveller=Board 3", "Adjust a score=Table 1: Ave+/Ave+"),
		"An artificial score", "North-South Ave−, East-West Ave+")).Modal
	n.Answer(n.Ann.Submit(form, map[string]string{"text": "Late"}))
	n.Says(n.public(), "### Final", "Adjusted board 3 at table 1 to `Ave−/Ave+`: “Late”")
	n.Pass(time.Hour)
	n.Says(n.walk(n.Eve, n.public(), "Boards", "See a board's traveller=Board 3"), "Adjusted: Late")
	n.Tells(n.Fill(n.Ann, checked, "Give the reason", "Too late"), "That event is over")
}

func TestOnlyDirectorsDirectAndAModeratorCanCancel(t *testing.T) {
	n := newNight(t, 4)
	n.Run(n.Bob, "/bridge event", args{"format": "class"})
	for _, player := range n.players {
		n.Press(player, n.public(), "Join")
	}
	n.Tells(n.Press(n.p(1), n.public(), "Start"), "Only a director")
	n.Press(n.Bob, n.public(), "Start")
	desk := n.walk(n.Bob, n.public(), "More", "Direct")
	for _, page := range []*message{desk, n.Press(n.Bob, desk, "End now"), n.Press(n.Bob, desk, "Cancel event")} {
		for _, control := range page.Controls() {
			if control.Label != "Back" && control.Label != "Boards" {
				n.Tells(n.Answer(n.p(1).Forge(n.public(), control.CustomID)).Message, "Only")
			}
		}
	}
	hand := n.hand(n.p(1))
	n.desk("Cancel event", "Cancel for good")
	n.Says(n.public(), "was cancelled")
	n.Tells(n.Press(n.p(1), n.Current(hand), "My hand"), "That event is over")
	if rows := storetest.Dump(t, n.Config.DatabaseURL); len(rows["events"])+len(rows["event_boards"]) > 0 {
		t.Error("a cancelled event is still stored")
	}
}

func TestWithEveryoneAwayRobotsFinishTheEvent(t *testing.T) {
	n := newNight(t, 2)
	n.Run(n.Ann, "/bridge event", args{"format": "teams", "file": flatBoards(2), "time": "in 30m"})
	n.Press(n.p(1), n.public(), "Join")
	n.Press(n.p(2), n.public(), "Join")
	n.Pass(30 * time.Minute)
	n.Says(n.public(), "`1` p1 & p2 v Robot pair 3 · 0 of 2 played", "`2` Robot pair 4 v Robot pair 2 · done")

	n.Pass(time.Minute)
	if !n.Table().Pings(n.p(2)) {
		t.Errorf("North is not reminded by:\n%s", n.Table())
	}
	n.Pass(2 * time.Minute)
	n.Says(n.public(), "A robot stands in for p2")
	n.Says(n.Press(n.p(2), n.DM(n.p(2)), "My hand"), "You are North")
	n.Omits(n.public(), "stands in")

	n.walk(n.p(2), n.public(), "More", "Let a robot play for me")
	n.Pass(time.Minute)
	n.Pass(2 * time.Minute)
	n.Says(n.public(), "### Final", "10.00 VP")
}

func TestARoundEndsByTheClockButNotWhileTheBotIsDown(t *testing.T) {
	n := newNight(t, 8)
	n.begin(args{"format": "pairs", "boards": 3, "minutes": 1})
	n.Settle()
	n.Restart(time.Hour)
	n.Says(n.hand(n.p(1)), "Board 1 of 3")
	n.Discord.DeleteMessage(n.public())
	n.Pass(time.Minute)
	n.Says(n.public(), "Round 2 of 3", "ran out of time", "50.00%")

	n.Discord.DeleteMessage(n.public())
	n.Tells(n.Run(n.p(1), "/bridge event", nil), "Pairs")
	n.Says(n.public(), "Round 2 of 3")

	n.Channel.Delete()
	n.Pass(time.Minute)
	n.Says(n.DM(n.p(1)), "Board 3 of 3")
	n.Pass(time.Minute)
	n.Says(n.Press(n.p(1), n.DM(n.p(1)), "My hand"), "Card of p1 & p2")
}

func TestErasureInMidEventAndAfterIt(t *testing.T) {
	n := newNight(t, 3)
	n.Run(n.Ann, "/bridge event", args{"format": "teams", "file": flatBoards(1)})
	for i, player := range n.players {
		n.walk(player, n.public(), "Join", []string{"Team 1", "Team 2", "Team 1"}[i], "Partner a robot")
	}
	n.Press(n.Ann, n.public(), "Start")
	erase := func(who *user) {
		n.Helper()
		n.walk(who, n.Run(who, "/cardroom privacy", nil), "Erase my data", "Erase for good")
		n.Settle()
		if left := storetest.Dump(t, n.Config.DatabaseURL).Holding(who.ID, `"`+who.Username+`"`, "\t"+who.Username); left != nil {
			t.Errorf("%s is still in %v", who.Username, left)
		}
	}
	erase(n.p(3)) // alone at the second table
	n.Says(n.public(), "A former player & Robot · done")
	n.Tells(n.pick(n.Ann, n.desk("Substitute", "Pick a place=Pair 1: Robot"), "Pick a person", n.p(3)), "two seats")
	erase(n.Ann)
	n.passOut(n.p(1), n.p(2))
	erase(n.p(2))
	n.Pass(time.Hour)
	n.Says(n.ladder(), "p1 · **2 points**")
	n.Says(n.Run(n.p(1), "/cardroom privacy", nil), "ladder points in 1 event")
	erase(n.p(1))
	n.Omits(n.Press(n.Eve, n.public(), "Standings"), "p1 &", "p2 &")
}

func TestAServerThatRemovesTheBotEndsItsEvent(t *testing.T) {
	n := newNight(t, 4)
	n.begin(args{"format": "class"})
	n.Settle()
	n.Guild.Delete()
	db := n.Database()
	defer db.Close()
	n.Eventually("every table to close", func() (closed bool) {
		n.Must(db.QueryRow(`SELECT NOT EXISTS (SELECT 1 FROM tables WHERE place IS NOT NULL) AND NOT EXISTS (SELECT 1 FROM events)`).Scan(&closed))
		return closed
	})
}
