package bridgetable

import (
	"log/slog"
	"slices"

	"cardroom/bot/internal/ambient"
	"cardroom/bot/internal/bridgetable/agreements"
	"cardroom/bot/internal/bridgetable/archive"
	"cardroom/bot/internal/bridgetable/daily"
	"cardroom/bot/internal/bridgetable/event"
	"cardroom/bot/internal/bridgetable/event/pages"
	"cardroom/bot/internal/bridgetable/lesson"
	"cardroom/bot/internal/bridgetable/poll"
	"cardroom/bot/internal/bridgetable/reading"
	"cardroom/bot/internal/bridgetable/robots"
	"cardroom/bot/internal/bridgetable/screen"
	"cardroom/bot/internal/bridgetable/source"
	"cardroom/bot/internal/dailies/button"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/table"
)

const gameName store.Game = "bridge"

// services is what all tables share.
type services struct {
	contests source.Catalogue
	robots   *robots.Robots
	analyst  *archive.Analyst
	clock    ambient.Clock
}

// Routes opens bridge in the house.
func Routes(house *table.House, db *store.Store, client *discord.Client, clock ambient.Clock, log *slog.Logger) discord.Routes {
	shared := &services{source.Catalogue{source.Daily: daily.Contest, lesson.Kind: lesson.Source}, robots.New(), archive.NewAnalyst(db, clock, log), clock}
	house.AddService(shared.analyst.Run)
	gate := table.NewGate(house, table.Game[*session]{
		Name: gameName, Format: recordFormat, Restore: shared.restore,
		Gone: "That table has closed. Start another with `/bridge deal` or `/bridge daily`. In an event, press **My hand** on its message.",
	})
	var (
		reader = reading.NewReader(client)
		tables = contestTables{gate, db}
		door   = newUsher(gate, client, reader, clock)
		boards = archive.New(db, clock, shared.contests, shared.analyst)
		club   = event.NewClub(house, tables, db, reader, clock)
		today  = daily.Command(tables, db, clock)
		cards  = agreements.Editor{DB: db, Clock: clock}
		tutor  = lesson.Tutor{DB: db, Clock: clock, Tables: tables}
		polls  = poll.NewPoster(db, clock, log, boards, handsInPlay{gate, db, boards}.has)
	)
	shared.contests[event.Kind] = club.Contest
	deal := discord.Command{
		Name: "deal", Description: "Deal a board to friends or robots, or bring the table back down", Options: dealOptions(), InDMs: true, Handle: door.deal,
	}
	return discord.Routes{
		Commands: []discord.Command{{
			Name: "bridge", Description: "Play contract bridge",
			Subcommands: slices.Concat(
				[]discord.Command{deal, today, club.Command()},
				archive.StudyCommands(reader, shared.analyst),
				[]discord.Command{boards.HistoryCommand(club.History), cards.Command(), tutor.Command(), polls.Command()},
			),
		}},
		Presses: map[string]discord.Handler{
			string(gameName):      pressHandler(gate),
			screen.ElsewhereRoute: door.press,
			button.DailyRoute:     today.Handle,
			screen.ArchiveRoute:   boards.Press,
			screen.CardRoute:      cards.Press,
			screen.LessonRoute:    tutor.Press,
			screen.AskRoute:       polls.Press,
			screen.PollRoute:      poll.Teller{DB: db, Clock: clock, Log: log}.Press,
			pages.Route:           club.Press,
		},
	}
}
