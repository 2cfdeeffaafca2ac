package trainer

import (
	"context"
	"encoding/json"
	"fmt"

	"cardroom/bot/internal/blackjacktable/screen"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/serverstore"
	"cardroom/bot/internal/table"
	"cardroom/games/blackjack/training"
)

// drills takes commands and presses to each player's drill.
type drills struct {
	gate    *table.Gate[*drill]
	db      *store.Store
	analyst analyst
}

func (d *drills) restore(t table.Table) (s *drill, err error) {
	s = &drill{analyst: d.analyst}
	if t.Record != "" {
		err = json.Unmarshal([]byte(t.Record), &s.drillRecord)
	}
	if err == nil && s.Question != nil {
		s.play, err = training.RestoreDrill(s.Question)
	}
	return s, err
}

// chart is for the rules that the server has now.
func (d *drills) chart(ctx context.Context, request *discord.Request) (*training.Chart, error) {
	rules, err := serverstore.BlackjackRules(d.db.Read(ctx), request.Guild)
	if err != nil {
		return nil, err
	}
	return d.analyst.chart(ctx, request.User.ID, rules)
}

func (d *drills) begin(ctx context.Context, request *discord.Request) (discord.Reply, error) {
	chart, err := d.chart(ctx, request)
	if err != nil {
		return discord.Reply{}, err
	}
	place := store.Place(fmt.Sprintf("drill:%s:%s", request.Guild, request.User.ID))
	return d.gate.CommandApart(ctx, request, place, func(change *table.Change, s *drill) error {
		change.AnswerWith(table.PrivateSlot(request))
		s.User, s.play = request.User.ID, &training.Drill{}
		return s.ask(change, chart)
	})
}

func (d *drills) press(ctx context.Context, request *discord.Request) (discord.Reply, error) {
	advice, err := adviseOn(ctx, d.analyst, d.gate, request)
	if err != nil {
		return discord.Reply{}, err
	}
	chart, err := d.chart(ctx, request)
	if err != nil {
		return discord.Reply{}, err
	}
	return d.gate.Press(ctx, request, func(change *table.Change, s *drill, move table.Move) error {
		if s.User != change.User() {
			return screen.DrillGone
		}
		switch verb, argument := move.Split(); verb {
		case screen.Play:
			return s.answer(change, argument, advice)
		case screen.Next:
			return s.ask(change, chart)
		case screen.ShowChart:
			s.play.Peek()
			return nil
		}
		return screen.UnknownButton
	})
}
