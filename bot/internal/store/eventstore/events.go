// Package eventstore keeps bridge events: their deals and, once they finish, their records and players.
package eventstore

import (
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
)

// Event is a bridge event. Until it has ended it has no record here, only a [store.Table] of
// the same id.
type Event struct {
	ID      ids.Table
	Guild   ids.Guild
	Channel ids.Channel
	EndedAt store.Instant
	Title   string
	Format  store.Format
	Record  string
}

func Save(tx store.Tx, e Event) error {
	return tx.Run(`INSERT INTO events (id, guild_id, channel_id, ended_at, title, format, record) VALUES ($1, $2, $3, $4, $5, $6, $7)
		ON CONFLICT (id) DO UPDATE SET ended_at = $4, title = $5, format = $6, record = $7`,
		e.ID, e.Guild, e.Channel, e.EndedAt, e.Title, e.Format, e.Record)
}

// Delete takes its boards and players with it.
func Delete(tx store.Tx, id ids.Table) error { return tx.Run(`DELETE FROM events WHERE id = $1`, id) }

func Read(r store.Reader, id ids.Table) (Event, error) {
	return store.One(r, func(e *Event) []any {
		return []any{&e.ID, &e.Guild, &e.Channel, &e.EndedAt, &e.Title, &e.Format, &e.Record}
	}, `SELECT id, guild_id, channel_id, ended_at, title, format, record FROM events WHERE id = $1`, id)
}

// Running lists a server's events that have not ended.
func Running(r store.Reader, guild ids.Guild) ([]ids.Table, error) {
	return store.All(r, store.Single[ids.Table], `SELECT id FROM events WHERE guild_id = $1 AND ended_at = 0 ORDER BY id`, guild)
}

// Past lists, the newest first and without their records, the events that were held
// in a channel, and those that a user played in a server or, given none, in any.
func Past(r store.Reader, guild ids.Guild, channel ids.Channel, user ids.User, limit int) ([]Event, error) {
	return store.All(r, func(e *Event) []any { return []any{&e.ID, &e.EndedAt, &e.Title} },
		`SELECT id, ended_at, title FROM events WHERE channel_id = $2 AND ended_at > 0
		UNION SELECT e.id, e.ended_at, e.title FROM event_players p JOIN events e ON e.id = p.event_id
			WHERE p.user_id = $3 AND $1 IN (e.guild_id, '')
		ORDER BY 2 DESC LIMIT $4`, guild, channel, user, limit)
}

func SaveBoard(tx store.Tx, event ids.Table, number int, record string) error {
	return tx.Run(`INSERT INTO event_boards (event_id, number, record) VALUES ($1, $2, $3)`, event, number, record)
}

func Board(r store.Reader, event ids.Table, number int) (record string, err error) {
	return store.One(r, store.Single[string], `SELECT record FROM event_boards WHERE event_id = $1 AND number = $2`, event, number)
}

// Boards lists the records of an event's boards, in order.
func Boards(r store.Reader, event ids.Table) ([]string, error) {
	return store.All(r, store.Single[string], `SELECT record FROM event_boards WHERE event_id = $1 ORDER BY number`, event)
}

// Player is a person's part in an event that has finished.
type Player struct {
	User         ids.User
	Name         string
	Pair, Member int
	Points       int
}

// SavePlayers replaces an event's list.
func SavePlayers(tx store.Tx, event ids.Table, players []Player) error {
	err := tx.Run(`DELETE FROM event_players WHERE event_id = $1`, event)
	for _, p := range players {
		if err == nil {
			err = tx.Run(`INSERT INTO event_players (event_id, user_id, name, pair, member, points) VALUES ($1, $2, $3, $4, $5, $6)`,
				event, p.User, p.Name, p.Pair, p.Member, p.Points)
		}
	}
	return err
}

func Players(r store.Reader, event ids.Table) ([]Player, error) {
	return store.All(r, func(p *Player) []any { return []any{&p.User, &p.Name, &p.Pair, &p.Member, &p.Points} },
		`SELECT user_id, name, pair, member, points FROM event_players WHERE event_id = $1`, event)
}
