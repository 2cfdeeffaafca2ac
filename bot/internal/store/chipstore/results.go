package chipstore

import (
	"slices"

	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/rankstore"
	"cardroom/bot/internal/store/serverstore"
	"cardroom/games/blackjack"
)

// Result is a sum over a player's rounds under one set of rules.
type Result struct {
	Rules  blackjack.Rules
	Rounds int
	// Won, Pushed and Lost count hands, of which a split makes several.
	Won, Pushed, Lost, Blackjacks int
	// Bets adds up first bets, without doubles, splits and insurance.
	Bets, Net blackjack.Chips
	Skill
}

// Skill is how well a player chose.
type Skill struct {
	// Unaided counts the choices made without a hint, and Best the best among those.
	Unaided int `json:"unaided,omitempty"`
	Best    int `json:"best,omitempty"`
	Hinted  int `json:"hinted,omitempty"`
	// GivenUp is the average cost, in chips, of all choices that were not the best.
	GivenUp float64 `json:"given_up,omitempty"`
}

func AddResult(tx store.Tx, a store.Account, r Result) error {
	err := tx.ChangeOne("purse", `UPDATE purses SET winnings = winnings + $3, rounds = rounds + $4 WHERE guild_id = $1 AND user_id = $2`,
		a.Guild, a.User, r.Net, r.Rounds)
	if err != nil {
		return err
	}
	return tx.Run(`INSERT INTO blackjack_results AS r (guild_id, user_id, rules, rounds, won, pushed, lost, blackjacks,
			bets, net, unaided, best, hinted, given_up)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)
		ON CONFLICT (guild_id, user_id, rules) DO UPDATE SET rounds = r.rounds + $4, won = r.won + $5,
			pushed = r.pushed + $6, lost = r.lost + $7, blackjacks = r.blackjacks + $8, bets = r.bets + $9,
			net = r.net + $10, unaided = r.unaided + $11, best = r.best + $12, hinted = r.hinted + $13,
			given_up = r.given_up + $14`,
		a.Guild, a.User, r.Rules.String(), r.Rounds, r.Won, r.Pushed, r.Lost, r.Blackjacks,
		r.Bets, r.Net, r.Unaided, r.Best, r.Hinted, r.GivenUp)
}

func Results(r store.Reader, a store.Account) ([]Result, error) {
	return store.All(r, func(b *Result) []any {
		return []any{(*serverstore.RulesColumn)(&b.Rules), &b.Rounds, &b.Won, &b.Pushed, &b.Lost, &b.Blackjacks,
			&b.Bets, &b.Net, &b.Unaided, &b.Best, &b.Hinted, &b.GivenUp}
	}, `SELECT rules, rounds, won, pushed, lost, blackjacks, bets, net, unaided, best, hinted, given_up
		FROM blackjack_results WHERE guild_id = $1 AND user_id = $2`, a.Guild, a.User)
}

// RecentRounds is what each settled round won, the oldest first, as far back as the ledger has lines.
func RecentRounds(r store.Reader, a store.Account, most int) ([]blackjack.Chips, error) {
	// A round has at most a bet, insurance, three splits, four doubles and a payout.
	const mostLines = 10
	nets, err := store.All(r, store.Single[blackjack.Chips], `SELECT CAST(SUM(amount) AS BIGINT) FROM (
			SELECT table_id, round, amount, entered_at, MAX(round) OVER (PARTITION BY table_id) AS newest FROM (
				SELECT table_id, round, amount, entered_at FROM ledger
				WHERE guild_id = $1 AND user_id = $2 AND entered_at > 0 AND kind <> 'gift' ORDER BY entered_at DESC LIMIT $3) AS latest
		) AS lines WHERE round < newest OR table_id NOT IN (SELECT table_id FROM stakes WHERE guild_id = $1 AND user_id = $2)
		GROUP BY table_id, round ORDER BY MAX(entered_at) DESC, round DESC LIMIT $4`, a.Guild, a.User, (most+1)*mostLines, most)
	slices.Reverse(nets)
	return nets, err
}

// AddSeasonRound counts a settled round in its month.
func AddSeasonRound(tx store.Tx, a store.Account, day store.Day, net blackjack.Chips) error {
	return rankstore.AddToSeason(tx, a, day, rankstore.ChipsWon, int64(net), 1)
}
