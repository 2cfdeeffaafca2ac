package store

import (
	"errors"

	"cardroom/bot/internal/ids"
)

// Dossier counts what is stored about a user, in all servers together.
type Dossier struct {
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
	Inbox         Inbox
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

func (r Reader) placesIn(table string, user ids.User) (Places, error) {
	return one(r, func(p *Places) []any { return []any{&p.Servers, &p.DM} },
		`SELECT COUNT(*) FILTER (WHERE guild_id <> ''), COUNT(*) FILTER (WHERE guild_id = '') > 0 FROM `+table+` WHERE user_id = $1`, user)
}

func (r Reader) Dossier(user ids.User) (Dossier, error) {
	d, err := one(r, func(d *Dossier) []any {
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
	names, namesErr := all(r, single[string], `SELECT name FROM members WHERE user_id = $1 ORDER BY name`, user)
	tables, tablesErr := r.TablesNaming(user)
	inbox, inboxErr := r.Inbox(user)
	losses, lossesErr := r.erasedLosses(user)
	card, cardErr := r.ConventionCard(user)
	named, namedErr := r.placesIn("members", user)
	purses, pursesErr := r.placesIn("purses", user)
	d.ConventionCard, d.Named, d.Purses = card, named, purses
	d.Names, d.Tables, d.Inbox, d.ErasedLosses = names, len(tables), inbox, losses
	return d, errors.Join(err, namesErr, tablesErr, inboxErr, lossesErr, cardErr, namedErr, pursesErr)
}
