// Package memberstore keeps people's names, convention cards and what is known of their DMs.
package memberstore

import (
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
)

// Save notes that a user has used the bot in a server, under this name.
func Save(tx store.Tx, guild ids.Guild, user ids.User, name string) error {
	return tx.Run(`INSERT INTO members (user_id, guild_id, name) VALUES ($1, $2, $3)
		ON CONFLICT (user_id, guild_id) DO UPDATE SET name = $3 WHERE members.name <> $3`, user, guild, name)
}

// Add is [Save] for a user met in a DM, where their nickname is unknown.
func Add(tx store.Tx, guild ids.Guild, user ids.User, name string) error {
	return tx.Run(`INSERT INTO members (user_id, guild_id, name) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, user, guild, name)
}

// HasUsedBot reports whether a user is a member of any server here.
func HasUsedBot(r store.Reader, user ids.User) (bool, error) {
	return store.One(r, store.Single[bool], `SELECT EXISTS (SELECT 1 FROM members WHERE user_id = $1)`, user)
}

// Inbox is what is known of a user's direct messages.
type Inbox struct {
	Channel ids.Channel
	// Stopped is set for a user who asked for no more.
	Stopped bool
}

func ReadInbox(r store.Reader, user ids.User) (Inbox, error) {
	return store.OneOrZero(r, func(i *Inbox) []any { return []any{&i.Channel, &i.Stopped} },
		`SELECT channel_id, stopped FROM inboxes WHERE user_id = $1`, user)
}

func SaveDMChannel(tx store.Tx, user ids.User, channel ids.Channel) error {
	return tx.Run(`INSERT INTO inboxes (user_id, channel_id) VALUES ($1, $2)
		ON CONFLICT (user_id) DO UPDATE SET channel_id = $2`, user, channel)
}

// StopDMs leaves no row that says nothing.
func StopDMs(tx store.Tx, user ids.User, stopped bool) error {
	err := tx.Run(`INSERT INTO inboxes (user_id, stopped) VALUES ($1, $2)
		ON CONFLICT (user_id) DO UPDATE SET stopped = $2`, user, stopped)
	if err != nil {
		return err
	}
	return tx.Run(`DELETE FROM inboxes WHERE user_id = $1 AND channel_id = '' AND NOT stopped`, user)
}

// Introductions counts strangers who were messaged.
type Introductions struct{ BySender, ByAnyone int }

// OtherIntroductions counts the strangers, apart from recipient, who were messaged since a time.
func OtherIntroductions(r store.Reader, sender, recipient ids.User, since store.Instant) (Introductions, error) {
	return store.One(r, func(i *Introductions) []any { return []any{&i.BySender, &i.ByAnyone} },
		`SELECT COUNT(*) FILTER (WHERE sender_id = $1), COUNT(DISTINCT recipient_id) FROM introductions
		WHERE recipient_id <> $2 AND sent_at > $3`, sender, recipient, since)
}

func SaveIntroduction(tx store.Tx, sender, recipient ids.User, now store.Instant) error {
	return tx.Run(`INSERT INTO introductions (sender_id, recipient_id, sent_at) VALUES ($1, $2, $3)
		ON CONFLICT (sender_id, recipient_id) DO UPDATE SET sent_at = $3`, sender, recipient, now)
}
