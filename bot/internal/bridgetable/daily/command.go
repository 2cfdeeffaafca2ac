package daily

import (
	"context"
	"errors"
	"fmt"

	"cardroom/bot/internal/ambient"
	"cardroom/bot/internal/bridgetable/source"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/dailystore"
	"cardroom/games/bridge"
)

// entrance takes people to their tables.
type entrance struct {
	tables source.Tables
	db     *store.Store
	clock  ambient.Clock
}

// Command is the subcommand of /bridge.
func Command(tables source.Tables, db *store.Store, clock ambient.Clock) discord.Command {
	return discord.Command{
		Name: "daily", Description: "Play today's four boards with robots, and compare with the server",
		Handle: entrance{tables, db, clock}.enter,
	}
}

func (e entrance) enter(ctx context.Context, request *discord.Request) (discord.Reply, error) {
	if err := request.CheckInServer(); err != nil { // before the robot plays
		return discord.Reply{}, err
	}
	now, account := e.clock.Now(), store.Account{Guild: request.Guild, User: request.User.ID}
	day, err := store.DayToPlay(now, func(day store.Day) (bool, error) { return dailystore.Unfinished(e.db.Read(ctx), account, day) })
	if err != nil {
		return discord.Reply{}, err
	}
	today := contest{store.DayOf(now)}
	if day != today.day {
		// Its table may be gone, and yesterday deals no new board.
		if reply, err := e.seat(ctx, contest{day}, request); !errors.Is(err, errDayOver) {
			return reply, err
		}
	}
	if err := e.enterRobot(ctx, today, request.Guild); err != nil {
		return discord.Reply{}, err
	}
	return e.seat(ctx, today, request)
}

func (e entrance) seat(ctx context.Context, c contest, request *discord.Request) (discord.Reply, error) {
	setup := source.Setup{Program: source.Program{Contest: c.ref()}}
	setup.People[bridge.South] = request.User
	return e.tables.Enter(ctx, request, c.place(request.Guild, request.User.ID), setup)
}

func (e entrance) enterRobot(ctx context.Context, c contest, guild ids.Guild) error {
	if dealt, err := dailystore.BoardsDealt(e.db.Read(ctx), guild, c.day, dailystore.Robot); dealt > 0 || err != nil {
		return err
	}
	err := e.tables.Open(ctx, guild, c.place(guild, dailystore.Robot), source.Setup{Program: source.Program{Contest: c.ref()}})
	if errors.Is(err, errDone) {
		return nil
	}
	return err
}

func (c contest) place(guild ids.Guild, user ids.User) store.Place {
	return store.Place(fmt.Sprintf("daily:%s:%s:%s", guild, c.day, user))
}
