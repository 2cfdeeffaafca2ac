package pages

import (
	"fmt"
	"slices"
	"strings"

	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/prose"
	"cardroom/games/bridge/event"
)

// Public is the message that carries the event.
func Public(e *Event) discord.Message {
	switch e.Stage {
	case event.Entering:
		return entering(e)
	case event.Playing:
		return playing(e)
	case event.Finished:
		return final(e)
	}
	return text{"### " + e.title(), e.news()}.with()
}

var howToJoin = map[event.Format]string{
	event.Pairs: "Press **Join** alone, and you get another single or a robot. Or name a partner.",
	event.Teams: "Two teams of two pairs, with robots in the empty seats. Press **Join**, or name a partner.",
	event.Class: "Press **Join**, or name a partner. The teacher can see every hand.",
	event.Open:  "Play these boards against robots at any time before it closes. Press **Join**, or name a partner.",
}

const consent = "Joining lets me send you your hands by DM."

func entering(e *Event) discord.Message {
	var words text
	words.add("### "+e.title(), e.terms(), prose.Small(e.directors()), howToJoin[e.Conditions.Format])
	words.addSome(e.entryLines(), 12, 900, "More")
	if start := e.Conditions.Start; start != 0 {
		words.addf("It starts <t:%d:f>, %s, or when a director presses **Start**.", e.Due, countdown(e.Due))
	} else {
		words.add("A director presses **Start** once everyone is in.")
	}
	words.add(prose.Small(e.capacity(), consent))
	return words.with(e.IDs.partners(),
		discord.Buttons{e.IDs.join(), e.IDs.button("Leave", discord.Grey, Leave), e.IDs.start(), e.IDs.opens("More", Home)})
}

func (e *Event) capacity() string {
	people := 0
	for _, entry := range e.Entries {
		if people++; entry.Partner != "" {
			people++
		}
	}
	limit := fmt.Sprintf("%d tables", event.MaxTables)
	switch e.Conditions.Format {
	case event.Teams:
		limit = "8 people"
	case event.Open:
		limit = fmt.Sprintf("%d pairs", event.MaxOpenPairs)
	}
	return fmt.Sprintf("%d joined, with room for %s", people, limit)
}

func (e *Event) entryLines() (lines []string) {
	for _, entry := range e.Entries {
		lines = append(lines, "- "+e.entry(entry))
	}
	return lines
}

func (e *Event) entry(entry event.Entry) string {
	who := e.name(entry.Player)
	switch {
	case entry.Partner != "":
		who += " & " + e.name(entry.Partner)
	case entry.Invited != "":
		who += ", who has asked " + e.name(entry.Invited)
	case entry.WithRobot || e.Conditions.Format == event.Open:
		who += " & Robot"
	}
	return prose.Dotted(who, when(entry.Team != 0, fmt.Sprint("Team ", entry.Team)))
}

func playing(e *Event) discord.Message {
	var words text
	words.add("### "+e.title(), e.terms(), e.roundLine())
	bottom := discord.Buttons{e.IDs.MyHand(), e.IDs.opens("Standings", Standings), e.IDs.opens("More", Home)}
	var rows []discord.Row
	if e.Conditions.Format == event.Open {
		words.add(howToJoin[event.Open], prose.Small(e.openProgress(), consent))
		rows, bottom = append(rows, e.IDs.partners()), slices.Insert(bottom, 0, e.IDs.join())
	} else {
		words.add(e.progress()...)
	}
	if e.Standings != nil {
		words.add("**So far**")
		words.addSome(e.standingLines(e.Standings), 5, 350, "Standings")
	}
	words.add(discord.Clip(e.news(), 400))
	pinged, line := e.unreached()
	words.add(line)
	m := words.with(append(rows, bottom)...)
	m.Ping = pinged
	return m
}

func (e *Event) roundLine() string {
	var round string
	if e.Rounds > 1 {
		round = fmt.Sprintf("**Round %d of %d**%s · %s", e.Round, e.Rounds, when(e.Swiss, ", Swiss"), boardRange(e.First, e.Last))
	}
	return prose.Dotted(round, clock(e.Conditions.Format, e.Rounds, e.Due))
}

func boardRange(first, last int) string {
	if first == last {
		return fmt.Sprint("Board ", first)
	}
	return fmt.Sprintf("Boards %d to %d", first, last)
}

func (e *Event) openProgress() string {
	var done, begun int
	for _, t := range e.Tables {
		switch {
		case !e.Pairs[t.Pairs[0]-1].HasPerson():
		case len(t.Done) == e.Conditions.Boards:
			done++
		default:
			begun++
		}
	}
	return fmt.Sprintf("%d finished, %d playing, %d yet to begin", done, begun, len(e.Entries))
}

// progress has a line for each of a few tables. Many get a grid, without their names.
func (e *Event) progress() []string {
	const mostNamed, budget, across = 6, 560, 5
	if lines := e.tableLines(e.Tables); len(lines) <= mostNamed && discord.Length(strings.Join(lines, "")) <= budget {
		return lines
	}
	grid := []string{prose.Small("Table: boards finished"), "```"}
	for tables := range slices.Chunk(e.Tables, across) {
		var row strings.Builder
		for _, t := range tables {
			fmt.Fprintf(&row, "%2d:%-4s", t.Number, e.finished(t))
		}
		grid = append(grid, strings.TrimRight(row.String(), " "))
	}
	return append(grid, "```")
}

func (e *Event) finished(t event.Table) string {
	switch boards := e.Last - e.First + 1; {
	case len(t.Done) == boards:
		return "✓"
	case boards > 9:
		return fmt.Sprint(len(t.Done))
	default:
		return fmt.Sprintf("%d/%d", len(t.Done), boards)
	}
}

func (e *Event) tableLines(tables []event.Table) (lines []string) {
	for _, t := range tables {
		done := fmt.Sprintf("%d of %d played", len(t.Done), e.Last-e.First+1)
		if e.finished(t) == "✓" {
			done = "done"
		}
		lines = append(lines, fmt.Sprintf("`%d` %s", t.Number,
			prose.Dotted(e.meeting(t.Pairs), done, when(e.Conditions.Format == event.Class && t.Board > 0, fmt.Sprint("board ", t.Board)))))
	}
	return lines
}

// unreached calls those who get no DM, until their table has finished a board. Only a new
// round's message, being new, pings them.
func (e *Event) unreached() (pinged []ids.User, line string) {
	const most = 12
	var mentions []string
	for _, t := range e.Tables {
		for _, player := range t.Players {
			if slices.Contains(e.Unreached, player) && t.Done == nil {
				pinged, mentions = append(pinged, ids.User(player)), append(mentions, discord.Mention(ids.User(player)))
			}
		}
	}
	if len(pinged) > most {
		pinged, mentions = pinged[:most], append(mentions[:most], fmt.Sprint(len(pinged)-most, " more"))
	}
	return pinged, when(pinged != nil, "✉️ No DM reaches "+discord.List(mentions)+": press **My hand**.")
}

func final(e *Event) discord.Message {
	var words text
	words.add("### Final · "+e.title(), e.terms())
	if words.addSome(e.standingLines(e.Standings), 12, 1000, "Standings"); e.Standings == nil {
		words.add("No board was finished.")
	}
	words.addSome(e.adjustments(), 3, 450, "Boards")
	if slices.ContainsFunc(e.News, func(n event.Notice) bool { return n.Kind == event.RoundCut }) {
		words.add(prose.Small("Boards that were not played have artificial scores."))
	}
	if e.Due != 0 {
		words.add(prose.Small(fmt.Sprintf("A director can adjust scores until <t:%d:t>.", e.Due)))
	}
	return words.with(discord.Buttons{
		e.IDs.opens("My card", Card), e.IDs.opens("Standings", Standings), e.IDs.opens("Boards", Boards), e.IDs.button("PBN", discord.Grey, Export),
	})
}

// Invitation asks someone, in the channel, to confirm a partnership.
func Invitation(e *Event, invited event.Player) discord.Message {
	asker := "Someone"
	for _, entry := range e.Entries {
		if entry.Invited == invited {
			asker = e.name(entry.Player)
		}
	}
	m := text{fmt.Sprintf("%s, %s asks you to be their partner in **%s**.", discord.Mention(ids.User(invited)), asker, e.title()), prose.Small(consent)}.
		with(discord.Buttons{e.IDs.button("Accept", discord.Green, Accept), e.IDs.button("Decline", discord.Grey, Decline)})
	m.Ping = []ids.User{ids.User(invited)}
	return m
}

// StandIn is the DM to someone who is away.
func StandIn(e *Event) discord.Message {
	return text{fmt.Sprintf("A robot is playing for you in **%s**, at %s. **My hand** takes your seat back.", e.title(), e.Link)}.
		with(discord.Buttons{e.IDs.MyHand()})
}
