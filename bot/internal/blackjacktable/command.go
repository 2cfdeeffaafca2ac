package blackjacktable

import (
	"context"
	"errors"
	"fmt"

	"cardroom/bot/internal/blackjacktable/screen"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/table"
	"cardroom/games/blackjack"
	"cardroom/games/blackjack/sitting"
)

func (h *Tables) command(ctx context.Context, request *discord.Request) (discord.Reply, error) {
	bet, given := request.Integer("bet")
	switch mode := request.Text("mode"); {
	case mode != "" && given:
		return discord.Reply{}, discord.Refusal("The challenge and the drill are played without chips. Leave out `bet`, or leave out `mode` for a table.")
	case mode == challengeMode:
		return h.trainer.Challenge(ctx, request)
	case mode == drillMode:
		return h.trainer.Drill(ctx, request)
	}
	wish := sitting.Wish{Chips: blackjack.Chips(bet) * blackjack.Chip, Given: given}
	reply, err := h.gate.Command(ctx, request, func(change *table.Change, s *session) error { return sitDown(change, s, wish) })
	if errors.Is(err, screen.Full) {
		return h.overflow(ctx, request, wish)
	}
	return reply, err
}

func overflowPlace(guild ids.Guild, user ids.User) store.Place {
	return store.Place(fmt.Sprintf("overflow:%s:%s", guild, user))
}

// overflow gives a private table to someone for whom the channel's has no seat.
func (h *Tables) overflow(ctx context.Context, request *discord.Request, wish sitting.Wish) (discord.Reply, error) {
	return h.gate.CommandApart(ctx, request, overflowPlace(request.Guild, request.User.ID), func(change *table.Change, s *session) error {
		change.AnswerWith(table.PrivateSlot(request))
		return s.bet(change, wish)
	})
}

// bet is for the next round, and is placed at once unless the person is playing this one.
func (s *session) bet(change *table.Change, wish sitting.Wish) error {
	who, before := personOf(change.Request), s.table.View()
	_, seated := before.Player(who.User)
	_, dealtIn := before.Entrant(who.User)
	return s.apply(change, func(house sitting.House) error {
		if err := s.table.Refresh(house); err != nil {
			return err
		}
		if before.Live() && seated && dealtIn {
			return s.table.SetBet(house, who, wish)
		}
		return s.table.Bet(house, who, wish)
	})
}

// sitDown is /blackjack: it opens, joins or bets, and shows a buried table again.
func sitDown(change *table.Change, s *session, wish sitting.Wish) error {
	who, before := personOf(change.Request), s.table.View()
	_, seated := before.Player(who.User)
	err := s.bet(change, wish)
	switch {
	case err != nil:
	case before.Live() && !seated:
		// Posting anew would pull the buttons from under whoever is playing.
		player, _ := s.table.View().Player(who.User)
		change.Tell(screen.Seated(player))
	case s.table.Round() == before.Number:
		change.NextPrompt() // or a late press would bring the old message back
		change.Remove(table.Public())
		change.AnswerWith(table.Public())
	}
	return err
}
