package lobby

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/pool"
	"cardroom/bot/internal/prose"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/memberstore"
	"cardroom/bot/internal/store/retention"
	"cardroom/bot/internal/table/customid"
)

// Each of these buttons acts on whoever presses it, so none needs to name a user.
const (
	privacyPress = "privacy"

	showPrivacy  discord.CustomID = privacyPress + ":show"
	switchDMsOff discord.CustomID = privacyPress + ":dms-off"
	switchDMsOn  discord.CustomID = privacyPress + ":dms-on"
	askErasure   discord.CustomID = privacyPress + ":erase"
	eraseForGood discord.CustomID = privacyPress + ":erase-for-good"
)

// privacy is /cardroom privacy.
type privacy struct {
	*lobby
	// queue runs one request at a time, as erasing a regular takes many writes.
	queue *pool.Pool
}

func (l *lobby) privacy() privacy {
	return privacy{l, pool.New(pool.Limits{Workers: 1, Waiting: 64, WaitingPerOwner: 2})}
}

func (p privacy) command() discord.Command {
	return discord.Command{
		Name: "privacy", Description: "See or erase what is stored about you, and switch DMs off or on",
		Handle: func(ctx context.Context, request *discord.Request) (discord.Reply, error) {
			m, err := p.inTurn(ctx, request.User.ID, p.overview)
			return discord.Private(m), err
		},
	}
}

func (p privacy) press(ctx context.Context, request *discord.Request) (discord.Reply, error) {
	user, next := request.User.ID, p.overview
	switch id := request.CustomID; {
	case id == customid.StopDMs:
		return discord.Private(discord.Text("I will send you no more hands or reminders here. **My hand** at the table still shows your cards. " +
			"To undo this, run `/cardroom privacy` and press **Allow DMs**.")), p.stopDMs(ctx, user, true)
	case !request.OnEphemeral:
		return discord.Reply{}, discord.Refusal("Run `/cardroom privacy` to see what is stored about you.")
	case id == askErasure:
		return discord.Update(erasureWarning), nil
	case id == eraseForGood:
		next = p.erase
	case id == switchDMsOff, id == switchDMsOn:
		if err := p.stopDMs(ctx, user, id == switchDMsOff); err != nil {
			return discord.Reply{}, err
		}
	}
	m, err := p.inTurn(ctx, user, next)
	return discord.Update(m), err
}

func (p privacy) inTurn(ctx context.Context, user ids.User, work func(context.Context, ids.User) (discord.Message, error)) (discord.Message, error) {
	return pool.Do(ctx, p.queue, pool.Owner(user), func(ctx context.Context) (discord.Message, error) { return work(ctx, user) })
}

func (p privacy) stopDMs(ctx context.Context, user ids.User, stopped bool) error {
	return p.store.Write(ctx, func(tx store.Tx) error { return memberstore.StopDMs(tx, user, stopped) })
}

func (p privacy) overview(ctx context.Context, user ids.User) (discord.Message, error) {
	d, err := retention.TakeInventory(p.store.Read(ctx), user)
	state := "**on**: your bridge hands come by DM"
	if d.Inbox.Stopped {
		state = "**off**: use **My hand** at the table"
	}
	// Each switch has a place of its own, above where the warning has Keep my data, so that
	// no second tap changes it.
	switches := discord.Buttons{
		{Label: "Stop DMs", ID: switchDMsOff, Disabled: d.Inbox.Stopped},
		{Label: "Allow DMs", ID: switchDMsOn, Disabled: !d.Inbox.Stopped},
	}
	return discord.Message{
		Content: fmt.Sprintf("### Stored about you, in all servers\n%s\n\nDirect messages are %s.\n"+
			"-# I cannot read your messages. Boards are deleted after %d days, and a server's records %d days after it removes me.",
			describeInventory(d), state, retention.BoardDays, retention.DepartedDays),
		Rows: []discord.Row{switches, discord.Buttons{{Label: "Erase my data", ID: askErasure, Style: discord.Red}}},
	}, err
}

func describeInventory(d retention.Inventory) string {
	var lines []string
	add := func(stored bool, format string, args ...any) {
		if stored {
			lines = append(lines, "- "+fmt.Sprintf(format, args...))
		}
	}
	add(len(d.Names) > 0, "Your Discord id, and your name in %s: %s", places(d.Named), someNames(d.Names))
	add(d.Tables > 0, "Your part in %s, open or lately closed", prose.Count(d.Tables, "table"))
	add(d.Purses != retention.Places{}, "Blackjack: your chips in %s, totals over %s, and a ledger of %s",
		places(d.Purses), prose.Count(d.Rounds, "round"), prose.Count(d.LedgerEntries, "line"))
	add(d.Shoes > 0, "Blackjack: the bets and moves of %s at your private tables", prose.Count(d.Shoes, "shoe"))
	add(d.Seasons > 0, "Blackjack: your winnings and challenge points in %s", prose.Count(d.Seasons, "monthly season"))
	add(d.Challenges > 0, "Blackjack challenge: your entry on %s", prose.Count(d.Challenges, "day"))
	add(d.Weaknesses > 0, "Blackjack drill: %s", prose.Count(d.Weaknesses, "weak spot"))
	add(d.Boards > 0, "Bridge: your seat on %s", prose.Count(d.Boards, "finished board"))
	add(d.ConventionCard != "", "Bridge: your convention card")
	add(d.DailyBoards > 0, "Daily bridge: your entry on %s", prose.Count(d.DailyBoards, "board"))
	add(d.Events > 0, "Bridge events: your name, pair and ladder points in %s", prose.Count(d.Events, "event"))
	add(d.Lessons > 0, "Bridge lessons: how far you are in %s", prose.Count(d.Lessons, "lesson"))
	add(d.Polls+d.PollAnswers > 0, "Bridge polls: %d posted and %d answered", d.Polls, d.PollAnswers)
	add(d.ErasedLosses > 0, "Blackjack: your net loss in %s from before you erased your data", prose.Count(d.ErasedLosses, "server"))
	add(d.Introductions > 0, "For an hour, your id on %s to someone new to me", prose.Count(d.Introductions, "DM"))
	add(d.Inbox.Channel != "", "The id of our DM channel")
	add(d.Inbox.Stopped, "That you want no DMs")
	if lines == nil {
		return "Nothing."
	}
	return strings.Join(lines, "\n")
}

func places(p retention.Places) string {
	switch {
	case !p.DM:
		return prose.Count(p.Servers, "server")
	case p.Servers == 0:
		return "our DM"
	}
	return prose.Count(p.Servers, "server") + " and our DM"
}

func someNames(sorted []string) string {
	const most = 5
	var names []string
	for i, name := range slices.Compact(slices.Clone(sorted)) {
		if i == most {
			return discord.List(append(names, "others"))
		}
		names = append(names, discord.Escape(name))
	}
	return discord.List(names)
}
