package event_test

import (
	"bytes"
	"testing"
	"time"

	"cardroom/bot/internal/fakediscord"
	"cardroom/games/bridge/files"
)

func TestPairsFromEntriesToTheLadder(t *testing.T) {
	n := newNight(t, 8)
	n.p(8).CloseDMs(fakediscord.Blocked)
	n.Press(n.p(6), n.Run(n.p(6), "/cardroom privacy", nil), "Stop DMs")
	n.begin(args{"format": "pairs", "boards": 3, "title": "Tuesday *night* @everyone"})
	n.Says(n.public(), `Tuesday \*night\* @`+"\u200beveryone", "Round 1 of 3", "`1` p1 & p2 v p7 & p8 · 0 of 1 played", "No DM reaches "+n.p(8).Mention()+" and "+n.p(6).Mention())
	n.Says(n.DM(n.p(1)), "Board 1 of 3 · You are South", "Round 1 of 3", "Table 1", "p7")

	n.play(n.pairs(1, 4), n.p(1), 8)
	n.Says(n.public(), "p1 & p2 v p7 & p8 · done")
	n.Says(n.hand(n.p(1)), "The next round begins once every table has finished")
	n.Press(n.p(6), n.Run(n.p(6), "/cardroom privacy", nil), "Allow DMs")
	n.passOut(n.pairs(2, 3)...)
	second := n.public()
	n.Says(second, "Round 2 of 3", "`1` **100.00%** p1 & p2")
	if !second.Pings(n.p(8)) || second.Pings(n.p(1)) {
		t.Errorf("a new round should ping only whoever gets no DM: %v", second.Mentions)
	}
	n.Says(n.DM(n.p(1)), "Board 2 of 3", "Round 2 of 3")

	n.play(n.pairs(4, 2), n.p(7), 5)
	n.play(n.pairs(1, 3), n.p(1), 7)
	if third := n.public(); !third.Pings(n.p(8)) || third.Pings(n.p(6)) {
		t.Errorf("whoever got last round's DM should not be pinged: %v", third.Mentions)
	}
	n.passOut(n.pairs(3, 4)...)
	n.passOut(n.pairs(1, 2)...)
	final := n.public()
	n.Says(final, "### Final", "`1` **83.33%** p1 & p2\n`1` **83.33%** p3 & p4\n`3` **16.67%** p5 & p6\n`3` **16.67%** p7 & p8")

	card := n.Press(n.p(1), final, "My card")
	n.Tells(card, "Card of p1 & p2", "`1` **100%** · `1NT S +1` · +120", "`3` **50%** · `Pass` · 0")
	traveller := n.walk(n.p(1), card, "See a board's traveller=Board 1")
	n.Says(traveller, "Board 1 · 2 results", "👉 **100%**", "p5 & p6 v p3 & p4")
	n.Says(n.walk(n.p(1), traveller, "See how they bid and played=Table 2: Pass"), "Event board 1", "Review", "Traveller", "/cardroom verify")

	file := n.Press(n.Eve, final, "PBN").Attachments[0].Data
	boards := 0
	for _, err := range files.Read(bytes.NewReader(file)) {
		n.Must(err)
		boards++
	}
	if boards != 3 || bytes.Count(file, []byte("[ScoreTable")) != 3 || !bytes.Contains(file, []byte(`"p1 & p2"`)) {
		t.Errorf("the file has %d boards:\n%s", boards, file)
	}
	n.Says(n.Run(n.p(1), "/cardroom stats", nil), "3 boards** played, 3 of them ranked")

	n.Pass(time.Hour)
	n.Omits(n.public(), "adjust scores")
	n.Says(n.ladder(), "Bridge events, this month", "p1 · **6 points** from 1 event")
	past := n.walk(n.Eve, n.Run(n.Eve, "/bridge history", nil), "Open a past event=Tuesday *night* @everyone")
	n.Tells(past, "### Final", "p1 & p2")
	n.Says(n.Press(n.p(2), final, "My card"), "Card of p1 & p2", "Place 1 of 4")
}

func (n *night) ladder() *message {
	n.Helper()
	m := n.Run(n.Eve, "/cardroom leaderboard", nil)
	if m.Offers("This month") {
		return n.Press(n.Eve, m, "This month")
	}
	return m
}

func TestATeamMatchIsScoredAcrossItsTwoTables(t *testing.T) {
	n := newNight(t, 8)
	n.Run(n.Ann, "/bridge event", args{"format": "teams", "boards": 2})
	for i, player := range n.players {
		n.walk(player, n.public(), "Join", []string{"Team 1", "Team 2"}[i/4])
	}
	n.Tells(n.Press(n.Bob, n.public(), "Join"), "no room")
	n.Press(n.Ann, n.public(), "Start")
	n.Says(n.public(), "`1` p1 & p2 v p5 & p6", "`2` p7 & p8 v p3 & p4")

	n.play(n.pairs(1, 3), n.p(1), 9) // 150
	n.Omits(n.walk(n.p(1), n.public(), "More", "My card"), "0 IMPs**")
	n.play(n.pairs(4, 2), n.p(7), 6) // 50 more
	n.Says(n.public(), "5 IMPs** p1 & p2, p3 & p4")
	n.next(n.p(1))
	n.passOut(n.pairs(1, 3)...)
	n.Pass(time.Minute) // nobody presses Next board at the other table
	n.passOut(n.pairs(4, 2)...)
	n.Says(n.public(), "### Final", "`1` **13.78 VP, 5 IMPs** p1 & p2, p3 & p4", "`2` **6.22 VP, 0 IMPs** p5 & p6, p7 & p8")
}

func TestATeacherSeesEveryHandAndMovesTheClass(t *testing.T) {
	n := newNight(t, 8)
	n.Tells(n.Run(n.Ann, "/bridge event", args{"format": "class", "file": flatBoards(3), "hints": true}), "you cannot play them")
	n.Tells(n.Press(n.Ann, n.public(), "Join"), "has seen the deals")
	for _, player := range n.players {
		n.Press(player, n.public(), "Join")
	}
	n.Press(n.Ann, n.public(), "Start")
	north := n.p(2)
	n.Says(n.walk(north, n.hand(north), "More", "Hint"), "Pass")
	n.Press(north, n.hand(north), "1NT")

	room := n.desk("See the tables")
	n.Tells(room, "`1` p1 & p2 v p3 & p4 · 0 of 3 played · board 1", "`1NT` · p4 to call", "p6 to call")
	watching := n.walk(n.Ann, room, "Follow a table, with all four hands=Table 1")
	n.Tells(watching, "You are watching", "North has", "East has", "South has", "West has", "A1098")
	n.Says(n.hand(north), "Watching: ann")
	for _, menu := range room.Controls()[:1] {
		n.Tells(n.Answer(n.p(5).Forge(n.public(), menu.CustomID)).Message, "Only the teacher")
	}
	n.walk(north, n.hand(north), "More", "Undo")
	n.Says(n.hand(n.p(3)), "asks to take back")

	n.desk("Move all tables", "Pick a board=Board 3")
	n.Says(n.public(), "ann moved every table to board 3")
	n.Says(n.Current(watching), "Board 3 of 3")
	n.Says(n.DM(n.p(5)), "Board 3 of 3")
	n.passOut(n.pairs(1, 2)...)
	n.next(north)
	n.Says(n.hand(north), "Board 1 of 3")
	n.Says(n.walk(n.Ann, n.public(), "More", "Boards", "See a board's traveller=Board 3"), "1 result")

	n.desk("End now", "End it now")
	n.Says(n.public(), "### Final")
	n.Omits(n.ladder(), "Bridge events")
}

func TestAPracticeTopicGoesToThePupils(t *testing.T) {
	n := newNight(t, 1)
	n.begin(args{"format": "class", "practice": "1nt", "boards": 2})
	hand := n.hand(n.p(1))
	n.Says(hand, "Dealer South", "Your turn to call", "No hints")
	n.Says(n.public(), "Practice: ")
	if n.Press(n.p(1), hand, "More").Offers("Hint") {
		t.Error("the teacher did not allow hints")
	}
}

func TestAnOpenEventIsPlayedAtAnyTimeBeforeItCloses(t *testing.T) {
	n := newNight(t, 4)
	n.Run(n.Ann, "/bridge event", args{"format": "open", "file": flatBoards(2), "hours": 240})
	n.Press(n.Ann, n.public(), "Start")
	n.Tells(n.hand(n.p(1)), "You are not in this event")
	n.Says(n.walk(n.p(1), n.public(), "Join", "My hand"), "Board 1 of 2 · You are South")
	n.passOut(n.p(1))
	n.Pass(8 * 24 * time.Hour) // longer than any other table waits
	n.next(n.p(1))
	n.passOut(n.p(1))
	n.Says(n.public(), "1 finished, 0 playing", "**50.00%** p1 & Robot", "**50.00%** Robot pair 1")
	if dms := n.p(1).Sees(n.p(1).DM()); len(dms) > 0 {
		t.Errorf("someone playing alone got a DM:\n%s", dms[0])
	}
	n.Tells(n.pick(n.p(2), n.public(), "Join with a partner", n.p(1)), "two seats")

	n.pick(n.p(2), n.public(), "Join with a partner", n.p(3))
	n.Tells(n.hand(n.p(2)), "yet to confirm")
	n.walk(n.p(3), n.Table(), "Accept", "My hand")
	n.Says(n.DM(n.p(2)), "Board 1 of 2 · You are South")
	n.Tells(n.walk(n.p(2), n.public(), "More", "Boards"), "Nothing yet")

	// A partner who stays away can be replaced, and can come back.
	n.Pass(10 * time.Minute)
	n.walk(n.p(2), n.hand(n.p(2)), "More", "Replace North", "Replace them")
	n.Says(n.DM(n.p(3)), "A robot is playing for you")
	n.Says(n.hand(n.p(3)), "You are North")

	n.Pass(2 * 24 * time.Hour)
	n.Says(n.public(), "### Final", "`3` **20.00%** p2 & p3")
	n.Says(n.Press(n.p(2), n.public(), "My card"), "Unfinished", "1 board never dealt")
}
