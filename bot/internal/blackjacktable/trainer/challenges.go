package trainer

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"strconv"

	"cardroom/bot/internal/ambient"
	"cardroom/bot/internal/blackjacktable/screen"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/trainingstore"
	"cardroom/bot/internal/table"
	"cardroom/games/blackjack/training"
)

// challenges takes commands and presses to each player's challenge.
type challenges struct {
	gate    *table.Gate[*challenge]
	db      *store.Store
	analyst analyst
	clock   ambient.Clock
	log     *slog.Logger
}

func (c *challenges) restore(t table.Table) (s *challenge, err error) {
	s = &challenge{analyst: c.analyst, log: c.log}
	if t.Record != "" {
		err = json.Unmarshal([]byte(t.Record), &s.challengeRecord)
	}
	if err == nil && s.Hands != nil {
		s.play, err = training.RestoreChallenge(s.Hands)
	}
	return s, err
}

func (c *challenges) begin(ctx context.Context, request *discord.Request) (discord.Reply, error) {
	account := store.Account{Guild: request.Guild, User: request.User.ID}
	day, err := store.DayToPlay(c.clock.Now(), func(day store.Day) (bool, error) {
		return trainingstore.ChallengeUnfinished(c.db.Read(ctx), account, day)
	})
	if err != nil {
		return discord.Reply{}, err
	}
	place := store.Place(fmt.Sprintf("challenge:%s:%s:%s", account.Guild, day, account.User))
	return c.gate.CommandApart(ctx, request, place, func(change *table.Change, s *challenge) error {
		change.AnswerWith(table.PrivateSlot(request))
		switch {
		case s.play == nil:
			return s.enter(change, day)
		case s.play.Finished():
			return s.turnTo(change, 1)
		}
		return nil
	})
}

func (c *challenges) press(ctx context.Context, request *discord.Request) (discord.Reply, error) {
	advice, err := adviseOn(ctx, c.analyst, c.gate, request)
	if err != nil {
		return discord.Reply{}, err
	}
	return c.gate.Press(ctx, request, func(change *table.Change, s *challenge, move table.Move) error {
		if s.User != change.User() || !change.Now.Before(s.Day.Closes()) {
			return screen.ChallengeGone
		}
		switch verb, argument := move.Split(); verb {
		case screen.Play:
			return s.move(change, argument, advice)
		case screen.Next:
			change.NextPrompt()
			return discord.Refuse(s.play.Next())
		case screen.Page:
			if page, err := strconv.Atoi(argument); err == nil && s.play.Finished() {
				return s.turnTo(change, page)
			}
		}
		return screen.UnknownButton
	})
}
