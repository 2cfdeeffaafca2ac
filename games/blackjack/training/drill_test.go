package training

import (
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"cardroom/games/blackjack"
)

var usualChart = sync.OnceValue(func() *Chart { return must(NewChart(blackjack.DefaultRules())) })

func letters(c *Chart, kind RowKind) string {
	var rows []string
	for _, row := range Rows(kind) {
		var text strings.Builder
		for _, up := range Ups() {
			text.WriteByte(" HSDPR"[c.Best(Cell{row, up})])
		}
		rows = append(rows, text.String())
	}
	return strings.Join(rows, " ")
}

// This is basic strategy for six decks, sticking on soft 17, with surrender and doubling after a split.
func TestTheChartIsBasicStrategy(t *testing.T) {
	for kind, want := range map[RowKind]string{
		Hard: "HHHHHHHHHH HHHHHHHHHH HDDDDHHHHH DDDDDDDDHH DDDDDDDDDH HHSSSHHHHH SSSSSHHHHH SSSSSHHHHH SSSSSHHHRH SSSSSHHRRR SSSSSSSSSS SSSSSSSSSS",
		Soft: "HHHDDHHHHH HHHDDHHHHH HHDDDHHHHH HHDDDHHHHH HDDDDHHHHH SDDDDSSHHH SSSSSSSSSS SSSSSSSSSS",
		Pair: "PPPPPPHHHH PPPPPPHHHH HHHPPHHHHH DDDDDDDDHH PPPPPHHHHH PPPPPPHHHH PPPPPPPPPP PPPPPSPPSS SSSSSSSSSS PPPPPPPPPP",
	} {
		if got := letters(usualChart(), kind); got != want {
			t.Errorf("%s:\n got %s\nwant %s", kind, got, want)
		}
	}
}

func TestTheChartFollowsTheRules(t *testing.T) {
	rules := blackjack.DefaultRules()
	rules.Decks, rules.HitSoft17, rules.Surrender = 1, true, false
	chart := must(NewChart(rules))
	for cell, want := range map[Cell]blackjack.Action{
		{Row{Hard, 11}, blackjack.Ace}: blackjack.Double,
		{Row{Hard, 16}, blackjack.Ten}: blackjack.Hit,
		{Row{Hard, 8}, 6}:              blackjack.Double,
		{Row{Soft, 19}, 6}:             blackjack.Double,
		{Row{Pair, 7}, blackjack.Ten}:  blackjack.Stick,
	} {
		if got := chart.Best(cell); got != want {
			t.Errorf("%v is %v, want %v", cell, got, want)
		}
	}
}

func TestEveryCellCanBeDrilledAndTheChartsAnswerIsRight(t *testing.T) {
	chart, random := usualChart(), rand.New(rand.NewPCG(1, 2))
	for cell := range chart.cells {
		d, weak := &Drill{}, Weakness{cell, 2}
		d.Ask(chart, []Weakness{weak}, random)
		d = must(RestoreDrill(must(d.Record())))
		if asked := d.View().Cell; asked != cell {
			t.Fatalf("asked %v for %v", asked, cell)
		}
		if after := must(d.Answer(chart.Best(cell), must(d.View().Decision.Advise()), weak)); after.Owed != 1 {
			t.Errorf("%v: the chart's move is graded %+v", cell, d.View().Answer)
		}
	}
}

func TestADrillMostlyAsksWeaknessesAndNeverRepeats(t *testing.T) {
	weak := []Weakness{{Cell{Row{Hard, 12}, 2}, 2}, {Cell{Row{Soft, 18}, 9}, 4}, {Cell{Row{Hard, 99}, 9}, 4}}
	d, random, fromWeak := &Drill{}, rand.New(rand.NewPCG(1, 2)), 0
	var last Cell
	for range 200 {
		d.Ask(usualChart(), weak, random)
		cell := d.View().Cell
		if cell == last {
			t.Fatalf("%v came twice running", cell)
		}
		if last = cell; slices.ContainsFunc(weak, func(w Weakness) bool { return w.Cell == cell }) {
			fromWeak++
		}
	}
	if fromWeak < 125 || fromWeak > 175 {
		t.Errorf("%d of 200 were weaknesses", fromWeak)
	}
}

func TestAMissAddsToAWeaknessAndAPeekClearsNothing(t *testing.T) {
	weak := Weakness{Cell{Row{Hard, 11}, 6}, 1}
	answer := func(action blackjack.Action, peek bool) int {
		d := &Drill{}
		if d.Ask(usualChart(), []Weakness{weak}, rand.New(rand.NewPCG(1, 2))); peek {
			d.Peek()
		}
		advice := must(d.View().Decision.Advise())
		after := must(d.Answer(action, advice, weak))
		if _, err := d.Answer(blackjack.Double, advice, after); err == nil {
			t.Error("a question took two answers")
		}
		return after.Owed
	}
	if got := [...]int{answer(blackjack.Double, false), answer(blackjack.Double, true), answer(blackjack.Stick, false)}; got != [...]int{0, 1, 3} {
		t.Errorf("owed after a right answer, a peeked one and a wrong one: %v", got)
	}
}
