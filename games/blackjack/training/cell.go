package training

import (
	"fmt"

	"cardroom/games/blackjack"
)

// RowKind is a part of a strategy chart.
type RowKind string

// The kinds. Insurance has one cell, which covers even money too.
const (
	Hard      RowKind = "hard"
	Soft      RowKind = "soft"
	Pair      RowKind = "pair"
	Insurance RowKind = "insurance"
)

// Hard totals up to LowestHard share a row, as do those from HighestHard.
const (
	LowestHard  = 7
	HighestHard = 18
)

// Row is the hands that a chart plays alike.
type Row struct {
	Kind RowKind `json:"kind"`
	// Count is the total, or the [blackjack.Value] of one card of a pair.
	Count int `json:"count"`
}

// Cell is a row against the dealer's card.
type Cell struct {
	Row
	Up blackjack.Value `json:"up"`
}

// InsuranceCell is the question that a dealer's ace puts.
func InsuranceCell() Cell { return Cell{Row{Kind: Insurance}, blackjack.Ace} }

// String is such as "soft 18 against 9" or "8s against A".
func (c Cell) String() string {
	hand := fmt.Sprint(c.Count)
	switch {
	case c.Kind == Insurance:
		return "insurance"
	case c.Kind == Pair && c.Count == int(blackjack.Ace):
		hand = "aces"
	case c.Kind == Pair:
		hand += "s"
	case c.Kind == Soft:
		hand = "soft " + hand
	case c.Count == LowestHard:
		hand += " or less"
	case c.Count == HighestHard:
		hand += " or more"
	}
	return fmt.Sprintf("%s against %v", hand, c.Up)
}

// CellOf finds the decision that a seat faces. It is false if there is none, and for two
// aces that cannot be split.
func CellOf(view blackjack.View, seat blackjack.Seat) (Cell, bool) {
	s, _ := view.Seat(seat)
	switch {
	case s.Actions == 0:
		return Cell{}, false
	case view.Phase == blackjack.Insuring:
		return InsuranceCell(), true
	}
	hand := s.Hands[view.TurnHand].Cards
	row := totalRow(hand.Total())
	if s.Actions.Has(blackjack.Split) {
		row = Row{Pair, int(blackjack.ValueOf(hand.Bottom()))}
	}
	if row == (Row{Soft, 12}) {
		return Cell{}, false
	}
	return Cell{row, blackjack.ValueOf(view.Up)}, true
}

func totalRow(total blackjack.Total) Row {
	if total.IsSoft() {
		return Row{Soft, total.Count()}
	}
	return Row{Hard, min(max(total.Count(), LowestHard), HighestHard)}
}
