package lobby

import (
	"fmt"
	"slices"
	"strings"

	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/prose"
	"cardroom/bot/internal/store/shoestore"
	"cardroom/cards"
	"cardroom/games/blackjack"
	"cardroom/games/blackjack/sitting"
)

const (
	// drawsShown is more independent draws than a round needs in practice.
	drawsShown = 150
	// A page of so many lines and cards fits a phone, which shows a long message from its end.
	pageLines = 12
	lineCards = 8
)

// shoePages is a shoe rebuilt from its secret: who got each card, round by round, where
// that is known, and then every card in order.
type shoePages struct {
	secret        cards.Secret
	decks         int
	rounds, order []string
}

func rebuildShoe(secret cards.Secret, shoe shoestore.Shoe) (p shoePages, err error) {
	p = shoePages{secret: secret, decks: shoe.Decks}
	order, err := blackjack.ShoeOrder(shoe.Decks, secret)
	if err != nil {
		return p, err
	}
	heading := fmt.Sprintf("The shoe of %s, in the order dealt:", prose.Count(shoe.Decks, "deck"))
	if shoe.Decks == blackjack.Independent {
		p.addOrder(fmt.Sprintf("The first %d independent draws:", drawsShown), order[:drawsShown], 1)
	} else {
		p.addOrder(heading, order, 1)
	}
	if shoe.ReshuffleAt > 0 {
		discards, err := blackjack.ReshuffleOrder(shoe.Decks, secret, shoe.ReshuffleAt-1)
		if err != nil {
			return p, err
		}
		p.addOrder("It ran out in its last round, which went on with the shuffled discards:", discards, len(order)+1)
		order = append(order, discards...)
	}
	views, err := sitting.RetiredShoe{Rules: shoe.Rules, Secret: secret, Rounds: shoe.Play}.Views()
	p.addRounds(views, order, shoe.FirstRound)
	return p, err
}

func (p *shoePages) addOrder(heading string, order cards.Deck, number int) {
	for page := range slices.Chunk(order, pageLines*lineCards) {
		p.order = append(p.order, heading+"\n"+prose.CodeBlock(numbered(page, number)))
		number += len(page)
	}
}

// addRounds keeps each round on one page.
func (p *shoePages) addRounds(views []blackjack.View, order cards.Deck, number int64) {
	var pages [][]string
	for i, view := range views {
		lines := roundLines(view, order, number+int64(i))
		if last := len(pages) - 1; last >= 0 && len(pages[last])+len(lines) <= pageLines {
			pages[last] = append(pages[last], lines...)
		} else {
			pages = append(pages, lines)
		}
	}
	for _, page := range pages {
		p.rounds = append(p.rounds, "Each round's cards from the shoe, and who got them:\n"+prose.CodeBlock(page))
	}
}

func roundLines(view blackjack.View, order cards.Deck, number int64) []string {
	dealt, hands := len(view.Dealer), []string(nil)
	for _, seat := range view.Seats {
		for _, hand := range seat.Hands {
			dealt += len(hand.Cards)
			hands = append(hands, fmt.Sprintf("  Seat %d %s", seat.Seat, letters(hand.Cards)))
		}
	}
	return slices.Concat([]string{fmt.Sprintf("Round %d", number)}, numbered(order[view.FirstCard-1:][:dealt], view.FirstCard),
		hands, []string{"  Dealer " + letters(view.Dealer)})
}

// numbered lists cards in lines, each after the number of its first.
func numbered(deck cards.Deck, number int) (lines []string) {
	for line := range slices.Chunk(deck, lineCards) {
		lines = append(lines, fmt.Sprintf("%3d: %s", number, letters(line)))
		number += len(line)
	}
	return lines
}

func letters(list []cards.Card) string {
	words := make([]string, len(list))
	for i, card := range list {
		words[i] = card.Rank().Letter() + card.Suit().Symbol()
	}
	return strings.Join(words, " ")
}

// message shows one page, counted from 0.
func (p shoePages) message(page int) discord.Message {
	pages := slices.Concat(p.rounds, p.order)
	page = min(max(page, 0), len(pages)-1)
	// The last part of an id only tells two buttons to one page apart.
	to := func(label string, other int) discord.Button {
		return discord.Button{
			Label: label, Disabled: other < 0 || other >= len(pages),
			ID: discord.CustomID(fmt.Sprintf("%s:%s:%d:%d:%.1s", verifyPress, p.secret.Reveal(), p.decks, other, label)),
		}
	}
	buttons := discord.Buttons{to("Earlier", page-1), to("Later", page+1)}
	if page < len(p.rounds) {
		buttons = append(buttons, to("All cards", len(p.rounds)))
	} else if len(p.rounds) > 0 {
		buttons = append(buttons, to("Rounds", 0))
	}
	return discord.Message{Rows: []discord.Row{buttons}, Embed: &discord.Embed{
		Description: fmt.Sprintf("Secret `%s`\nFingerprint `%v`\n%s", p.secret.Reveal(), p.secret.Fingerprint(), pages[page]),
		Footer:      fmt.Sprintf("Page %d of %d · T is a ten", page+1, len(pages)),
	}}
}
