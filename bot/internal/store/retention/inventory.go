package retention

import (
	"errors"

	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/chipstore"
	"cardroom/bot/internal/store/memberstore"
)

// Inventory counts what is stored about a user, in all servers together.
type Inventory struct {
	// Names has a name for each of the places in which they have played.
	Names                           []string
	Named, Purses                   Places
	Tables, Shoes                   int
	Rounds, LedgerEntries           int
	Boards, DailyBoards, Events     int
	Challenges, Weaknesses, Seasons int
	// ErasedLosses counts the servers in which an erasure left a loss.
	ErasedLosses int
	// Introductions counts the DMs to newcomers that they sent or got.
	Introductions int
	Inbox         memberstore.Inbox
	// ConventionCard is empty unless they have saved one.
	ConventionCard string
	// Lessons counts those begun, and Polls those posted.
	Lessons, Polls, PollAnswers int
}

// Places counts servers, and says whether the bot's DM comes on top of them.
type Places struct {
	Servers int
	DM      bool
}

func placesIn(r store.Reader, table string, user ids.User) (Places, error) {
	return store.One(r, func(p *Places) []any { return []any{&p.Servers, &p.DM} },
		`SELECT COUNT(*) FILTER (WHERE guild_id <> ''), COUNT(*) FILTER (WHERE guild_id = '') > 0 FROM `+table+` WHERE user_id = $1`, user)
}

func TakeInventory(r store.Reader, user ids.User) (Inventory, error) {
	d, err := store.One(r, func(d *Inventory) []any {
		return []any{&d.Shoes, &d.Rounds, &d.LedgerEntries, &d.Boards, &d.DailyBoards, &d.Events, &d.Introductions,
			&d.Lessons, &d.Polls, &d.PollAnswers, &d.Challenges, &d.Weaknesses, &d.Seasons}
	},
		`SELECT (SELECT COUNT(*) FROM shoes WHERE user_id = $1),
			(SELECT CAST(COALESCE(SUM(rounds), 0) AS BIGINT) FROM purses WHERE user_id = $1),
			(SELECT COUNT(*) FROM ledger WHERE user_id = $1 AND guild_id IN (SELECT guild_id FROM purses WHERE user_id = $1)),
			(SELECT COUNT(*) FROM bridge_players WHERE user_id = $1),
			(SELECT COUNT(*) FROM daily_entries WHERE user_id = $1),
			(SELECT COUNT(*) FROM event_players WHERE user_id = $1),
			(SELECT COUNT(*) FROM introductions WHERE sender_id = $1 OR recipient_id = $1),
			(SELECT COUNT(*) FROM lesson_progress WHERE user_id = $1),
			(SELECT COUNT(*) FROM polls WHERE user_id = $1),
			(SELECT COUNT(*) FROM poll_answers WHERE user_id = $1),
			(SELECT COUNT(*) FROM challenge_entries WHERE user_id = $1),
			(SELECT COUNT(*) FROM weaknesses WHERE user_id = $1),
			(SELECT COUNT(DISTINCT month) FROM seasons WHERE user_id = $1)`, user)
	names, namesErr := store.All(r, store.Single[string], `SELECT name FROM members WHERE user_id = $1 ORDER BY name`, user)
	tables, tablesErr := r.TablesNaming(user)
	inbox, inboxErr := memberstore.ReadInbox(r, user)
	losses, lossesErr := chipstore.CountErasedLosses(r, user)
	card, cardErr := memberstore.ConventionCard(r, user)
	named, namedErr := placesIn(r, "members", user)
	purses, pursesErr := placesIn(r, "purses", user)
	d.ConventionCard, d.Named, d.Purses = card, named, purses
	d.Names, d.Tables, d.Inbox, d.ErasedLosses = names, len(tables), inbox, losses
	return d, errors.Join(err, namesErr, tablesErr, inboxErr, lossesErr, cardErr, namedErr, pursesErr)
}
