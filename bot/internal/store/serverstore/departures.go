package serverstore

import (
	"slices"

	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
)

func HasDeparted(r store.Reader, guild ids.Guild) (bool, error) {
	return store.One(r, store.Single[bool], `SELECT EXISTS (SELECT 1 FROM departed_guilds WHERE guild_id = $1)`, guild)
}

// SaveDeparture starts the time after which a server's data is pruned.
func SaveDeparture(tx store.Tx, guild ids.Guild, now store.Instant) error {
	return tx.Run(`INSERT INTO departed_guilds (guild_id, left_at) VALUES ($1, $2) ON CONFLICT DO NOTHING`, guild, now)
}

func CancelDeparture(tx store.Tx, guild ids.Guild) error {
	return tx.Run(`DELETE FROM departed_guilds WHERE guild_id = $1`, guild)
}

func Departed(r store.Reader) ([]ids.Guild, error) { return GuildsIn(r, "departed_guilds") }

// Served lists the servers that have data here and are not known to have left.
func Served(r store.Reader) ([]ids.Guild, error) {
	var served []ids.Guild
	for _, table := range []string{"members", "tables", "server_settings", "bridge_boards", "events", "daily_boards", "challenge_days", "shoes", "erased_losses"} {
		guilds, err := GuildsIn(r, table)
		if err != nil {
			return nil, err
		}
		served = append(served, guilds...)
	}
	slices.Sort(served)
	departed, err := Departed(r)
	return slices.DeleteFunc(slices.Compact(served), func(guild ids.Guild) bool { return slices.Contains(departed, guild) }), err
}

// GuildsIn jumps from server to server in a table's index, where DISTINCT would read
// every row. It leaves out the empty id, which is no server's.
func GuildsIn(r store.Reader, table string) ([]ids.Guild, error) {
	return store.All(r, store.Single[ids.Guild], `WITH RECURSIVE guilds (id) AS (
			SELECT MIN(guild_id) FROM `+table+` WHERE guild_id > ''
			UNION ALL SELECT (SELECT MIN(guild_id) FROM `+table+` WHERE guild_id > guilds.id) FROM guilds WHERE guilds.id IS NOT NULL
		) SELECT id FROM guilds WHERE id IS NOT NULL`)
}
