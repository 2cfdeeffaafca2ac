// Package trainer connects blackjack's challenge and drill to Discord and the store. Each
// is a private table for one person. Their rules are in package training.
package trainer

import (
	"context"
	"log/slog"

	"cardroom/bot/internal/ambient"
	"cardroom/bot/internal/blackjacktable/screen"
	"cardroom/bot/internal/dailies/button"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/pool"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/table"
	"cardroom/games/blackjack"
	"cardroom/games/blackjack/odds"
	"cardroom/games/blackjack/training"
)

const (
	challengeGame store.Game = "challenge"
	drillGame     store.Game = "drill"
)

// Trainer has the handlers that begin each kind of training, and those of its buttons.
type Trainer struct {
	Challenge, Drill discord.Handler
	Presses          map[string]discord.Handler
}

// Open adds the challenge and the drill to the house.
func Open(house *table.House, db *store.Store, work *pool.Pool, clock ambient.Clock, log *slog.Logger) Trainer {
	const chartsKept = 128 // more than /cardroom-settings can ask for
	a := analyst{work, pool.NewShared[blackjack.Rules, *training.Chart](work, chartsKept)}
	c, d := &challenges{db: db, analyst: a, clock: clock, log: log}, &drills{db: db, analyst: a}
	c.gate = table.NewGate(house, table.Game[*challenge]{Name: challengeGame, Format: 1, Gone: screen.ChallengeGone, Restore: c.restore})
	d.gate = table.NewGate(house, table.Game[*drill]{Name: drillGame, Format: 1, Gone: screen.DrillGone, Restore: d.restore})
	return Trainer{c.begin, d.begin, map[string]discord.Handler{
		string(challengeGame): c.press, button.ChallengeRoute: c.begin,
		string(drillGame): d.press, button.DrillRoute: d.begin,
	}}
}

// analyst does the slow sums, outside the gate.
type analyst struct {
	work   *pool.Pool
	charts *pool.Shared[blackjack.Rules, *training.Chart]
}

func (a analyst) advise(ctx context.Context, user ids.User, decision training.Decision) (odds.Advice, error) {
	return pool.Do(ctx, a.work, pool.Owner(user), func(context.Context) (odds.Advice, error) { return decision.Advise() })
}

// explain is for a message, which can do without the advice if the bot is too busy.
func (a analyst) explain(user ids.User, decision training.Decision) odds.Advice {
	advice, _ := a.advise(context.Background(), user, decision)
	return advice
}

func (a analyst) chart(ctx context.Context, user ids.User, rules blackjack.Rules) (*training.Chart, error) {
	rules.MinBet, rules.MaxBet = blackjack.Chip, blackjack.Chip // limits do not change it
	return a.charts.Do(ctx, rules, pool.Waiter{Owner: pool.Owner(user)}, func(context.Context) (*training.Chart, error) {
		return training.NewChart(rules)
	})
}

// session is a table at which one person decides.
type session interface {
	table.Session
	// decision is false if nothing is being asked.
	decision() (training.Decision, bool)
}

// adviseOn values the moves that a press chose among. The advice is empty for a stale
// press, and so holds for any press that the gate lets through.
func adviseOn[S session](ctx context.Context, a analyst, gate *table.Gate[S], request *discord.Request) (odds.Advice, error) {
	press := table.ParsePress(request.CustomID)
	if verb, _ := press.Move.Split(); verb != screen.Play {
		return odds.Advice{}, nil
	}
	t, s, err := gate.Look(ctx, press.Table)
	if err != nil || press.Stale(t) {
		return odds.Advice{}, err
	}
	decision, asked := s.decision()
	if !asked {
		return odds.Advice{}, nil
	}
	return a.advise(ctx, request.User.ID, decision)
}

func accountOf(change *table.Change) store.Account {
	return store.Account{Guild: change.Table().Guild, User: change.User()}
}
