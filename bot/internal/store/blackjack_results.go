package store

import (
	"cardroom/games/blackjack"
)

// BlackjackResult is a sum over a player's rounds under one set of rules.
type BlackjackResult struct {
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

func (tx Tx) AddBlackjackResult(a Account, r BlackjackResult) error {
	err := tx.changeOne("purse", `UPDATE purses SET winnings = winnings + $3, rounds = rounds + $4 WHERE guild_id = $1 AND user_id = $2`,
		a.Guild, a.User, r.Net, r.Rounds)
	if err != nil {
		return err
	}
	return tx.run(`INSERT INTO blackjack_results AS r (guild_id, user_id, rules, rounds, won, pushed, lost, blackjacks,
			bets, net, unaided, best, hinted, given_up)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)
		ON CONFLICT (guild_id, user_id, rules) DO UPDATE SET rounds = r.rounds + $4, won = r.won + $5,
			pushed = r.pushed + $6, lost = r.lost + $7, blackjacks = r.blackjacks + $8, bets = r.bets + $9,
			net = r.net + $10, unaided = r.unaided + $11, best = r.best + $12, hinted = r.hinted + $13,
			given_up = r.given_up + $14`,
		a.Guild, a.User, r.Rules.String(), r.Rounds, r.Won, r.Pushed, r.Lost, r.Blackjacks,
		r.Bets, r.Net, r.Unaided, r.Best, r.Hinted, r.GivenUp)
}

func (r Reader) BlackjackResults(a Account) ([]BlackjackResult, error) {
	return all(r, func(b *BlackjackResult) []any {
		return []any{(*rulesColumn)(&b.Rules), &b.Rounds, &b.Won, &b.Pushed, &b.Lost, &b.Blackjacks,
			&b.Bets, &b.Net, &b.Unaided, &b.Best, &b.Hinted, &b.GivenUp}
	}, `SELECT rules, rounds, won, pushed, lost, blackjacks, bets, net, unaided, best, hinted, given_up
		FROM blackjack_results WHERE guild_id = $1 AND user_id = $2`, a.Guild, a.User)
}
