package growth

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/retention"
	"cardroom/games/blackjack"
	"cardroom/games/bridge/convention"
)

// addClub gives an upgraded year what the first release could not store.
func addClub(tb testing.TB, path string, s size, now time.Time) {
	fill(tb, path, s, now, (*year).addChallenges, (*year).addSeasons, (*year).addEvents, (*year).addPolls, (*year).addLearners)
}

// entrants are so many members, the regular first.
func (y *year) entrants(count int) []int {
	members := y.random.Perm(y.members - 1)[:count]
	for i := range members {
		members[i] = min(i, 1) * (members[i] + 1)
	}
	return members
}

// addChallenges has as many entrants a day as the daily.
func (y *year) addChallenges() {
	for ago := range retention.BoardDays {
		for _, n := range y.entrants(y.dailyEntrants) {
			cost := y.random.IntN(1000)
			y.insert("challenge_entries", guild, store.DayOf(y.now.AddDate(0, 0, -ago)), member(n), fmt.Sprintf("[%d]", cost), cost, 100-cost/10, false, false)
		}
	}
}

// addSeasons ranks every member at the tables, this month and last.
func (y *year) addSeasons() {
	month := store.DayOf(y.now).FirstOfMonth()
	for _, month := range []store.Day{month, month.Before().FirstOfMonth()} {
		y.exec(`INSERT INTO seasons SELECT guild_id, user_id, $1, 'chips', winnings, rounds FROM purses`, month)
		y.exec(`INSERT INTO seasons SELECT guild_id, user_id, $1, 'challenge', SUM(points), COUNT(*) FROM challenge_entries
			WHERE substr(day, 1, 7) = substr($1, 1, 7) GROUP BY guild_id, user_id`, month)
	}
}

// addEvents holds a night of up to 20 tables every day. Only what lists and ranks them can be read.
func (y *year) addEvents() {
	const boards, mostPlayers, recordSize = 12, 80, 30_000
	for i := range retention.BoardDays {
		id := y.newID()
		y.insert("events", id, guild, "1", y.before(retention.BoardDays*day-time.Hour, i, retention.BoardDays), "Pairs", 1, strings.Repeat(" ", recordSize))
		for number := range boards {
			y.insert("event_boards", id, number+1, "{}")
		}
		for seat, n := range y.entrants(min(y.dailyEntrants, mostPlayers)) {
			y.insert("event_players", id, member(n), fmt.Sprint("member ", n), seat/2+1, seat%2, 1+y.random.IntN(mostPlayers))
		}
	}
}

func (y *year) addPolls() {
	const polls = 5 * retention.PollDays
	for i := range polls {
		id := y.newID()
		y.insert("polls", id, guild, "1", member(y.somebody()), y.before(retention.PollDays*day-time.Hour, i, polls), true, 1, "{}", "{}")
		for _, n := range y.entrants(y.dailyEntrants / 5) {
			y.insert("poll_answers", id, member(n), "P")
		}
	}
}

// addLearners has one member in four use the lessons, the drill, a convention card and the bot's DM.
func (y *year) addLearners() {
	learners := y.entrants(y.members / 4)
	for i, n := range learners {
		at := y.before(retention.BoardDays*day-time.Hour, i, len(learners))
		y.insert("lesson_progress", member(n), "tricks", 1, at)
		y.insert("weaknesses", guild, member(n), "hard", 16, 10, 2, at)
		y.insert("convention_cards", member(n), convention.Card{}.String(), at)
		y.exec(`INSERT INTO members (user_id, guild_id, name) VALUES ($1, '', 'in DMs')`, member(n))
		y.exec(`INSERT INTO purses (guild_id, user_id, balance, last_bet, carried, used_at) VALUES ('', $1, $2, 0, 0, $3)`, member(n), blackjack.StartingChips, at)
		y.insert("ledger", "", member(n), "gift", blackjack.StartingChips, "", 0, 0)
	}
}
