package lobby

import (
	"context"
	"errors"

	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/store"
)

func (l *lobby) statsCommand() discord.Command {
	return discord.Command{
		Name: "stats", Description: "A player's record here", Handle: l.stats,
		Options: []discord.Option{{Type: discord.PersonOption, Name: "player", Description: "Whose record (yours if left out)"}},
	}
}

func (l *lobby) stats(ctx context.Context, request *discord.Request) (discord.Reply, error) {
	who, given := request.Person("player")
	if !given {
		who = request.User
	}
	if request.InDM() && who.ID != request.User.ID {
		return discord.Reply{}, discord.Refusal("Games played in DMs are private. Ask in a server that you share for that player's record there.")
	}
	db, account, today := l.store.Read(ctx), store.Account{Guild: request.Guild, User: who.ID}, store.DayOf(l.world.Clock.Now())
	chips, chipsErr := blackjackStats(db, request.User.ID, account)
	skill, skillErr := l.blackjackSkill(ctx, request.User.ID, account)
	bridge, bridgeErr := bridgeStats(db, account)
	days, daysErr := streaks(db, account, today)
	picture, err := progress(db, account, today)
	m := filled(discord.Embed{
		Title:       "Record of " + discord.Escape(who.Name),
		Description: "This player has no games here yet. `/cardroom help` shows how to start one.",
	}, []discord.Section{chips, skill, bridge, days})
	m.Picture = picture
	return discord.Private(m), errors.Join(chipsErr, skillErr, bridgeErr, daysErr, err)
}

// filled adds the sections that have something to tell. The description stays only if none has.
func filled(embed discord.Embed, sections []discord.Section) discord.Message {
	for _, section := range sections {
		if section.Text != "" {
			embed.Description, embed.Sections = "", append(embed.Sections, section)
		}
	}
	return discord.Message{Embed: &embed}
}
