package picture

import (
	"image"
	"slices"
	"strconv"

	"cardroom/bot/internal/picture/art"
	"cardroom/bot/internal/picture/paint"
	"cardroom/games/blackjack"
	"cardroom/games/blackjack/training"
)

// ChartMarks picks out cells of a strategy chart.
type ChartMarks struct {
	Asked training.Cell
	Weak  []training.Cell
}

// moveKey is how the chart shows a move. The letter suffices without the colour.
type moveKey struct {
	letter string
	tone   tone
}

var moveKeys = map[blackjack.Action]moveKey{
	blackjack.Hit:       {"H", paperTone},
	blackjack.Stick:     {"S", goldTone},
	blackjack.Double:    {"D", blueTone},
	blackjack.Split:     {"P", mintTone},
	blackjack.Surrender: {"R", tone{paint.Silver, paint.Black}},
	blackjack.Decline:   {"No", paperTone},
}

const chartCell, chartLine, chartMargin = 29, 25, 64

// Strategy draws a chart: hard totals and the key on the left, soft totals and pairs on the right.
func Strategy(chart *training.Chart, marks ChartMarks) []byte {
	const top, lines = 18, 20
	return paint.PNG(art.Felt(), top+lines*chartLine, func(c *paint.Canvas) {
		p := chartPainter{c, chart, marks}
		y := p.block("Hard", training.Hard, image.Pt(0, top))
		p.key(y + 10)
		y = p.block("Soft", training.Soft, image.Pt(middle, top))
		p.block("Pair", training.Pair, image.Pt(middle, y+4))
	})
}

type chartPainter struct {
	*paint.Canvas
	chart *training.Chart
	marks ChartMarks
}

// block draws one kind of hand under the dealer's cards, and returns the next line's height.
func (p chartPainter) block(title string, kind training.RowKind, at image.Point) int {
	column := func(i int) int { return at.X + chartMargin + i*chartCell + chartCell/2 }
	p.Label(title, at.Add(image.Pt(chartMargin/2+2, 0)), smallFont, paint.Gold)
	for i, up := range training.Ups() {
		p.Label(up.String(), image.Pt(column(i), at.Y), smallFont, paint.Gold)
	}
	var asked image.Rectangle
	for _, row := range training.Rows(kind) {
		at.Y += chartLine
		p.Label(rowName(row), at.Add(image.Pt(chartMargin/2+2, 0)), smallFont, paint.Paper)
		for i, up := range training.Ups() {
			cell, box := training.Cell{Row: row, Up: up}, around(image.Pt(column(i), at.Y), chartCell-2, chartLine-2)
			if p.tile(p.keyOf(cell), box); cell == p.marks.Asked {
				asked = box
			}
		}
	}
	if !asked.Empty() { // last, since its frame lies over its neighbours
		p.askedTile(p.keyOf(p.marks.Asked), asked)
	}
	return at.Y + chartLine
}

func (p chartPainter) keyOf(cell training.Cell) moveKey {
	key := moveKeys[p.chart.Best(cell)]
	if slices.Contains(p.marks.Weak, cell) {
		key.tone = redTone
	}
	return key
}

func (p chartPainter) tile(key moveKey, box image.Rectangle) {
	p.Box(box, 3, key.tone.ground, paint.Solid)
	p.Label(key.letter, centreOf(box), smallFont, key.tone.text)
}

func (p chartPainter) askedTile(key moveKey, box image.Rectangle) {
	p.Box(box.Inset(-6), 8, paint.Black, paint.Solid)
	p.tile(key, box)
}

func (p chartPainter) key(y int) {
	const line = chartLine + 3
	entry := func(column, row int, text string) image.Rectangle {
		at := image.Pt(32+170*column, y+line*row)
		p.Text(text, at.Add(image.Pt(22, 0)), smallFont, paint.Paper)
		return around(at, chartCell-2, chartLine-2)
	}
	for i, action := range []blackjack.Action{blackjack.Hit, blackjack.Stick, blackjack.Double, blackjack.Split, blackjack.Surrender} {
		p.tile(moveKeys[action], entry(i%2, i/2, action.Label()))
	}
	insurance, draw := training.InsuranceCell(), p.tile
	if p.marks.Asked == insurance {
		draw = p.askedTile
	}
	draw(p.keyOf(insurance), entry(1, 2, "Insurance").Inset(-1))
	p.tile(moveKey{tone: redTone}, entry(0, 3, "Weak spot"))
	p.askedTile(moveKey{tone: paperTone}, entry(1, 3, "This hand").Inset(5))
	p.Text("Dealer's card along the top", image.Pt(18, y+4*line+2), smallFont, paint.Mint)
	p.Text(chartRules(p.chart.Rules()), image.Pt(18, y+5*line-2), smallFont, paint.Mint)
}

func chartRules(rules blackjack.Rules) string {
	decks, dealer := strconv.Itoa(rules.Decks)+" decks", "sticks on 17"
	switch rules.Decks {
	case blackjack.Independent:
		decks = "No shoe"
	case 1:
		decks = "1 deck"
	}
	if rules.HitSoft17 {
		dealer = "hits soft 17"
	}
	return decks + ", dealer " + dealer
}

func rowName(row training.Row) string {
	switch name := strconv.Itoa(row.Count); {
	case row.Kind == training.Pair:
		return blackjack.Value(row.Count).String() + "s"
	case row.Kind == training.Soft:
		return name
	case row.Count == training.LowestHard:
		return "5-" + name
	case row.Count == training.HighestHard:
		return name + "+"
	default:
		return name
	}
}

// StrategyAlt describes the picture that [Strategy] draws.
func StrategyAlt(chart *training.Chart, marks ChartMarks) string {
	var s sentences
	s.say("Strategy chart. %s. Each hand has a letter for each dealer's card from 2 to ace: H hit, S stick, D double, P split, R surrender", chartRules(chart.Rules()))
	for _, kind := range []training.RowKind{training.Hard, training.Soft, training.Pair} {
		s.say("%s: %s", kind, listed(training.Rows(kind), func(row training.Row) string {
			text := []byte(rowName(row) + " ")
			for _, up := range training.Ups() {
				text = append(text, moveKeys[chart.Best(training.Cell{Row: row, Up: up})].letter...)
			}
			return string(text)
		}))
	}
	s.say("Never insure")
	for _, cell := range marks.Weak {
		s.say("Weak spot: %v", cell)
	}
	return s.String()
}
