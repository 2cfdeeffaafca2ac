package reading

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"cardroom/bot/internal/bridgetable/source"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/prose"
	"cardroom/games/bridge"
	"cardroom/games/bridge/files"
	"cardroom/games/bridge/record"
)

// What a table takes of a file. All of it is stored again at each move.
const (
	mostBoards        = 64
	mostAlerts        = 20
	longestCommentary = 4000
	allCommentary     = 64_000
)

// Lesson is a file's boards for a table to play.
type Lesson struct {
	Boards []source.Prepared
	// Remarks says what was left out or doubted, a line each.
	Remarks string
}

// Lesson reads the boards that give all four hands, from any that the request names.
// If it [StartsAtLead], those that have a contract start at the opening lead.
func (r *Reader) Lesson(ctx context.Context, request *discord.Request, file discord.Attachment) (Lesson, error) {
	choice, err := ChoiceOf(request)
	if err != nil {
		return Lesson{}, err
	}
	l := &lessonInMaking{atLead: StartsAtLead(request), room: allCommentary}
	choice.Most, choice.Accept = mostBoards, l.add
	found, err := r.File(ctx, request, file, choice)
	if err != nil {
		return Lesson{}, err
	}
	return Lesson{l.boards, l.remarks(found)}, nil
}

type lessonInMaking struct {
	atLead bool
	boards []source.Prepared
	doubts []error
	// room is what is left for commentary and explanations.
	room    int
	clipped bool
	// unbid counts the boards with a contract and no auction, and uncontracted those without a contract.
	unbid, uncontracted int
}

func (l *lessonInMaking) add(board record.Record) error {
	if err := playable(board); err != nil {
		return err
	}
	board.Deal = board.Deal.Completed()
	// A file repeats a board for each table that played it.
	if slices.ContainsFunc(l.boards, func(b source.Prepared) bool {
		return b.Deal == board.Deal && b.Number == cmp.Or(board.Number, b.Number)
	}) {
		return files.ErrSkip
	}
	board.Number = cmp.Or(board.Number, len(l.boards)+1)
	next := source.Prepared{Number: board.Number, Dealer: board.Dealer(), Vulnerability: board.Vulnerability, Deal: board.Deal}
	switch led, err := board.AtOpeningLead(); {
	case err != nil:
		l.uncontracted++
	case l.atLead:
		next.Given, next.GivenAlerts, next.Unbid = led.Auction().Calls(), l.alerts(board), !board.Auction.Done()
	case !board.Auction.Done():
		l.unbid++
	}
	next.Commentary = l.keep(board.Commentary, longestCommentary)
	for _, doubt := range board.Warnings {
		l.doubts = append(l.doubts, doubt)
	}
	l.boards = append(l.boards, next)
	return nil
}

// alerts are those of a whole auction, as long as a player's own may be.
func (l *lessonInMaking) alerts(board record.Record) map[int]string {
	if !board.Auction.Done() {
		return nil
	}
	alerts := map[int]string{}
	l.clipped = l.clipped || len(board.Alerts) > mostAlerts
	for _, alert := range board.Alerts[:min(len(board.Alerts), mostAlerts)] {
		alerts[alert.Index] = l.keep(record.PlainText(alert.Explanation), bridge.MaxExplanation)
	}
	return alerts
}

// keep is as much of a text as there is room for.
func (l *lessonInMaking) keep(text string, most int) string {
	if most = max(min(most, l.room), 0); discord.Length(text) > most {
		l.clipped, text = true, discord.Clip(text, max(most, 1))
	}
	l.room -= discord.Length(text)
	return text
}

func playable(board record.Record) error {
	name := "a board without a number"
	if board.Number > 0 {
		name = fmt.Sprint("board ", board.Number)
	}
	switch {
	case board.Deal.IsEnding():
		return fmt.Errorf("%s is an end position, which can be shown and analysed, but not played at a table", name)
	case !board.Deal.Completed().IsComplete():
		return fmt.Errorf("%s does not give all four hands", name)
	}
	return nil
}

func (l *lessonInMaking) remarks(found files.Selection) (text string) {
	if found.Beyond > 0 {
		text += fmt.Sprintf("Only %d boards are taken, up to position %d of the file's %d. `position` on `/bridge deal` starts further on.\n",
			mostBoards, found.Boards[len(found.Boards)-1].Position, found.Total)
	}
	if found.Bad > 0 {
		text += fmt.Sprintf("The table has %s. I left out:\n%s", prose.Count(len(l.boards), "board"), Warnings(found.Bad, found.Faults...))
	}
	if l.clipped {
		text += fmt.Sprintf("Some notes are cut short: a table keeps %d alerts and %d characters of commentary for a board, and %d in all. `/bridge show` gives them whole.\n",
			mostAlerts, longestCommentary, allCommentary)
	}
	if l.unbid > 0 {
		text += fmt.Sprintf("The file gives a contract and no auction for %s. The `start` option plays those from the opening lead.\n", prose.Count(l.unbid, "board"))
	}
	if l.atLead && l.uncontracted > 0 {
		text += fmt.Sprintf("The file gives no contract to play for %s, so there the bidding comes first.\n", prose.Count(l.uncontracted, "board"))
	}
	return text + Warnings(len(l.doubts), l.doubts...)
}
