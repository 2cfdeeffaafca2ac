package lobby

import (
	"context"
	"errors"
	"slices"
	"strings"

	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/serverstore"
	"cardroom/games/blackjack"
)

const (
	dmsOnlyToUsers = "dms-only-to-users"
	dailyPost      = "daily-post"

	postHere, noPost = "here", "off"
)

func (l *lobby) settingsCommand() discord.Command {
	return discord.Command{
		Name: "cardroom-settings", Description: "Show or change this server's house rules and settings",
		Needs: discord.ManageServer, Handle: l.settings,
		Options: slices.Concat(ruleOptions(), []discord.Option{
			{Type: discord.FlagOption, Name: dmsOnlyToUsers, Description: "Send bridge hands by DM only to people who have used the bot"},
			{Type: discord.TextOption, Name: dailyPost, Description: "One post a day, with yesterday's winners and today's games",
				Choices: []discord.Choice{{Label: "In this channel", Value: postHere}, {Label: "Off", Value: noPost}}},
		}),
	}
}

// settings is all that a server has chosen.
type settings struct {
	rules          blackjack.Rules
	dmsOnlyToUsers bool
	postChannel    ids.Channel
}

func readSettings(db store.Reader, request *discord.Request) (settings, error) {
	rules, rulesErr := serverstore.BlackjackRules(db, request.Guild)
	only, err := serverstore.DMsOnlyToUsers(db, request.Guild)
	channel, channelErr := serverstore.PostChannel(db, request.Guild)
	return settings{rules, only, channel}, errors.Join(rulesErr, err, channelErr)
}

func (l *lobby) settings(ctx context.Context, request *discord.Request) (discord.Reply, error) {
	if !request.ManagesServer() {
		return discord.Reply{}, discord.Refusal("Only someone with **Manage Server** can use this. `/cardroom verify` has the rules at this channel's table.")
	}
	if err := request.CheckInServer(); err != nil {
		return discord.Reply{}, err
	}
	before, err := readSettings(l.store.Read(ctx), request)
	if err == nil && request.HasOptions() {
		err = l.store.Write(ctx, func(tx store.Tx) error { return saveSettings(tx, request) })
	}
	if err != nil {
		return discord.Reply{}, err
	}
	now, err := readSettings(l.store.Read(ctx), request)
	heading, ending := "**Settings saved**", ""
	switch {
	case !request.HasOptions():
		heading, ending = "**Settings**", "To change one, give it as an option of `/cardroom-settings`."
	case err == nil && now.rules != before.rules:
		ending = "A shoe that has dealt cards keeps its rules, and the next shoe has these. To change such a table at once, have everyone press **Leave**."
		err = l.rulesChanged(ctx, request.Guild)
	}
	return discord.Private(discord.Text(heading + "\n" + now.list() + ending + l.edgeNote(ctx, request.User.ID, now.rules))), err
}

func saveSettings(tx store.Tx, request *discord.Request) error {
	rules, err := serverstore.BlackjackRules(tx.Reader, request.Guild)
	if err == nil {
		err = amend(&rules, request)
	}
	if only, given := request.Flag(dmsOnlyToUsers); given && err == nil {
		err = serverstore.SaveDMsOnlyToUsers(tx, request.Guild, only)
	}
	if err == nil {
		err = saveDailyPost(tx, request)
	}
	if err != nil {
		return err
	}
	return serverstore.SaveBlackjackRules(tx, request.Guild, rules)
}

// saveDailyPost takes the command's own channel, the only one whose permissions the bot is told.
func saveDailyPost(tx store.Tx, request *discord.Request) error {
	switch request.Text(dailyPost) {
	case noPost:
		return serverstore.SavePostChannel(tx, request.Guild, "")
	case postHere:
		if err := request.CheckCanPost(); err != nil {
			return err
		}
		return serverstore.SavePostChannel(tx, request.Guild, request.Channel)
	}
	return nil
}

func (s settings) list() string {
	dms := "Bridge hands go by DM to anyone who is dealt in."
	if s.dmsOnlyToUsers {
		dms = "Bridge hands go by DM only to people who have used me. Others press **My hand**."
	}
	post := "The daily post is off."
	if s.postChannel != "" {
		post = "The daily post goes to <#" + string(s.postChannel) + ">, at 01:00 UTC or as soon after as it can."
	}
	return dms + "\n" + post + "\nBlackjack:\n- " + strings.ReplaceAll(s.rules.Summary(), " · ", "\n- ") + "\n"
}
