package screen

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"cardroom/bot/internal/dailies/button"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/prose"
	"cardroom/bot/internal/table/customid"
	"cardroom/games/blackjack"
	"cardroom/games/blackjack/odds"
	"cardroom/games/blackjack/training"
)

const (
	ChallengeGone  discord.Refusal = "That challenge is over. `/blackjack mode:challenge` has today's."
	ChallengeTaken discord.Refusal = "You have had today's challenge. A new one comes at midnight UTC."
)

// MistakesPerPage keeps a page of results to one screen of a phone.
const MistakesPerPage = 2

// ChallengeHand is one of a challenge's hands, in play or just over.
type ChallengeHand struct {
	training.ChallengeView
	IDs    customid.Maker
	Closes time.Time
}

func (c ChallengeHand) Message() discord.Message {
	round := c.Decision.View()
	heading := fmt.Sprintf("**Challenge: hand %d of %d**\n-# %s · closes %s", c.Number, training.ChallengeHands, briefRules(round.Rules), discord.Countdown(c.Closes))
	if c.Number == 1 && len(c.Moves) == 0 {
		heading += "\n-# Everyone gets these hands. The best choices win, whatever cards follow."
	}
	next := discord.Button{Label: "Next hand", ID: c.IDs.ID(Next), Style: discord.Green, Disabled: round.Phase != blackjack.Settled}
	if c.Number == training.ChallengeHands {
		next.Label, next.ID = "Results", c.IDs.ID(Page.With("1"))
	}
	return chiplessHand{round, c.Moves, c.IDs}.message(heading, discord.Buttons{next})
}

// ChallengeScore gives away no card and no move, and so may be shared.
func ChallengeScore(result training.Result, s prose.Standing) string {
	var squares strings.Builder
	for hand, cost := range result {
		if hand == training.ChallengeHands/2 {
			squares.WriteByte('\n')
		}
		switch {
		case cost == 0:
			squares.WriteString("🟩")
		case cost < 100:
			squares.WriteString("🟨")
		default:
			squares.WriteString("🟥")
		}
	}
	score := fmt.Sprintf("%s\n**%s** · %s", &squares, prose.Count(result.Points(), "point"), GivenUp(result.GivenUp()))
	return strings.TrimSpace(score + "\n" + s.Line())
}

// GivenUp words what ranks a challenge.
func GivenUp(cost training.Cost) string {
	const bet = 1000
	switch {
	case cost == 0:
		return "no mistakes"
	case cost >= bet:
		return fmt.Sprintf("gave up %.2f bets", float64(cost)/bet)
	}
	return fmt.Sprintf("gave up %v of a bet", cost)
}

// ExplainedMistake has empty Advice if there was no time to work it out.
type ExplainedMistake struct {
	training.Mistake
	Advice odds.Advice
}

// ChallengeResults is a score, and one page of its mistakes.
type ChallengeResults struct {
	Result   training.Result
	Standing prose.Standing
	Day      string
	// Page counts from 1. Mistakes are those on it, of AllMistakes.
	Page, AllMistakes int
	Mistakes          []ExplainedMistake
	IDs               customid.Maker
}

func (c ChallengeResults) Message() discord.Message {
	lines := []string{"**Challenge complete**", ChallengeScore(c.Result, c.Standing)}
	for i, m := range c.Mistakes {
		lines = append(lines,
			fmt.Sprintf("\n**Mistake %d of %d**, on hand %d", (c.Page-1)*MistakesPerPage+i+1, c.AllMistakes, m.Hand),
			situation(m.Decision.View()), verdict(m.Choice, m.Advice))
	}
	// The first button lies where Results was pressed, so a second tap shares nothing.
	last := discord.Buttons{{Label: "Results", ID: c.IDs.ID(Page), Disabled: true}, button.Drill()}
	if c.Standing.Field > 0 {
		last = append(last, button.Share(button.Blackjack, c.Day))
	}
	return discord.Message{Content: strings.Join(lines, "\n"), Rows: []discord.Row{c.pageButtons(), last}}
}

func (c ChallengeResults) pageButtons() discord.Buttons {
	if c.AllMistakes <= MistakesPerPage {
		return nil
	}
	to := func(page int) discord.CustomID { return c.IDs.Standing(Page.With(strconv.Itoa(page))) }
	return discord.Buttons{
		{Label: "Previous", ID: to(c.Page - 1), Disabled: c.Page == 1},
		{Label: "More mistakes", ID: to(c.Page + 1), Disabled: c.Page*MistakesPerPage >= c.AllMistakes},
	}
}

// verdict says how good a choice was, and why the best is best.
func verdict(choice training.Choice, advice odds.Advice) string {
	_, why, _ := strings.Cut(reason(advice), choice.Best.Label())
	why = cmp.Or(why, ".")
	if choice.Cost == 0 && choice.Played == choice.Best {
		return fmt.Sprintf("✅ **%s** is right%s", choice.Played.Label(), why)
	}
	if choice.Cost == 0 {
		return fmt.Sprintf("✅ **%s** is as good as **%s** here.", choice.Played.Label(), choice.Best.Label())
	}
	return fmt.Sprintf("❌ **%s** gives up %v of the bet.\nBest is **%s**%s", choice.Played.Label(), choice.Cost, choice.Best.Label(), why)
}
