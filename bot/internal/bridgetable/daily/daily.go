// Package daily is /bridge daily: the same few boards for everyone in a server, each
// played alone with robots. The robot has a table too, with nobody seated.
package daily

import (
	"cmp"
	"fmt"
	"slices"

	"cardroom/bot/internal/bridgetable/screen"
	"cardroom/bot/internal/bridgetable/source"
	"cardroom/bot/internal/dailies/button"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/dailystore"
	"cardroom/bot/internal/table"
	"cardroom/cards"
	"cardroom/games/bridge"
	"cardroom/games/bridge/daily"
	"cardroom/games/bridge/sitting"
)

const (
	errDone discord.Refusal = "You have had today's four boards. `/cardroom leaderboard` has the standings, " +
		"`/bridge history` your boards, and new ones come at midnight UTC."
	errDayOver     discord.Refusal = "That day's boards are over. `/bridge daily` has today's."
	errStillSecret discord.Refusal = "That is one of today's daily boards. Finish it yourself with `/bridge daily`, or wait until the day ends."
)

// contest is one day's boards.
type contest struct{ day store.Day }

// Contest is the daily's entry in a [source.Catalogue].
func Contest(p *source.Program) source.Contest { return contest{store.Day(p.Contest.Key)} }

func (c contest) ref() source.ContestRef {
	return source.ContestRef{Kind: source.Daily, Key: string(c.day)}
}

func (c contest) Terms(number int) source.Terms {
	series := screen.Series{Title: fmt.Sprintf("Daily board %d of %d", number, daily.Boards), Closes: c.day.Closes(), Late: string(errDayOver)}
	if number == daily.Boards {
		series.Over = "That is all four. `/cardroom leaderboard` has the standings."
		series.Share = button.Share(button.Bridge, string(c.day))
	}
	return source.Terms{Rules: sitting.Rules{Strict: true}, Series: series}
}

func entrant(seats sitting.Seats) ids.User {
	return cmp.Or(ids.User(seats[bridge.South].Player), dailystore.Robot)
}

// Deal counts the boards seen in the database, not on the table, so that no new table
// gives a second try.
func (c contest) Deal(change *table.Change, at sitting.View) (source.Board, error) {
	guild, user := change.Table().Guild, entrant(at.Seats)
	dealt, err := dailystore.BoardsDealt(change.Tx.Reader, guild, c.day, user)
	switch {
	case err != nil:
		return source.Board{}, err
	case !change.Now.Before(c.day.End()):
		return source.Board{}, errDayOver
	case dealt >= daily.Boards:
		return source.Board{}, errDone
	}
	b, err := source.NewBoard(dealt + 1)
	if err != nil {
		return b, err
	}
	secret, err := c.secret(change, b.Number)
	if err != nil {
		return b, err
	}
	b.Dealer, b.Vulnerability = daily.Conditions(c.day.End().YearDay(), b.Number)
	b.Deal, b.Secret, b.Ranked, b.Contest = bridge.FairDeal(secret), secret.Reveal(), true, c.ref()
	return b, dailystore.SaveEntry(change.Tx, guild, dailystore.Entry{Day: c.day, Number: b.Number, User: user, Board: b.ID})
}

func (c contest) secret(change *table.Change, number int) (cards.Secret, error) {
	offered, err := change.NewSecret()
	if err != nil {
		return offered, err
	}
	text, err := dailystore.Secret(change.Tx, change.Table().Guild, c.day, number, offered.Reveal())
	if err != nil {
		return offered, err
	}
	return cards.ParseSecret(text)
}

func (c contest) Finish(change *table.Change, f source.Finished) error {
	return dailystore.SaveEntry(change.Tx, change.Table().Guild, dailystore.Entry{
		Day: c.day, Number: f.Number, User: entrant(f.Seats), Board: f.ID, ScoreNS: new(f.Result.ScoreNS()),
	})
}

// Release keeps the cards from anyone who could still play them.
func (c contest) Release(db store.Reader, v source.Viewing) (public bool, err error) {
	if !v.Now.Before(c.day.Closes()) {
		return true, nil
	}
	finished, err := dailystore.HasFinished(db, v.Guild, c.day, v.Number, v.Viewer)
	if err == nil && !finished {
		err = errStillSecret
	}
	return false, err
}

func (c contest) Field(db store.Reader, guild ids.Guild, number int) ([]source.Placing, error) {
	entries, err := dailystore.Field(db, guild, c.day, number)
	field, scores := make([]source.Placing, len(entries)), make([]int, len(entries))
	for i, entry := range entries {
		scores[i] = *entry.ScoreNS
	}
	for i, percent := range daily.Percentages(scores) {
		e := entries[i]
		field[i] = source.Placing{Board: e.Board, Entrant: e.User, Name: e.DisplayName(), ScoreNS: scores[i], Percent: float64(percent)}
	}
	slices.SortStableFunc(field, func(a, b source.Placing) int { return cmp.Compare(b.Percent, a.Percent) })
	return field, err
}
