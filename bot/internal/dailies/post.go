package dailies

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"cardroom/bot/internal/blackjacktable/screen"
	"cardroom/bot/internal/dailies/button"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/prose"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/dailystore"
	"cardroom/bot/internal/store/rankstore"
	"cardroom/games/blackjack"
	"cardroom/games/bridge/daily"
)

// mostNamed bounds a tie for first place.
const mostNamed = 3

// dailyPost names people in plain text, so that it can notify nobody.
func dailyPost(db store.Reader, guild ids.Guild, today store.Day) (discord.Message, error) {
	// Beyond those named, one more shows a longer tie, and another may be the robot.
	yesterday, rankings := today.Before(), rankstore.Rankings{Reader: db, Guild: guild, Leaders: mostNamed + 2}
	bridge, bridgeErr := rankings.Daily(yesterday)
	challenge, err := rankings.Challenge(yesterday)
	err = errors.Join(bridgeErr, err)
	lines := section("Yesterday's winners",
		winners("Daily bridge", contenders(bridge.Day), func(percent daily.Percent) string { return fmt.Sprintf("%.1f%%", percent) }),
		winners("Blackjack challenge", challenge, screen.GivenUp))
	if today == today.FirstOfMonth() {
		points, pointsErr := rankings.SeasonChallenge(yesterday)
		chips, chipsErr := rankings.SeasonWinnings(yesterday)
		err = errors.Join(err, pointsErr, chipsErr)
		lines = append(lines, section("Winners of "+yesterday.Start().Format("January"),
			winners("Daily bridge", contenders(bridge.Month), func(sum daily.Percent) string { return fmt.Sprintf("%.0f points", sum) }),
			winners("Blackjack challenge", points, func(n int) string { return prose.Count(n, "point") }),
			winners("Blackjack tables", contenders(chips), func(net blackjack.Chips) string { return net.Signed() + " chips" }))...)
	}
	lines = slices.Concat([]string{"### Cardroom, " + today.Start().Format("Monday 2 January")}, lines,
		[]string{"Today's four boards of bridge and twenty hands of blackjack are ready. You play in private."})
	return discord.Message{
		Content: strings.Join(lines, "\n"),
		Rows:    []discord.Row{discord.Buttons{button.Play(button.Bridge), button.Play(button.Blackjack)}},
	}, err
}

// contenders leaves out the robot, anyone who only looked at a board, and whoever lost.
func contenders[Score daily.Percent | blackjack.Chips](ranking []rankstore.Ranked[Score]) []rankstore.Ranked[Score] {
	return slices.DeleteFunc(ranking, func(line rankstore.Ranked[Score]) bool { return line.User == dailystore.Robot || line.Score <= 0 })
}

// section is empty if all its lines are.
func section(title string, lines ...string) []string {
	if lines = slices.DeleteFunc(lines, func(line string) bool { return line == "" }); len(lines) == 0 {
		return nil
	}
	return append([]string{"**" + title + "**"}, lines...)
}

// winners is a line on those who share the best place, or empty.
func winners[Score any](game string, ranking []rankstore.Ranked[Score], word func(Score) string) string {
	var names []string
	for i, line := range ranking {
		switch {
		case line.Place != ranking[0].Place:
		case i < mostNamed:
			names = append(names, prose.Name(line.Name))
		case i == mostNamed:
			names = append(names, "others")
		}
	}
	if names == nil {
		return ""
	}
	return fmt.Sprintf("- %s: %s (%s)", game, discord.List(names), word(ranking[0].Score))
}
