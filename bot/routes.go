package bot

import (
	"log/slog"

	"cardroom/bot/internal/ambient"
	"cardroom/bot/internal/blackjacktable"
	"cardroom/bot/internal/bridgetable"
	"cardroom/bot/internal/dailies"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/lobby"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/table"
)

// routes opens each game in the house.
func routes(house *table.House, db *store.Store, client *discord.Client, world ambient.World, log *slog.Logger) []discord.Routes {
	blackjack := blackjacktable.Open(house, db, world.Clock, log)
	house.AddService(dailies.Poster{Store: db, Client: client, Clock: world.Clock, Log: log}.Run)
	return []discord.Routes{
		bridgetable.Routes(house, db, client, world.Clock, log),
		blackjack.Routes(),
		dailies.Routes(db, log),
		lobby.Routes(house, db, world, blackjack.RulesChanged),
	}
}
