package bot_test

import (
	"flag"
	"os"
	"path/filepath"
	"testing"
	"time"

	"cardroom/bot"
	"cardroom/bot/internal/bottest"
	"cardroom/bot/internal/fakediscord"
	"cardroom/bot/internal/prose"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/storetest"
	"cardroom/cards"
	"cardroom/games/blackjack"
)

// testdata holds a database from each release that changed the schema or a record's
// format. Every later version must play on from all of them, so none is ever
// rewritten. To add one:
//
//	go test ./bot -run TestWriteFixture -fixture v3
var newFixture = flag.String("fixture", "", "write testdata/NAME.sqlite")

func TestWriteFixture(t *testing.T) {
	if *newFixture == "" {
		t.Skip("writes a fixture only when given -fixture NAME")
	}
	r := prepare(t)
	r.Config.DatabaseURL = storetest.SQLite(t)
	r.Start()
	r.Secrets.Choose(func(secret cards.Secret) bool {
		order, _ := blackjack.ShoeOrder(6, secret)
		count := func(a, b int) int { return blackjack.Hand{order[a], order[b]}.Count() }
		tens := func(a, b int) bool { return blackjack.Hand{order[a]}.Count() == 10 && count(a, b) == 20 }
		return count(0, 2) == 16 && tens(1, 3) && count(4, 6) == 20 && count(5, 7) == 17 && order[7].Rank() != cards.Ace
	})
	r.Says(r.Press(r.Eve, r.Press(r.Eve, r.Run(r.Eve, "/blackjack", fakediscord.Args{"bet": 50}), "Stick"), "Deal again"), "20")
	beginSinceV2(r)
	dealSeed123(r)
	r.Press(r.Ann, r.DM(r.Ann), "Pass")
	r.Press(r.Bob, r.DM(r.Bob), "Pass")
	r.Settle()
	r.Stop()
	r.Must(os.MkdirAll("testdata", 0o750))
	r.Must(bot.Backup(t.Context(), r.Config, filepath.Join("testdata", *newFixture+".sqlite")))
}

func TestEveryReleasesDatabasePlaysOn(t *testing.T) {
	fixtures, _ := filepath.Glob("testdata/*.sqlite")
	if len(fixtures) == 0 {
		t.Fatal("testdata has no database")
	}
	for _, fixture := range fixtures {
		t.Run(filepath.Base(fixture), func(t *testing.T) {
			r := prepare(t)
			r.Config.DatabaseURL = storetest.SQLite(t)
			content, err := os.ReadFile(fixture)
			r.Must(err)
			r.Must(os.WriteFile(r.Config.DatabaseURL, content, 0o600))
			db := r.Database()
			defer db.Close()
			var written store.Instant
			r.Must(db.QueryRow(`SELECT MAX(updated_at) FROM tables`).Scan(&written))
			r.Clock.Jump(time.Until(written.Time()) + time.Hour)
			r.Start()

			r.Says(r.Press(r.Eve, r.Run(r.Eve, "/blackjack", nil), "Stick"), "Won 50")
			r.Tells(r.Run(r.Eve, "/cardroom stats", nil), "**1,000 chips**", "in 2 rounds")
			r.Run(r.Cat, "/bridge deal", nil)
			south, west := r.Press(r.Cat, r.Table(), "My hand"), r.Press(r.Dan, r.Table(), "My hand")
			r.Tells(south, "7 points")
			r.Tells(west, "12 points")
			r.Press(r.Cat, south, "Pass")
			r.Press(r.Dan, r.Current(west), "Pass")
			r.Says(r.Table(), "assed out")
			if filepath.Base(fixture) != "v1.sqlite" {
				playOnSinceV2(r)
			}
			r.Stop()
			r.Must(storetest.CheckLedger(storetest.Open(t, r.Config.DatabaseURL).Read(t.Context())))
		})
	}
}

// beginSinceV2 leaves something unfinished in each kind of record that the first release lacked.
func beginSinceV2(r *bottest.Room) {
	r.Run(r.Eve, "/bridge card", fakediscord.Args{"system": "2/1"})
	r.Press(r.Dan, r.Press(r.Dan, r.Run(r.Dan, "/bridge learn", nil), "Start"), prose.TextSuits("9♠"))
	r.Challenge(r.Cat)
	r.Run(r.Ann, "/bridge poll", fakediscord.Args{"hand": "AK5.AQ764.A96.54"})
	poll, err := r.Bob.WaitToSee(r.Context(), r.Channel, func(m *fakediscord.Message) bool { return m.Offers("Pass") })
	r.Must(err)
	r.Pass(time.Minute)
	r.Press(r.Bob, poll, "Pass")
	r.Run(r.Ann, "/bridge event", fakediscord.Args{"format": "pairs"})
	entries := r.Table()
	for _, player := range []*fakediscord.User{r.Bob, r.Cat, r.Dan} {
		r.Press(player, entries, "Join")
	}
	r.Run(r.Eve, "/bridge daily", nil)
}

func playOnSinceV2(r *bottest.Room) {
	r.Tells(r.Run(r.Eve, "/bridge card", nil), "Drury")
	r.Tells(r.Run(r.Eve, "/bridge daily", nil), "Daily board 1 of 4")
	r.Tells(r.Run(r.Dan, "/bridge learn", nil), "2 of ")
	r.FinishChallenge(r.Cat, r.Challenge(r.Cat), "Stick")
	r.Tells(r.Run(r.Bob, "/cardroom privacy", nil), "0 posted and 1 answered")
	r.Run(r.Ann, "/bridge event", nil)
	entries := r.Table()
	r.Says(entries, "bob", "cat", "dan")
	r.Press(r.Eve, entries, "Join")
	r.Press(r.Ann, entries, "Start")
	r.Says(r.Table(), "Round 1")
}
