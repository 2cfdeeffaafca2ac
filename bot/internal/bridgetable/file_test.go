package bridgetable_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"cardroom/bot/internal/fakediscord"
	"cardroom/cards"
	"cardroom/games/bridge"
)

const (
	heartGame   = "N:AK5.AQ764.A9654. 987.JT82.KJT.JT3 QJ3.K93.73.98764 T642.5.Q82.AKQ52"
	heartGameMD = "md|3SQJ3HK93D73C98764,ST642H5DQ82CAKQ52,SAK5HAQ764DA9654C,|"
	threeCards  = "N:KJ..5. QT...T 5..A.9 97.9.."
)

func upload(text string) fakediscord.File {
	return fakediscord.File{Name: "boards.txt", Data: []byte(text)}
}

func attached(m *message, name string) string {
	for _, file := range m.Attachments {
		if file.Filename == name {
			return string(file.Data)
		}
	}
	return ""
}

func TestShowLosesNoExplanationOrCommentary(t *testing.T) {
	c := newClub(t)
	short := c.Run(c.Ann, "/bridge show", args{"deal": heartGameMD + "mb|1H|an|5+ !H|mb|p|nt|Ruff a @D, @@everyone, **now** https://example.com|"})
	c.shows(short, "North alerts `1♥`: 5+ ♥", "> Ruff a ♦, @\u200beveryone, \\*\\*now\\*\\* https\\://")
	if attached(short, "notes.txt") != "" {
		t.Error("a file repeats the message")
	}

	movie := heartGameMD
	for level := 1; level <= 7; level++ {
		movie += fmt.Sprintf("mb|%dC|an|Relay %[1]d. %s|", level, strings.Repeat("Asks again. ", 30))
	}
	long := c.Run(c.Ann, "/bridge show", args{"file": upload(movie + "nt|" + strings.Repeat("Count the hand. ", 300) + "The end.|")})
	c.shows(long, "♠AK5 ♥AQ764", "attached file")
	if notes := attached(long, "notes.txt"); strings.Count(notes, "Relay") != 7 || !strings.HasSuffix(notes, "The end.") {
		t.Errorf("the notes are %q", notes)
	}
}

func TestShowTakesADiagramPastedIntoOneLine(t *testing.T) {
	c := newClub(t)
	shown := c.Run(c.Ann, "/bridge show", args{
		"deal": "Dealer South NS vul ♠ AK5 ♥ AQ764 ♦ A9654 ♣ - ♠ T642 ♠ 987 ♥ 5 ♥ JT82 ♦ Q82 ♦ KJT ♣ AKQ52 ♣ JT3 ♠ QJ3 ♥ K93 ♦ 73 ♣ 98764",
	})
	c.shows(shown, "Dealer South · North-South vulnerable", "**West** · 12 points (11 high-card + 1 length)\n`♠10642")
	c.shows(c.Run(c.Ann, "/bridge show", args{"deal": "Dealer South, we are vul " + heartGame}), "⚠️", "we are vul")
}

func TestEveryBoardOfAFileCanBeReached(t *testing.T) {
	c := newClub(t)
	file := upload("Board 7 " + heartGame + "\nBoard 7 dealer West " + heartGame + "\nDealer East " + heartGame)
	c.Says(c.Run(c.Ann, "/bridge show", args{"file": file, "board": 7}), "Dealer South", "comes again at 2")
	c.Says(c.Run(c.Ann, "/bridge show", args{"file": file, "position": 2}), "Board 7", "Dealer West")
	c.Says(c.Run(c.Ann, "/bridge show", args{"file": file, "position": 3}), "### Deal", "Dealer East")
	c.Tells(c.Run(c.Ann, "/bridge show", args{"file": file, "position": 4}), "from 1 to 3")
	c.Tells(c.Run(c.Ann, "/bridge show", args{"file": file, "board": 0}), "start at 1")
}

func TestATableStartsAnywhereInALongFile(t *testing.T) {
	c := newClub(t)
	var text string
	for number := 1; number <= 70; number++ {
		text += fmt.Sprintf("Board %d %s\n", number, bridge.FairDeal(cards.Secret{byte(number)}))
	}
	c.Tells(c.Run(c.Eve, "/bridge deal", args{"position": 2}), "pick from a `file`")
	c.Tells(c.deal(c.Eve, args{"file": upload(text), "board": 71}), "o board has the number 71")
	c.Tells(c.deal(c.Eve, args{"file": upload(text), "board": 2}), "up to position 65 of the file's 70")
	c.Says(c.Table(), "Board 2 (1 of 64)")
	c.deal(c.Eve, args{"file": upload(text), "position": 66})
	c.Says(c.Table(), "Board 66 (1 of 5)")
}

func TestEndPositions(t *testing.T) {
	c := newClub(t)
	shown := c.Run(c.Ann, "/bridge show", args{"deal": threeCards})
	c.shows(shown, "End position", "♠KJ")
	c.Omits(shown, "points", "ealer")
	c.Says(c.Run(c.Ann, "/bridge analyze", args{"deal": threeCards}), "South   2  3  1  2  3")
	for _, options := range []args{
		{"deal": threeCards + " spades are trumps, South to lead"},
		{"deal": threeCards + " NT, West to lead", "trumps": "S", "leader": "S"},
	} {
		c.shows(c.Run(c.Ann, "/bridge analyze", options), "North-South take 2 of the 3 tricks", "Best lead: `9♣`")
	}
	c.Tells(c.Run(c.Ann, "/bridge analyze", args{"deal": heartGame, "trumps": "S"}), "whole deal")
	c.Tells(c.deal(c.Eve, args{"file": upload(threeCards)}), "is an end position")
}

func TestALessonStartsAtTheLeadAndKeepsItsCommentaryForTheEnd(t *testing.T) {
	c := newClub(t)
	file := upload(`[Board "3"][Deal "` + heartGame + `"][Declarer "N"][Contract "4H"]` +
		`{<b>Ruff</b> two \Ds. ` + strings.Repeat("*\n", 900) + "The end.}\n\n" + `[Board "4"][Deal "` + heartGame + `"]`)
	c.Tells(c.deal(c.Eve, args{"file": file}), "`start` option")
	c.Tells(c.deal(c.Eve, args{"file": file, "start": "lead"}), "no contract to play for 1 board")
	c.does(c.Bob, "J♣")
	for _, m := range []*message{c.Table(), c.panel(c.Ann), c.panel(c.Bob)} {
		c.shows(m, "4♥")
		c.Omits(m, "Ruff", "Commentary", "Pass")
	}
	c.Restart(0)
	ended := c.Press(c.Eve, c.Press(c.Eve, c.Table(), "More"), "End board")
	c.Press(c.Eve, ended, "End the board")
	c.shows(c.Table(), "> Ruff two ♦s.")

	page := c.Press(c.Cat, c.Table(), "Commentary")
	for page.Offers("Next") {
		page = c.Press(c.Cat, page, "Next")
	}
	c.Tells(page, "The end.")
	exported := string(c.Press(c.Cat, c.Table(), "PBN").Attachments[0].Data)
	if !strings.Contains(exported, `<b>Ruff</b> two \Ds.`) || !strings.Contains(exported, `[Contract "4H"]`) || strings.Contains(exported, "[Auction") {
		t.Errorf("the export is\n%.900s", exported)
	}
}

func TestAGivenAuctionKeepsItsExplanations(t *testing.T) {
	c := newClub(t)
	c.deal(c.Eve, args{"file": upload(heartGameMD + "mb|1Hp3C|an|Raise, 7-9, 4 !H|mb|p4Hppp|"), "start": "lead"})
	c.shows(c.panel(c.Bob), "South alerts `3♣`: Raise, 7-9, 4 ♥")
	c.Restart(0)
	c.shows(c.Press(c.Eve, c.Table(), "Show all hands"), "South alerts `3♣`: Raise")
}

func TestAnExportNamesRubberAndChicago(t *testing.T) {
	for _, scoring := range []string{"Rubber", "Chicago"} {
		t.Run(scoring, func(t *testing.T) {
			c := newClub(t)
			c.deal(c.Ann, args{"scoring": strings.ToLower(scoring)})
			c.bid("Pass", "Pass", "Pass", "Pass")
			history := c.Run(c.Ann, "/bridge history", nil)
			if exported := attached(history, "history.pbn"); !strings.Contains(exported, `[Scoring "`+scoring+`"]`) {
				t.Errorf("the export is\n%s", exported)
			}
		})
	}
}

func TestOtherProgramsFilesAreShownAndDealt(t *testing.T) {
	folder := os.Getenv("REFERENCE_DATA")
	if folder == "" {
		t.Skip("REFERENCE_DATA is not set")
	}
	c := newClub(t)
	for _, name := range []string{"files/bbohelper-a.pbn", "files/vugraph-a.lin", "files/handviewer-a.txt", "files/pbntools-latin1.pbn", "lesson-with-commentary.pbn"} {
		content, err := os.ReadFile(folder + "/bridge/" + name)
		c.Must(err)
		c.Pass(time.Minute)
		file := upload(string(content))
		m := c.Run(c.Ann, "/bridge show", args{"file": file, "position": 2})
		c.Says(m, "**North**", "at position 2")
		c.deal(c.Eve, args{"file": file, "start": "lead"})
		c.Says(c.Table(), "(1 of ", "to lead")
	}
	c.Press(c.Eve, c.Table(), "Show all hands")
	c.Says(c.Table(), "> Bidding. North, dealer")
}

func TestADealThatAFileRepeatsWithoutANumberIsPlayedOnce(t *testing.T) {
	c := newClub(t)
	c.deal(c.Eve, args{"file": upload(fmt.Sprintln(heartGame, "\n", bridge.NumberedDeal(1), "\n", heartGame))})
	c.Says(c.Table(), "Board 1 (1 of 2)")
}
