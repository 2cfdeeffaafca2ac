package blackjacktable

import (
	"log/slog"
	"maps"

	"cardroom/bot/internal/ambient"
	"cardroom/bot/internal/blackjacktable/screen"
	"cardroom/bot/internal/blackjacktable/trainer"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/pool"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/table"
	"cardroom/games/blackjack/sitting"
)

const game store.Game = "blackjack"

const challengeMode, drillMode = "challenge", "drill"

// Tables answers the command and the buttons of all blackjack tables.
type Tables struct {
	house   *table.House
	gate    *table.Gate[*session]
	store   *store.Store
	odds    *pool.Pool
	log     *slog.Logger
	trainer trainer.Trainer
}

// Open adds blackjack to the house.
func Open(house *table.House, db *store.Store, clock ambient.Clock, log *slog.Logger) *Tables {
	// More workers than cores, so that a slow split holds up no quick decision.
	h := &Tables{house: house, store: db, log: log, odds: pool.New(pool.Limits{Workers: 2 * pool.Cores(), Waiting: 1024, WaitingPerOwner: 64})}
	h.gate = table.NewGate(house, table.Game[*session]{Name: game, Format: 2, Gone: screen.Gone, Restore: h.restore, Salvage: salvage})
	h.trainer = trainer.Open(house, db, h.odds, clock, log)
	return h
}

func (h *Tables) Routes() discord.Routes {
	presses := maps.Clone(h.trainer.Presses)
	presses[string(game)] = h.press
	return discord.Routes{
		Commands: []discord.Command{{
			Name: string(game), Description: "Play blackjack for play chips, alone or with the channel", Handle: h.command, InDMs: true,
			Options: []discord.Option{
				{Type: discord.IntegerOption, Name: "bet", Description: "Chips to bet (your last bet if left out)"},
				{Type: discord.TextOption, Name: "mode", Description: "Play for skill, in private and without chips", Choices: []discord.Choice{
					{Label: "challenge: today's 20 hands, the same for everyone", Value: challengeMode},
					{Label: "drill: practise the decisions you get wrong", Value: drillMode},
				}},
			},
		}},
		Presses: presses,
	}
}

func personOf(request *discord.Request) sitting.Person {
	return sitting.Person{User: sitting.User(request.User.ID), Name: request.User.Name}
}
