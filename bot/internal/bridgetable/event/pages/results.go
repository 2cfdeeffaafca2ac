package pages

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/prose"
	"cardroom/games/bridge"
	"cardroom/games/bridge/event"
)

const nothingYet = "Nothing yet. A board's results appear once you have finished it, or every table has."

func (e *Event) score(s event.Standing) string {
	switch {
	case e.Conditions.Format == event.Teams:
		return fmt.Sprintf("%.2f VP, %s", s.Score, prose.Count(s.IMPs, "IMP"))
	case e.Conditions.Scoring == event.IMPs:
		return signed(int(s.Score)) + " IMPs"
	}
	return fmt.Sprintf("%.2f%%", s.Score)
}

func (e *Event) standingLines(standings []event.Standing) (lines []string) {
	for _, s := range standings {
		lines = append(lines, fmt.Sprintf("`%d` **%s** %s", s.Rank, e.score(s), discord.Escape(e.Entrant(s.Entrant))))
	}
	return lines
}

func (e *Event) standingOf(pair int) (event.Standing, bool) {
	i := slices.IndexFunc(e.Standings, func(s event.Standing) bool { return s.Entrant == e.EntrantOf(pair) })
	if i < 0 {
		return event.Standing{}, false
	}
	return e.Standings[i], true
}

func standings(e *Event, page int) discord.Message {
	const size = 15
	shown, pager := pageOf(e.IDs, e.Standings, size, page, Standings)
	words, cards := text{"### Standings · " + e.title()}, e.IDs.picker("See a pair's card", Card)
	if e.Stage == event.Playing {
		counted := "From the boards that every table has finished"
		if e.Conditions.Format == event.Open {
			counted = "Of the pairs that have finished every board"
		}
		words.add(prose.Small(counted))
	}
	words.add(e.standingLines(shown)...)
	words.add(when(shown == nil, "Nobody is ranked yet."))
	if own, ranked := e.standingOf(e.Pair); ranked && !slices.Contains(shown, own) {
		words.add("Yours: " + e.standingLines([]event.Standing{own})[0])
	}
	for _, s := range shown {
		for pair := 1; pair <= len(e.Pairs); pair++ {
			if e.EntrantOf(pair) == s.Entrant {
				cards.Choices = append(cards.Choices, discord.Choice{Label: e.plainPair(pair, prose.LongestName), Value: strconv.Itoa(pair)})
			}
		}
	}
	return words.with(cards, e.IDs.bottom(Home, pager...))
}

func signed(n int) string {
	if n == 0 {
		return "0"
	}
	return fmt.Sprintf("%+d", n)
}

func (e *Event) points(points float64) string {
	if e.Conditions.Scoring == event.IMPs {
		return signed(int(points)) + " IMPs"
	}
	return fmt.Sprintf("%.0f%%", points)
}

var awardNames = map[event.Award]string{
	event.AveragePlus: "Ave+", event.Average: "Ave", event.AverageMinus: "Ave−", event.Forfeit: "Unfinished",
}

// plainOutcome gives North-South's award first.
func plainOutcome(o event.Outcome) string {
	switch {
	case o.Awards[0] == event.Forfeit:
		return awardNames[event.Forfeit]
	case o.Artificial():
		return awardNames[o.Awards[0]] + "/" + awardNames[o.Awards[1]]
	}
	return prose.TextSuits(bridge.Result{Contract: o.Contract, Tricks: o.Tricks}.Short())
}

func outcomeText(o event.Outcome) string { return prose.Code(plainOutcome(o)) }

// resultText is one side's points and score.
func (e *Event) resultText(line event.Line, side bridge.Side) string {
	score := line.ScoreNS
	if side == bridge.EastWest {
		score = -score
	}
	points := "**" + e.points(line.Points[side]) + "**"
	if e.Stage == event.Playing && !slices.ContainsFunc(e.Sheet.Results, func(r event.Result) bool { return r.Board == line.Board && r.Table != line.Table }) {
		points = "" // there is nothing to compare with yet
	}
	return prose.Dotted(points, outcomeText(line.Outcome), when(!line.Artificial(), signed(score)))
}

func reason(line event.Line) string {
	return when(line.Reason != "", "⚖️ Adjusted: "+discord.Escape(line.Reason))
}

// card is a pair's result on each board.
func card(e *Event, pair, page int) discord.Message {
	const size = 8
	if pair = cmp.Or(pair, e.Pair); pair < 1 || pair > len(e.Pairs) {
		return standings(e, 0)
	}
	var played []event.Line
	for _, traveller := range e.Sheet.Travellers() {
		played = append(played, slices.DeleteFunc(traveller.Lines, func(line event.Line) bool { return !slices.Contains(line.Pairs[:], pair) })...)
	}
	words := text{"### Card of " + e.pair(pair, prose.LongestName)}
	if standing, ranked := e.standingOf(pair); ranked {
		words.addf("**%s** · Place %d of %d", e.score(standing), standing.Rank, len(e.Standings))
	}
	shown, pager := pageOf(e.IDs, played, size, page, Card, pair)
	travellers := e.IDs.picker("See a board's traveller", Traveller)
	for _, line := range shown {
		side := bridge.Side(slices.Index(line.Pairs[:], pair))
		words.addf("`%d` %s", line.Board, e.resultText(line, side))
		words.add(prose.Small(when(line.Pairs[1] != 0, side.String()+" v "+e.pair(line.Pairs[side.Other()], shortName)), reason(line)))
		travellers.Choices = append(travellers.Choices, boardChoice(line.Board))
	}
	words.add(when(shown == nil, nothingYet))
	if missed := e.Conditions.Boards - len(played); e.Stage == event.Finished && e.Conditions.Format == event.Open && missed > 0 {
		words.add(prose.Small(prose.Count(missed, "board") + " never dealt, at average minus"))
	}
	return words.with(travellers, e.IDs.bottom(Standings, pager...))
}
