package blackjacktable_test

import (
	"context"
	"encoding/binary"
	"regexp"
	"slices"
	"strings"
	"testing"

	"cardroom/bot/internal/bottest"
	"cardroom/bot/internal/fakediscord"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/storetest"
	"cardroom/cards"
	"cardroom/games/blackjack"
)

// A rig is the values that a six-deck shoe starts with, T for any ten. A round deals
// a card to each seat, the hole card, a second to each seat, and the up card.
type rig struct {
	values string
	// number is the secret. If it is wrong, the test fails with the right one.
	number uint64
}

var (
	sixteenThenFive   = rig{"T 9 6 T 5", 31572}
	sixteenThenTen    = rig{"T T 6 T T", 6765}
	twentyAgainstTwo  = rig{"T 2 T 4 T 3", 159420}
	twentyEach        = rig{"T T T T T T T T", 6689}
	natural           = rig{"A T T T", 269}
	elevenThenTen     = rig{"5 T 6 T T", 2009}
	eights            = rig{"8 T 8 T T T", 21475}
	aceHidingTen      = rig{"T T T A", 253}
	aceHidingSeven    = rig{"T 7 T A", 89}
	naturalAgainstAce = rig{"A 7 T A", 10668}
	twoSeats          = rig{"T T 9 T 6 T", 13617}   // 20 and 16 against 19
	twoSeatsAndAce    = rig{"T A 7 T T A", 37174}   // 20 and a blackjack against soft 18
	twoSeatsThenEight = rig{"T T 7 T 2 T 8", 41733} // 20 and 12 against 17
)

func numbered(number uint64) (secret cards.Secret) {
	binary.BigEndian.PutUint64(secret[24:], number)
	return secret
}

func (g rig) fits(number uint64) bool {
	order, _ := blackjack.ShoeOrder(6, numbered(number))
	for i, value := range strings.Fields(g.values) {
		if value != min(order[i].Rank(), cards.Ten).Letter() {
			return false
		}
	}
	return true
}

// casino is a room whose ledger must balance when the test ends.
type casino struct {
	*bottest.Room
	// secret is that of the newest rigged shoe.
	secret cards.Secret
}

func open(t *testing.T, rigs ...rig) *casino {
	t.Helper()
	t.Parallel()
	c := prepare(t, fakediscord.Options{NoIdentifyPacing: true})
	for _, g := range rigs {
		c.rig(g)
	}
	return c
}

func prepare(t *testing.T, options fakediscord.Options) *casino {
	t.Helper()
	c := &casino{Room: bottest.Prepare(t, options)}
	c.Start()
	t.Cleanup(func() {
		c.stopped(func(db *store.Store) { c.Must(storetest.CheckLedger(db.Read(context.Background()))) })
	})
	return c
}

func (c *casino) rig(g rig) {
	c.Helper()
	number := g.number
	for !g.fits(number) {
		number++
	}
	if number != g.number {
		c.Fatalf("the rig is rig{%q, %d}", g.values, number)
	}
	c.secret = numbered(number)
	c.Secrets.Queue(c.secret)
}

// stopped stops the bot and lends its database.
func (c *casino) stopped(use func(*store.Store)) {
	c.Helper()
	c.Stop()
	db, err := store.Open(context.Background(), c.Config.DatabaseURL)
	c.Must(err)
	defer db.Close()
	use(db)
}

type (
	user    = *fakediscord.User
	message = *fakediscord.Message
)

func (c *casino) blackjack(u user, bet ...int) message {
	c.Helper()
	args := fakediscord.Args{}
	for _, chips := range bet {
		args["bet"] = chips
	}
	return c.Run(u, "/blackjack", args)
}

func (c *casino) set(args fakediscord.Args) {
	c.Helper()
	c.Tells(c.Run(c.Ann, "/cardroom-settings", args), "saved")
}

// dealsAPush is for independent draws that start with four tens.
func dealsAPush(secret cards.Secret) bool {
	order, _ := blackjack.ShoeOrder(blackjack.Independent, secret)
	return blackjack.Hand(order[:4]).Count() == 40
}

// gather seats everyone in order, and deals them the first round of the next rigged
// shoe. It gets there by way of one round of independent draws.
func (c *casino) gather(g rig, users ...user) message {
	c.Helper()
	c.set(fakediscord.Args{"decks": "independent"})
	c.Secrets.Choose(dealsAPush)
	m := c.blackjack(users[0])
	c.set(fakediscord.Args{"reset": true})
	c.rig(g)
	for _, u := range users[1:] {
		m = c.Press(u, m, "Join")
	}
	if len(users) == 1 {
		return c.Press(users[0], c.Press(users[0], c.Press(users[0], m, "Stick"), "Add computer"), "Deal again")
	}
	return c.Press(users[0], c.Press(users[0], m, "Stick"), "Place bet")
}

// finish sticks and declines for a lone player until the round is over.
func (c *casino) finish(u user, m message) message {
	c.Helper()
	for _, button := range []string{"Decline", "Stick"} {
		if m.Offers(button) {
			m = c.Press(u, m, button)
		}
	}
	return m
}

// has checks a user's balance, as their stats give it.
func (c *casino) has(u user, chips string) {
	c.Helper()
	c.Tells(c.Run(u, "/cardroom stats", nil), "**"+chips+" chips**")
}

// offers checks the enabled buttons, apart from those for seats.
func (c *casino) offers(m message, want string) {
	c.Helper()
	var labels []string
	for _, row := range m.Components {
		for _, button := range row.Components {
			if !button.Disabled && !slices.Contains([]string{"Join", "Leave", "Add computer"}, button.Label) {
				labels = append(labels, button.Label)
			}
		}
	}
	if got := strings.Join(labels, ", "); got != want {
		c.Fatalf("offered %s; want %s, in:\n%s", got, want, m.Content)
	}
}

func (c *casino) find(m message, pattern string) string {
	c.Helper()
	match := regexp.MustCompile(pattern).FindStringSubmatch(m.Text())
	if match == nil {
		c.Fatalf("want %s in:\n%s", pattern, m.Text())
	}
	return match[1]
}

// card is how the table writes the rigged shoe's nth card, from 1.
func (c *casino) card(n int) string {
	order, _ := blackjack.ShoeOrder(6, c.secret)
	return "`" + order[n-1].Rank().Short() + order[n-1].Suit().Symbol() + "\ufe0e`"
}
