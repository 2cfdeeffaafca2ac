package store

import (
	"cardroom/bot/internal/ids"
	"cardroom/games/blackjack"
)

// seasonContest is what a month's total counts. It is stored for good.
type seasonContest string

const (
	chipsWon        seasonContest = "chips"
	challengePoints seasonContest = "challenge"
)

const seasonKey = "user_id, guild_id, month, contest"

// addToSeason counts so many rounds or days in a day's month. Games in DMs are in no season.
func (tx Tx) addToSeason(a Account, day Day, contest seasonContest, score int64, played int) error {
	if a.Guild == "" {
		return nil
	}
	return tx.run(`INSERT INTO seasons AS s (`+seasonKey+`, score, played) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (`+seasonKey+`) DO UPDATE SET score = s.score + $5, played = s.played + $6`,
		a.User, a.Guild, day.FirstOfMonth(), contest, score, played)
}

// AddSeasonRound counts a settled round in its month.
func (tx Tx) AddSeasonRound(a Account, day Day, net blackjack.Chips) error {
	return tx.addToSeason(a, day, chipsWon, int64(net), 1)
}

func (a Account) seasonMark() string { return a.mark() + " season" }

// keepSeasonLosses comes before [Tx.EraseBlackjack], so that erasure is no fresh start on a season.
func (tx Tx) keepSeasonLosses(user ids.User, today Day) error {
	accounts, err := tx.accountsOf(user)
	for _, a := range accounts {
		if err == nil {
			err = tx.run(`INSERT INTO erased_losses (guild_id, mark, net, month) SELECT guild_id, CAST($5 AS TEXT), score, month
				FROM seasons WHERE (`+seasonKey+`) = ($1, $2, $3, $4) AND score < 0
				ON CONFLICT (guild_id, mark) DO UPDATE SET net = excluded.net, month = excluded.month`,
				a.User, a.Guild, today.FirstOfMonth(), chipsWon, a.seasonMark())
		}
	}
	return err
}

func (tx Tx) reclaimSeasonLoss(a Account, today Day) error {
	net, err := oneOrZero(tx.Reader, single[blackjack.Chips],
		`DELETE FROM erased_losses WHERE guild_id = $1 AND mark = $2 AND month = $3 RETURNING net`, a.Guild, a.seasonMark(), today.FirstOfMonth())
	if net == 0 || err != nil {
		return err
	}
	return tx.addToSeason(a, today, chipsWon, int64(net), 0)
}
