package serverstore

import (
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/games/blackjack"
)

// PostChannel is where a server wants its daily post, or nowhere.
func PostChannel(r store.Reader, guild ids.Guild) (ids.Channel, error) {
	return store.OneOrZero(r, store.Single[ids.Channel], `SELECT post_channel FROM server_settings WHERE guild_id = $1`, guild)
}

func SavePostChannel(tx store.Tx, guild ids.Guild, channel ids.Channel) error {
	return tx.Run(`INSERT INTO server_settings (guild_id, blackjack_rules, post_channel) VALUES ($1, $2, $3)
		ON CONFLICT (guild_id) DO UPDATE SET post_channel = $3`, guild, blackjack.DefaultRules().String(), channel)
}

// DuePost is a server that has yet to get a day's post.
type DuePost struct {
	Guild   ids.Guild
	Channel ids.Channel
}

func PostsDue(r store.Reader, today store.Day) ([]DuePost, error) {
	return store.All(r, func(p *DuePost) []any { return []any{&p.Guild, &p.Channel} },
		`SELECT guild_id, post_channel FROM server_settings WHERE post_channel <> '' AND posted_day < $1
		AND guild_id NOT IN (SELECT guild_id FROM departed_guilds)`, today)
}

// SavePosted sets a server's last day with a post. It is false if the post is no longer wanted there.
func SavePosted(tx store.Tx, p DuePost, day store.Day) (bool, error) {
	changed, err := tx.Exec(`UPDATE server_settings SET posted_day = $3 WHERE guild_id = $1 AND post_channel = $2`, p.Guild, p.Channel, day)
	return changed == 1, err
}

// StopPosts is for a channel that has been deleted.
func StopPosts(tx store.Tx, p DuePost) error {
	return tx.Run(`UPDATE server_settings SET post_channel = '', posted_day = '' WHERE guild_id = $1 AND post_channel = $2`, p.Guild, p.Channel)
}
