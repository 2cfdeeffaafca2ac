package trainingstore

import (
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
)

// LessonProgress is how many steps of a lesson someone has done.
type LessonProgress struct {
	Lesson string
	Steps  int
}

// LessonsOf lists the lessons that a user has begun, the latest first.
func LessonsOf(r store.Reader, user ids.User) ([]LessonProgress, error) {
	return store.All(r, func(p *LessonProgress) []any { return []any{&p.Lesson, &p.Steps} },
		`SELECT lesson, steps FROM lesson_progress WHERE user_id = $1 ORDER BY updated_at DESC, lesson`, user)
}

// SaveLessonProgress never goes back, so a step that is done again loses nothing.
func SaveLessonProgress(tx store.Tx, user ids.User, p LessonProgress, now store.Instant) error {
	return tx.Run(`INSERT INTO lesson_progress (user_id, lesson, steps, updated_at) VALUES ($1, $2, $3, $4)
		ON CONFLICT (user_id, lesson) DO UPDATE SET updated_at = $4,
			steps = CASE WHEN excluded.steps > lesson_progress.steps THEN excluded.steps ELSE lesson_progress.steps END`,
		user, p.Lesson, p.Steps, now)
}
