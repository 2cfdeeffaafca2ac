package lobby

import (
	"context"
	"errors"
	"fmt"

	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/prose"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/shoestore"
	"cardroom/games/blackjack"
)

const shoesListed = 25

// listShoes has what a table leaves out: the whole fingerprint, the rules and the last secret.
func (l *lobby) listShoes(ctx context.Context, request *discord.Request) (discord.Reply, error) {
	db, viewer := l.store.Read(ctx), store.Account{Guild: request.Guild, User: request.User.ID}
	embed := &discord.Embed{Title: "Check a shuffle", Description: "" +
		"A fingerprint is shown before play, and its secret afterwards. Pick a shoe below, or give a bridge board's `secret`, and I rebuild the cards."}
	open, openErr := shoestore.Open(db, viewer, request.Channel)
	for _, shoe := range open {
		text := fmt.Sprintf("Fingerprint `%s`", shoe.Fingerprint)
		if shoe.Rules.Validate() == nil {
			text += "\n" + shoe.Rules.Summary()
		}
		embed.Sections = append(embed.Sections, discord.Section{Title: "In play " + whereabouts(shoe) + ": " + shoeName(shoe), Text: text})
	}
	retired, err := shoestore.Retired(db, viewer, request.Channel, shoesListed)
	menu := discord.Select{ID: verifyPress, Placeholder: "Show a shoe's cards"}
	for i, shoe := range retired {
		name := fmt.Sprintf("Shoe %d: %s, %s", i+1, shoeName(shoe), prose.Count(shoe.Rounds, "round"))
		menu.Choices = append(menu.Choices, discord.Choice{Label: name, Value: shoe.Secret, Description: shoe.Fingerprint})
		if i == 0 {
			embed.Sections = append(embed.Sections, discord.Section{Title: name, Text: fmt.Sprintf(
				"Retired %s. Secret `%s`", discord.Countdown(shoe.RetiredAt.Time()), shoe.Secret)})
		}
	}
	m := discord.Message{Embed: embed}
	if len(retired) == 0 {
		embed.Footer = "No blackjack shoe has been retired here yet."
	} else {
		m.Rows = []discord.Row{menu}
	}
	return discord.Private(m), errors.Join(openErr, err)
}

func whereabouts(shoe shoestore.Shoe) string {
	if shoe.Channel == "" {
		return "at your own table"
	}
	return "here"
}

func shoeName(shoe shoestore.Shoe) string {
	if shoe.Decks == blackjack.Independent {
		return "independent draws"
	}
	return prose.Count(shoe.Decks, "deck")
}
