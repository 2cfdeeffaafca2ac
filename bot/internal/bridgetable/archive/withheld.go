package archive

import (
	"context"
	"errors"
	"slices"

	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store/boardstore"
	"cardroom/games/bridge"
)

// Withholds reports whether a hand is from one of a player's latest boards in a server,
// which others have yet to play.
func (a *Archive) Withholds(ctx context.Context, guild ids.Guild, player ids.User, hand bridge.Hand) (bool, error) {
	const depth = 128 // more than a day's events hold
	rows, err := boardstore.Recent(a.db.Read(ctx), guild, player, depth)
	for _, row := range rows {
		entry, err := decode(row)
		if err != nil {
			return false, err
		}
		if !slices.Contains(entry.Deal[:], hand) {
			continue
		}
		// They played it, so they have seen its hands even if it is closed to them for now.
		board, err := a.open(ctx, row, entry, player)
		if _, refused := errors.AsType[discord.Refusal](err); refused || err == nil && !board.Public {
			return true, nil
		} else if err != nil {
			return false, err
		}
	}
	return false, err
}
