package lobby

import (
	"context"
	"errors"

	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store/chipstore"
	"cardroom/bot/internal/store/retention"
)

// erasureWarning has the safe button in the last row, where a second tap on
// Erase my data lands.
var erasureWarning = discord.Message{
	Content: "### Erase your data in every server?\n" +
		"Your name, chips, winnings, statistics, streaks, lessons, poll answers and bridge history are deleted, and you leave your tables and the rankings. " +
		"A blackjack hand in play sticks, or is lost if others have yet to play. **This cannot be undone.**\n" +
		"These stay:\n" +
		"- a net loss at blackjack, overall or this month, under a code made from your id; it counts again if you play again\n" +
		"- daily and event bridge scores, as \"A former player\"\n" +
		"- for a while, which boards and challenges you have seen, and whom you had me message\n" +
		"- a wish for no DMs\n" +
		"- messages already in Discord",
	Rows: []discord.Row{
		discord.Buttons{{Label: "Erase for good", ID: eraseForGood, Style: discord.Red}},
		discord.Buttons{{Label: "Keep my data", ID: showPrivacy}},
	},
}

func (p privacy) erase(ctx context.Context, user ids.User) (discord.Message, error) {
	err := p.house.Forget(ctx, user)
	if err == nil {
		err = retention.Erase(ctx, p.store, user, p.world.Clock.Now())
	}
	if errors.Is(err, chipstore.ErrStakeOutstanding) {
		err = discord.Refusal("You placed a new bet meanwhile, so your records are still here. Press **Erase for good** again.")
	}
	return discord.Text("Your data is erased. If you play again, or a friend deals you in, I start a new record."), err
}
