package store

import "cardroom/bot/internal/ids"

// Event is a bridge event. Until it has ended it has no record here, only a [Table] of
// the same id.
type Event struct {
	ID      ids.Table
	Guild   ids.Guild
	Channel ids.Channel
	EndedAt Instant
	Title   string
	Format  Format
	Record  string
}

func (tx Tx) SaveEvent(e Event) error {
	return tx.run(`INSERT INTO events (id, guild_id, channel_id, ended_at, title, format, record) VALUES ($1, $2, $3, $4, $5, $6, $7)
		ON CONFLICT (id) DO UPDATE SET ended_at = $4, title = $5, format = $6, record = $7`,
		e.ID, e.Guild, e.Channel, e.EndedAt, e.Title, e.Format, e.Record)
}

// DeleteEvent takes its boards and players with it.
func (tx Tx) DeleteEvent(id ids.Table) error { return tx.run(`DELETE FROM events WHERE id = $1`, id) }

func (r Reader) Event(id ids.Table) (Event, error) {
	return one(r, func(e *Event) []any {
		return []any{&e.ID, &e.Guild, &e.Channel, &e.EndedAt, &e.Title, &e.Format, &e.Record}
	}, `SELECT id, guild_id, channel_id, ended_at, title, format, record FROM events WHERE id = $1`, id)
}

// RunningEvents lists a server's events that have not ended.
func (r Reader) RunningEvents(guild ids.Guild) ([]ids.Table, error) {
	return all(r, single[ids.Table], `SELECT id FROM events WHERE guild_id = $1 AND ended_at = 0 ORDER BY id`, guild)
}

// PastEvents lists, the newest first and without their records, the events that were held
// in a channel, and those that a user played in a server or, given none, in any.
func (r Reader) PastEvents(guild ids.Guild, channel ids.Channel, user ids.User, limit int) ([]Event, error) {
	return all(r, func(e *Event) []any { return []any{&e.ID, &e.EndedAt, &e.Title} },
		`SELECT id, ended_at, title FROM events WHERE channel_id = $2 AND ended_at > 0
		UNION SELECT e.id, e.ended_at, e.title FROM event_players p JOIN events e ON e.id = p.event_id
			WHERE p.user_id = $3 AND $1 IN (e.guild_id, '')
		ORDER BY 2 DESC LIMIT $4`, guild, channel, user, limit)
}

func (tx Tx) SaveEventBoard(event ids.Table, number int, record string) error {
	return tx.run(`INSERT INTO event_boards (event_id, number, record) VALUES ($1, $2, $3)`, event, number, record)
}

func (r Reader) EventBoard(event ids.Table, number int) (record string, err error) {
	return one(r, single[string], `SELECT record FROM event_boards WHERE event_id = $1 AND number = $2`, event, number)
}

// EventBoards lists the records of an event's boards, in order.
func (r Reader) EventBoards(event ids.Table) ([]string, error) {
	return all(r, single[string], `SELECT record FROM event_boards WHERE event_id = $1 ORDER BY number`, event)
}

// CountInStats says whether a scored board counts in its players' statistics. Those would
// tell something of a board that others have yet to play.
func (tx Tx) CountInStats(board ids.Board, counts bool) error {
	return tx.run(`UPDATE bridge_players SET scored = $2 WHERE board_id = $1`, board, counts)
}

// EventPlayer is a person's part in an event that has finished.
type EventPlayer struct {
	User         ids.User
	Name         string
	Pair, Member int
	Points       int
}

// SaveEventPlayers replaces an event's list.
func (tx Tx) SaveEventPlayers(event ids.Table, players []EventPlayer) error {
	err := tx.run(`DELETE FROM event_players WHERE event_id = $1`, event)
	for _, p := range players {
		if err == nil {
			err = tx.run(`INSERT INTO event_players (event_id, user_id, name, pair, member, points) VALUES ($1, $2, $3, $4, $5, $6)`,
				event, p.User, p.Name, p.Pair, p.Member, p.Points)
		}
	}
	return err
}

func (r Reader) EventPlayers(event ids.Table) ([]EventPlayer, error) {
	return all(r, func(p *EventPlayer) []any { return []any{&p.User, &p.Name, &p.Pair, &p.Member, &p.Points} },
		`SELECT user_id, name, pair, member, points FROM event_players WHERE event_id = $1`, event)
}
