package event

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

const noon Instant = 1_800_000_000

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func refused(t *testing.T, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("got %v, want: %v", err, want)
	}
}

// entered is an event that dee directs.
func entered(t *testing.T, c Conditions, players ...Player) *Event {
	t.Helper()
	e, err := New("dee", c, noon)
	must(t, err)
	for _, player := range players {
		must(t, e.Join(player))
	}
	return e
}

func started(t *testing.T, c Conditions, players ...Player) *Event {
	t.Helper()
	e := entered(t, c, players...)
	must(t, e.Start("dee", noon))
	return e
}

func play(t *testing.T, e *Event, table, board, score int) {
	t.Helper()
	must(t, e.Deal(table, board))
	must(t, e.Score(table, board, Outcome{ScoreNS: score}, "", noon))
}

func lineUp(e *Event) string {
	var pairs []string
	for _, pair := range e.View("").Pairs {
		pairs = append(pairs, fmt.Sprintf("%s+%s", pair[0].Player, pair[1].Player))
	}
	return strings.Join(pairs, " ")
}

func TestConditionsBeyondTheLimitsAreRefused(t *testing.T) {
	for want, c := range map[string]Conditions{
		"format": {Format: "swiss"}, "1 to 36": {Format: Pairs, Boards: 37}, "in IMPs": {Format: Teams, Scoring: Matchpoints},
		"only a class": {Format: Pairs, Hints: true}, "passed": {Format: Pairs, Start: noon - 1}, "14 days": {Format: Pairs, Start: 2 * noon},
		"60 minutes": {Format: Class, Pace: -1}, "336 hours": {Format: Open, Length: 15 * day}, "no clock": {Format: Open, Pace: minute},
		"title": {Format: Open, Title: strings.Repeat("é", 81)}, "only an open": {Format: Teams, Length: hour},
	} {
		if _, err := New("dee", c, noon); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", c, err, want)
		}
	}
}

func TestPartnersConfirmSinglesArePairedAndRobotsFillUp(t *testing.T) {
	e := entered(t, Conditions{Format: Pairs}, "ann", "bob", "ann")
	must(t, e.JoinWith("cat", "bob"))
	refused(t, e.JoinWith("eve", "bob"), errPartnerTaken)
	must(t, e.Join("bob"))
	refused(t, e.JoinWith("bob", "ann"), errHasPartner)
	must(t, e.JoinWith("eve", "never"))
	must(t, e.JoinWith("fay", ""))
	must(t, e.JoinWith("gus", "hal"))
	must(t, e.JoinWith("hal", "gus"))
	must(t, e.JoinWith("ivy", "joe"))
	must(t, e.Withdraw("joe", "joe"))
	refused(t, e.Withdraw("ann", "ivy"), errDirectorOnly)
	refused(t, e.Start("ann", noon), errDirectorOnly)
	must(t, e.Start("dee", noon))
	if got := lineUp(e); got != "ann+eve cat+bob fay+ gus+hal ivy+ +" {
		t.Error(got)
	}
	refused(t, e.Join("late"), errStarted)
}

func TestTeams(t *testing.T) {
	if got := lineUp(started(t, Conditions{Format: Teams}, "a", "b", "c", "d")); got != "a+b + c+d +" {
		t.Error("a challenge:", got)
	}
	e := entered(t, Conditions{Format: Teams})
	for _, player := range []Player{"a", "b", "c", "d"} {
		must(t, e.JoinTeam(player, 2))
	}
	refused(t, e.JoinTeam("e", 2), errTeamFull)
	must(t, e.Join("e"))
	must(t, e.Start("dee", noon))
	if got := lineUp(e); got != "e+ + a+b c+d" {
		t.Error(got)
	}
	refused(t, entered(t, Conditions{Format: Teams}, "1", "2", "3", "4", "5", "6", "7", "8").Join("9"), errTeamFull)
}

func TestAFullEventRefusesOneMore(t *testing.T) {
	for format, most := range map[Format]int{Pairs: 4 * MaxTables, Open: MaxOpenPairs} {
		e := entered(t, Conditions{Format: format})
		for i := range most {
			must(t, e.Join(Player(fmt.Sprint(i))))
		}
		if err := e.Join("more"); err == nil || !strings.Contains(err.Error(), "full") {
			t.Errorf("%s: %v", format, err)
		}
	}
}

func TestABoardIsHiddenUntilEveryTableHasPlayedIt(t *testing.T) {
	e := started(t, Conditions{Format: Pairs, Boards: 6}, "a", "b", "c", "d")
	play(t, e, 1, 1, 420)
	for viewer, want := range map[Player]bool{"a": true, "c": false, "dee": false, "": false} {
		if v := e.View(viewer); v.MaySee(1) != want || (len(v.Sheet.Results) > 0) != want || v.Standings != nil {
			t.Errorf("%q sees %+v", viewer, v)
		}
	}
	refused(t, e.Adjust("dee", 1, 1, Outcome{}, "revoke"), errStillInPlay)
	play(t, e, 2, 1, 170)
	if v := e.View(""); !v.MaySee(1) || v.MaySee(2) || len(v.Standings) != 4 {
		t.Errorf("the public sees %+v", v)
	}
}

func TestNobodyGetsASecondSeatForTheSameBoards(t *testing.T) {
	e := started(t, Conditions{Format: Pairs, Boards: 3, Prepared: true}, "a", "b", "c", "d")
	refused(t, e.Substitute("dee", Place{3, 0}, "dee"), errKnowsDeals)
	refused(t, e.Substitute("dee", Place{3, 0}, "a"), errSecondSeat)
	must(t, e.Substitute("dee", Place{1, 0}, ""))
	e.Forget("c")
	refused(t, e.Substitute("dee", Place{3, 0}, "a"), errSecondSeat)
	refused(t, e.Substitute("dee", Place{3, 0}, "c"), errSecondSeat)
	must(t, e.Substitute("dee", Place{2, 0}, "c"))
	must(t, e.EndRound("dee", 1, noon))
	must(t, e.Substitute("dee", Place{3, 0}, "a"))
	refused(t, e.Substitute("dee", Place{4, 0}, "dee"), errKnowsDeals)
}

func TestUnplayedBoardsGetArtificialScores(t *testing.T) {
	e := started(t, Conditions{Format: Pairs, Boards: 3}, "a", "b", "c", "d")
	e.MarkAway("a")
	e.Expire(noon + 8*60 - 1)
	must(t, e.AddTime("dee", minute, noon))
	e.Expire(noon + 8*60)
	if v := e.View(""); v.Round != 1 || v.Tables[0].Players != [4]Player{"b"} {
		t.Fatalf("%+v", v)
	}
	e.Expire(noon + 9*60)
	must(t, e.EndRound("dee", 2, noon))
	if e.EndRound("dee", 2, noon) == nil {
		t.Error("a second press ended another round")
	}
	var got [][2]Award
	for _, result := range e.View("").Sheet.Results {
		got = append(got, result.Awards)
	}
	if want := [][2]Award{{"A-", "A+"}, {"A", "A"}, {"A+", "A+"}, {"A+", "A+"}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAdjustmentsAndTheLadder(t *testing.T) {
	e := started(t, Conditions{Format: Teams, Boards: 1}, "a", "b", "c", "d")
	e.MarkAway("d")
	play(t, e, 1, 1, 420)
	play(t, e, 2, 1, 170)
	if got := e.View("").LadderPoints(); !maps.Equal(got, map[Player]int{"a": 3, "b": 3, "c": 1}) {
		t.Error(got)
	}
	refused(t, e.Adjust("dee", 1, 1, Outcome{ScoreNS: 170}, " "), errNoReason)
	refused(t, e.Adjust("a", 1, 1, Outcome{ScoreNS: 170}, "ours"), errDirectorOnly)
	must(t, e.Adjust("dee", 1, 1, Outcome{ScoreNS: 170}, "a hesitation"))
	if got := e.View("").LadderPoints(); !maps.Equal(got, map[Player]int{"a": 2, "b": 2, "c": 2}) {
		t.Error(got)
	}
	e.Expire(noon.after(corrections))
	refused(t, e.Adjust("dee", 1, 1, Outcome{}, "late"), errCorrectionOver)
}

func TestAClassGoesWhereItsTeacherSays(t *testing.T) {
	e := started(t, Conditions{Format: Class, Boards: 3}, "a", "b", "c", "d", "e")
	must(t, e.Appoint("dee", "a"))
	if !e.View("dee").MaySee(3) || e.View("a").Teaches {
		t.Error("only a director who is not playing sees every hand")
	}
	refused(t, e.Substitute("dee", Place{4, 0}, "dee"), errKnowsDeals)
	must(t, e.Move("dee", 3, noon))
	play(t, e, 1, 3, 100)
	play(t, e, 1, 3, 200)
	if v := e.View("dee"); v.Tables[0].Next != 1 || v.Tables[1].Board != 3 || len(v.Sheet.Results) != 1 || v.Sheet.Results[0].ScoreNS != 100 {
		t.Errorf("%+v", v)
	}
	must(t, e.EndRound("dee", 1, noon))
	if v := e.View(""); v.Stage != Finished || len(v.Sheet.Results) != 1 || v.LadderPoints() != nil {
		t.Errorf("%+v", v)
	}
}

func TestAnOpenEvent(t *testing.T) {
	e := started(t, Conditions{Format: Open, Boards: 2}, "ann")
	must(t, e.JoinWith("bob", "cat"))
	refused(t, e.Sit("bob"), errUnconfirmed)
	must(t, errors.Join(e.Join("cat"), e.Sit("ann"), e.Sit("cat"), e.Join("idle")))
	play(t, e, 1, 1, 100)
	play(t, e, 1, 2, 100)
	play(t, e, 2, 1, 420)
	must(t, e.Deal(3, 1))
	if e.View("bob").MaySee(1) || !e.View("ann").MaySee(1) || len(e.View("").Standings) != 1 {
		t.Error("a board was shown too soon, or too late")
	}
	e.Forget("ann")
	refused(t, e.Join("ann"), errSecondSeat)
	e.Expire(noon.after(day))
	want := []Standing{{Entrant: 2, Rank: 1, Score: 70, Played: 1}, {Entrant: 1, Rank: 2, Score: 25, Played: 2}, {Entrant: 3, Rank: 3, Score: 20}}
	if got := e.View("").Standings; !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestAnEventStartsOrLapsesByItself(t *testing.T) {
	for want, e := range map[Stage][]*Event{
		Playing:   {entered(t, Conditions{Format: Pairs, Start: noon + 60}, "a")},
		Cancelled: {entered(t, Conditions{Format: Pairs, Start: noon + 60}), entered(t, Conditions{Format: Pairs}, "a")},
	} {
		for _, e := range e {
			if e.Expire(e.View("").Due); e.View("").Stage != want {
				t.Errorf("got %s, want %s", e.View("").Stage, want)
			}
		}
	}
}

// Whatever people do, a refusal changes nothing, nobody has two seats or is dealt a board
// that they could see, the erased leave no trace, and the clock alone finishes the event.
func TestRandomEvents(t *testing.T) {
	people := []Player{"dee", "ann", "bob", "cat", "eve", "fay", "gus", "hal", "ivy", "joe"}
	for seed := range uint64(120) {
		random := rand.New(rand.NewPCG(seed, 0))
		format := []Format{Pairs, Teams, Class, Open}[seed%4]
		e, _ := New("dee", Conditions{Format: format, Boards: 1 + random.IntN(6)}, noon)
		for step := range 60 {
			before, _ := json.Marshal(e)
			player, other, n := people[random.IntN(len(people))], people[random.IntN(len(people))], random.IntN(6)
			acts := []func() error{
				func() error { return e.Join(player) }, func() error { return e.JoinWith(player, other) },
				func() error { return e.JoinTeam(player, n) }, func() error { return e.Withdraw(player, other) },
				func() error { return e.Start("dee", noon) }, func() error { return e.Sit(player) },
				func() error { return e.Substitute("dee", Place{n, step % 2}, player) }, func() error { return e.Appoint("dee", player) },
				func() error { e.MarkAway(player); return nil }, func() error { return playNext(e, n) }, func() error { return playNext(e, n%2+1) },
				func() error {
					e.Forget(player)
					if record, _ := json.Marshal(e); strings.Contains(string(record), `"`+string(player)+`"`) {
						t.Fatalf("%s is still in %s", player, record)
					}
					return nil
				},
			}
			err := acts[random.IntN(min(step/3+3, len(acts)))]()
			after, _ := json.Marshal(e)
			if err != nil && string(after) != string(before) {
				t.Fatalf("%v changed\n%s to\n%s", err, before, after)
			}
			if err := json.Unmarshal(after, e); err != nil {
				t.Fatal(err)
			}
			checkSeats(t, e)
		}
		for range MaxBoards {
			e.Expire(e.s.Due)
		}
		if !e.s.Stage.Over() || e.s.Former != nil {
			t.Fatalf("the clock left %+v", e.s)
		}
	}
}

func playNext(e *Event, number int) error {
	tables := e.View("").Tables
	if number < 1 || number > len(tables) {
		return errNoSuchTable
	}
	board := tables[number-1].Next
	return errors.Join(e.Deal(number, board), e.Score(number, board, Outcome{ScoreNS: 10 * number * board}, "", noon))
}

func checkSeats(t *testing.T, e *Event) {
	t.Helper()
	v := e.View("")
	var present []Player
	for _, entry := range v.Entries {
		present = append(present, entry.Player, entry.Partner)
	}
	for _, table := range v.Tables {
		present = append(present, table.Players[:]...)
		for _, player := range table.Players {
			if e.View(player).MaySee(table.Next) {
				t.Fatalf("%q can see board %d, and has yet to play it", player, table.Next)
			}
		}
	}
	present = slices.DeleteFunc(present, func(p Player) bool { return p == "" })
	if slices.Sort(present); len(slices.Compact(slices.Clone(present))) != len(present) {
		t.Fatalf("somebody is in twice: %v", present)
	}
}

func TestAnInvitationToSomeoneWhoThenFindsAPartnerLapses(t *testing.T) {
	e := entered(t, Conditions{Format: Pairs})
	must(t, errors.Join(e.JoinWith("bob", "cat"), e.JoinWith("ann", "bob"), e.Join("cat"), e.Join("bob"), e.Start("dee", noon)))
	if got := lineUp(e); got != "bob+cat ann+ + +" {
		t.Error(got)
	}
}

func TestSubstitutionTakesNoLadderPointsFromAnyoneWhoFinishes(t *testing.T) {
	e := entered(t, Conditions{Format: Teams, Boards: 4})
	must(t, errors.Join(e.JoinTeam("ann", 1), e.JoinTeam("bob", 2), e.Start("dee", noon)))
	for board := 1; board <= 4; board++ {
		if board == 4 {
			must(t, errors.Join(e.Substitute("dee", Place{1, 0}, ""), e.Substitute("dee", Place{1, 0}, "ann"), e.Substitute("dee", Place{3, 0}, "")))
		}
		play(t, e, 1, board, 420)
		play(t, e, 2, board, 0)
	}
	past, places := e.WithoutPeople()
	past.RestoreMember(places["ann"], "ann")
	for _, event := range []*Event{e, past} {
		if got := event.View("").LadderPoints(); !maps.Equal(got, map[Player]int{"ann": 3}) {
			t.Error(got)
		}
	}
}

func TestAPairStaysRobotsIfItsSubstituteNeverPlayed(t *testing.T) {
	e := started(t, Conditions{Format: Pairs}, "ann")
	must(t, errors.Join(e.Substitute("dee", Place{2, 0}, "bob"), e.Substitute("dee", Place{2, 0}, "")))
	if pair := e.View("").Pairs[1]; pair.HasPerson() {
		t.Errorf("%+v would be a rival", pair)
	}
}
