package screen

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"cardroom/bot/internal/discord"
)

// pixels is a height on a phone of 390 by 660.
type pixels int

const (
	// messageRoom is what the app's bars and an ephemeral message's footnote leave, less a
	// margin for a line that wraps sooner than expected.
	messageRoom pixels = 480
	// roomInDM has no footnote to leave, but may have the bot's name above it.
	roomInDM = messageRoom + 16

	handPicture   pixels = 76
	reviewPicture pixels = 256
	playPicture   pixels = 116
)

// oneScreen makes a message that needs no scrolling. Spare lines go first, then the
// picture, which only repeats the text, and then the useful lines.
func oneScreen(words text, picture *discord.Picture, pictureHeight pixels, rows []discord.Row) discord.Message {
	return fitted(messageRoom, words, picture, pictureHeight, rows)
}

func fitted(room pixels, words text, picture *discord.Picture, pictureHeight pixels, rows []discord.Row) discord.Message {
	within := func(room pixels) func(text) bool {
		return func(t text) bool { return t.height() <= room }
	}
	room -= rowsHeight(rows)
	if short := words.cut(spare, within(room-pictureHeight)); short.height() <= room-pictureHeight {
		return discord.Message{Content: short.String(), Picture: picture, Rows: rows}
	}
	return discord.Message{Content: words.cut(useful, within(room)).String(), Rows: rows}
}

func rowsHeight(rows []discord.Row) (height pixels) {
	for _, row := range rows {
		if buttons, isButtons := row.(discord.Buttons); !isButtons {
			height += 48
		} else if len(buttons) > 0 {
			height += 40
		}
	}
	return height
}

func (t text) height() (height pixels) {
	for _, l := range t {
		height += l.height()
	}
	return height
}

// chips are links, mentions and times, which are shown shorter than they are written.
var chips = regexp.MustCompile(`https://\S+|<[@#t][^>]*>`)

func (l line) height() pixels {
	const chipLetters = 14
	if strings.HasPrefix(l.words, "```") {
		return 26 + 17*pixels(strings.Count(l.words, "\n")-1)
	}
	words, perLine, each := l.words, 42, pixels(20)
	if rest, isSmall := strings.CutPrefix(words, "-# "); isSmall {
		words, perLine, each = rest, 50, 16
	}
	if strings.ContainsAny(words, "</") {
		words = chips.ReplaceAllLiteralString(words, strings.Repeat("x", chipLetters))
	}
	letters := utf8.RuneCountInString(words) - strings.Count(words, "*") - strings.Count(words, "`")/2
	return each * pixels((letters+perLine-1)/perLine)
}
