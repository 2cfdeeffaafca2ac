package rankstore

import (
	"cmp"
	"slices"

	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/dailystore"
	"cardroom/games/bridge/daily"
)

// DailyRankings are a day's, in which Played counts finished boards, and its month's up to
// then, in which it counts days.
type DailyRankings struct{ Day, Month []Ranked[daily.Percent] }

// Daily ranks the daily bridge.
func (r Rankings) Daily(day store.Day) (both DailyRankings, err error) {
	standings, err := dailystore.Standings(r.Reader, r.Guild, day, false)
	if err != nil {
		return both, err
	}
	if both.Day, err = r.named(daily.Totals(standings), func(t dailyTotal) int { return t.Finished }); err != nil {
		return both, err
	}
	totals, err := r.monthTotals(day, standings)
	if err != nil {
		return both, err
	}
	both.Month, err = r.named(totals, func(t dailyTotal) int { return t.Days })
	return both, err
}

type dailyTotal = daily.Total[ids.User]

// keptTotal is a row of daily_totals, with the last day that it counts.
type keptTotal struct {
	daily.Standing[ids.User]
	days    int
	through store.Day
}

// keptTotals reads the leaders', one user's, and those of all who have played since.
// Sums only grow, so nobody else can be a leader now. As one statement, it sees one moment.
func (r Rankings) keptTotals(today store.Day) ([]keptTotal, error) {
	return store.All(r.Reader, func(k *keptTotal) []any { return []any{&k.Player, &k.Percent, &k.days, &k.through} },
		`WITH kept AS (SELECT through FROM daily_months WHERE guild_id = $1 AND month = $2)
		SELECT user_id, percent, days, (SELECT through FROM kept) FROM daily_totals WHERE guild_id = $1 AND month = $2 AND user_id IN (
			SELECT user_id FROM (SELECT user_id FROM daily_totals WHERE guild_id = $1 AND month = $2 ORDER BY percent DESC LIMIT $3) AS leaders
			UNION ALL SELECT CAST($4 AS TEXT)
			UNION ALL SELECT CASE WHEN alias <> '' THEN alias ELSE user_id END FROM daily_entries
				WHERE guild_id = $1 AND day > (SELECT through FROM kept) AND day <= $5)`, r.Guild, today.FirstOfMonth(), r.Leaders, r.Also, today)
}

// monthTotals has the right places for the leaders and for one user.
func (r Rankings) monthTotals(today store.Day, todays []daily.Standing[ids.User]) ([]dailyTotal, error) {
	month := today.FirstOfMonth()
	kept, err := r.keptTotals(today)
	if err != nil {
		return nil, err
	}
	// What is kept counts as one more day, and then as the days that it stands for.
	through, days, moreDays := month.Before(), [][]daily.Standing[ids.User]{nil}, map[ids.User]int{}
	for _, k := range kept {
		through, days[0], moreDays[k.Player] = k.through, append(days[0], k.Standing), k.days-1
	}
	for day := through.Next(); day < today; day = day.Next() {
		standings, err := dailystore.Standings(r.Reader, r.Guild, day, true)
		if err != nil {
			return nil, err
		}
		days = append(days, dailystore.WithoutRobot(standings))
	}
	if through < today {
		if err := r.useAliases(today, todays); err != nil {
			return nil, err
		}
		days = append(days, dailystore.WithoutRobot(todays))
	}
	totals := daily.Totals(days...)
	for i, t := range totals {
		totals[i].Days += moreDays[t.Player]
		if t.Player == r.Also && i >= r.Leaders {
			var unread int
			unread, err = r.unreadAbove(month, kept, t.Sum)
			totals[i].Place += unread
		}
	}
	return totals, err
}

// useAliases gives those who were erased during a day the names that their earlier days have.
func (r Rankings) useAliases(day store.Day, standings []daily.Standing[ids.User]) error {
	type entrant struct{ user, alias ids.User }
	erased, err := store.All(r.Reader, func(e *entrant) []any { return []any{&e.user, &e.alias} },
		`SELECT user_id, alias FROM daily_entries WHERE alias <> '' AND day = $2 AND guild_id || '' = $1`, r.Guild, day)
	for _, e := range erased {
		if i := slices.IndexFunc(standings, func(s daily.Standing[ids.User]) bool { return s.Player == e.user }); i >= 0 {
			standings[i].Player = e.alias
		}
	}
	return err
}

// unreadAbove counts the kept totals that beat a sum, other than those that were read.
func (r Rankings) unreadAbove(month store.Day, read []keptTotal, sum daily.Percent) (int, error) {
	const roundingError = 1e-9 // as daily.Totals allows
	above, err := store.One(r.Reader, store.Single[int], `SELECT COUNT(*) FROM daily_totals WHERE guild_id = $1 AND month = $2 AND percent > $3`,
		r.Guild, month, sum+roundingError)
	for _, k := range read {
		if k.Percent > sum+roundingError {
			above--
		}
	}
	return max(above, 0), err
}

func (r Rankings) named(totals []dailyTotal, played func(dailyTotal) int) (ranking []Ranked[daily.Percent], err error) {
	for i, t := range totals {
		if i >= r.Leaders && t.Player != r.Also {
			continue
		}
		name, failure := store.OneOrZero(r.Reader, store.Single[string], `SELECT name FROM members WHERE user_id = $1 AND guild_id = $2`, t.Player, r.Guild)
		name, err = dailystore.Entry{User: t.Player, Name: name}.DisplayName(), cmp.Or(err, failure)
		ranking = append(ranking, Ranked[daily.Percent]{t.Place, t.Player, name, t.Sum, played(t)})
	}
	return ranking, err
}
