package lobby

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/picture"
	"cardroom/bot/internal/prose"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/boardstore"
	"cardroom/bot/internal/store/chipstore"
	"cardroom/bot/internal/store/dailystore"
	"cardroom/bot/internal/store/trainingstore"
	"cardroom/games/blackjack"
	"cardroom/games/bridge/daily"
)

// How far back the picture goes. Each day of bridge is scored afresh against its field.
const (
	roundsDrawn     = 200
	challengesDrawn = 30
	dailiesDrawn    = 14
	boardsDrawn     = 100
)

func streaks(db store.Reader, account store.Account, today store.Day) (discord.Section, error) {
	bridge, bridgeErr := dailystore.Streak(db, account, today)
	challenge, err := trainingstore.ChallengeStreak(db, account, today)
	text := streakLine("Daily bridge", bridge) + streakLine("Blackjack challenge", challenge)
	return discord.Section{Title: "Streaks", Text: strings.TrimSpace(text)}, errors.Join(bridgeErr, err)
}

func streakLine(game string, s store.Streak) string {
	if s.Days == 0 {
		return ""
	}
	return fmt.Sprintf("%s: **%s** · best %d · %d in all\n", game, prose.Count(s.Current, "day"), s.Longest, s.Days)
}

// progress draws each kind of result of which a player has two or more. It is nil if there is none.
func progress(db store.Reader, account store.Account, today store.Day) (*discord.Picture, error) {
	rounds, roundsErr := chipstore.RecentRounds(db, account, roundsDrawn)
	points, pointsErr := trainingstore.RecentChallenges(db, account, challengesDrawn)
	imps, impsErr := boardstore.RecentIMPs(db, account, boardsDrawn)
	percents, err := dailystore.Recent(db, account, today, dailiesDrawn)
	var trends []picture.Trend
	add := func(t picture.Trend, results int, unit string) {
		if t.Span = "last " + prose.Count(results, unit); results > 1 {
			trends = append(trends, t)
		}
	}
	add(picture.Trend{Title: "Chips won", Values: runningTotal(floats(rounds, blackjack.Chips.Float)), Format: "%+.0f"}, len(rounds), "round")
	add(picture.Trend{Title: "Challenge points", Values: floats(points, float[int]), Level: 100, Format: "%.0f"}, len(points), "challenge")
	add(picture.Trend{Title: "IMPs against par", Values: runningTotal(floats(imps, float[int])), Format: "%+.0f"}, len(imps), "ranked board")
	add(picture.Trend{Title: "Daily bridge", Values: floats(percents, float[daily.Percent]), Level: 50, Format: "%.0f%%"}, len(percents), "full day")
	if err = errors.Join(roundsErr, pointsErr, impsErr, err); trends == nil || err != nil {
		return nil, err
	}
	return &discord.Picture{Alt: picture.TrendsAlt(trends), Draw: func() []byte { return picture.Trends(trends) }}, nil
}

func float[T ~int | ~float64](value T) float64 { return float64(value) }

func floats[T any](values []T, convert func(T) float64) (converted []float64) {
	for _, value := range values {
		converted = append(converted, convert(value))
	}
	return converted
}

// runningTotal starts from 0.
func runningTotal(steps []float64) []float64 {
	totals := slices.Concat([]float64{0}, steps)
	for i := range steps {
		totals[i+1] += totals[i]
	}
	return totals
}
