package dailystore

import (
	"context"
	"slices"
	"time"

	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/games/bridge/daily"
)

// Standings ranks one day. With byAlias, someone who has been erased appears as
// they will once the day is over.
func Standings(r store.Reader, guild ids.Guild, day store.Day, byAlias bool) ([]daily.Standing[ids.User], error) {
	entries, err := store.All(r, func(e *daily.Entry[ids.User]) []any { return []any{&e.Player, &e.Board, &e.Finished, &e.Score} },
		`SELECT CASE WHEN $3 AND alias <> '' THEN alias ELSE user_id END, number, score_ns IS NOT NULL, COALESCE(score_ns, 0)
		FROM daily_entries WHERE guild_id = $1 AND day = $2 ORDER BY number, user_id`, guild, day, byAlias)
	return daily.Standings(entries), err
}

// AddUp adds the days that are over to their month's kept totals. Standings are
// right without it, but cost more for each day that it is behind.
func AddUp(ctx context.Context, s *store.Store, now time.Time) error {
	// A late finish would undo the work.
	today, last := store.DayOf(now), store.OldestOpenDay(now).Before()
	if err := addUpMonth(ctx, s, today.FirstOfLastMonth(), min(last, today.FirstOfMonth().Before())); err != nil {
		return err
	}
	return addUpMonth(ctx, s, today.FirstOfMonth(), last)
}

func addUpMonth(ctx context.Context, s *store.Store, month, last store.Day) error {
	type guildDay struct {
		guild ids.Guild
		day   store.Day
	}
	due, err := store.All(s.Read(ctx), func(d *guildDay) []any { return []any{&d.guild, &d.day} },
		`SELECT DISTINCT guild_id, day FROM daily_boards b WHERE day >= $1 AND day <= $2 AND NOT EXISTS
			(SELECT 1 FROM daily_months m WHERE m.guild_id = b.guild_id AND m.month = $1 AND m.through >= b.day)
		ORDER BY day`, month, last)
	for _, d := range due {
		if err == nil {
			err = s.Step(ctx, func(tx store.Tx) error { return addUpThrough(tx, d.guild, d.day) })
		}
		if err == nil {
			err = keepDayPercents(ctx, s, d.guild, d.day)
		}
	}
	return err
}

// keepDayPercents may be cut short, since a score that is not kept is worked out afresh.
func keepDayPercents(ctx context.Context, s *store.Store, guild ids.Guild, day store.Day) error {
	standings, err := Standings(s.Read(ctx), guild, day, false)
	if err != nil {
		return err
	}
	return store.InSteps(ctx, s, standings, func(tx store.Tx, entrant daily.Standing[ids.User]) error {
		return tx.Run(`UPDATE daily_entries SET day_percent = $4 WHERE guild_id = $1 AND day = $2 AND number = 1 AND user_id = $3`,
			guild, day, entrant.Player, entrant.Percent)
	})
}

func addUpThrough(tx store.Tx, guild ids.Guild, last store.Day) error {
	month := last.FirstOfMonth()
	through, err := store.One(tx.Reader, store.Single[store.Day], `INSERT INTO daily_months AS m (guild_id, month, through) VALUES ($1, $2, $3)
		ON CONFLICT (guild_id, month) DO UPDATE SET through = m.through RETURNING through`, guild, month, month.Before())
	for day := through.Next(); day <= last && err == nil; day = day.Next() {
		err = addUpDay(tx, guild, day)
	}
	return err
}

func addUpDay(tx store.Tx, guild ids.Guild, day store.Day) error {
	month := day.FirstOfMonth()
	standings, err := Standings(tx.Reader, guild, day, true)
	for _, s := range WithoutRobot(standings) {
		if err == nil {
			err = tx.Run(`INSERT INTO daily_totals AS t (guild_id, month, user_id, percent, days) VALUES ($1, $2, $3, $4, 1)
				ON CONFLICT (guild_id, month, user_id) DO UPDATE SET percent = t.percent + $4, days = t.days + 1`, guild, month, s.Player, s.Percent)
		}
	}
	if err != nil {
		return err
	}
	return tx.Run(`UPDATE daily_months SET through = $3 WHERE guild_id = $1 AND month = $2`, guild, month, day)
}

// dropStaleTotals is for a day that changes after it was added up.
func dropStaleTotals(tx store.Tx, guild ids.Guild, day store.Day) error {
	return tx.Run(`DELETE FROM daily_months WHERE guild_id = $1 AND month = $2 AND through >= $3`, guild, day.FirstOfMonth(), day)
}

// WithoutRobot is for the month. The robot plays every day, so it would win on attendance alone.
func WithoutRobot(standings []daily.Standing[ids.User]) []daily.Standing[ids.User] {
	return slices.DeleteFunc(standings, func(s daily.Standing[ids.User]) bool { return s.Player == Robot })
}
