package daily

import (
	"errors"

	"cardroom/bot/internal/bridgetable/screen"
	"cardroom/bot/internal/prose"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/dailystore"
)

// ReadDay returns [store.ErrNotFound] unless the player finished every board.
func ReadDay(db store.Reader, player store.Account, day store.Day) (screen.Day, error) {
	result, err := dailystore.ReadResult(db, player, day)
	if err != nil {
		return screen.Day{}, err
	}
	streak, err := dailystore.Streak(db, player, day)
	standing := prose.Standing{Place: result.Place, Field: result.Field, Streak: streak.Current}
	return screen.Day{Boards: result.Boards, Percent: result.Percent, Standing: standing}, err
}

func (c contest) Day(db store.Reader, player store.Account) (*screen.Day, error) {
	day, err := ReadDay(db, player, c.day)
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	}
	return &day, err
}
