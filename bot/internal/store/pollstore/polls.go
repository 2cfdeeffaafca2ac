// Package pollstore keeps bridge polls and their answers.
package pollstore

import (
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
)

// Poll is a bridge problem that was put to a channel.
type Poll struct {
	ID       ids.Poll
	Guild    ids.Guild
	Channel  ids.Channel
	Author   ids.User
	PostedAt store.Instant
	Closed   bool

	Format            store.Format
	Problem, Solution string
}

func Save(tx store.Tx, p Poll) error {
	return tx.Run(`INSERT INTO polls (id, guild_id, channel_id, user_id, posted_at, closed, format, problem, solution)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`, p.ID, p.Guild, p.Channel, p.Author, p.PostedAt, p.Closed, p.Format, p.Problem, p.Solution)
}

func Read(r store.Reader, id ids.Poll) (Poll, error) {
	return store.One(r, func(p *Poll) []any {
		return []any{&p.ID, &p.Guild, &p.Channel, &p.Author, &p.PostedAt, &p.Closed, &p.Format, &p.Problem, &p.Solution}
	}, `SELECT id, guild_id, channel_id, user_id, posted_at, closed, format, problem, solution FROM polls WHERE id = $1`, id)
}

func SetClosed(tx store.Tx, id ids.Poll, closed bool) error {
	return tx.Run(`UPDATE polls SET closed = $2 WHERE id = $1`, id, closed)
}

func Delete(tx store.Tx, id ids.Poll) error { return tx.Run(`DELETE FROM polls WHERE id = $1`, id) }

// Recent counts polls that bear on whether another may be posted.
type Recent struct {
	InServer, ByAuthor int
	// Alike have the same problem in the same channel.
	Alike int
}

// Before counts those posted since a time, in the server of a new one.
func Before(r store.Reader, p Poll, since store.Instant) (Recent, error) {
	return store.One(r, func(n *Recent) []any { return []any{&n.InServer, &n.ByAuthor, &n.Alike} },
		`SELECT COUNT(*), COUNT(*) FILTER (WHERE user_id = $3), COUNT(*) FILTER (WHERE channel_id = $4 AND problem = $5)
		FROM polls WHERE guild_id = $1 AND posted_at > $2`, p.Guild, since, p.Author, p.Channel, p.Problem)
}

// Answer is a user's, or empty if they have given none.
func Answer(r store.Reader, id ids.Poll, user ids.User) (string, error) {
	return store.OneOrZero(r, store.Single[string], `SELECT answer FROM poll_answers WHERE poll_id = $1 AND user_id = $2`, id, user)
}

func SaveAnswer(tx store.Tx, id ids.Poll, user ids.User, answer string) error {
	return tx.Run(`INSERT INTO poll_answers (poll_id, user_id, answer) VALUES ($1, $2, $3)`, id, user, answer)
}

func CountAnswers(r store.Reader, id ids.Poll) (int, error) {
	return store.One(r, store.Single[int], `SELECT COUNT(*) FROM poll_answers WHERE poll_id = $1`, id)
}

// Votes is how many people gave an answer.
type Votes struct {
	Answer string
	Count  int
}

// Tally has the commonest answer first.
func Tally(r store.Reader, id ids.Poll) ([]Votes, error) {
	return store.All(r, func(v *Votes) []any { return []any{&v.Answer, &v.Count} },
		`SELECT answer, COUNT(*) FROM poll_answers WHERE poll_id = $1 GROUP BY answer ORDER BY COUNT(*) DESC, answer`, id)
}
