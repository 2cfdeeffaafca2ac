package retention_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/pollstore"
	"cardroom/bot/internal/store/retention"
	"cardroom/bot/internal/store/storetest"
	"cardroom/bot/internal/store/trainingstore"
)

var taught = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)

// teach has a pupil do a lesson, post a poll and answer it, as a friend does too.
func teach(t *testing.T) (location string, db *store.Store) {
	location = storetest.Location(t)
	db = storetest.Open(t, location)
	storetest.Must(t, db.Write(t.Context(), func(tx store.Tx) error {
		return errors.Join(
			trainingstore.SaveLessonProgress(tx, "pupil", trainingstore.LessonProgress{Lesson: "tricks", Steps: 3}, store.At(taught)),
			pollstore.Save(tx, pollstore.Poll{ID: "lead", Guild: "club", Author: "pupil", PostedAt: store.At(taught)}),
			pollstore.SaveAnswer(tx, "lead", "pupil", "1H"), pollstore.SaveAnswer(tx, "lead", "friend", "1S"))
	}))
	return location, db
}

func TestLessonsAndPollsAreKeptForTheirStatedTimes(t *testing.T) {
	location, db := teach(t)
	for _, step := range []struct {
		days int
		left []string
	}{{29, []string{"lesson_progress", "poll_answers", "polls"}}, {31, []string{"lesson_progress"}}, {364, []string{"lesson_progress"}}, {366, nil}} {
		_, err := retention.Prune(t.Context(), db, taught.AddDate(0, 0, step.days))
		if left := storetest.Dump(t, location).Holding("pupil", "friend"); err != nil || !slices.Equal(left, step.left) {
			t.Errorf("after %d days %v are left: %v", step.days, left, err)
		}
	}
}

func TestErasureLeavesAPollWithOthersAnswers(t *testing.T) {
	location, db := teach(t)
	if d, err := retention.TakeInventory(db.Read(t.Context()), "pupil"); err != nil || d.Lessons != 1 || d.Polls != 1 || d.PollAnswers != 1 {
		t.Errorf("%+v, %v", d, err)
	}
	storetest.Must(t, retention.Erase(t.Context(), db, "pupil", taught))
	tally, err := pollstore.Tally(db.Read(t.Context()), "lead")
	if left := storetest.Dump(t, location).Holding("pupil"); err != nil || left != nil || !slices.Equal(tally, []pollstore.Votes{{Answer: "1S", Count: 1}}) {
		t.Errorf("%v name the pupil, and the tally is %v: %v", left, tally, err)
	}
}

func TestLessonProgressNeverGoesBack(t *testing.T) {
	_, db := teach(t)
	storetest.Must(t, db.Write(t.Context(), func(tx store.Tx) error {
		return errors.Join(trainingstore.SaveLessonProgress(tx, "pupil", trainingstore.LessonProgress{Lesson: "dummy", Steps: 1}, store.At(taught)+1),
			trainingstore.SaveLessonProgress(tx, "pupil", trainingstore.LessonProgress{Lesson: "tricks", Steps: 1}, store.At(taught)+2))
	}))
	want := []trainingstore.LessonProgress{{Lesson: "tricks", Steps: 3}, {Lesson: "dummy", Steps: 1}}
	if got, err := trainingstore.LessonsOf(db.Read(t.Context()), "pupil"); err != nil || !slices.Equal(got, want) {
		t.Errorf("%v, %v", got, err)
	}
}
