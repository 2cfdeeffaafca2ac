// Package dailies is what shows the two daily games to people who have not played them: a
// result that a player shares, and the post that a server may ask for each day.
package dailies

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"

	"cardroom/bot/internal/blackjacktable/screen"
	"cardroom/bot/internal/blackjacktable/trainer"
	"cardroom/bot/internal/bridgetable/daily"
	"cardroom/bot/internal/dailies/button"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/prose"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/dailystore"
	"cardroom/bot/internal/store/trainingstore"
)

// sharable is a daily game, as far as sharing goes.
type sharable struct {
	title string
	// score gives away nothing of the cards. It returns [store.ErrNotFound] for an unfinished day.
	score func(store.Reader, store.Account, store.Day) (string, error)
	mark  func(store.Tx, store.Account, store.Day, bool) (changed bool, err error)
}

var sharables = map[button.Game]sharable{
	button.Bridge:    {"Daily bridge", bridgeScore, dailystore.MarkShared},
	button.Blackjack: {"Blackjack challenge", challengeScore, trainingstore.MarkChallengeShared},
}

type sharer struct {
	db  *store.Store
	log *slog.Logger
}

// Routes answers the Share button.
func Routes(db *store.Store, log *slog.Logger) discord.Routes {
	return discord.Routes{Presses: map[string]discord.Handler{button.ShareRoute: sharer{db, log}.share}}
}

func (s sharer) share(ctx context.Context, request *discord.Request) (discord.Reply, error) {
	name, date, _ := strings.Cut(strings.TrimPrefix(string(request.CustomID), button.ShareRoute+":"), ":")
	game, known := sharables[button.Game(name)]
	if !known || request.InDM() {
		return discord.Reply{}, discord.Refusal("That result can be shared only in the server where it was played.")
	}
	account, day := store.Account{Guild: request.Guild, User: request.User.ID}, store.Day(date)
	score, err := game.score(s.db.Read(ctx), account, day)
	if errors.Is(err, store.ErrNotFound) {
		err = discord.Refusal("You have no finished result for that day to share.")
	}
	if err != nil {
		return discord.Reply{}, err
	}
	mark := func(shared bool) (changed bool, err error) {
		err = s.db.Write(context.WithoutCancel(ctx), func(tx store.Tx) (err error) {
			changed, err = game.mark(tx, account, day, shared)
			return err
		})
		return changed, err
	}
	if first, err := mark(true); err != nil {
		return discord.Reply{}, err
	} else if !first {
		return discord.Reply{}, discord.Refusal("You have shared that result already.")
	}
	return discord.Public(discord.Message{
		Content: fmt.Sprintf("**%s** · %s, %s\n%s", prose.Name(request.User.Name), game.title, day.Start().Format("2 Jan"), score),
		Rows:    []discord.Row{discord.Buttons{button.Play(button.Game(name))}},
	}).Then(func(_ discord.Address, failure error) {
		if failure == nil {
			return
		}
		if _, err := mark(false); err != nil {
			s.log.Error("failed while allowing a result to be shared again", "error", err)
		}
	}), nil
}

func challengeScore(db store.Reader, account store.Account, day store.Day) (string, error) {
	result, err := trainingstore.ChallengeResult(db, account, day)
	if err != nil {
		return "", err
	}
	standing, err := trainer.ReadStanding(db, account, day)
	return screen.ChallengeScore(result, standing), err
}

func bridgeScore(db store.Reader, account store.Account, day store.Day) (string, error) {
	result, err := daily.ReadDay(db, account, day)
	return result.Score(), err
}
