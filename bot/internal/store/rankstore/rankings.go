// Package rankstore ranks a server's players at every game, by the day, the month and all time.
package rankstore

import (
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/games/blackjack"
	"cardroom/games/blackjack/training"
)

// Rankings reads a server's rankings of every game. Each lists the leaders, the best
// first, and then one user wherever they stand.
type Rankings struct {
	Reader  store.Reader
	Guild   ids.Guild
	Leaders int
	Also    ids.User
}

// Ranked is a player's line in a ranking. Equal scores share a place.
type Ranked[Score any] struct {
	Place int
	User  ids.User
	Name  string
	Score Score
	// Played counts what the score was made in: rounds, boards, days or events.
	Played int
}

// Winnings ranks by chips won in all time.
func (r Rankings) Winnings() ([]Ranked[blackjack.Chips], error) {
	return rank[blackjack.Chips](r, `NOT MATERIALIZED (SELECT user_id, winnings, rounds FROM purses WHERE guild_id = $1 AND rounds > 0)`)
}

// SeasonWinnings ranks by chips won in a day's month.
func (r Rankings) SeasonWinnings(day store.Day) ([]Ranked[blackjack.Chips], error) {
	return rank[blackjack.Chips](r, seasonScores, day.FirstOfMonth(), ChipsWon)
}

// SeasonChallenge ranks by the challenge's points in a day's month.
func (r Rankings) SeasonChallenge(day store.Day) ([]Ranked[int], error) {
	return rank[int](r, seasonScores, day.FirstOfMonth(), ChallengePoints)
}

const seasonScores = `NOT MATERIALIZED (SELECT user_id, score, played FROM seasons WHERE guild_id = $1 AND month = $4 AND contest = $5 AND played > 0)`

// Challenge ranks those who finished a day's challenge, by how little they gave up.
func (r Rankings) Challenge(day store.Day) ([]Ranked[training.Cost], error) {
	ranking, err := rank[training.Cost](r, `MATERIALIZED (SELECT user_id, -given_up, 1 FROM challenge_entries
		WHERE guild_id = $1 AND day = $4 AND costs <> '')`, day)
	for i := range ranking {
		ranking[i].Score *= -1
	}
	return ranking, err
}

// SeasonEvents ranks by the points from bridge events that ended in a day's month. They are
// added up afresh, as a director can correct them.
func (r Rankings) SeasonEvents(day store.Day) ([]Ranked[int], error) {
	start := day.FirstOfMonth().Start()
	return rank[int](r, `MATERIALIZED (SELECT p.user_id, SUM(p.points), COUNT(*) FROM events e JOIN event_players p ON p.event_id = e.id
		WHERE e.guild_id = $1 AND e.ended_at >= $4 AND e.ended_at < $5 AND p.points > 0 GROUP BY p.user_id)`, store.At(start), store.At(start.AddDate(0, 1, 0)))
}

// rank puts the highest score first. Scores is a table expression of each user, score and
// count played, with the server as $1 and args as $4 and on. One that may be long must not
// be materialized, and needs an index in the order of the ranking.
func rank[Score any](r Rankings, scores string, args ...any) ([]Ranked[Score], error) {
	return store.All(r.Reader, func(l *Ranked[Score]) []any { return []any{&l.Place, &l.User, &l.Name, &l.Score, &l.Played} },
		`WITH scores (user_id, score, played) AS `+scores+`
		SELECT 1 + (SELECT COUNT(*) FROM scores WHERE score > listed.score), listed.user_id, COALESCE(m.name, ''), score, played FROM (
			SELECT * FROM (SELECT * FROM scores ORDER BY score DESC, played DESC, user_id LIMIT $2) AS leaders
			UNION SELECT * FROM scores WHERE user_id = $3
		) AS listed LEFT JOIN members m ON m.user_id = listed.user_id AND m.guild_id = $1
		ORDER BY score DESC, played DESC, listed.user_id`, append([]any{r.Guild, r.Leaders, r.Also}, args...)...)
}
