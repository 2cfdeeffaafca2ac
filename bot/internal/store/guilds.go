package store

import (
	"slices"

	"cardroom/bot/internal/ids"
)

func (r Reader) GuildDeparted(guild ids.Guild) (bool, error) {
	return one(r, single[bool], `SELECT EXISTS (SELECT 1 FROM departed_guilds WHERE guild_id = $1)`, guild)
}

// SaveDeparture starts the time after which a server's data is pruned.
func (tx Tx) SaveDeparture(guild ids.Guild, now Instant) error {
	return tx.run(`INSERT INTO departed_guilds (guild_id, left_at) VALUES ($1, $2) ON CONFLICT DO NOTHING`, guild, now)
}

func (tx Tx) CancelDeparture(guild ids.Guild) error {
	return tx.run(`DELETE FROM departed_guilds WHERE guild_id = $1`, guild)
}

func (r Reader) DepartedGuilds() ([]ids.Guild, error) { return r.guildsIn("departed_guilds") }

// ServedGuilds lists the servers that have data here and are not known to have left.
func (r Reader) ServedGuilds() ([]ids.Guild, error) {
	var served []ids.Guild
	for _, table := range []string{"members", "tables", "server_settings", "bridge_boards", "events", "daily_boards", "challenge_days", "shoes", "erased_losses"} {
		guilds, err := r.guildsIn(table)
		if err != nil {
			return nil, err
		}
		served = append(served, guilds...)
	}
	slices.Sort(served)
	departed, err := r.DepartedGuilds()
	return slices.DeleteFunc(slices.Compact(served), func(guild ids.Guild) bool { return slices.Contains(departed, guild) }), err
}

// guildsIn jumps from server to server in a table's index, where DISTINCT would read
// every row. It leaves out the empty id, which is no server's.
func (r Reader) guildsIn(table string) ([]ids.Guild, error) {
	return all(r, single[ids.Guild], `WITH RECURSIVE guilds (id) AS (
			SELECT MIN(guild_id) FROM `+table+` WHERE guild_id > ''
			UNION ALL SELECT (SELECT MIN(guild_id) FROM `+table+` WHERE guild_id > guilds.id) FROM guilds WHERE guilds.id IS NOT NULL
		) SELECT id FROM guilds WHERE id IS NOT NULL`)
}
