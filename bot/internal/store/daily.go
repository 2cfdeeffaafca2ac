package store

import (
	"cmp"

	"cardroom/bot/internal/ids"
)

// DailyRobot is the entrant that gives the first player a comparison.
const DailyRobot ids.User = "robot"

// DailySecret is the secret of one of a day's boards. The first offered stands.
func (tx Tx) DailySecret(guild ids.Guild, day Day, number int, offered string) (string, error) {
	err := tx.run(`INSERT INTO daily_boards (guild_id, day, number, secret) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
		guild, day, number, offered)
	if err != nil {
		return "", err
	}
	return one(tx.Reader, single[string], `SELECT secret FROM daily_boards WHERE guild_id = $1 AND day = $2 AND number = $3`,
		guild, day, number)
}

// DailyEntry is one entrant's go at one daily board.
type DailyEntry struct {
	Day    Day
	Number int
	User   ids.User
	// Name is empty for the robot and for someone who has been erased.
	Name  string
	Board ids.Board
	// ScoreNS is nil for a board that is not finished.
	ScoreNS *int
}

// DisplayName is the entrant's name, never empty.
func (e DailyEntry) DisplayName() string {
	if e.User == DailyRobot {
		return "Robot"
	}
	return cmp.Or(e.Name, "A former player")
}

func (tx Tx) SaveDailyEntry(guild ids.Guild, e DailyEntry) error {
	if err := tx.dropStaleTotals(guild, e.Day); err != nil {
		return err
	}
	return tx.run(`INSERT INTO daily_entries (guild_id, day, number, user_id, board_id, score_ns) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (guild_id, day, number, user_id) DO UPDATE SET score_ns = $6`, guild, e.Day, e.Number, e.User, e.Board, e.ScoreNS)
}

// DailyBoardsDealt is how many of a day's boards an entrant has seen.
func (r Reader) DailyBoardsDealt(guild ids.Guild, day Day, user ids.User) (int, error) {
	return one(r, single[int], `SELECT COUNT(*) FROM daily_entries WHERE user_id = $3 AND day = $2 AND guild_id || '' = $1`, guild, day, user)
}

// DailyUnfinished reports whether an entrant is in the middle of one of a day's boards.
func (r Reader) DailyUnfinished(a Account, day Day) (bool, error) {
	return one(r, single[bool], `SELECT EXISTS (SELECT 1 FROM daily_entries WHERE user_id = $2 AND day = $3 AND guild_id || '' = $1 AND score_ns IS NULL)`,
		a.Guild, a.User, day)
}

// HasFinishedDaily reports whether an entrant has a score on one of a day's boards.
func (r Reader) HasFinishedDaily(guild ids.Guild, day Day, number int, user ids.User) (bool, error) {
	return oneOrZero(r, single[bool], `SELECT score_ns IS NOT NULL FROM daily_entries
		WHERE guild_id = $1 AND day = $2 AND number = $3 AND user_id = $4`, guild, day, number, user)
}

// DailyField lists the entries that have a score on one of a day's boards.
func (r Reader) DailyField(guild ids.Guild, day Day, number int) ([]DailyEntry, error) {
	return all(r, func(e *DailyEntry) []any {
		e.Day, e.Number = day, number
		return []any{&e.User, &e.Name, &e.Board, &e.ScoreNS}
	}, `SELECT e.user_id, COALESCE(m.name, ''), e.board_id, e.score_ns FROM daily_entries e
		LEFT JOIN members m ON m.user_id = e.user_id AND m.guild_id = e.guild_id
		WHERE e.guild_id = $1 AND e.day = $2 AND e.number = $3 AND e.score_ns IS NOT NULL ORDER BY e.user_id`, guild, day, number)
}
