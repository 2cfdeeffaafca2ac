package event

import (
	"context"
	"encoding/json"

	"cardroom/bot/internal/ambient"
	"cardroom/bot/internal/bridgetable/event/pages"
	"cardroom/bot/internal/bridgetable/reading"
	"cardroom/bot/internal/bridgetable/source"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/table"
)

// Kind is an event's key in a [source.Catalogue].
const Kind source.ContestKind = "event"

const errGone discord.Refusal = "That event is over. `/bridge history` has the ones that finished."

// Club is what the rest of bridge needs of events.
type Club struct {
	gate   *table.Gate[*session]
	tables source.Tables
	db     *store.Store
	reader *reading.Reader
	clock  ambient.Clock
}

// NewClub adds events to the house.
func NewClub(house *table.House, tables source.Tables, db *store.Store, reader *reading.Reader, clock ambient.Clock) *Club {
	gate := table.NewGate(house, table.Game[*session]{
		Name: pages.Route, Format: recordFormat, Gone: errGone, Salvage: salvage,
		Restore: func(t table.Table) (*session, error) { return restore(t, tables) },
	})
	return &Club{gate, tables, db, reader, clock}
}

// Command is the subcommand of /bridge.
func (c *Club) Command() discord.Command {
	return discord.Command{
		Name: "event", Description: "Run pairs, a team match, a class or an open event, or bring one back down",
		Options: options(), Handle: opener{c}.command,
	}
}

// Contest is the entry of [Kind].
func (c *Club) Contest(p *source.Program) source.Contest {
	host := &contest{gate: c.gate, program: p}
	_ = json.Unmarshal(p.Assignment, &host.assignment) // a board in the archive has none
	return host
}

// Press answers the buttons of [pages.Route].
func (c *Club) Press(ctx context.Context, request *discord.Request) (discord.Reply, error) {
	pressed := table.ParsePress(request.CustomID)
	switch verb, _ := pressed.Move.Split(); verb {
	case pages.Open, pages.Turn, pages.Export, pages.MyHand, pages.Watch, pages.AskResult, pages.CheckResult, pages.AskReason:
		return visit(ctx, c, request, pressed)
	}
	return c.gate.Press(ctx, request, func(change *table.Change, at *session, move table.Move) error {
		return at.apply(change, func() error { return press{change, at}.act(move) })
	})
}
