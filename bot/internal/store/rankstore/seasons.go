package rankstore

import "cardroom/bot/internal/store"

// seasonContest is what a month's total counts. It is stored for good.
type seasonContest string

const (
	ChipsWon        seasonContest = "chips"
	ChallengePoints seasonContest = "challenge"
)

const SeasonKey = "user_id, guild_id, month, contest"

// AddToSeason counts so many rounds or days in a day's month. Games in DMs are in no season.
func AddToSeason(tx store.Tx, a store.Account, day store.Day, contest seasonContest, score int64, played int) error {
	if a.Guild == "" {
		return nil
	}
	return tx.Run(`INSERT INTO seasons AS s (`+SeasonKey+`, score, played) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (`+SeasonKey+`) DO UPDATE SET score = s.score + $5, played = s.played + $6`,
		a.User, a.Guild, day.FirstOfMonth(), contest, score, played)
}
