package training

import (
	"cmp"
	"maps"
	"slices"

	"cardroom/games/blackjack"
	"cardroom/games/blackjack/odds"
)

// Chart is the best move on the first two cards from a full shoe, going by their total.
// It does not change once it is made.
type Chart struct {
	rules blackjack.Rules
	cells map[Cell]entry
}

type entry struct {
	best blackjack.Action
	// examples are the hands on which best is right for the very cards too.
	examples []opening
}

// opening is a hand's first two cards.
type opening [2]blackjack.Value

// NewChart values 540 hands, which takes a moment.
func NewChart(rules blackjack.Rules) (*Chart, error) {
	c := &Chart{rules, map[Cell]entry{InsuranceCell(): {blackjack.Decline, []opening{{10, 10}, {10, 9}, {10, 6}, {7, 4}}}}}
	for row, hands := range openings() {
		for up := blackjack.Ace; up <= blackjack.Ten; up++ {
			e, err := newEntry(rules, hands, up)
			if err != nil {
				return nil, err
			}
			c.cells[Cell{row, up}] = e
		}
	}
	return c, nil
}

func openings() map[Row][]opening {
	rows := map[Row][]opening{}
	for high := blackjack.Ace; high <= blackjack.Ten; high++ {
		rows[Row{Pair, int(high)}] = []opening{{high, high}}
		for low := blackjack.Ace; low < high; low++ {
			if total := (blackjack.Total{}).Add(high).Add(low); total.Count() < 21 {
				rows[totalRow(total)] = append(rows[totalRow(total)], opening{high, low})
			}
		}
	}
	return rows
}

// newEntry picks the move that gives up least, over the hands as often as each is dealt.
func newEntry(rules blackjack.Rules, hands []opening, up blackjack.Value) (e entry, err error) {
	advice, lost := make([]odds.Advice, len(hands)), map[blackjack.Action]float64{}
	for i, hand := range hands {
		if advice[i], err = odds.Ask(odds.Question{Rules: rules, Hand: hand[:], Up: up}); err != nil {
			return e, err
		}
		for _, option := range advice[i].Options {
			lost[option.Action] += cardsWorth(hand[0], up, rules) * cardsWorth(hand[1], up, rules) * advice[i].GivenUp(option.Action)
		}
	}
	e.best = slices.MinFunc(slices.Sorted(maps.Keys(lost)), func(a, b blackjack.Action) int { return cmp.Compare(lost[a], lost[b]) })
	for i, hand := range hands {
		if Grade(advice[i], e.best).Cost == 0 {
			e.examples = append(e.examples, hand)
		}
	}
	return e, nil
}

// cardsWorth is how many of a value are left in each deck, once the up card is out.
func cardsWorth(v, up blackjack.Value, rules blackjack.Rules) float64 {
	count := 4.0
	if v == blackjack.Ten {
		count = 16
	}
	if v == up && rules.Decks != blackjack.Independent {
		count -= 1 / float64(rules.Decks)
	}
	return count
}

// Rules are those that the chart is for.
func (c *Chart) Rules() blackjack.Rules { return c.rules }

// Best is the move for a cell, or none for one that is not on the chart.
func (c *Chart) Best(cell Cell) blackjack.Action { return c.cells[cell].best }

// Rows lists the rows of one kind, the lowest first.
func Rows(kind RowKind) []Row {
	rows := slices.DeleteFunc(slices.Collect(maps.Keys(openings())), func(row Row) bool { return row.Kind != kind })
	slices.SortFunc(rows, func(a, b Row) int { return cmp.Compare(a.Count, b.Count) })
	if kind == Pair {
		rows = append(rows[1:], rows[0]) // aces are high
	}
	return rows
}

// Ups lists a chart's columns: 2 to 10, and the ace.
func Ups() []blackjack.Value {
	return []blackjack.Value{2, 3, 4, 5, 6, 7, 8, 9, blackjack.Ten, blackjack.Ace}
}
