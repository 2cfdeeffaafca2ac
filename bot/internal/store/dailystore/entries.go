// Package dailystore keeps the daily bridge: its deals, its entries and each month's totals.
package dailystore

import (
	"cmp"

	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
)

// Robot is the entrant that gives the first player a comparison.
const Robot ids.User = "robot"

// Secret is the secret of one of a day's boards. The first offered stands.
func Secret(tx store.Tx, guild ids.Guild, day store.Day, number int, offered string) (string, error) {
	err := tx.Run(`INSERT INTO daily_boards (guild_id, day, number, secret) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
		guild, day, number, offered)
	if err != nil {
		return "", err
	}
	return store.One(tx.Reader, store.Single[string], `SELECT secret FROM daily_boards WHERE guild_id = $1 AND day = $2 AND number = $3`,
		guild, day, number)
}

// Entry is one entrant's go at one daily board.
type Entry struct {
	Day    store.Day
	Number int
	User   ids.User
	// Name is empty for the robot and for someone who has been erased.
	Name  string
	Board ids.Board
	// ScoreNS is nil for a board that is not finished.
	ScoreNS *int
}

// DisplayName is the entrant's name, never empty.
func (e Entry) DisplayName() string {
	if e.User == Robot {
		return "Robot"
	}
	return cmp.Or(e.Name, "A former player")
}

func SaveEntry(tx store.Tx, guild ids.Guild, e Entry) error {
	if err := dropStaleTotals(tx, guild, e.Day); err != nil {
		return err
	}
	return tx.Run(`INSERT INTO daily_entries (guild_id, day, number, user_id, board_id, score_ns) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (guild_id, day, number, user_id) DO UPDATE SET score_ns = $6`, guild, e.Day, e.Number, e.User, e.Board, e.ScoreNS)
}

// BoardsDealt is how many of a day's boards an entrant has seen.
func BoardsDealt(r store.Reader, guild ids.Guild, day store.Day, user ids.User) (int, error) {
	return store.One(r, store.Single[int], `SELECT COUNT(*) FROM daily_entries WHERE user_id = $3 AND day = $2 AND guild_id || '' = $1`, guild, day, user)
}

// Unfinished reports whether an entrant is in the middle of one of a day's boards.
func Unfinished(r store.Reader, a store.Account, day store.Day) (bool, error) {
	return store.One(r, store.Single[bool], `SELECT EXISTS (SELECT 1 FROM daily_entries WHERE user_id = $2 AND day = $3 AND guild_id || '' = $1 AND score_ns IS NULL)`,
		a.Guild, a.User, day)
}

// HasFinished reports whether an entrant has a score on one of a day's boards.
func HasFinished(r store.Reader, guild ids.Guild, day store.Day, number int, user ids.User) (bool, error) {
	return store.OneOrZero(r, store.Single[bool], `SELECT score_ns IS NOT NULL FROM daily_entries
		WHERE guild_id = $1 AND day = $2 AND number = $3 AND user_id = $4`, guild, day, number, user)
}

// Field lists the entries that have a score on one of a day's boards.
func Field(r store.Reader, guild ids.Guild, day store.Day, number int) ([]Entry, error) {
	return store.All(r, func(e *Entry) []any {
		e.Day, e.Number = day, number
		return []any{&e.User, &e.Name, &e.Board, &e.ScoreNS}
	}, `SELECT e.user_id, COALESCE(m.name, ''), e.board_id, e.score_ns FROM daily_entries e
		LEFT JOIN members m ON m.user_id = e.user_id AND m.guild_id = e.guild_id
		WHERE e.guild_id = $1 AND e.day = $2 AND e.number = $3 AND e.score_ns IS NOT NULL ORDER BY e.user_id`, guild, day, number)
}
