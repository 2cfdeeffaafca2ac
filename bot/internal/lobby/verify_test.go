package lobby_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"cardroom/bot/internal/bottest"
	"cardroom/bot/internal/fakediscord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/shoestore"
	"cardroom/cards"
	"cardroom/games/blackjack"
	"cardroom/games/bridge"
)

var someSecret = cards.Secret{1, 2, 3}

// wantCards reads the cards back out of the pages of a numbered listing.
func wantCards(r *bottest.Room, m *fakediscord.Message, want cards.Deck) {
	r.Helper()
	var got cards.Deck
	text := m.Text()
	for m.Offers("Later") {
		m = r.Press(r.Bob, m, "Later")
		text += "\n" + m.Text()
	}
	for _, line := range regexp.MustCompile(`(?m)^ *(\d+): (.*)$`).FindAllStringSubmatch(text, -1) {
		list, err := cards.ParseList(line[2])
		if err != nil || line[1] != fmt.Sprint(len(got)+1) {
			r.Fatalf("bad line %q: %v", line[0], err)
		}
		got = append(got, list...)
	}
	if got.String() != want.String() {
		r.Errorf("listed %v\nwant   %v", got, want)
	}
}

func TestVerifyRebuildsAnyShuffle(t *testing.T) {
	t.Parallel()
	r := bottest.Open(t)
	verify := func(args fakediscord.Args) *fakediscord.Message {
		args["secret"] = " `" + strings.ToUpper(someSecret.Reveal()) + "` "
		m := r.Run(r.Bob, "/cardroom verify", args)
		r.Tells(m, someSecret.Fingerprint().String())
		return m
	}
	order := func(decks int) cards.Deck {
		deck, err := blackjack.ShoeOrder(decks, someSecret)
		r.Must(err)
		return deck
	}
	wantCards(r, verify(fakediscord.Args{"decks": "8"}), order(8))
	wantCards(r, verify(fakediscord.Args{"game": "blackjack"}), order(6))
	wantCards(r, verify(fakediscord.Args{"decks": "independent"}), order(blackjack.Independent)[:150])

	r.Says(verify(fakediscord.Args{}), "none of the recent blackjack shoes here", "As a bridge deal")
	hands := regexp.MustCompile(`♠(\S+) ♥(\S+) ♦(\S+) ♣(\S+)`).FindAllStringSubmatch(verify(fakediscord.Args{"game": "bridge"}).Text(), -1)
	pbn := "N:"
	for _, hand := range hands {
		pbn += strings.ReplaceAll(strings.Join(hand[1:], "."), "-", "") + " "
	}
	if deal, err := bridge.ParseDeal(pbn); deal != bridge.FairDeal(someSecret) {
		t.Errorf("the deal shown is %s: %v", pbn, err)
	}
}

func TestVerifyKnowsAShoeThatRanOut(t *testing.T) {
	t.Parallel()
	r := bottest.Prepare(t, fakediscord.Options{NoIdentifyPacing: true})
	db, err := store.Open(t.Context(), r.Config.DatabaseURL)
	r.Must(err)
	r.Must(db.Write(t.Context(), func(tx store.Tx) error {
		return shoestore.Save(tx, shoestore.Shoe{
			Guild: ids.Guild(r.Guild.ID), Channel: ids.Channel(r.Channel.ID), Decks: 1, Rounds: 2, ReshuffleAt: 30, RetiredAt: 1,
			Fingerprint: someSecret.Fingerprint().String(), Secret: someSecret.Reveal(),
		})
	}))
	r.Must(db.Close())
	r.Start()
	shoe, _ := blackjack.ShoeOrder(1, someSecret)
	discards, _ := blackjack.ReshuffleOrder(1, someSecret, 29)
	wantCards(r, r.Run(r.Bob, "/cardroom verify", fakediscord.Args{"secret": someSecret.Reveal()}), append(shoe, discards...))
}

func TestVerifyWithoutAUsableSecretSaysWhatToDo(t *testing.T) {
	t.Parallel()
	r := bottest.Open(t)
	r.Tells(r.Run(r.Bob, "/cardroom verify", nil), "No blackjack shoe has been retired")
	r.Tells(r.Run(r.Bob, "/cardroom verify", fakediscord.Args{"secret": "@everyone"}), "A secret is 64 digits")
}
