package blackjacktable_test

import (
	"errors"
	"log/slog"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"cardroom/bot/internal/ambient"
	"cardroom/bot/internal/blackjacktable"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/fakediscord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/retention"
	"cardroom/bot/internal/store/storetest"
	"cardroom/bot/internal/table"
)

func TestABetOutOfRangeIsRefusedWithTheRangeAndOpensNoTable(t *testing.T) {
	c := open(t)
	for _, bet := range []int{9, 501, 0, -10, 1 << 52} {
		c.Tells(c.blackjack(c.Ann, bet), "from 10 to 500")
	}
	c.Omits(c.Run(c.Ann, "/cardroom verify", nil), "In play")
}

func TestChangeBetAndTheLastBetIsRemembered(t *testing.T) {
	c := open(t, twentyEach)
	m := c.Press(c.Ann, c.blackjack(c.Ann), "Stick")
	for _, typed := range []string{"lots", "12.5", "2,5", "600", "99999999999999999999"} {
		c.Tells(c.Fill(c.Ann, m, "Change bet", typed), "whole number of chips from 10 to 500")
	}
	m = c.Fill(c.Ann, m, "Change bet", " 25 Chips")
	c.Says(m, "Round 1 ", "to bet 25")
	m = c.Press(c.Ann, m, "Deal again")
	c.Says(m, "bet 25 · 975 chips")
	c.Press(c.Ann, m, "Leave")
	c.rig(twentyEach)
	c.Says(c.blackjack(c.Ann), "bet 25 · 975 chips")
}

func TestWhatAPlayerCannotAffordIsNeitherOfferedNorTaken(t *testing.T) {
	c := open(t, eights, aceHidingSeven)
	first := c.blackjack(c.Ann, 500)
	c.offers(first, "Hit, Stick, Double, Split, Hint, Surrender")
	c.Channel = c.Guild.AddChannel("second")
	second := c.blackjack(c.Ann, 495)
	c.offers(second, "Decline, Hint")
	c.offers(c.Press(c.Ann, second, "Decline"), "Hint, Surrender, Hit, Stick")
	c.offersSoon(first, "Hit, Stick, Hint, Surrender")
	c.Tells(c.Press(c.Ann, first, "Split"), "takes 500 more chips, and you have 5")
	c.Channel = c.Guild.AddChannel("third")
	c.Tells(c.blackjack(c.Ann), "5 chips free and 995 at stake")
}

func TestABetAboveTheBalanceIsRefusedAndTheBrokeAreToppedUp(t *testing.T) {
	c := open(t, sixteenThenTen, sixteenThenTen)
	c.set(fakediscord.Args{"max-bet": 2000})
	m := c.Press(c.Ann, c.blackjack(c.Ann, 700), "Hit")
	c.Says(m, "to bet 300")
	c.Tells(c.blackjack(c.Ann, 301), "You have 300 chips, so you can bet from 10 to 300")
	c.Press(c.Ann, m, "Leave")
	c.Says(c.Press(c.Ann, c.blackjack(c.Ann, 295), "Hit"), "had 5, under the minimum bet, and is topped up to 1,000", "1,000 chips")
	c.Tells(c.Run(c.Ann, "/cardroom stats", nil), "**1,000 chips**", "1,000 at the start, and 995 in top-ups", "**-995**")
	c.Says(c.Run(c.Ann, "/cardroom leaderboard", nil), "ann · **-995** in 2 rounds")
}

func TestABetWhoseChipsWentElsewhereSitsOut(t *testing.T) {
	c := open(t, sixteenThenFive, twentyEach)
	c.set(fakediscord.Args{"max-bet": 1000})
	m := c.Press(c.Bob, c.blackjack(c.Ann), "Join")
	first := c.Channel
	c.Channel = c.Guild.AddChannel("second")
	c.blackjack(c.Bob, 1000)
	c.Channel = first
	c.Press(c.Ann, m, "Stick")
	c.Pass(20 * time.Second)
	c.Says(c.Table(), "Round 1 ", "bob sits out: their chips are at stake at another table", "Place bet")
}

// erase does what the privacy command does.
func (c *casino) erase(u user) {
	c.Helper()
	c.Settle()
	c.stopped(func(db *store.Store) {
		host, err := url.Parse(c.Discord.URL())
		c.Must(err)
		client := discord.NewClient(c.Discord.Token(), host, c.Clock)
		defer client.Close()
		_, err = client.Introduce(c.Context())
		c.Must(err)
		house := table.NewHouse(db, client, ambient.World{Clock: c.Clock, Secrets: c.Secrets}, slog.New(slog.NewTextHandler(c.Log, nil)))
		defer house.Close()
		blackjacktable.Open(house, db, c.Clock, slog.Default())
		c.Must(house.Forget(c.Context(), ids.User(u.ID)))
		c.Must(retention.Erase(c.Context(), db, ids.User(u.ID), c.Clock.Now()))
		if tables, err := db.Read(c.Context()).TablesNaming(ids.User(u.ID)); len(tables) > 0 || err != nil {
			c.Errorf("tables that still name the user: %v, %v", tables, err)
		}
	})
	c.Start()
}

func TestErasureSticksSettlesAndWipesNoLoss(t *testing.T) {
	c := open(t, sixteenThenFive, twentyEach)
	m := c.blackjack(c.Ann, 200)
	c.erase(c.Ann)
	m = c.Current(m)
	c.Says(m, "A former player", "**Lost 200**", "This table has closed")
	c.Omits(m, "ann")
	c.Omits(c.Run(c.Bob, "/cardroom leaderboard", nil), "ann")
	c.Says(c.Press(c.Ann, c.blackjack(c.Ann), "Stick"), "1,000 chips")
	c.Says(c.Run(c.Bob, "/cardroom leaderboard", nil), "ann · **-200** in 1 round")
	c.Tells(c.Run(c.Ann, "/cardroom stats", nil), "-200 from before your erasure")
	c.Omits(c.Run(c.Bob, "/cardroom stats", fakediscord.Args{"player": c.Ann}), "erasure", "200")
}

func TestErasureTakesNobodyElsesTurnAndTheTableShowsWhatWasPaid(t *testing.T) {
	c := open(t)
	c.Press(c.Ann, c.gather(twoSeats, c.Ann, c.Bob), "Stick")
	c.erase(c.Ann)
	m := c.Table()
	c.Says(m, "a card face down", "▸ `2` **bob:**")
	c.Says(c.Press(c.Bob, m, "Stick"), "**20** · **Lost 10** · forfeited", "**16** · **Lost 10**")
}

// Three people press whatever they see in two channels at once,
// with stakes high enough to go broke.
func TestTheLedgerBalancesAfterRandomPlayInTwoChannels(t *testing.T) {
	t.Parallel()
	c := prepare(t, fakediscord.Options{NoIdentifyPacing: true, NoRateLimits: true, DiscardFiles: true})
	c.Guild.Revoke(c.Discord.Bot(), fakediscord.AttachFiles)
	c.set(fakediscord.Args{"decks": "1", "min-bet": 100, "max-bet": 1000})
	channels := []*fakediscord.Channel{c.Channel, c.Guild.AddChannel("second")}
	for wave := range uint64(8) {
		var playing sync.WaitGroup
		for i, u := range []user{c.Ann, c.Bob, c.Cat} {
			for j, channel := range channels {
				random := rand.New(rand.NewPCG(wave, uint64(2*i+j)))
				playing.Go(func() {
					for range 12 {
						if _, err := actAtRandom(u, channel, random).Wait(t.Context()); err != nil && !errors.Is(err, fakediscord.ErrImpossible) {
							t.Error(err)
						}
					}
				})
			}
		}
		playing.Wait()
		c.Pass(25 * time.Second)
		if wave%4 == 3 {
			c.stopped(func(db *store.Store) { c.Must(storetest.CheckLedger(db.Read(t.Context()))) })
			c.Start()
		}
	}
	for range 20 {
		c.Pass(time.Hour)
	}
	db := c.Database()
	defer db.Close()
	var stakes, rounds int
	c.Must(db.QueryRow(`SELECT (SELECT COUNT(*) FROM stakes), (SELECT SUM(rounds) FROM blackjack_results)`).Scan(&stakes, &rounds))
	if t.Logf("%d rounds", rounds); stakes != 0 || rounds < 10 {
		t.Errorf("%d stakes are outstanding after %d rounds", stakes, rounds)
	}
}

func actAtRandom(u user, channel *fakediscord.Channel, random *rand.Rand) *fakediscord.Interaction {
	tables := slices.DeleteFunc(u.Sees(channel), func(m message) bool { return len(m.Controls()) == 0 })
	if len(tables) == 0 || random.IntN(12) == 0 {
		return u.Run(channel, "/blackjack", fakediscord.Args{"bet": 100 + 5*random.IntN(100)})
	}
	m := tables[random.IntN(len(tables))]
	buttons := slices.DeleteFunc(m.Controls(), func(button fakediscord.Component) bool {
		rare := button.Label == "Leave" || button.Label == "Join" || button.Label == "Add computer"
		return button.Disabled || button.Label == "Change bet" || button.Label == "Computers…" || rare && random.IntN(5) > 0
	})
	if len(buttons) == 0 {
		return u.Press(m, "Join")
	}
	return u.Press(m, buttons[random.IntN(len(buttons))].Label)
}

func TestANewMinimumNeverRaisesABetThatIsPlaced(t *testing.T) {
	c := open(t)
	c.set(fakediscord.Args{"decks": "independent"})
	c.Secrets.Choose(dealsAPush)
	m := c.Press(c.Bob, c.blackjack(c.Ann), "Join")
	c.set(fakediscord.Args{"min-bet": 500})
	c.Says(c.Press(c.Ann, m, "Stick"), c.Ann.Mention()+" (500) and "+c.Bob.Mention()+" (500): press **Place bet**")
	c.Pass(time.Minute)
	c.Says(c.Table(), "Round 1 ")
	c.has(c.Bob, "1,000")
}

// offersSoon is offers for a table that is redrawn in the background.
func (c *casino) offersSoon(m message, want string) {
	c.Helper()
	c.Eventually("the table to be redrawn", func() bool { return c.Discord.Message(m.ID).Version > m.Version })
	c.offers(c.Current(m), want)
}

func TestChipsFreedAtAnotherTableBringTheButton(t *testing.T) {
	c := open(t, twentyEach, elevenThenTen)
	first := c.blackjack(c.Ann, 500)
	c.Channel = c.Guild.AddChannel("second")
	second := c.blackjack(c.Ann, 400)
	c.offers(second, "Hit, Stick, Hint, Surrender")
	second = c.Press(c.Ann, second, "Hint")
	if strings.Contains(second.Content, "Double") {
		t.Errorf("a move without a button is hinted:\n%s", second.Content)
	}
	c.Press(c.Ann, first, "Stick")
	c.offersSoon(second, "Hit, Stick, Double, Hint, Surrender")
	c.Says(c.Press(c.Ann, c.Current(second), "Hint"), "Hint: **Double**")
}

func TestErasureForfeitsNoHandWhenTheOthersHaveNothingToPlay(t *testing.T) {
	c := open(t)
	c.Press(c.Bob, c.Press(c.Ann, c.gather(twoSeatsAndAce, c.Ann, c.Bob), "Decline"), "Decline")
	c.erase(c.Ann)
	c.Press(c.Ann, c.Table(), "Join")
	c.Tells(c.Run(c.Ann, "/cardroom stats", nil), "Net winnings **0** in 0 rounds")
}
