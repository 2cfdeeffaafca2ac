package store

import (
	"strconv"
	"strings"

	"cardroom/bot/internal/ids"
)

// ScreenKind is the part that a lasting message plays at its table.
type ScreenKind string

// Slot names one of a table's lasting messages. A public one has no user.
type Slot struct {
	Kind ScreenKind
	User ids.User
}

// ScreenKey names a slot of a table.
type ScreenKey struct {
	Table ids.Table
	Slot
}

// Screen is the message that now fills a slot.
type Screen struct {
	ScreenKey
	// Nonce tells this message from the slot's earlier and later ones.
	Nonce   string
	Channel ids.Channel
	// Message is empty until the message is known to have been posted.
	Message ids.Message
	// Hook edits the message through an interaction's token until LiveUntil.
	Hook      string
	LiveUntil Instant
	// Opened is the version at which the message was called for.
	Opened Version
	Wanted Version
	Shown  Version
}

func (s Screen) Lags() bool { return s.Shown < s.Wanted }

const selectScreen = `SELECT table_id, kind, user_id, nonce, channel_id, message_id, hook, live_until,
	opened, wanted, shown FROM screens `

func screenColumns(s *Screen) []any {
	return []any{&s.Table, &s.Kind, &s.User, &s.Nonce, &s.Channel, &s.Message, &s.Hook, &s.LiveUntil,
		&s.Opened, &s.Wanted, &s.Shown}
}

func (r Reader) Screens(table ids.Table) ([]Screen, error) {
	return All(r, screenColumns, selectScreen+`WHERE table_id = $1`, table)
}

// TablesLagging lists tables with a message that is behind.
func (r Reader) TablesLagging(limit int) ([]ids.Table, error) {
	return All(r, Single[ids.Table], `SELECT DISTINCT table_id FROM screens WHERE shown < wanted LIMIT $1`, limit)
}

// ScreensExpiring lists the messages of a kind whose hook ends between two times.
func (r Reader) ScreensExpiring(kind ScreenKind, after, until Instant) ([]Screen, error) {
	return All(r, screenColumns, selectScreen+`WHERE hook <> '' AND live_until > $1 AND live_until <= $2 AND kind = $3`, after, until, kind)
}

// SaveScreens writes rows of different keys in one statement.
func (tx Tx) SaveScreens(screens ...Screen) error {
	if len(screens) == 0 {
		return nil
	}
	var rows []string
	var args []any
	for _, s := range screens {
		values := []any{s.Table, s.Kind, s.User, s.Nonce, s.Channel, s.Message, s.Hook, s.LiveUntil, s.Opened, s.Wanted, s.Shown}
		places := make([]string, len(values))
		for i := range places {
			places[i] = "$" + strconv.Itoa(len(args)+i+1)
		}
		rows, args = append(rows, "("+strings.Join(places, ", ")+")"), append(args, values...)
	}
	return tx.Run(`INSERT INTO screens (table_id, kind, user_id, nonce, channel_id, message_id, hook, live_until, opened, wanted, shown)
		VALUES `+strings.Join(rows, ", ")+`
		ON CONFLICT (table_id, kind, user_id) DO UPDATE SET nonce = excluded.nonce, channel_id = excluded.channel_id,
			message_id = excluded.message_id, hook = excluded.hook, live_until = excluded.live_until,
			opened = excluded.opened, wanted = excluded.wanted, shown = excluded.shown`, args...)
}

func (tx Tx) DeleteScreen(key ScreenKey) error {
	return tx.Run(`DELETE FROM screens WHERE table_id = $1 AND kind = $2 AND user_id = $3`, key.Table, key.Kind, key.User)
}
