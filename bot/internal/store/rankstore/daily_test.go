package rankstore_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/dailystore"
	"cardroom/bot/internal/store/rankstore"
	"cardroom/bot/internal/store/retention"
	"cardroom/bot/internal/store/storetest"
	"cardroom/games/bridge/daily"
)

// club plays the daily, and works its standings out afresh from every entry.
type club struct {
	*testing.T
	db     *store.Store
	random *rand.Rand
	days   [][]daily.Entry[ids.User]
}

const entrants = 9

func marchDay(n int) time.Time { return time.Date(2026, time.March, 1+n, 12, 0, 0, 0, time.UTC) }

func clubRankings(t *testing.T, db *store.Store, leaders int, also ids.User) rankstore.Rankings {
	return rankstore.Rankings{Reader: db.Read(t.Context()), Guild: "club", Leaders: leaders, Also: also}
}

func entrant(n int) ids.User { return ids.User(fmt.Sprint(100 + n)) }

func (c *club) enter(day int, users ...ids.User) {
	c.Helper()
	for len(c.days) <= day {
		c.days = append(c.days, nil)
	}
	storetest.Must(c.T, c.db.Write(c.Context(), func(tx store.Tx) (err error) {
		for _, user := range users {
			for number := range 1 + c.random.IntN(daily.Boards) {
				e := daily.Entry[ids.User]{Player: user, Board: number + 1, Finished: c.random.IntN(8) > 0, Score: 50 * c.random.IntN(6)}
				row := dailystore.Entry{Day: store.DayOf(marchDay(day)), Number: e.Board, User: user}
				if e.Finished {
					row.ScoreNS = &e.Score
				}
				_, failure := dailystore.Secret(tx, "club", row.Day, row.Number, "secret")
				c.days[day], err = append(c.days[day], e), errors.Join(err, failure, dailystore.SaveEntry(tx, "club", row))
			}
		}
		return err
	}))
}

// wantMonth compares what each entrant is shown. The erased are known by their sums.
func (c *club) wantMonth(when string, erased ...ids.User) {
	c.Helper()
	const leaders = 2
	var days [][]daily.Standing[ids.User]
	for _, entries := range c.days {
		days = append(days, slices.DeleteFunc(daily.Standings(entries), func(s daily.Standing[ids.User]) bool { return s.Player == dailystore.Robot }))
	}
	totals := daily.Totals(days...)
	for _, asker := range totals {
		if slices.Contains(erased, asker.Player) {
			continue
		}
		both, err := clubRankings(c.T, c.db, leaders, asker.Player).Daily(store.DayOf(marchDay(len(c.days) - 1)))
		storetest.Must(c.T, err)
		month := both.Month
		same := func(want daily.Total[ids.User], got rankstore.Ranked[daily.Percent]) bool {
			return got.Place == want.Place && math.Abs(float64(got.Score-want.Sum)) < 1e-6
		}
		own := slices.IndexFunc(month, func(l rankstore.Ranked[daily.Percent]) bool { return l.User == asker.Player })
		everyone, err := clubRankings(c.T, c.db, len(totals)+1, "").Daily(store.DayOf(marchDay(len(c.days) - 1)))
		if storetest.Must(c.T, err); !slices.EqualFunc(totals, everyone.Month, same) || !slices.EqualFunc(totals[:leaders], month[:leaders], same) || own < 0 || !same(asker, month[own]) || month[own].Played != asker.Days {
			c.Fatalf("%s, %s is shown %v of %v", when, asker.Player, month, totals)
		}
	}
}

func TestTheMonthsStandingsAreTheSameHoweverMuchIsAddedUp(t *testing.T) {
	t.Parallel()
	c := &club{T: t, db: storetest.Open(t, storetest.Location(t)), random: rand.New(rand.NewPCG(1, 2))}
	addUp := func(day int) { storetest.Must(t, dailystore.AddUp(t.Context(), c.db, marchDay(day))) }
	for day := range 7 {
		users := []ids.User{dailystore.Robot}
		for _, n := range c.random.Perm(entrants)[:4] {
			users = append(users, entrant(n))
		}
		c.enter(day, users...)
		if c.wantMonth(fmt.Sprint("on day ", day)); day%3 != 1 {
			addUp(day)
			c.wantMonth(fmt.Sprint("added up on day ", day))
		}
	}
	c.enter(2, entrant(entrants))
	c.wantMonth("after a late finish")
	addUp(6)
	c.wantMonth("added up again")

	today := c.days[6][len(c.days[6])-1].Player
	storetest.Must(t, retention.Erase(t.Context(), c.db, today, marchDay(6)))
	c.wantMonth("after the erasure of one of today's entrants", today)

	april := marchDay(35)
	addUp(35)
	_, err := retention.Prune(t.Context(), c.db, april)
	storetest.Must(t, err)
	c.wantMonth("as last month", today)

	absent := c.days[2][len(c.days[2])-1].Player
	storetest.Must(t, retention.Erase(t.Context(), c.db, absent, april))
	c.wantMonth("after an erasure", today, absent)
}

func TestAPlayersDaysScoreTheSameOnceAddedUp(t *testing.T) {
	t.Parallel()
	c := &club{T: t, db: storetest.Open(t, storetest.Location(t)), random: rand.New(rand.NewPCG(1, 2))}
	for day := range 20 {
		c.enter(day, entrant(0), entrant(1), entrant(2))
	}
	recent := func() []daily.Percent {
		percents, err := dailystore.Recent(c.db.Read(t.Context()), store.Account{Guild: "club", User: entrant(0)}, store.DayOf(marchDay(20)), 14)
		storetest.Must(t, err)
		return percents
	}
	afresh := recent()
	storetest.Must(t, dailystore.AddUp(t.Context(), c.db, marchDay(20)))
	if kept := recent(); len(afresh) == 0 || !slices.Equal(kept, afresh) {
		t.Errorf("kept %v, and afresh %v", kept, afresh)
	}
}
