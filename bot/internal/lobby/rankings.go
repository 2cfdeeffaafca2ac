package lobby

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"cardroom/bot/internal/blackjacktable/screen"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/prose"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/rankstore"
	"cardroom/games/blackjack"
	"cardroom/games/blackjack/training"
	"cardroom/games/bridge/daily"
)

func allTimeRankings(r rankstore.Rankings) ([]discord.Section, error) {
	chips, err := r.Winnings()
	return []discord.Section{ranking("Blackjack winnings, all time", chips, chipsWon)}, err
}

// season is a month's rankings, as far as one of its days.
type season struct {
	chips             []rankstore.Ranked[blackjack.Chips]
	challenge, events []rankstore.Ranked[int]
	daily             rankstore.DailyRankings
}

func readSeason(r rankstore.Rankings, day store.Day) (season, error) {
	chips, chipsErr := r.SeasonWinnings(day)
	challenge, challengeErr := r.SeasonChallenge(day)
	events, eventsErr := r.SeasonEvents(day)
	bridge, err := r.Daily(day)
	return season{chips, challenge, events, bridge}, errors.Join(chipsErr, challengeErr, eventsErr, err)
}

func lastSeasonRankings(r rankstore.Rankings, lastDay store.Day) ([]discord.Section, error) {
	s, err := readSeason(r, lastDay)
	return []discord.Section{
		ranking("Blackjack winnings, last month", s.chips, chipsWon),
		ranking("Blackjack challenge, last month", s.challenge, challengePoints),
		ranking("Daily bridge, last month", s.daily.Month, dailySum),
		ranking("Bridge events, last month", s.events, eventPoints),
	}, err
}

func thisSeasonRankings(r rankstore.Rankings, today store.Day) ([]discord.Section, error) {
	s, err := readSeason(r, today)
	if err != nil {
		return nil, err
	}
	chips := []discord.Section{ranking("Blackjack winnings, this month", s.chips, chipsWon)}
	if s.chips == nil {
		chips, err = allTimeRankings(r)
	}
	challenge, challengeErr := r.Challenge(today)
	bridge := ranking("Daily bridge, today", s.daily.Day, dailyPercent)
	if slices.ContainsFunc(s.daily.Day, func(line rankstore.Ranked[daily.Percent]) bool { return line.Played < daily.Boards }) {
		bridge.Text += "\n*A board not yet dealt counts 40%, and an unfinished one 0%.*"
	}
	return append(chips,
		ranking("Blackjack challenge, today", challenge, func(cost training.Cost, _ int) string { return screen.GivenUp(cost) }),
		ranking("Blackjack challenge, this month", s.challenge, challengePoints),
		bridge,
		ranking("Daily bridge, this month", s.daily.Month, dailySum),
		ranking("Bridge events, this month", s.events, eventPoints),
	), errors.Join(err, challengeErr)
}

func ranking[Score any](title string, ranked []rankstore.Ranked[Score], describe func(score Score, played int) string) discord.Section {
	lines := make([]string, len(ranked))
	for i, line := range ranked {
		lines[i] = fmt.Sprintf("`%d` %s · %s", line.Place, prose.Name(line.Name), describe(line.Score, line.Played))
	}
	return discord.Section{Title: title, Text: strings.Join(lines, "\n")}
}

func chipsWon(net blackjack.Chips, rounds int) string {
	return fmt.Sprintf("**%s** in %s", net.Signed(), prose.Count(rounds, "round"))
}

func challengePoints(points, days int) string {
	return fmt.Sprintf("**%d** from %s", points, prose.Count(days, "day"))
}

func dailyPercent(percent daily.Percent, boards int) string {
	return fmt.Sprintf("**%.1f%%** after %s", percent, prose.Count(boards, "board"))
}

func dailySum(sum daily.Percent, days int) string {
	return fmt.Sprintf("**%.0f** from %s, averaging %.1f%%", sum, prose.Count(days, "day"), sum/daily.Percent(days))
}

func eventPoints(points, events int) string {
	return fmt.Sprintf("**%s** from %s", prose.Count(points, "point"), prose.Count(events, "event"))
}
