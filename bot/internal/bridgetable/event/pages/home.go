package pages

import (
	"fmt"
	"slices"
	"time"

	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/prose"
	"cardroom/games/bridge"
	"cardroom/games/bridge/event"
)

// Page is a kind of private message.
type Page string

// The pages that anyone may open, each with its arguments.
const (
	Home      Page = "home"
	Players   Page = "players"   // page
	Standings Page = "standings" // page
	Card      Page = "card"      // pair, or 0 for one's own; page
	Boards    Page = "boards"    // page
	Traveller Page = "traveller" // board, page
	// Fingerprints is drawn by [FingerprintPage].
	Fingerprints Page = "fingerprints" // page
	// Results is the final message.
	Results Page = "results"
)

// Draw makes a page that needs nothing but the view.
func Draw(e *Event, page Page, args Arguments) (discord.Message, error) {
	switch page {
	case Home:
		return HomePage(e, ""), nil
	case Players:
		return players(e, args.A), nil
	case Standings:
		return standings(e, args.A), nil
	case Card:
		return card(e, args.A, args.B), nil
	case Boards:
		return boards(e, args.A), nil
	case Results:
		return Public(e), nil
	}
	return directing(e, page, args)
}

// HomePage says where the reader stands, after a note on what they have just done.
func HomePage(e *Event, note string) discord.Message {
	var words text
	words.add("### "+e.title(), e.terms(), prose.Small(e.directors()), note)
	rows := e.ownPart(&words)
	var results, bottom discord.Buttons
	if e.Stage == event.Entering && e.Directs { // this page has pushed the event's own button up the screen
		results = discord.Buttons{e.IDs.start()}
	}
	if e.Stage == event.Playing || e.Stage == event.Finished {
		results = discord.Buttons{e.IDs.turns("Standings", Standings), e.IDs.turns("My card", Card), e.IDs.turns("Boards", Boards)}
		results[1].Disabled = e.Pair == 0
		if e.Shuffled() {
			bottom = append(bottom, e.IDs.turns("Fingerprints", Fingerprints))
		}
	}
	if !e.Stage.Over() {
		if bottom = append(bottom, e.IDs.turns("Players", Players)); e.Directs || e.Moderator {
			bottom = append(bottom, e.IDs.turns("Direct", Desk))
		}
	}
	if slices.ContainsFunc(e.Entries, func(entry event.Entry) bool { return entry.Has(e.Reader) }) {
		bottom = append(bottom, e.IDs.button("Leave", discord.Grey, Leave)) // away from where Join was
	}
	return words.with(append(rows, results, bottom)...)
}

// Shuffled reports whether the boards are fair shuffles, which have fingerprints.
func (e *Event) Shuffled() bool { return !e.Conditions.Prepared && e.Topic == "" }

// ownPart adds what the reader is in this event, and gives what they can do about it.
func (e *Event) ownPart(words *text) []discord.Row {
	entered := slices.IndexFunc(e.Entries, func(entry event.Entry) bool { return entry.Has(e.Reader) })
	t, seated := e.TableOf(e.Pair)
	switch open := e.Conditions.Format == event.Open; {
	case e.Stage == event.Cancelled:
		words.add(e.news())
	case e.Stage == event.Finished:
		words.add("This event is over.")
	case entered >= 0:
		return e.ownEntry(words, e.Entries[entered])
	case seated:
		side := bridge.Side(slices.Index(t.Pairs[:], e.Pair))
		words.add(e.roundLine())
		words.addf("You are pair %d: %s. You sit %s at table %d, against %s.",
			e.Pair, e.pair(e.Pair, prose.LongestName), sideNames[side], t.Number, e.pair(t.Pairs[side.Other()], prose.LongestName))
		row := discord.Buttons{e.IDs.MyHand()}
		if !slices.Contains(t.Players[:], e.Reader) {
			words.add("A robot is playing for you. **My hand** takes your seat back.")
		} else if !open {
			row = append(row, e.IDs.button("Let a robot play for me", discord.Grey, StepAway))
		}
		return []discord.Row{row}
	case e.Stage == event.Entering || open:
		words.add("You are not in this event.")
		return []discord.Row{e.IDs.partners(), discord.Buttons{e.IDs.join()}}
	default:
		words.add(e.roundLine(), when(!e.Directs, "You are not in this event. A director can put you in a robot's place."))
	}
	return nil
}

var sideNames = [2]string{bridge.NorthSouth: "North-South", bridge.EastWest: "East-West"}

func (e *Event) ownEntry(words *text, entry event.Entry) []discord.Row {
	words.add("✅ You are in: " + e.entry(entry))
	var choices, teams discord.Buttons
	open := e.Conditions.Format == event.Open
	switch {
	case entry.Invited != "":
		words.add(prose.Small("Until they accept, you have no partner."))
	case entry.Partner == "" && !entry.WithRobot && !open:
		words.add(prose.Small("At the start you get another single as partner, or else a robot."))
	}
	if e.Stage == event.Playing && entry.Invited == "" {
		words.add("**My hand** deals your first board. A board that you see and do not finish scores nothing.")
		choices = append(choices, e.IDs.MyHand())
	}
	if entry.Invited != "" || entry.Partner == "" && !entry.WithRobot && !open {
		choices = append(choices, e.IDs.button("Partner a robot", discord.Grey, JoinWith, 0))
	}
	for team := 1; team <= 2 && e.Conditions.Format == event.Teams; team++ {
		teams = append(teams, e.IDs.button(fmt.Sprint("Team ", team), discord.Grey, JoinTeam, team))
		teams[team-1].Disabled = entry.Team == team
	}
	rows := []discord.Row{append(choices, teams...)}
	if entry.Partner == "" {
		return slices.Insert(rows, 0, discord.Row(e.IDs.partners()))
	}
	return rows
}

func players(e *Event, page int) discord.Message {
	const size = 15
	lines, pager := pageOf(e.IDs, append(e.tableLines(e.Tables), e.entryLines()...), size, page, Players)
	words := text{"### Players"}
	words.add(prose.Small(when(e.Tables != nil && e.Conditions.Format != event.Open, "Table, North-South v East-West")))
	words.add(lines...)
	words.add(when(lines == nil, "Nobody has joined yet."))
	return words.with(e.IDs.bottom(Home, pager...))
}

// Running lists the events that a bare command found.
func Running(events []*Event) discord.Message {
	words, list := text{"### Events"}, discord.Select{ID: IDs{}.id(Open.With(string(Home))), Placeholder: "Open an event"}
	for _, e := range events {
		words.addf("- **%s** in %s", e.title(), e.Link)
		list.Choices = append(list.Choices, discord.Choice{Label: Title(e.Conditions), Value: string(e.IDs.Event)})
	}
	words.add(prose.Small("Give `/bridge event` a `format` to open another."))
	return words.with(list)
}

// Past is an event that has finished.
type Past struct {
	ID      ids.Table
	Title   string
	EndedAt time.Time
}

// History is the row of `/bridge history` that leads to past events.
func History(events []Past) discord.Select {
	list := discord.Select{ID: IDs{}.id(Open.With(string(Results))), Placeholder: "Open a past event"}
	for _, past := range events {
		list.Choices = append(list.Choices, discord.Choice{
			Label: past.Title, Value: string(past.ID), Description: past.EndedAt.UTC().Format("2 January 2006, 15:04 UTC"),
		})
	}
	return list
}

// Opened answers the command that opened an event, with any remarks on its file.
func Opened(e *Event, remarks string) discord.Message {
	part := "Press **Join** there if you want to play too."
	switch {
	case e.Conditions.Prepared:
		part = "You have seen the deals, so you cannot play them."
	case e.Conditions.Format == event.Class:
		part = "If you join, you give up seeing the tables."
	}
	var words text
	words.add("Your event is open, and its message is in this channel. "+part, remarks)
	return words.with(discord.Buttons{e.IDs.turns("Direct", Desk)})
}
