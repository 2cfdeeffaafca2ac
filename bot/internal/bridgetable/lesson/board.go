package lesson

import (
	"cardroom/bot/internal/bridgetable/lesson/course"
	"cardroom/bot/internal/bridgetable/screen"
	"cardroom/bot/internal/bridgetable/source"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/trainingstore"
	"cardroom/bot/internal/table"
	"cardroom/games/bridge"
	"cardroom/games/bridge/sitting"
)

// Kind is that of a lesson's table, whose key is the lesson's.
const Kind source.ContestKind = "lesson"

// boardSource deals one lesson's board as often as it is asked for. The archive keeps each
// playing as an ordinary board.
type boardSource struct{ lesson course.Lesson }

// Source is the lessons' entry in a [source.Catalogue].
func Source(p *source.Program) source.Contest {
	index, exists := course.IndexOf(course.Key(p.Contest.Key))
	if !exists {
		return boardSource{}
	}
	return boardSource{course.Lessons[index]}
}

func (s boardSource) Terms(int) source.Terms {
	step, _ := s.lesson.Board()
	return source.Terms{Rules: sitting.Rules{Lesson: true}, Series: screen.Series{Title: s.lesson.Title, Moral: step.Moral}}
}

func (s boardSource) Deal(*table.Change, sitting.View) (source.Board, error) {
	step, exists := s.lesson.Board()
	if !exists {
		return source.Board{}, discord.Refusal("That lesson has no board now. `/bridge learn` has the lessons.")
	}
	prepared := source.Prepared{Number: 1, Dealer: bridge.South, Deal: step.Deal, Unbid: step.Unbid}
	if step.Unbid {
		prepared.Given = []bridge.Call{step.Contract.Bid(), bridge.Pass, bridge.Pass, bridge.Pass}
	}
	return prepared.Board()
}

func (boardSource) Release(store.Reader, source.Viewing) (bool, error) { return true, nil }

// Finish completes the lesson, unless the board was stopped or nobody bid.
func (s boardSource) Finish(change *table.Change, f source.Finished) error {
	learner := ids.User(f.Seats[bridge.South].Player)
	if f.Result == nil || f.Result.Contract.PassedOut() || learner == "" {
		return nil
	}
	return trainingstore.SaveLessonProgress(change.Tx, learner, trainingstore.LessonProgress{Lesson: string(s.lesson.Key), Steps: len(s.lesson.Steps)}, store.At(change.Now))
}
