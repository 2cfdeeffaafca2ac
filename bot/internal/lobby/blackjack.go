package lobby

import (
	"context"
	"errors"
	"fmt"
	"math"

	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/prose"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/chipstore"
	"cardroom/games/blackjack"
	"cardroom/games/blackjack/odds"
)

// career adds up a player's results under all rules.
type career struct {
	chipstore.Result
	byRules []chipstore.Result
}

func careerOf(db store.Reader, account store.Account) (c career, err error) {
	c.byRules, err = chipstore.Results(db, account)
	for _, r := range c.byRules {
		c.Rounds, c.Bets, c.Net = c.Rounds+r.Rounds, c.Bets+r.Bets, c.Net+r.Net
		c.Won, c.Pushed, c.Lost, c.Blackjacks = c.Won+r.Won, c.Pushed+r.Pushed, c.Lost+r.Lost, c.Blackjacks+r.Blackjacks
		c.Unaided, c.Best, c.Hinted, c.GivenUp = c.Unaided+r.Unaided, c.Best+r.Best, c.Hinted+r.Hinted, c.GivenUp+r.GivenUp
	}
	return c, err
}

// blackjackStats tells nobody but the player of an erasure.
func blackjackStats(db store.Reader, asker ids.User, account store.Account) (discord.Section, error) {
	purse, err := chipstore.ReadPurse(db, account)
	if errors.Is(err, store.ErrNotFound) {
		return discord.Section{}, nil
	}
	c, careerErr := careerOf(db, account)
	chips := fmt.Sprintf("**%v chips**", purse.Balance)
	if purse.Staked > 0 {
		chips += fmt.Sprintf(", and %v at stake", purse.Staked)
	}
	if topUps := purse.Balance + purse.Staked - c.Net - blackjack.StartingChips; topUps > 0 {
		chips += fmt.Sprintf("\nGiven %v at the start, and %v in top-ups", blackjack.StartingChips, topUps)
	}
	net := fmt.Sprintf("Net winnings **%s** in %s", c.Net.Signed(), prose.Count(c.Rounds, "round"))
	if purse.Carried != 0 && asker == account.User {
		net += fmt.Sprintf("\nRankings add %v from before your erasure. Only you see this line.", purse.Carried)
	}
	hands := fmt.Sprintf("Hands: %d won, %d pushed, %d lost · %s", c.Won, c.Pushed, c.Lost, prose.Count(c.Blackjacks, "blackjack"))
	return discord.Section{Title: "Blackjack", Text: chips + "\n" + net + "\n" + hands}, errors.Join(err, careerErr)
}

func (l *lobby) blackjackSkill(ctx context.Context, asker ids.User, account store.Account) (discord.Section, error) {
	const title = "Skill and luck"
	c, err := careerOf(l.store.Read(ctx), account)
	if c.Rounds == 0 {
		return discord.Section{}, err
	}
	best := "No unaided choices yet"
	if c.Unaided > 0 {
		best = fmt.Sprintf("Best move unaided: **%d%%** (%d of %d)", 100*c.Best/c.Unaided, c.Best, c.Unaided)
	}
	if c.Hinted > 0 {
		best += fmt.Sprintf(" · %d after a hint", c.Hinted)
	}
	tally := odds.Tally{GivenUp: c.GivenUp}
	for _, r := range c.byRules {
		if l.edges.prepare(ctx, asker, r.Rules) != nil {
			return discord.Section{Title: title, Text: best + "\nI am still working out how much was luck. Ask again in a moment."}, err
		}
		tally.AddBet(r.Rules, r.Bets)
	}
	// Luck is what the rounded parts leave, so that the three add up as shown.
	house, mistakes := nearestChips(tally.House), nearestChips(-tally.GivenUp)
	return discord.Section{Title: title, Text: fmt.Sprintf(
		"%s\nThe result of %s is made of:\n- luck **%s**\n- mistakes **%s**\n- the house's edge **%s**",
		best, c.Net.Signed(), (c.Net - house - mistakes).Signed(), mistakes.Signed(), house.Signed())}, err
}

func nearestChips(chips float64) blackjack.Chips {
	return blackjack.Chips(math.Round(chips * float64(blackjack.Chip)))
}
