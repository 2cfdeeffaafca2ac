package archive

import (
	"context"
	"errors"
	"slices"

	"cardroom/bot/internal/bridgetable/screen"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store/boardstore"
	"cardroom/games/bridge"
	"cardroom/games/bridge/record"
)

// History lists so many boards, from among so many of the latest.
const (
	historyLength = 15
	historyDepth  = 40
)

// PastEvents is the select that leads to them. It may have no choices.
type PastEvents func(context.Context, *discord.Request) (discord.Select, error)

// HistoryCommand is the subcommand of /bridge.
func (a *Archive) HistoryCommand(events PastEvents) discord.Command {
	return discord.Command{
		Name: "history", Description: "Look back at recent boards and events", InDMs: true,
		Handle: func(ctx context.Context, request *discord.Request) (discord.Reply, error) {
			past, err := events(ctx, request)
			if err != nil {
				return discord.Reply{}, err
			}
			return a.history(ctx, request, past)
		},
		Options: []discord.Option{{Type: discord.PersonOption, Name: "player", Description: "Whose boards (yours if left out)"}},
	}
}

func (a *Archive) history(ctx context.Context, request *discord.Request, events discord.Select) (discord.Reply, error) {
	player, given := request.Person("player")
	if !given {
		player = request.User
	}
	boards, err := a.recent(ctx, request, player.ID)
	if err != nil {
		return discord.Reply{}, err
	}
	if boards == nil {
		m := discord.Text(discord.Escape(player.Name) + " has no boards to show here yet. `/bridge deal` starts one.")
		m.Rows = []discord.Row{events}
		return discord.Private(m), nil
	}
	records := make([]record.Record, len(boards))
	for i, board := range boards {
		records[i] = board.Record
	}
	m := screen.History(player.Name, boards)
	m.Rows = append(m.Rows, events)
	m.File, err = PBNFile("history.pbn", records...)
	return discord.Private(m), err
}

// recent has another's board only if the asker could have followed it: they played it
// too, it was in this channel, or it was in a contest of the whole server.
func (a *Archive) recent(ctx context.Context, request *discord.Request, player ids.User) (boards []screen.Played, err error) {
	viewer := request.User.ID
	rows, err := boardstore.Recent(a.db.Read(ctx), request.Guild, player, historyDepth)
	for _, row := range rows {
		entry, err := decode(row)
		if err != nil {
			return nil, err
		}
		board, err := a.open(ctx, row, entry, viewer)
		if _, withheld := errors.AsType[discord.Refusal](err); withheld {
			continue
		} else if err != nil {
			return nil, err
		}
		if slices.Contains(board.Players[:], viewer) || entry.Channel == request.Channel || board.Compared && entry.Channel == "" {
			seat := bridge.Seat(max(slices.Index(board.Players[:], player), 0))
			boards = append(boards, screen.Played{Board: board.Board, Seat: seat, EndedAt: board.EndedAt})
		}
		if len(boards) == historyLength {
			break
		}
	}
	return boards, err
}
