package lesson_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"cardroom/bot/internal/bottest"
	"cardroom/bot/internal/bridgetable/lesson/course"
	"cardroom/bot/internal/fakediscord"
	"cardroom/bot/internal/prose"
)

type message = fakediscord.Message

// pupil is Ann, who knows nothing and presses what she is offered.
type pupil struct {
	*bottest.Room
	sees *message
}

func newPupil(t *testing.T) *pupil {
	t.Parallel()
	p := &pupil{Room: bottest.Open(t)}
	p.sees = p.Run(p.Ann, "/bridge learn", nil)
	return p
}

func (p *pupil) presses(labels ...string) *message {
	p.Helper()
	for _, label := range labels {
		p.sees = p.Press(p.Ann, p.sees, prose.TextSuits(label))
	}
	return p.sees
}

func (p *pupil) picks(lesson string) *message {
	p.Helper()
	p.sees = p.Choose(p.Ann, p.sees, "Choose a lesson", lesson)
	return p.sees
}

func (p *pupil) firstOffered() string {
	p.Helper()
	controls := p.sees.Controls()
	return controls[slices.IndexFunc(controls, func(c fakediscord.Component) bool { return !c.Disabled })].CustomID
}

// solves goes by the hints in a puzzle, and by elimination in a question.
func (p *pupil) solves() {
	p.Helper()
	for !strings.Contains(p.sees.Content, "✅") {
		if p.sees.Offers("Continue") {
			p.presses("Continue")
		} else if _, advice, found := strings.Cut(p.presses("Hint").Content, "Try `"); found {
			p.presses(strings.TrimSuffix(advice, "`."))
		} else {
			p.presses(p.firstOffered())
		}
	}
}

var coached = regexp.MustCompile("A robot would \\w+ \\*\\*`(.+?)`")

// playsOut does as the coach says.
func (p *pupil) playsOut() {
	p.Helper()
	for p.sees = p.Current(p.sees); !p.sees.Offers("Lessons"); p.sees = p.Current(p.sees) {
		advice := coached.FindStringSubmatch(p.sees.Content)
		if advice == nil {
			p.Fatalf("no advice in:\n%s", p.sees)
		}
		p.presses(advice[1])
	}
}

func TestSomeoneWhoKnowsNothingCanFinishTheCourse(t *testing.T) {
	p := newPupil(t)
	p.Tells(p.sees, "Learn bridge", "New to cards?")
	p.presses("Start")
	for i, lesson := range course.Lessons {
		for j, step := range lesson.Steps {
			p.Tells(p.sees, fmt.Sprintf("Lesson %d: %s · %d of %d", i+1, lesson.Title, j+1, len(lesson.Steps)))
			board, isBoard := step.(course.Board)
			if !isBoard {
				p.solves()
				p.presses("Continue")
				continue
			}
			p.Tells(p.presses("Deal the cards"), lesson.Title+" · You are South")
			p.playsOut()
			p.Says(p.sees, prose.TextSuits(board.Contract.Symbol())+" by South, made", board.Moral[len(board.Moral)-20:])
			p.Omits(p.sees, "Compare", "Next board", "IMP")
			if p.Tells(p.presses("Lessons"), fmt.Sprintf("✅ %d. %s", i+1, lesson.Title)); i+1 < len(course.Lessons) {
				p.presses("Continue")
			}
		}
	}
	p.Tells(p.Run(p.Ann, "/bridge learn", nil), "You can play bridge")
	if seen := p.Eve.Sees(p.Channel); len(seen) > 0 {
		t.Errorf("the channel saw %v", seen)
	}
}

func TestAMistakeGetsAReplyAndAnotherTry(t *testing.T) {
	p := newPupil(t)
	p.Says(p.presses("Start", "4♠"), "❌ West's 7 is higher", "**West** won")
	p.Says(p.presses("Try again", "9♠"), "✅", "**South** won")
	p.Says(p.presses("Continue", "A♥", "Continue", "A♠"), "must **follow suit**: play a diamond")
	p.Says(p.presses("10♦", "Continue", "East"), "❌ An ace is high")
	if p.sees.Offers("East") || p.sees.Offers("Continue") {
		t.Errorf("after a wrong answer:\n%s", p.sees)
	}
	p.Says(p.presses("North"), "✅")
}

func TestThePlaceIsKeptAcrossARestartAndFromServerToDM(t *testing.T) {
	p := newPupil(t)
	p.picks("points")
	old := p.sees
	p.presses("9", "Continue", "16")
	p.Restart(48 * time.Hour)
	p.Says(p.Press(p.Ann, old, "9"), "✅") // an old message takes nothing away
	p.sees = p.RunIn(p.Ann.DM(), p.Ann, "/bridge learn", nil)
	if p.Says(p.sees, "Counting points · 3 of 5"); p.sees.Ephemeral() {
		t.Error("a lesson in a DM does not last")
	}
	p.Says(p.presses("Lessons"), "4. Counting points (2 of 5)")
	p.Says(p.Run(p.Bob, "/bridge learn", nil), "Start")

	privacy := p.Run(p.Ann, "/cardroom privacy", nil)
	p.Says(privacy, "how far you are in 1 lesson")
	p.Press(p.Ann, p.Press(p.Ann, privacy, "Erase my data"), "Erase for good")
	p.Says(p.Run(p.Ann, "/bridge learn", nil), "Start")
}

func TestTheSameButtonTwiceGivesTheSameScene(t *testing.T) {
	p := newPupil(t)
	before := p.picks("dummy")
	first, second := p.Press(p.Ann, before, prose.TextSuits("K♠")), p.Press(p.Ann, before, prose.TextSuits("K♠"))
	if p.Says(first, "Dummy's play"); first.Content != second.Content {
		t.Errorf("%s\nbecame\n%s", first.Content, second.Content)
	}
}

func TestButtonsOfAnotherVersionLeadSomewhere(t *testing.T) {
	p := newPupil(t)
	for id, want := range map[string]string{
		"learn:step:gone:0:": "Learn bridge", "learn:step:tricks:99:": "Learn bridge", "learn:step:tricks:-1:": "Learn bridge", "learn:": "Learn bridge",
		"learn:step:tricks:0:zz>é": "Your play", "learn:step:points:0:z\x01": "How many", "learn:deal:tricks:0:": "has no board",
	} {
		p.Tells(p.Answer(p.Ann.Forge(p.sees, id)).Message, want)
	}
}

func TestABoardInADMIsResumedAndCountsOnlyWhenPlayed(t *testing.T) {
	p := newPupil(t)
	p.sees = p.RunIn(p.Ann.DM(), p.Ann, "/bridge learn", nil)
	p.picks("board")
	intro := p.presses("4♥", "Continue")
	p.Current(p.presses("Deal the cards", "1♥"))
	p.sees = p.Current(p.Press(p.Ann, intro, "Deal the cards"))
	p.Says(p.sees, prose.TextSuits("2♥"))
	p.presses("More", "End board", "End the board")
	p.Says(p.Current(p.presses("Try again")), "Your turn to call")
	p.sees = p.Current(p.presses("1♥"))
	p.presses("More", "End board", "End the board")
	p.Says(p.presses("Lessons"), "A whole board (1 of 2)")
	p.Says(p.Current(p.presses("Continue", "Deal the cards")), "19 points")
}

func TestTheCommandComesBackToALessonThatWasOnlyChosen(t *testing.T) {
	p := newPupil(t)
	title := course.Lessons[2].Title
	p.picks("3. " + title)
	p.Says(p.Run(p.Ann, "/bridge learn", nil), title, "1 of")
}
