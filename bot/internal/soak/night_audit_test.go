package soak

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"cardroom/bot/internal/fakediscord"
	"cardroom/bot/internal/store"
	"cardroom/games/bridge"
	"cardroom/games/bridge/sitting"
)

var (
	boardTitle   = regexp.MustCompile(`^(?:\*\*|### )Board (\d+) of`)
	roundTitle   = regexp.MustCompile(`\*\*Round (\d+) of \d+\*\*.* · Boards? (\d+)`)
	standingLine = regexp.MustCompile("(?m)^`(\\d+)` \\*\\*([\\d.]+)%\\*\\* (\\w+) & ")
)

// boardIn is the number of the board that a panel is of, or 0.
func boardIn(m *message) (number int) {
	if m != nil {
		if title := boardTitle.FindStringSubmatch(m.Content); title != nil {
			number, _ = strconv.Atoi(title[1])
		}
	}
	return number
}

// playing is one board at one table, as the archive has it.
type playing struct {
	sitting.Log
	score   int
	endedAt store.Instant
	// pairs counts from 0, by side.
	pairs [2]int
	// moves has how many had been made, by the time of each commit.
	moves []progress
}

type progress struct {
	moves int
	at    store.Instant
}

type seating struct{ pair, board int }

func bySeating(played map[string]*playing) map[seating]*playing {
	at := map[seating]*playing{}
	for _, p := range played {
		at[seating{p.pairs[0], p.Number}], at[seating{p.pairs[1], p.Number}] = p, p
	}
	return at
}

func (n *night) audit(b *testing.B) {
	played := n.playings()
	if want := n.boards * len(n.members) / 4; len(played) != want {
		n.Fatalf("%d boards were played, of %d", len(played), want)
	}
	b.ReportMetric(n.auditSeating(played).Seconds(), "slowest-seating-s")
	n.Logf("%d versions of messages were checked for hidden cards", n.auditCards(played))
	n.auditStandings(played)
	counts := n.discord.Counts()
	if counts.RateLimited > 0 {
		n.Errorf("Discord answered 429 %d times, %d of them for the global limit", counts.RateLimited, counts.OverGlobal)
	}
	for _, log := range n.logs {
		for _, line := range errorLine.FindAllString(log.String(), -1) {
			n.Errorf("the bot logged: %s", line)
		}
	}
	unanswered := 0
	for _, problem := range n.discord.Problems() {
		if problem.Kind == fakediscord.Unanswered || problem.Kind == fakediscord.StillThinking {
			unanswered++
		} else {
			n.Error(problem)
		}
	}
	n.Logf("%d kills, %d unanswered interactions, %d requests against the global limit", len(n.outages), unanswered, counts.Global)
}

// each runs a query, and reads each row into some places before it calls then.
func (n *night) each(query string, then func(), into ...any) {
	rows, err := n.db.Query(query)
	must(n, err)
	defer rows.Close()
	for rows.Next() {
		must(n, rows.Scan(into...))
		then()
	}
	must(n, rows.Err())
}

// playings knows a side's pair by whoever of it was there at the end.
func (n *night) playings() map[string]*playing {
	played := map[string]*playing{}
	var (
		id, text, who string
		row           playing
		step          progress
	)
	n.each(`SELECT id, record, score_ns, ended_at FROM bridge_boards`, func() {
		played[id] = new(row)
		must(n, json.Unmarshal([]byte(text), &played[id].Log))
	}, &id, &text, &row.score, &row.endedAt)
	n.each(`SELECT board_id, seat, user_id FROM bridge_players`, func() {
		seat, err := bridge.ParseSeat(text)
		must(n, err)
		played[id].pairs[seat.Side()] = slices.IndexFunc(n.members, func(m *member) bool { return m.ID == who }) / 2
	}, &id, &text, &who)
	n.each(`SELECT board, moves, at FROM progress ORDER BY rowid`, func() {
		played[id].moves = append(played[id].moves, step)
	}, &id, &step.moves, &step.at)
	return played
}

// auditStandings works the matchpoints out afresh, and compares them with what the director is shown.
func (n *night) auditStandings(played map[string]*playing) {
	points, top := make([]int, len(n.members)/2), 2*(len(n.members)/4-1)
	for _, p := range played {
		won := -1 // for the tie with itself
		for _, other := range played {
			if other.Number == p.Number {
				won += 1 + cmp.Compare(p.score, other.score)
			}
		}
		points[p.pairs[0]] += won
		points[p.pairs[1]] += top - won
	}
	shown := map[string]string{}
	for page := n.ask(n.director.Press(n.public(), "Standings")); ; page = n.ask(n.director.Press(page, "Next")) {
		for _, line := range standingLine.FindAllStringSubmatch(page.Content, -1) {
			shown[line[3]] = line[1] + " " + line[2]
		}
		if !page.Offers("Next") {
			break
		}
	}
	for pair, own := range points {
		var place, percent float64
		ahead := len(slices.DeleteFunc(slices.Clone(points), func(other int) bool { return other <= own }))
		want := 100 * float64(own) / float64(top*n.boards)
		if _, err := fmt.Sscan(shown[n.members[2*pair].Username], &place, &percent); err != nil || int(place) != ahead+1 || max(percent-want, want-percent) > 0.0051 {
			n.Errorf("pair %d is shown at %v with %v%%, and should be at %d with %.3f%%", pair+1, place, percent, ahead+1, want)
		}
	}
}

// auditSeating is the longest time from the end of a round until the next one's message
// was in the channel, and its first hand in the DM of everyone who was there to get one.
// It leaves out the time for which the bot was down.
func (n *night) auditSeating(played map[string]*playing) (slowest time.Duration) {
	announced := map[int]time.Time{} // by the round's first board
	for _, m := range n.director.EverSaw() {
		if title := roundTitle.FindStringSubmatch(m.Content); title != nil && !m.Ephemeral() {
			if first, _ := strconv.Atoi(title[2]); announced[first].IsZero() {
				announced[first] = m.Timestamp
			}
		}
	}
	var report []string
	at := bySeating(played)
	for first := 1; first <= n.boards; first++ {
		began, seated := n.started, announced[first]
		if seated.IsZero() {
			continue
		}
		for _, p := range played {
			if p.Number < first && p.endedAt.Time().After(began) {
				began = p.endedAt.Time()
			}
		}
		for index, m := range n.members {
			seen := m.EverSaw()
			i := slices.IndexFunc(seen, func(dm *message) bool { return dm.Channel.Guild == nil && boardIn(dm) == first })
			switch {
			case m.DMsClosed() || m.absentFrom > 0:
			case i < 0:
				n.auditMissingDM(m, at[seating{index / 2, first}], began)
			case seen[i].Timestamp.After(seated):
				seated = seen[i].Timestamp
			}
		}
		var down time.Duration
		for _, outage := range n.outages {
			down += max(min(outage[1].Sub(began), seated.Sub(began))-max(outage[0].Sub(began), 0), 0)
		}
		slowest = max(slowest, seated.Sub(began)-down)
		report = append(report, fmt.Sprintf("%.1f s (%.1f down)", seated.Sub(began).Seconds(), down.Seconds()))
	}
	n.Logf("the rounds were seated in %s", strings.Join(report, ", "))
	return slowest
}

// auditMissingDM excuses only a board that ended on a panel while its DM waited for the
// channel's rate limit. The next board's DM then goes in its place.
func (n *night) auditMissingDM(m *member, p *playing, began time.Time) {
	if took := p.endedAt.Time().Sub(began); m.inChannel && took > 0 && took < channelWindow {
		n.Logf("%s finished board %d on a panel in %.1f s, before its DM could leave", m.Username, p.Number, took.Seconds())
	} else {
		n.Errorf("%s got no DM for board %d, which took %.1f s", m.Username, p.Number, took.Seconds())
	}
}

// auditCards checks every version of every message against what its reader's seat had seen by then.
func (n *night) auditCards(played map[string]*playing) int {
	at := bySeating(played)
	checked, withCards := map[*message]bool{}, 0
	for i, who := range n.users { // the director is the first
		for _, m := range who.EverSaw() {
			if checked[m] {
				continue
			}
			checked[m] = true
			var allowed bridge.Hand
			if p := at[seating{(i - 1) / 2, boardIn(m)}]; p != nil && i > 0 && viewerOf(m, who) != "" {
				allowed = n.seenBy(i-1, p, n.sent(m))
			}
			r := read(m, "")
			if hidden := r.cards &^ allowed; hidden != 0 || r.secret != "" {
				n.Errorf("%s was shown %v, or a secret, in:\n%s", who.Username, hidden.Cards(), m.Dump())
			}
			if r.cards != 0 {
				withCards++
			}
		}
	}
	if withCards < len(played) {
		n.Errorf("cards were found in only %d messages", withCards)
	}
	return len(checked)
}

func (n *night) sent(m *message) store.Instant {
	if m.Edited != nil {
		return store.At(*m.Edited)
	}
	if at, known := n.answered.Load(m); known && m.Version > 1 {
		return store.At(at.(time.Time))
	}
	return store.At(m.Timestamp)
}

// seenBy is the cards that a member could know at a time.
func (n *night) seenBy(index int, p *playing, at store.Instant) (seen bridge.Hand) {
	log := p.Log
	log.Moves = nil
	for _, step := range p.moves {
		if step.at <= at {
			log.Moves = p.Moves[:step.moves]
		}
	}
	if at >= p.endedAt {
		log = p.Log
	}
	board, err := log.Replay()
	must(n, err)
	seat := [2][2]bridge.Seat{{bridge.South, bridge.North}, {bridge.West, bridge.East}}[slices.Index(p.pairs[:], index/2)][index%2]
	view := board.View(seat)
	for _, other := range bridge.Seats() {
		seen |= view.Dealt[other] | view.PlayedBy(other)
	}
	// Dummy plays the hand for a declarer who has gone.
	if len(view.Played()) > 0 && view.Contract.Dummy() == seat && n.members[index^1].absentFrom > 0 {
		seen |= p.Deal[seat.Partner()]
	}
	return seen
}
