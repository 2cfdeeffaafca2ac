// Package lesson is /bridge learn. It takes one learner through package course, keeps
// their place, and seats them with robots for the steps that are a whole board.
//
// A step needs no table: its buttons carry the presses made so far. So they work for
// good, and pressing one twice gives the same scene twice.
package lesson

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"cardroom/bot/internal/ambient"
	"cardroom/bot/internal/bridgetable/lesson/course"
	"cardroom/bot/internal/bridgetable/screen"
	"cardroom/bot/internal/bridgetable/source"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/trainingstore"
	"cardroom/bot/internal/table/customid"
	"cardroom/games/bridge"
)

// Tutor answers the command and its buttons.
type Tutor struct {
	DB     *store.Store
	Clock  ambient.Clock
	Tables source.Tables
}

// Command is the subcommand of /bridge.
func (t Tutor) Command() discord.Command {
	return discord.Command{Name: "learn", Description: "Learn bridge from nothing, in short private lessons that you play", InDMs: true, Handle: t.resume}
}

func (t Tutor) resume(ctx context.Context, request *discord.Request) (discord.Reply, error) {
	progress, err := t.progress(ctx, request.User.ID)
	m := screen.Lessons(progress)
	if next, unfinished := progress.Next(); err == nil && unfinished && len(progress.Done) > 0 {
		m, err = t.try(ctx, request.User.ID, next, "")
	}
	return anew(request, m), err
}

// anew is ephemeral in a server. A DM is private already, and there the message can last.
func anew(request *discord.Request, m discord.Message) discord.Reply {
	if request.InDM() {
		return discord.Public(m)
	}
	return discord.Private(m)
}

// Press answers the buttons of [screen.LessonRoute]. One for a step that the course no
// longer has gives the list of lessons.
func (t Tutor) Press(ctx context.Context, request *discord.Request) (discord.Reply, error) {
	user := request.User.ID
	verb, argument := customid.Move(strings.TrimPrefix(string(request.CustomID), screen.LessonRoute+":")).Split()
	switch at, presses, exists := parseStep(argument); {
	case exists && verb == screen.DealLesson:
		return t.deal(ctx, request, course.Lessons[at.Lesson].Key)
	case exists:
		m, err := t.try(ctx, user, at, presses)
		return discord.Update(m), err
	}
	progress, err := t.progress(ctx, user)
	m := screen.Lessons(progress)
	if picked, exists := course.IndexOf(course.Key(request.Choice)); err == nil && exists {
		// Saved at once, so that the command comes back to this lesson.
		at := progress.In(picked)
		if err = t.save(ctx, user, at); err == nil {
			m, err = t.try(ctx, user, at, "")
		}
	}
	if verb == screen.ListAnew {
		return anew(request, m), err
	}
	return discord.Update(m), err
}

func parseStep(argument string) (at course.Place, _ course.Presses, exists bool) {
	key, rest, _ := strings.Cut(argument, ":")
	number, presses, _ := strings.Cut(rest, ":")
	lesson, exists := course.IndexOf(course.Key(key))
	step, err := strconv.Atoi(number)
	return course.Place{Lesson: lesson, Step: step}, course.Presses(presses),
		exists && err == nil && step >= 0 && step < len(course.Lessons[lesson].Steps)
}

func (t Tutor) try(ctx context.Context, user ids.User, at course.Place, presses course.Presses) (discord.Message, error) {
	scene, err := course.Lessons[at.Lesson].Steps[at.Step].Try(ctx, presses)
	if err == nil && scene.Verdict == course.Solved {
		err = t.save(ctx, user, course.Place{Lesson: at.Lesson, Step: at.Step + 1})
	}
	if err != nil {
		return discord.Message{}, err
	}
	return screen.Step(at, scene), nil
}

// save notes that a learner has got as far as a step.
func (t Tutor) save(ctx context.Context, user ids.User, at course.Place) error {
	return t.DB.Write(ctx, func(tx store.Tx) error {
		return trainingstore.SaveLessonProgress(tx, user, trainingstore.LessonProgress{Lesson: string(course.Lessons[at.Lesson].Key), Steps: at.Step}, store.At(t.Clock.Now()))
	})
}

func (t Tutor) progress(ctx context.Context, user ids.User) (course.Progress, error) {
	begun, err := trainingstore.LessonsOf(t.DB.Read(ctx), user)
	progress := course.Progress{Done: map[course.Key]int{}}
	for i, row := range begun {
		if progress.Done[course.Key(row.Lesson)] = row.Steps; i == 0 {
			progress.Latest = course.Key(row.Lesson)
		}
	}
	return progress, err
}

// deal resumes the lesson's board if it is in progress, and otherwise deals it again.
func (t Tutor) deal(ctx context.Context, request *discord.Request, key course.Key) (discord.Reply, error) {
	setup := source.Setup{Program: source.Program{Contest: source.ContestRef{Kind: Kind, Key: string(key)}}, Coached: true}
	setup.People[bridge.South] = request.User
	return t.Tables.Enter(ctx, request, store.Place(fmt.Sprintf("lesson:%s:%s:%s", request.Guild, key, request.User.ID)), setup)
}
