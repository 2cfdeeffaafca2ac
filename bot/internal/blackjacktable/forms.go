package blackjacktable

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/chipstore"
	"cardroom/bot/internal/table"
	"cardroom/games/blackjack"
	"cardroom/games/blackjack/sitting"
)

func (h *Tables) askBet(ctx context.Context, request *discord.Request, press table.Press) (discord.Reply, error) {
	t, s, err := h.gate.Look(ctx, press.Table)
	if err != nil {
		return discord.Reply{}, err
	}
	purse, err := chipstore.ReadPurse(h.store.Read(ctx), store.Account{Guild: t.Guild, User: request.User.ID})
	if errors.Is(err, store.ErrNotFound) {
		purse.Balance, err = blackjack.StartingChips, nil
	}
	return discord.Ask(s.screen(t).BetForm(purse.Balance)), err
}

// typedWish reads whole chips, such as " 1,000 chips". Anything else is a wish for
// none, which is refused with the table's limits.
func typedWish(text string) sitting.Wish {
	text = strings.TrimSuffix(strings.ToLower(strings.Join(strings.Fields(text), "")), "chips")
	groups := strings.Split(text, ",")
	whole, err := strconv.ParseInt(strings.Join(groups, ""), 10, 32)
	if err != nil || slices.ContainsFunc(groups[1:], func(group string) bool { return len(group) != 3 }) {
		return sitting.Wish{Given: true}
	}
	return sitting.Wish{Chips: blackjack.Chips(whole) * blackjack.Chip, Given: true}
}

func (h *Tables) askComputers(ctx context.Context, request *discord.Request, press table.Press) (discord.Reply, error) {
	t, s, err := h.gate.Look(ctx, press.Table)
	if err != nil {
		return discord.Reply{}, err
	}
	shown, user := s.screen(t), personOf(request).User
	if _, seated := shown.Player(user); !seated {
		return discord.Reply{}, shown.Refuse(user, sitting.ErrNotSeated)
	}
	return discord.Ask(shown.ComputersForm()), nil
}

// typedNumber is -1 for anything but a number.
func typedNumber(text string) int {
	number, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil {
		return -1
	}
	return number
}
