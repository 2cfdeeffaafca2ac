// Package agreements is /bridge card: the convention card that a player's robot partner plays.
package agreements

import (
	"context"
	"strings"

	"cardroom/bot/internal/ambient"
	"cardroom/bot/internal/bridgetable/screen"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/memberstore"
	"cardroom/bot/internal/table/customid"
	"cardroom/games/bridge"
	"cardroom/games/bridge/convention"
	"cardroom/games/bridge/sitting"
)

// AtTable is the cards that a table's people have saved.
func AtTable(db store.Reader, seats sitting.Seats) (map[bridge.Seat]convention.Card, error) {
	cards := map[bridge.Seat]convention.Card{}
	for _, seat := range seats.Where(sitting.Holder.IsPerson) {
		card, found, err := saved(db, ids.User(seats[seat].Player))
		if err != nil {
			return nil, err
		}
		if found {
			cards[seat] = card
		}
	}
	return cards, nil
}

func saved(db store.Reader, user ids.User) (card convention.Card, found bool, err error) {
	text, err := memberstore.ConventionCard(db, user)
	if text != "" {
		card, err = convention.ParseCard(text)
	}
	return card, text != "", err
}

// Editor shows people their card, and changes it.
type Editor struct {
	DB    *store.Store
	Clock ambient.Clock
}

// Command is the subcommand of /bridge.
func (e Editor) Command() discord.Command {
	var systems []discord.Choice
	for _, system := range convention.Systems() {
		systems = append(systems, discord.Choice{Label: system.Name(), Value: system.String()})
	}
	return discord.Command{
		Name: "card", Description: "Choose the system and conventions that your robot partner plays", InDMs: true,
		Options: []discord.Option{{Type: discord.TextOption, Name: "system", Description: "Start from this system's usual card", Choices: systems}},
		Handle: func(ctx context.Context, request *discord.Request) (discord.Reply, error) {
			var change customid.Move
			if system := request.Text("system"); system != "" {
				change = screen.UseSystem.With(system)
			}
			m, err := e.edit(ctx, request.User.ID, change)
			return discord.Private(m), err
		},
	}
}

// Press answers the selects of [screen.CardRoute].
func (e Editor) Press(ctx context.Context, request *discord.Request) (discord.Reply, error) {
	verb := customid.Move(strings.TrimPrefix(string(request.CustomID), screen.CardRoute+":"))
	m, err := e.edit(ctx, request.User.ID, verb.With(request.Choice))
	return discord.Update(m), err
}

func (e Editor) edit(ctx context.Context, user ids.User, change customid.Move) (discord.Message, error) {
	var card convention.Card
	err := e.DB.Write(ctx, func(tx store.Tx) (err error) {
		if card, _, err = saved(tx.Reader, user); err != nil || change == "" {
			return err
		}
		if card, err = changed(card, change); err != nil {
			return discord.Refuse(err)
		}
		return memberstore.SaveConventionCard(tx, user, card.String(), store.At(e.Clock.Now()))
	})
	return screen.ConventionCard(card), err
}

func changed(card convention.Card, change customid.Move) (convention.Card, error) {
	verb, argument := change.Split()
	if verb == screen.UseSystem {
		system, err := convention.ParseSystem(argument)
		return system.Card(), err
	}
	s, err := convention.ParseSwitch(argument)
	if verb == screen.AddConvention {
		return card.With(s), err
	}
	return card.Without(s), err
}
