package discord

import (
	"strconv"
	"sync"

	"github.com/bwmarrin/discordgo"

	"cardroom/bot/internal/ids"
)

// guildList is the servers that the bot is in. No event tells of a removal that
// happened while it was disconnected; the server is only missing from READY.
type guildList struct {
	mu sync.Mutex
	// shards holds nil for a shard that has not been ready yet.
	shards []map[ids.Guild]bool
}

// Absent reports whether the bot is known not to be in a server.
func (g *Gateway) Absent(guild ids.Guild) bool {
	present, known := g.presence(guild)
	return known && !present
}

// Present reports whether the bot is known to be in a server.
func (g *Gateway) Present(guild ids.Guild) bool {
	present, _ := g.presence(guild)
	return present
}

func (g *Gateway) presence(guild ids.Guild) (present, known bool) {
	g.guilds.mu.Lock()
	defer g.guilds.mu.Unlock()
	id, err := strconv.ParseUint(string(guild), 10, 64)
	if err != nil || !g.Connected() {
		return false, false
	}
	const timeShift = 22
	listed := g.guilds.shards[(id>>timeShift)%uint64(len(g.guilds.shards))]
	return listed[guild], listed != nil
}

// note takes a shard's events in their order.
func (l *guildList) note(shard int, event *discordgo.Event) {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch e := event.Struct.(type) {
	case *discordgo.Ready:
		l.shards[shard] = make(map[ids.Guild]bool, len(e.Guilds))
		for _, guild := range e.Guilds {
			l.shards[shard][ids.Guild(guild.ID)] = true
		}
	case *discordgo.GuildCreate:
		if l.shards[shard] != nil && e.Guild != nil {
			l.shards[shard][ids.Guild(e.ID)] = true
		}
	case *discordgo.GuildDelete:
		if e.Guild != nil && !e.Unavailable {
			delete(l.shards[shard], ids.Guild(e.ID))
		}
	}
}
