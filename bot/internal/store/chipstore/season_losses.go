package chipstore

import (
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/rankstore"
	"cardroom/games/blackjack"
)

func seasonMark(a store.Account) string { return mark(a) + " season" }

// KeepSeasonLosses comes before [Erase], so that erasure is no fresh start on a season.
func KeepSeasonLosses(tx store.Tx, user ids.User, today store.Day) error {
	accounts, err := AccountsOf(tx.Reader, user)
	for _, a := range accounts {
		if err == nil {
			err = tx.Run(`INSERT INTO erased_losses (guild_id, mark, net, month) SELECT guild_id, CAST($5 AS TEXT), score, month
				FROM seasons WHERE (`+rankstore.SeasonKey+`) = ($1, $2, $3, $4) AND score < 0
				ON CONFLICT (guild_id, mark) DO UPDATE SET net = excluded.net, month = excluded.month`,
				a.User, a.Guild, today.FirstOfMonth(), rankstore.ChipsWon, seasonMark(a))
		}
	}
	return err
}

func reclaimSeasonLoss(tx store.Tx, a store.Account, today store.Day) error {
	net, err := store.OneOrZero(tx.Reader, store.Single[blackjack.Chips],
		`DELETE FROM erased_losses WHERE guild_id = $1 AND mark = $2 AND month = $3 RETURNING net`, a.Guild, seasonMark(a), today.FirstOfMonth())
	if net == 0 || err != nil {
		return err
	}
	return rankstore.AddToSeason(tx, a, today, rankstore.ChipsWon, int64(net), 0)
}
