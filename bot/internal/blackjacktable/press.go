package blackjacktable

import (
	"context"
	"errors"

	"cardroom/bot/internal/blackjacktable/screen"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/pool"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/trainingstore"
	"cardroom/bot/internal/table"
	"cardroom/games/blackjack"
	"cardroom/games/blackjack/odds"
	"cardroom/games/blackjack/sitting"
	"cardroom/games/blackjack/training"
)

func (h *Tables) press(ctx context.Context, request *discord.Request) (discord.Reply, error) {
	press := table.ParsePress(request.CustomID)
	verb, argument := press.Move.Split()
	switch verb {
	case screen.Play:
		return h.play(ctx, request, argument)
	case screen.Hint:
		return h.hint(ctx, request)
	case screen.AskBet:
		return h.askBet(ctx, request, press)
	case screen.AskComputers:
		return h.askComputers(ctx, request, press)
	}
	reply, err := h.gate.Press(ctx, request, func(change *table.Change, s *session, _ table.Move) error {
		return s.apply(change, func(house sitting.House) error { return betweenMoves(s.table, house, verb, request) })
	})
	if verb == screen.Join && errors.Is(err, screen.Full) {
		return h.overflow(ctx, request, sitting.Wish{})
	}
	return reply, err
}

// betweenMoves acts on a button or form that is about bets or seats.
func betweenMoves(t *sitting.Table, house sitting.House, verb table.Move, request *discord.Request) error {
	who := personOf(request)
	switch verb {
	case screen.Deal:
		return t.Bet(house, who, sitting.Wish{})
	case screen.SetBet:
		// Where a countdown may be running, the form also places the bet.
		view := t.View()
		if _, seated := view.Player(who.User); !seated || len(view.People()) > 1 && !view.Live() {
			return t.Bet(house, who, typedWish(request.Typed))
		}
		return t.SetBet(house, who, typedWish(request.Typed))
	case screen.Join:
		return t.Join(house, who)
	case screen.Leave:
		return t.Leave(house, who.User)
	case screen.AddComputer:
		view := t.View()
		return t.SetComputers(who.User, max(1, len(view.Players)-len(view.People()))) // a second press adds none
	case screen.SetComputers:
		return t.SetComputers(who.User, typedNumber(request.Typed))
	}
	return screen.UnknownButton
}

func (h *Tables) play(ctx context.Context, request *discord.Request, name string) (discord.Reply, error) {
	action, err := blackjack.ParseAction(name)
	if err != nil {
		return discord.Reply{}, screen.UnknownButton
	}
	user := personOf(request).User
	// Without advice the move goes ungraded, and the gate finds any reason to refuse it.
	advice, err := h.advise(ctx, request)
	if errors.Is(err, table.ErrDamaged) {
		return discord.Reply{}, err
	}
	return h.gate.Press(ctx, request, func(change *table.Change, s *session, _ table.Move) error {
		return s.apply(change, func(house sitting.House) error {
			decision, _ := s.table.Decision(user) // if there is none, Play says why
			if err := s.table.Play(house, user, action, advice); err != nil {
				return s.screen(change.Table()).RefuseMove(user, action, err)
			}
			return noteMistake(change, decision, training.Grade(advice, action))
		})
	})
}

// noteMistake gives the player's drill something to ask.
func noteMistake(change *table.Change, decision sitting.Decision, choice training.Choice) error {
	cell, charted := training.CellOf(decision.Round, decision.Seat)
	if !charted || !choice.NeedsDrill() {
		return nil
	}
	return trainingstore.SaveMiss(change.Tx, store.Account{Guild: change.Table().Guild, User: change.User()}, cell, store.At(change.Now))
}

// advise values the presser's moves. The advice is empty for a stale press, and so
// holds for any press that the gate lets through.
func (h *Tables) advise(ctx context.Context, request *discord.Request) (odds.Advice, error) {
	press := table.ParsePress(request.CustomID)
	t, s, err := h.gate.Look(ctx, press.Table)
	if err != nil || press.Stale(t) {
		return odds.Advice{}, err
	}
	user := personOf(request).User
	decision, err := s.table.Decision(user)
	if err != nil {
		return odds.Advice{}, s.screen(t).Refuse(user, err)
	}
	return pool.Do(ctx, h.odds, pool.Owner(user), func(context.Context) (odds.Advice, error) { return decision.Advise() })
}

func (h *Tables) hint(ctx context.Context, request *discord.Request) (discord.Reply, error) {
	advice, err := h.advise(ctx, request)
	if err != nil {
		return discord.Reply{}, err
	}
	user := personOf(request).User
	return h.gate.Press(ctx, request, func(change *table.Change, s *session, _ table.Move) error {
		decision, _ := s.table.Decision(user)
		if err := s.table.Hint(user); err != nil {
			return s.screen(change.Table()).Refuse(user, err)
		}
		change.Quiet()
		if !decision.Alone() {
			change.Tell(screen.PrivateHint(advice))
			return nil
		}
		// On the table, since a message under it would push the buttons off a phone.
		change.DrawAnswer(func(t table.Table, _ table.Slot) discord.Message {
			shown := s.screen(t)
			shown.Hint = &advice
			return shown.Message()
		})
		return nil
	})
}
