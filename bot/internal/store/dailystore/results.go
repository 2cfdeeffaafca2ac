package dailystore

import (
	"slices"

	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/games/bridge/daily"
)

// Recent is each finished day's score, the oldest first.
func Recent(r store.Reader, a store.Account, today store.Day, most int) (percents []daily.Percent, err error) {
	days, err := daysFinished(r, a, today)
	for _, day := range days[max(0, len(days)-most):] {
		percent, err := dayPercent(r, a, day)
		if err != nil {
			return nil, err
		}
		percents = append(percents, percent)
	}
	return percents, err
}

// dayPercent reads the whole field only for a day that has not been added up.
func dayPercent(r store.Reader, a store.Account, day store.Day) (daily.Percent, error) {
	kept, err := store.OneOrZero(r, store.Single[*daily.Percent], `SELECT day_percent FROM daily_entries
		WHERE guild_id = $1 AND day = $2 AND number = 1 AND user_id = $3`, a.Guild, day, a.User)
	if err != nil {
		return 0, err
	}
	if kept != nil {
		return *kept, nil
	}
	total, _, err := dayTotal(r, a, day)
	return total.Sum, err
}

// MarkShared reports whether that changed anything.
func MarkShared(tx store.Tx, a store.Account, day store.Day, shared bool) (bool, error) {
	changed, err := tx.Exec(`UPDATE daily_entries SET shared = $4 WHERE guild_id = $1 AND day = $2 AND user_id = $3 AND shared <> $4 AND number = $5`,
		a.Guild, day, a.User, shared, daily.Boards)
	return changed == 1, err
}

// Result is a finished day of bridge, against the field so far.
type Result struct {
	Boards       [daily.Boards]daily.Percent
	Percent      daily.Percent
	Place, Field int
}

// ReadResult returns [store.ErrNotFound] unless the player finished every board.
func ReadResult(r store.Reader, a store.Account, day store.Day) (result Result, err error) {
	if days, err := daysFinished(r, a, day); err != nil {
		return result, err
	} else if !slices.Contains(days, day) {
		return result, store.ErrNotFound
	}
	for board := range result.Boards {
		if result.Boards[board], err = boardPercent(r, a, day, board+1); err != nil {
			return result, err
		}
	}
	total, field, err := dayTotal(r, a, day)
	result.Percent, result.Place, result.Field = total.Sum, total.Place, field
	return result, err
}

func boardPercent(r store.Reader, a store.Account, day store.Day, number int) (percent daily.Percent, err error) {
	field, err := Field(r, a.Guild, day, number)
	scores := make([]int, len(field))
	for i, e := range field {
		scores[i] = *e.ScoreNS
	}
	for i, share := range daily.Percentages(scores) {
		if field[i].User == a.User {
			percent = share
		}
	}
	return percent, err
}

func dayTotal(r store.Reader, a store.Account, day store.Day) (own daily.Total[ids.User], field int, err error) {
	standings, err := Standings(r, a.Guild, day, false)
	for _, total := range daily.Totals(standings) {
		if total.Player == a.User {
			own = total
		}
	}
	return own, len(standings), err
}

func Streak(r store.Reader, a store.Account, today store.Day) (store.Streak, error) {
	days, err := daysFinished(r, a, today)
	return store.StreakOf(days, today), err
}

// daysFinished lists the days on which a player finished every board. Joining nothing
// to guild_id has the search go by the user's rows, not the whole server's.
func daysFinished(r store.Reader, a store.Account, through store.Day) ([]store.Day, error) {
	return store.All(r, store.Single[store.Day], `SELECT day FROM daily_entries WHERE user_id = $2 AND day <= $3 AND guild_id || '' = $1 AND alias = ''
		GROUP BY day HAVING COUNT(score_ns) = $4 ORDER BY day`, a.Guild, a.User, through, daily.Boards)
}
