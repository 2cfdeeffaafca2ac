package store

import (
	"slices"

	"cardroom/games/bridge/daily"
)

// MarkChallengeShared reports whether that changed anything.
func (tx Tx) MarkChallengeShared(a Account, day Day, shared bool) (bool, error) {
	changed, err := tx.exec(`UPDATE challenge_entries SET shared = $4 WHERE guild_id = $1 AND day = $2 AND user_id = $3 AND shared <> $4`,
		a.Guild, day, a.User, shared)
	return changed == 1, err
}

// MarkDailyShared reports whether that changed anything.
func (tx Tx) MarkDailyShared(a Account, day Day, shared bool) (bool, error) {
	changed, err := tx.exec(`UPDATE daily_entries SET shared = $4 WHERE guild_id = $1 AND day = $2 AND user_id = $3 AND shared <> $4 AND number = $5`,
		a.Guild, day, a.User, shared, daily.Boards)
	return changed == 1, err
}

// DailyResult is a finished day of bridge, against the field so far.
type DailyResult struct {
	Boards       [daily.Boards]daily.Percent
	Percent      daily.Percent
	Place, Field int
}

// DailyResult returns [ErrNotFound] unless the player finished every board.
func (r Reader) DailyResult(a Account, day Day) (result DailyResult, err error) {
	if days, err := r.dailiesFinished(a, day); err != nil {
		return result, err
	} else if !slices.Contains(days, day) {
		return result, ErrNotFound
	}
	for board := range result.Boards {
		if result.Boards[board], err = r.dailyPercent(a, day, board+1); err != nil {
			return result, err
		}
	}
	total, field, err := r.dailyTotal(a, day)
	result.Percent, result.Place, result.Field = total.Sum, total.Place, field
	return result, err
}

func (r Reader) dailyPercent(a Account, day Day, number int) (percent daily.Percent, err error) {
	field, err := r.DailyField(a.Guild, day, number)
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

func (r Reader) dailyTotal(a Account, day Day) (own dailyTotal, field int, err error) {
	standings, err := r.dailyStandings(a.Guild, day, false)
	for _, total := range daily.Totals(standings) {
		if total.Player == a.User {
			own = total
		}
	}
	return own, len(standings), err
}
