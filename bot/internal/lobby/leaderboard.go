package lobby

import (
	"context"
	"slices"

	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/rankstore"
)

const leaderboardPress = "leaderboard"

// leaders is how many a ranking lists, besides the user who asked.
const leaders = 10

// period is a page of the leaderboard. A season is a UTC month.
type period string

const (
	thisSeason period = "This month"
	lastSeason period = "Last month"
	allTime    period = "All time"
)

func (p period) id() discord.CustomID { return discord.CustomID(leaderboardPress + ":" + p) }

func (l *lobby) leaderboardCommand() discord.Command {
	return discord.Command{Name: "leaderboard", Description: "This server's best players, today and this month", Handle: l.leaderboard}
}

// leaderboard posts this month's for all to see. The other pages are for whoever presses.
func (l *lobby) leaderboard(ctx context.Context, request *discord.Request) (discord.Reply, error) {
	if request.InDM() {
		return discord.Reply{}, discord.Refusal("Games here are on no leaderboard. Run this in a server, or `/cardroom stats` for your own record.")
	}
	page, periods := thisSeason, []period{thisSeason, lastSeason, allTime}
	if i := slices.IndexFunc(periods, func(p period) bool { return p.id() == request.CustomID }); i >= 0 {
		page = periods[i]
	}
	rankings := rankstore.Rankings{Reader: l.store.Read(ctx), Guild: request.Guild, Leaders: leaders, Also: request.User.ID}
	m, err := page.message(rankings, store.DayOf(l.world.Clock.Now()))
	var tabs discord.Buttons
	for _, p := range periods {
		tabs = append(tabs, discord.Button{Label: string(p), ID: p.id(), Disabled: p == page})
	}
	switch m.Rows = []discord.Row{tabs}; {
	case request.CustomID == "":
		return discord.Public(m), err
	case request.OnEphemeral:
		return discord.Update(m), err
	}
	return discord.Private(m), err
}

func (p period) message(r rankstore.Rankings, today store.Day) (discord.Message, error) {
	embed := discord.Embed{Title: "Leaderboard", Description: "Nobody is ranked yet. Play `/blackjack` or `/bridge daily` to be the first."}
	var sections []discord.Section
	var err error
	switch p {
	case allTime:
		sections, err = allTimeRankings(r)
	case lastSeason:
		embed.Description = "Nobody was ranked last month."
		sections, err = lastSeasonRankings(r, today.FirstOfMonth().Before())
	case thisSeason:
		embed.Footer = "Each month is a new season. Days and months end at midnight UTC."
		sections, err = thisSeasonRankings(r, today)
	}
	return filled(embed, sections), err
}
