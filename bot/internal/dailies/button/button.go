// Package button has the buttons that lead to and from the daily games. None belongs to a
// table, so each works for whoever presses it, on any day. It stands apart from package
// dailies so that the packages that draw messages need not import the store.
package button

import "cardroom/bot/internal/discord"

// The routes.
const (
	DailyRoute     = "play-daily"
	ChallengeRoute = "play-challenge"
	DrillRoute     = "play-drill"
	ShareRoute     = "share"
)

// Game is one of the two that can be played once a day.
type Game string

const (
	Bridge    Game = "bridge"
	Blackjack Game = "blackjack"
)

// Play begins today's game, or goes on with it.
func Play(game Game) discord.Button {
	if game == Bridge {
		return discord.Button{Label: "Play daily bridge", ID: DailyRoute, Style: discord.Green}
	}
	return discord.Button{Label: "Play the challenge", ID: ChallengeRoute, Style: discord.Green}
}

func Drill() discord.Button { return discord.Button{Label: "Drill", ID: DrillRoute} }

// Share posts the presser's result for a UTC date, written 2026-01-31.
func Share(game Game, day string) discord.Button {
	return discord.Button{Label: "Share", ID: discord.CustomID(ShareRoute + ":" + string(game) + ":" + day), Style: discord.Green}
}
