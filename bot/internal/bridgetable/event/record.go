package event

import (
	"maps"

	"cardroom/bot/internal/bridgetable/event/pages"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/table"
	"cardroom/games/bridge/event"
	"cardroom/games/bridge/practice"
)

const recordFormat store.Format = 1

// record is what is stored of an event.
type record struct {
	// Event is nil where there is none.
	Event *event.Event            `json:"event"`
	Topic *practice.Topic         `json:"topic,omitempty"`
	Names map[event.Player]string `json:"names,omitempty"`
	// Unreached has the last round in which a DM failed to reach a player.
	Unreached map[event.Player]int `json:"unreached,omitempty"`
	// Told is the end of the round, as the tables show it.
	Told    event.Instant `json:"told,omitempty"`
	EndedAt store.Instant `json:"ended_at,omitempty"`
}

// shown is what a reader may be told.
func (r *record) shown(t table.Table, reader event.Player) *pages.Event {
	e := &pages.Event{
		View: r.Event.View(reader), IDs: pages.IDs{Event: t.ID}, Reader: reader, Names: r.Names,
		Link: discord.ChannelLink(t.Guild, t.Channel),
	}
	for player := range r.Unreached {
		if r.missedLately(player, e.Round) {
			e.Unreached = append(e.Unreached, player)
		}
	}
	if r.Topic != nil {
		e.Topic = r.Topic.Title()
	}
	return e
}

// meet notes a person's name.
func (r *record) meet(who discord.Person) event.Player {
	r.Names[event.Player(who.ID)] = who.Name
	return event.Player(who.ID)
}

// missed notes that no DM reaches a player in a round.
func (r *record) missed(player event.Player, round int) {
	if r.Unreached == nil {
		r.Unreached = map[event.Player]int{}
	}
	r.Unreached[player] = max(r.Unreached[player], round)
}

// missedLately counts the round before too, since this round's DM may have yet to fail.
func (r *record) missedLately(player event.Player, round int) bool {
	last, missed := r.Unreached[player]
	return missed && last >= round-1
}

// keepOnly drops whoever has no part in the event any more.
func (r *record) keepOnly(v event.View) {
	named := map[event.Player]bool{v.Directors[0]: true, v.Directors[1]: true}
	for _, entry := range v.Entries {
		named[entry.Player], named[entry.Partner], named[entry.Invited] = true, true, true
	}
	for _, pair := range v.Pairs {
		named[pair[0].Player], named[pair[1].Player] = true, true
	}
	for _, notice := range v.News {
		named[notice.By], named[notice.Player] = true, true
	}
	maps.DeleteFunc(r.Names, func(player event.Player, _ string) bool { return !named[player] })
	maps.DeleteFunc(r.Unreached, func(player event.Player, _ int) bool { return !named[player] })
}

func (r *record) people(t event.Table) (people [4]discord.Person) {
	for seat, player := range t.Players {
		people[seat] = discord.Person{ID: ids.User(player), Name: r.Names[player]}
	}
	return people
}
