package screen

import (
	"fmt"

	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/prose"
	"cardroom/bot/internal/table/customid"
	"cardroom/games/bridge"
	"cardroom/games/bridge/robot"
	"cardroom/games/bridge/sitting"
)

// Reader is how one private message is being read.
type Reader struct {
	Player sitting.Player
	InDM   bool
	// Unasked marks the DM of someone who is not playing there. It says where it is
	// from, and shows the way to stop them, which is otherwise under More.
	Unasked bool
	Taps    Taps
}

var stopDMs = discord.Button{Label: "Stop DMs", ID: customid.StopDMs}

// NoSeat replaces the panel of someone who has left.
func NoSeat() discord.Message { return discord.Text("You have no seat at this table now.") }

// Panel is a player's or a watcher's own message. A note ends it.
func Panel(t *Table, reader Reader, note string) discord.Message {
	utilities := discord.Buttons{t.IDs.more(), t.IDs.refresh()}
	var m discord.Message
	switch watching := t.Watches(reader.Player); {
	case t.Closed:
		return Final(t)
	case !t.Seated && !watching:
		m = NoSeat()
		m.Rows = []discord.Row{t.Series.myHand()}
		return m
	case t.Stage == sitting.Seating:
		m = discord.Text("You have " + t.Seat.String() + ". No cards have been dealt yet.")
		m.Rows = []discord.Row{utilities}
	case t.Stage == sitting.Ended:
		m = ended(t, nil, utilities)
	case watching:
		return live(t, reader, note, []discord.Row{append(utilities, stopWatching(t))})
	default:
		return live(t, reader, note, withStopDMs(reader, controls(t, reader)))
	}
	m.Rows = withStopDMs(reader, m.Rows)
	return m
}

func withStopDMs(reader Reader, rows []discord.Row) []discord.Row {
	if reader.Unasked && len(rows) < discord.MaxRows {
		return append(rows, discord.Buttons{stopDMs})
	}
	return rows
}

func stopWatching(t *Table) discord.Button {
	return discord.Button{Label: "Stop", ID: t.IDs.Standing(Watch.With(Off))}
}

// live puts what a move needs last, nearest to the buttons.
func live(t *Table, reader Reader, note string, rows []discord.Row) discord.Message {
	words := panelHeading(t, reader)
	if t.Link == "" && t.Board.Phase == bridge.Bidding && !hasCalled(t.Board) { // no public message has it
		words.add(t.shortFingerprint())
	}
	switch bidding := t.Board.Phase == bridge.Bidding; {
	case bidding && t.Series.MyHand.ID != "" && !hasCalled(t.Board): // in an event, this is how one meets the opponents
		words.add(prose.Small(t.seatsLine()))
	case bidding && !t.Solo():
		words.addAs(spare, prose.Small(t.seatsLine()))
	}
	words.add(t.watchersLine())
	if t.Seated {
		words.ownHand(t)
	}
	words.board(t)
	words.robotsCalls(t)
	words.addAs(useful, dummyText(t))
	words.add(t.news())
	words.status(t)
	words.hint(t)
	words.add(note)
	picture, height := tablePicture(t.Board)
	if reader.InDM {
		return fitted(roomInDM, words, picture, height, rows)
	}
	return oneScreen(words, picture, height, rows)
}

func panelHeading(t *Table, reader Reader) (words text) {
	role := "watching"
	if t.Seated {
		role = t.Seat.String()
	}
	words.addf("**%s · You are %s**", t.Series.Title, role)
	level := needed
	if len(t.Board.Tricks) > 0 || t.advises() { // it would push the picture out
		level = spare
	}
	words.addAs(level, t.smallPrint())
	switch {
	case !reader.Unasked || t.Link == "":
	case t.DealtBy == "":
		words.add(prose.Small("From " + t.Link))
	default:
		words.add(prose.Small("Dealt by " + t.name(t.DealtBy) + " at " + t.Link))
	}
	return words
}

func dummyText(t *Table) string {
	view := t.Board
	switch declarer := view.Contract.Declarer; {
	case !t.Seated || view.Phase != bridge.Playing || view.Seat != declarer.Partner():
		return ""
	case t.Seats[declarer].Robot:
		return "After the lead, you play this hand for your robot partner."
	default:
		return "You are dummy: " + declarer.String() + " plays your cards."
	}
}

// robotsCalls says what the robots' calls since the player's last one mean.
func (t *text) robotsCalls(table *Table) {
	const others, longest = 3, 160
	view := table.Board
	if view.Phase != bridge.Bidding || !view.OnTurn() || !table.Seats.HasRobots() {
		return
	}
	for i, meaning := range robot.Agreements(table.Cards).Explain(view.Auction) {
		if seat := view.Auction.SeatAt(i); i >= view.Auction.Len()-others && table.Seats[seat].Robot && meaning.Call != bridge.Pass {
			t.addAs(useful, prose.Small(fmt.Sprint(seat, " ", callText(meaning.Call), " ", discord.Clip(meaning.Explanation, longest))))
		}
	}
}

// Rest is why a private message no longer follows its table.
type Rest uint8

const (
	// UntilTurn is the DM of someone who is playing in the channel.
	UntilTurn Rest = iota + 1
	// Parked is the same for a player alone with robots, whose turn it nearly always is.
	Parked
	// Paused is a panel that Discord will not let the bot edit any more.
	Paused
	// Dropped is of a board that left the table without ending.
	Dropped
)

// Resting says only what stays true for the whole board: the player's hand as dealt.
func Resting(t *Table, why Rest, hand bridge.Hand) discord.Message {
	var words text
	if t.Seated {
		words.addf("**%s · You are %s**", t.Series.Title, t.Seat)
		words.add(handBlock(hand))
		words.add(hand.Points().String())
	}
	switch why {
	case UntilTurn:
		words.add("You are playing in " + t.Link + ". This message wakes on your turn.")
	case Parked:
		words.add("You are playing in " + t.Link + ". **Refresh** brings the game here.")
	case Paused:
		words.add("This panel has stopped following the game. **Refresh** brings it back.")
	case Dropped:
		words.add("This board has been put away.")
		return discord.Text(words.String())
	}
	return discord.Message{Content: words.String(), Rows: []discord.Row{discord.Buttons{t.IDs.refresh()}}}
}
