package store

import (
	"context"
	"errors"
	"time"

	"cardroom/bot/internal/ids"
)

// Game names a kind of table, such as "bridge".
type Game string

// Place is what an open table occupies. Each game has at most one table there.
type Place string

// Version counts a table's commits.
type Version int64

// Prompt numbers the questions that a table has put to its players, from 1.
type Prompt int64

// Format numbers the layouts that a game's record has had.
type Format int

// Table is one game session.
type Table struct {
	ID      ids.Table
	Game    Game
	Place   Place
	Guild   ids.Guild
	Channel ids.Channel
	// TextOnly is set while the bot may not attach files in the channel.
	TextOnly bool
	Version  Version
	Prompt   Prompt
	// DueAt is the deadline, if any, and DueAfter how long it was set for.
	DueAt    Instant
	DueAfter time.Duration
	// Thinking is set while a robot or an analysis owes the table an answer.
	Thinking  bool
	UpdatedAt Instant
	Format    Format
	// Record is the game's cards, moves and seats. It is never logged.
	Record string
}

// Closed reports whether the table has given up its place.
func (t Table) Closed() bool { return t.Place == "" }

const selectTable = `SELECT id, game, COALESCE(place, ''), guild_id, channel_id, text_only, version, prompt,
	due_at, due_after, thinking, updated_at, format, record FROM tables `

func tableColumns(t *Table) []any {
	return []any{&t.ID, &t.Game, &t.Place, &t.Guild, &t.Channel, &t.TextOnly, &t.Version, &t.Prompt,
		&t.DueAt, &t.DueAfter, &t.Thinking, &t.UpdatedAt, &t.Format, &t.Record}
}

func (r Reader) Table(id ids.Table) (t Table, err error) {
	return withDuration(One(r, tableColumns, selectTable+`WHERE id = $1`, id))
}

func (r Reader) TableAt(game Game, place Place) (Table, error) {
	return withDuration(One(r, tableColumns, selectTable+`WHERE place = $1 AND game = $2`, place, game))
}

// withDuration converts due_after from the milliseconds that are stored.
func withDuration(t Table, err error) (Table, error) {
	t.DueAfter *= time.Millisecond
	return t, err
}

// SaveTable leaves a stored table's game, place, server and channel as they are.
func (tx Tx) SaveTable(t Table) error {
	const changes = `text_only = $3, version = $4, prompt = $5, due_at = $6, due_after = $7, thinking = $8,
		updated_at = $9, format = $10, record = $11`
	people := peopleIn(t.Record)
	args := []any{t.ID, people, t.TextOnly, t.Version, t.Prompt, t.DueAt, t.DueAfter.Milliseconds(), t.Thinking, t.UpdatedAt, t.Format, t.Record}
	// Most moves leave the same people at the table.
	if changed, err := tx.Exec(`UPDATE tables SET `+changes+` WHERE id = $1 AND people = $2`, args...); changed > 0 || err != nil {
		return err
	}
	err := tx.Run(`INSERT INTO tables (id, people, text_only, version, prompt, due_at, due_after, thinking, updated_at, format, record,
			game, place, guild_id, channel_id)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, NULLIF($13, ''), $14, $15)
		ON CONFLICT (id) DO UPDATE SET people = $2, `+changes, append(args, t.Game, t.Place, t.Guild, t.Channel)...)
	if err != nil {
		return err
	}
	return tx.savePeople(t.ID, people)
}

// CloseTable frees a table's place.
func (tx Tx) CloseTable(id ids.Table) error {
	return tx.Run(`UPDATE tables SET place = NULL WHERE id = $1`, id)
}

// SetTableAside closes a table without a look at its record, and leaves its messages as they are.
func (tx Tx) SetTableAside(id ids.Table, now Instant) error {
	return errors.Join(tx.Run(`DELETE FROM screens WHERE table_id = $1`, id),
		tx.Run(`UPDATE tables SET place = NULL, due_at = 0, thinking = FALSE, updated_at = $2 WHERE id = $1`, id, now))
}

func (tx Tx) DeleteTable(id ids.Table) error { return tx.Run(`DELETE FROM tables WHERE id = $1`, id) }

func (r Reader) tableIDs(condition string, args ...any) ([]ids.Table, error) {
	return All(r, Single[ids.Table], `SELECT id FROM tables WHERE `+condition, args...)
}

// TablesDue lists tables whose deadline has passed, the longest overdue first.
func (r Reader) TablesDue(now Instant, limit int) ([]ids.Table, error) {
	return r.tableIDs(`due_at > 0 AND due_at <= $1 ORDER BY due_at LIMIT $2`, now, limit)
}

// OpenTablesUnder lists a server's tables whose place starts with a prefix, which has no % or _.
func (r Reader) OpenTablesUnder(guild ids.Guild, prefix Place) ([]ids.Table, error) {
	return r.tableIDs(`guild_id = $1 AND place LIKE $2`, guild, prefix+"%")
}

func (r Reader) TablesThinking() ([]ids.Table, error) { return r.tableIDs(`thinking`) }

func (r Reader) OpenTablesInGuild(guild ids.Guild) ([]ids.Table, error) {
	return r.tableIDs(`guild_id = $1 AND place IS NOT NULL`, guild)
}

func (r Reader) OpenTablesInChannel(channel ids.Channel) ([]ids.Table, error) {
	return r.tableIDs(`place = $1`, channel)
}

// PostponeDeadline moves one table's deadline, if it has one.
func (tx Tx) PostponeDeadline(id ids.Table, until Instant) error {
	return tx.Run(`UPDATE tables SET due_at = $2 WHERE id = $1 AND due_at > 0`, id, until)
}

// RestartDeadlines gives every deadline its whole time again from now, or as much
// of it as longest. It takes many writes.
func (s *Store) RestartDeadlines(ctx context.Context, now Instant, longest time.Duration) error {
	const fresh = `CAST($1 AS BIGINT) + CASE WHEN due_after < $2 THEN due_after ELSE $2 END`
	const early = `due_at > 0 AND due_at < CAST($1 AS BIGINT) + $2 AND due_at < ` + fresh
	tables, err := s.Read(ctx).tableIDs(early, now, longest.Milliseconds())
	if err != nil {
		return err
	}
	return InSteps(ctx, s, tables, func(tx Tx, id ids.Table) error {
		err := tx.Run(`UPDATE tables SET due_at = `+fresh+` WHERE `+early+` AND id = $3`, now, longest.Milliseconds(), id)
		if err != nil {
			return err
		}
		// A short wait is shown as a countdown, which is now wrong.
		return tx.Run(`UPDATE screens SET shown = wanted - 1 WHERE table_id = $1 AND kind = 'public' AND shown >= wanted
			AND (SELECT due_after FROM tables WHERE id = $1) < $2`, id, longest.Milliseconds())
	})
}

// OpenPlaces lists where a server has tables of a game.
func (r Reader) OpenPlaces(game Game, guild ids.Guild) ([]Place, error) {
	return All(r, Single[Place], `SELECT place FROM tables WHERE guild_id = $1 AND game = $2 AND place IS NOT NULL`, guild, game)
}
