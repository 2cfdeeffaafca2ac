package lobby

import (
	"fmt"
	"strings"

	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/prose"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/boardstore"
)

func bridgeStats(db store.Reader, account store.Account) (discord.Section, error) {
	stats, err := boardstore.ReadStats(db, account.Guild, account.User)
	if stats.Played == 0 {
		return discord.Section{}, err
	}
	lines := []string{fmt.Sprintf("**%s** played, %d of them ranked", prose.Count(stats.Played, "board"), stats.Ranked)}
	if stats.Declared > 0 {
		lines = append(lines, fmt.Sprintf("As declarer: made %d of %d", stats.Made, stats.Declared))
	}
	if stats.Compared > 0 {
		lines = append(lines, fmt.Sprintf("Against par: **%+.1f IMPs** on average, in %s", float64(stats.IMPs)/float64(stats.Compared), prose.Count(stats.Compared, "board")))
	}
	return discord.Section{Title: "Bridge", Text: strings.Join(lines, "\n")}, err
}
