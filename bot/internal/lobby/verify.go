package lobby

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/serverstore"
	"cardroom/bot/internal/store/shoestore"
	"cardroom/cards"
	"cardroom/games/bridge"
)

const verifyPress = "verify"

func (l *lobby) verifyCommand() discord.Command {
	return discord.Command{
		Name: "verify", Description: "Rebuild a shuffle from its secret, or list recent shoes", Handle: l.verify,
		Options: []discord.Option{
			{Type: discord.TextOption, Name: "secret", Description: "The 64 digits shown after play", MaxLength: 200},
			{Type: discord.TextOption, Name: "game", Description: "What it shuffled (I know this server's recent shoes)",
				Choices: []discord.Choice{{Label: "Blackjack", Value: "blackjack"}, {Label: "Bridge", Value: "bridge"}}},
			{Type: discord.TextOption, Name: "decks", Description: "Decks in the blackjack shoe", Choices: deckChoices()},
		},
	}
}

func (l *lobby) verify(ctx context.Context, request *discord.Request) (discord.Reply, error) {
	if request.Text("secret") == "" {
		return l.listShoes(ctx, request)
	}
	return l.rebuild(ctx, request, request.Text("secret"))
}

// verifyChoice takes a pick from the list of retired shoes, or turns a shoe's page.
func (l *lobby) verifyChoice(ctx context.Context, request *discord.Request) (discord.Reply, error) {
	var typed string
	var decks, page int
	if _, err := fmt.Sscan(strings.ReplaceAll(strings.TrimPrefix(string(request.CustomID), verifyPress), ":", " "), &typed, &decks, &page); err != nil {
		return l.rebuild(ctx, request, request.Choice)
	}
	secret, err := cards.ParseSecret(typed)
	if err != nil {
		return discord.Reply{}, discord.Refuse(err)
	}
	shoe, err := shoestore.Read(l.store.Read(ctx), request.Guild, secret.Fingerprint().String())
	if errors.Is(err, store.ErrNotFound) || err == nil && shoe.Decks != decks {
		shoe = shoestore.Shoe{Decks: decks}
	} else if err != nil {
		return discord.Reply{}, err
	}
	pages, err := rebuildShoe(secret, shoe)
	if err != nil {
		return discord.Reply{}, discord.Refuse(err)
	}
	return discord.Update(pages.message(page)), nil
}

func (l *lobby) rebuild(ctx context.Context, request *discord.Request, typed string) (discord.Reply, error) {
	secret, err := cards.ParseSecret(typed)
	if err != nil {
		return discord.Reply{}, discord.Refusal("A secret is 64 digits and letters from a to f. Copy all of it, or run `/cardroom verify` alone to pick a shoe.")
	}
	db := l.store.Read(ctx)
	if _, err := shoestore.Read(db, request.Guild, secret.Reveal()); err == nil {
		return discord.Reply{}, discord.Refusal("That is a shoe's fingerprint. Its secret is shown once the shoe is retired: `/cardroom verify` alone lists those.")
	}
	shoe, err := shoestore.Read(db, request.Guild, secret.Fingerprint().String())
	known := err == nil
	if !known && !errors.Is(err, store.ErrNotFound) {
		return discord.Reply{}, err
	}
	game, decks := request.Text("game"), request.Text("decks")
	switch {
	case game == "bridge":
		return verified(secret, dealText(secret)), nil
	case decks != "":
		chosen, err := parseDecks(decks)
		if err != nil {
			return discord.Reply{}, err
		}
		if !known || chosen != shoe.Decks {
			shoe = shoestore.Shoe{Decks: chosen}
		}
	case !known && game == "":
		return verified(secret, "It is none of the recent blackjack shoes here; for an older one, give `decks`.\n"+dealText(secret)), nil
	case !known:
		rules, err := serverstore.BlackjackRules(db, request.Guild)
		if err != nil {
			return discord.Reply{}, err
		}
		shoe.Decks = rules.Decks
	}
	pages, err := rebuildShoe(secret, shoe)
	if err != nil {
		return discord.Reply{}, discord.Refuse(err)
	}
	return discord.Private(pages.message(0)), nil
}

func verified(secret cards.Secret, text string) discord.Reply {
	return discord.Private(discord.Message{Embed: &discord.Embed{
		Title:       "The shuffle behind that secret",
		Description: fmt.Sprintf("Its fingerprint is `%v`. Compare that with the one shown before play.\n%s", secret.Fingerprint(), text),
		Footer:      "To check without trusting this bot, run \"cardroom verify --game bridge\" on your own computer.",
	}})
}

func dealText(secret cards.Secret) string {
	deal := bridge.FairDeal(secret)
	var text strings.Builder
	for _, seat := range bridge.Seats() {
		holdings := map[cards.Suit]string{}
		for _, card := range deal[seat].Cards() {
			holdings[card.Suit()] += card.Rank().Letter()
		}
		fmt.Fprintf(&text, "%-5v", seat)
		for _, suit := range cards.Suits() {
			text.WriteString(" " + suit.Symbol() + cmp.Or(holdings[suit], "-"))
		}
		text.WriteByte('\n')
	}
	return "As a bridge deal:\n```\n" + text.String() + "```"
}
