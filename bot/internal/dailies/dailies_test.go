package dailies_test

import (
	"net/http"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"cardroom/bot/internal/bottest"
	"cardroom/bot/internal/fakediscord"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/dailystore"
	"cardroom/bot/internal/store/storetest"
)

func openAtNoon(t *testing.T) *bottest.Room {
	t.Parallel()
	r := bottest.Prepare(t, fakediscord.Options{NoIdentifyPacing: true})
	r.JumpTo(12 * time.Hour)
	r.Start()
	return r
}

var card = regexp.MustCompile(`[♠♥♦♣]|Hit|Stick|Double`)

func TestAResultIsSharedOnceWithNoSpoilerAndAButtonForOthers(t *testing.T) {
	r := openAtNoon(t)
	r.Guild.SetNick(r.Ann, "@everyone")
	results := r.FinishChallenge(r.Ann, r.Challenge(r.Ann), "Stick")
	shared := r.Press(r.Ann, results, "Share")
	r.Says(shared, "Blackjack challenge", "gave up")
	r.Omits(shared, "@everyone")
	if squares := len(regexp.MustCompile("[🟩🟨🟥]").FindAllString(shared.Content, -1)); shared.Ephemeral() || squares != 20 || card.MatchString(shared.Dump()) {
		t.Errorf("want twenty squares and no cards, for all to see, in:\n%s", shared.Dump())
	}
	r.Tells(r.Press(r.Ann, results, "Share"), "shared that result already")
	r.Tells(r.Press(r.Bob, shared, "Play the challenge"), "hand 1 of 20")
	r.Tells(r.Answer(r.Bob.Forge(shared, "share:blackjack:"+string(store.DayOf(r.Clock.Now())))).Message, "no finished result")
	r.Tells(r.Answer(r.Bob.Forge(shared, "share:bridge:soon")).Message, "no finished result")
}

// scoreDaily stores a finished day of bridge.
func scoreDaily(r *bottest.Room, user string, scores ...int) {
	r.Helper()
	for i, score := range scores {
		storetest.Exec(r.TB, r.Config.DatabaseURL, `INSERT INTO daily_entries (guild_id, day, number, user_id, board_id, score_ns) VALUES ($1, $2, $3, $4, '', $5)`,
			r.Guild.ID, store.DayOf(r.Clock.Now()), i+1, user, score)
	}
}

func TestASharedDayOfBridgeHasNoScores(t *testing.T) {
	r := openAtNoon(t)
	scoreDaily(r, r.Ann.ID, 0, 0, 0, 0)
	r.JumpTo(12 * time.Hour)
	scoreDaily(r, r.Ann.ID, 620, 140, -200, 990)
	scoreDaily(r, string(dailystore.Robot), 170, 140, 110, 490)
	shared := r.Answer(r.Ann.Forge(r.Run(r.Ann, "/cardroom help", nil), "share:bridge:"+string(store.DayOf(r.Clock.Now())))).Message
	r.Says(shared, "🟩🟨🟥🟩 **62.5%**\n1st of 2 so far · 🔥 2 days running")
	r.Tells(r.Run(r.Ann, "/cardroom stats", nil), "Daily bridge: **2 days**", "last 2 full days: from 50% to 62%")
}

func posts(r *bottest.Room) (found []*fakediscord.Message) {
	for _, m := range r.Eve.Sees(r.Channel) {
		if strings.HasPrefix(m.Content, "### Cardroom, ") {
			found = append(found, m)
		}
	}
	return found
}

// awaitPost lets minutes go by until there are so many posts.
func awaitPost(r *bottest.Room, count int) *fakediscord.Message {
	r.Helper()
	r.Eventually("the daily post", func() bool {
		r.Clock.Jump(5 * time.Second)
		return len(posts(r)) >= count
	})
	if all := posts(r); len(all) > count {
		r.Fatalf("there are %d posts, want %d", len(all), count)
	}
	return posts(r)[count-1]
}

func TestTheDailyPostNamesWinnersOnceADayAndPingsNobody(t *testing.T) {
	r := openAtNoon(t)
	set := func(value string) *fakediscord.Message {
		return r.Run(r.Ann, "/cardroom-settings", fakediscord.Args{"daily-post": value})
	}
	r.Tells(r.Run(r.Ann, "/cardroom-settings", nil), "The daily post is off")
	r.Channel.Deny(fakediscord.SendMessages)
	r.Tells(set("here"), "**Send Messages**")
	r.Channel.Allow(fakediscord.SendMessages)

	lastOfMonth := store.DayOf(r.Clock.Now().AddDate(0, 0, 33)).FirstOfMonth().Before()
	r.Clock.Jump(lastOfMonth.End().Add(-12 * time.Hour).Sub(r.Clock.Now()))
	r.Tells(set("here"), "<#"+r.Channel.ID+">")
	r.Omits(awaitPost(r, 1), "winners")
	set("off")
	set("here")
	r.FinishChallenge(r.Bob, r.Challenge(r.Bob), "Stick")
	r.Press(r.Cat, r.Run(r.Cat, "/blackjack", nil), "Leave")
	scoreDaily(r, r.Cat.ID, 100, 100, 100, 100)
	scoreDaily(r, string(dailystore.Robot), 100, 100, 100, 0)

	var attempts atomic.Int32
	r.Discord.Intercept(func(request fakediscord.Request) (fault fakediscord.Fault) {
		if request.Operation == fakediscord.PostMessage && attempts.Add(1) == 1 {
			fault.Status = http.StatusBadGateway
		}
		return fault
	})
	r.JumpTo(time.Hour)
	post := awaitPost(r, 2)
	r.Says(post, "Yesterday's winners", "Daily bridge: cat (62.5%)", "Blackjack challenge: bob (gave up", "Winners of ", "Blackjack tables: cat (")
	r.Omits(post, "<@", r.Bob.ID, "Robot")
	r.Tells(r.Press(r.Dan, post, "Play the challenge"), "hand 1 of 20")

	board := r.Run(r.Dan, "/cardroom leaderboard", nil)
	r.Omits(board, "bob", "this month")
	r.Tells(r.Press(r.Dan, board, "Last month"), "winnings, last month\n`1` cat", "challenge, last month\n`1` bob", "bridge, last month\n`1` cat")

	r.Channel.Delete()
	r.Channel = r.Guild.AddChannel("new")
	r.JumpTo(time.Hour)
	r.Eventually("the post to be switched off", func() bool {
		r.Clock.Jump(time.Minute)
		return strings.Contains(r.Run(r.Ann, "/cardroom-settings", nil).Content, "post is off")
	})
}
