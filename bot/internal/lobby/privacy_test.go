package lobby_test

import (
	"slices"
	"testing"
	"time"

	"cardroom/bot/internal/bottest"
	"cardroom/bot/internal/fakediscord"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/dailystore"
	"cardroom/bot/internal/store/storetest"
	"cardroom/cards"
	"cardroom/games/blackjack"
)

const day = 24 * time.Hour

func erase(r *bottest.Room, user *fakediscord.User) {
	r.Helper()
	warning := r.Press(user, r.Run(user, "/cardroom privacy", nil), "Erase my data")
	r.Tells(warning, "cannot be undone", "a net loss at blackjack", "is lost if others have yet to play")
	if last := warning.Components[len(warning.Components)-1].Components; len(last) != 1 || last[0].Label != "Keep my data" {
		r.Errorf("a second tap could erase, in:\n%s", warning.Text())
	}
	r.Tells(r.Press(user, warning, "Erase for good"), "Your data is erased")
	r.Settle()
}

// leaveTraces has a user do everything that is stored: a lost bet, a finished board,
// a daily board, DMs both ways, and live tables of both games.
func leaveTraces(r *bottest.Room, user *fakediscord.User) {
	r.Helper()
	r.Secrets.Choose(func(secret cards.Secret) bool {
		order, _ := blackjack.ShoeOrder(6, secret)
		count := func(a, b int) int { return blackjack.Hand{order[a], order[b]}.Count() }
		return count(0, 2) == 16 && count(1, 3) == 20 && order[3].Rank() != cards.Ace &&
			count(4, 6) < 17 && count(5, 7) == 20 && order[7].Rank() != cards.Ace
	})
	r.Press(user, r.Press(user, r.Run(user, "/blackjack", nil), "Stick"), "Deal again")
	r.Challenge(user)
	seats := fakediscord.Args{"north": user, "east": r.Cat, "south": r.Dan, "west": r.Ann, "seed": 123}
	r.Run(user, "/bridge deal", seats)
	for _, passer := range []*fakediscord.User{user, r.Cat, r.Dan, r.Ann} {
		r.Press(passer, r.DM(passer), "Pass")
	}
	r.Run(user, "/bridge deal", seats)
	// The robot has had its go, which would take long.
	storetest.Exec(r.TB, r.Config.DatabaseURL, `INSERT INTO daily_entries (guild_id, day, number, user_id, board_id) VALUES ($1, $2, 1, $3, '')`,
		r.Guild.ID, store.DayOf(r.Clock.Now()), dailystore.Robot)
	r.Run(user, "/bridge daily", nil)
	r.Settle()
}

func wantTraces(r *bottest.Room, when string, want []string, phrases ...string) {
	r.Helper()
	contents := storetest.Dump(r.TB, r.Config.DatabaseURL)
	if got := contents.Holding(phrases...); !slices.Equal(got, want) {
		r.Errorf("%s, %q are in %v, want %v", when, phrases, got, want)
	}
}

// awaitPruning waits for the traces to go, and says where they stay if they do not.
func awaitPruning(r *bottest.Room, phrases ...string) {
	r.Helper()
	defer wantTraces(r, "after pruning", nil, phrases...)
	r.Eventually("pruning", func() bool {
		r.Clock.Jump(10 * time.Minute)
		return storetest.Dump(r.TB, r.Config.DatabaseURL).Holding(phrases...) == nil
	})
}

// openAtNoon keeps a test clear of the daily's midnight.
func openAtNoon(t *testing.T) *bottest.Room {
	t.Parallel()
	r := bottest.Prepare(t, fakediscord.Options{NoIdentifyPacing: true})
	r.JumpTo(day / 2)
	r.Start()
	return r
}

func TestErasureLeavesOnlyWhatThePolicyKeeps(t *testing.T) {
	r := openAtNoon(t)
	const name = "Zebedee"
	r.Guild.SetNick(r.Bob, name)
	traces := []string{r.Bob.ID, r.Bob.DM().ID, name}
	r.Tells(r.Run(r.Bob, "/cardroom privacy", nil), "Nothing.")
	leaveTraces(r, r.Bob)
	r.Tells(r.Run(r.Bob, "/cardroom privacy", nil), "your name in 1 server: "+name, "4 tables", "totals over 1 round",
		"1 finished board", "your entry on 1 board", "DM channel", "your entry on 1 day", "1 weak spot", "1 monthly season")
	r.Tells(r.Press(r.Bob, r.Press(r.Bob, r.Run(r.Bob, "/cardroom privacy", nil), "Erase my data"), "Keep my data"), name)

	erase(r, r.Bob)
	wantTraces(r, "after erasure", []string{"challenge_entries", "daily_entries", "introductions"}, traces...)
	r.Tells(r.Run(r.Bob, "/cardroom privacy", nil), "your entry on 1 board", "to someone new to me")
	r.Omits(r.Run(r.Ann, "/cardroom leaderboard", nil), traces...)
	r.Tells(r.Run(r.Cat, "/cardroom privacy", nil), "cat", "1 finished board")
	r.Clock.Jump(day / 2)
	awaitPruning(r, traces...)

	r.Stop()
	r.Must(storetest.CheckLedger(storetest.Open(t, r.Config.DatabaseURL).Read(t.Context())))
}

func TestSomeoneWhoWasOnlyDealtInCanBeErased(t *testing.T) {
	t.Parallel()
	r := bottest.Open(t)
	r.Guild.SetNick(r.Bob, "Zebedee")
	r.Run(r.Ann, "/bridge deal", fakediscord.Args{"north": r.Ann, "east": r.Bob, "south": r.Cat, "west": r.Dan})
	r.Settle()
	erase(r, r.Bob)
	wantTraces(r, "after erasure", nil, r.Bob.ID, r.Bob.DM().ID, "Zebedee")
	r.Omits(r.Table(), r.Bob.ID, "Zebedee")
}

func TestStoppedDMsOutlastErasureAndCanBeAllowedAgain(t *testing.T) {
	t.Parallel()
	r := bottest.Open(t)
	dealtByDM := func() bool {
		before := len(r.Bob.Sees(r.Bob.DM()))
		r.Channel = r.Guild.AddChannel("another")
		r.Run(r.Ann, "/bridge deal", fakediscord.Args{"north": r.Ann, "east": r.Bob, "south": r.Cat, "west": r.Dan})
		r.Settle()
		return len(r.Bob.Sees(r.Bob.DM())) > before
	}
	if !dealtByDM() {
		t.Fatal("no DM at first")
	}
	r.Tells(r.Press(r.Bob, r.DM(r.Bob), "Stop DMs"), "</cardroom privacy:", "Allow DMs")
	erase(r, r.Bob)
	wantTraces(r, "after erasure", []string{"inboxes"}, r.Bob.ID)
	r.Pass(2 * time.Hour)
	if dealtByDM() {
		t.Error("a DM after they were stopped")
	}
	overview := r.Run(r.Bob, "/cardroom privacy", nil)
	r.Tells(overview, "are **off**")
	overview = r.Press(r.Bob, overview, "Allow DMs")
	if r.Tells(overview, "are **on**"); !dealtByDM() {
		t.Error("no DM after they were allowed")
	}
	if r.Tells(r.Press(r.Bob, overview, "Stop DMs"), "are **off**"); dealtByDM() {
		t.Error("a DM after they were stopped again")
	}
}

func TestAPrivacyButtonNeverRewritesAPublicMessage(t *testing.T) {
	t.Parallel()
	r := bottest.Open(t)
	r.Tells(r.Answer(r.Bob.Forge(r.Run(r.Ann, "/blackjack", nil), "privacy:show")).Message, "</cardroom privacy:")
}

func TestADepartedServerIsPrunedWholeAndAlone(t *testing.T) {
	for name, whileDown := range map[string]bool{"while the bot runs": false, "while it is down": true} {
		t.Run(name, func(t *testing.T) {
			r := openAtNoon(t)
			goes, other := r.Channel, r.Discord.AddGuild("Other")
			other.Join(r.Eve)
			r.Channel = other.AddChannel("cards")
			r.Run(r.Eve, "/blackjack", nil)
			r.Channel = goes
			r.Run(r.Ann, "/cardroom-settings", fakediscord.Args{"max-bet": 200})
			leaveTraces(r, r.Bob)
			erase(r, r.Bob)
			r.Channel = r.Guild.AddChannel("second")
			r.Press(r.Cat, r.Run(r.Cat, "/blackjack", nil), "Leave")
			storetest.Exec(t, r.Config.DatabaseURL, `INSERT INTO weaknesses VALUES ($1, $2, 'hard', 16, 10, 2, $3)`, r.Guild.ID, r.Cat.ID, store.At(r.Clock.Now()))

			if whileDown {
				r.Stop()
			}
			r.Guild.Delete()
			if whileDown {
				r.Start()
			}
			r.Eventually("the departure to be noted", func() bool {
				r.Clock.Jump(10 * time.Minute)
				return len(storetest.Dump(t, r.Config.DatabaseURL)["departed_guilds"]) == 1
			})
			r.Pass(30 * day)
			awaitPruning(r, r.Guild.ID, goes.ID, r.Channel.ID, r.Ann.ID, r.Bob.ID, r.Cat.ID, r.Dan.ID)
			if contents := storetest.Dump(t, r.Config.DatabaseURL); len(contents["purses"]) != 1 || len(contents["members"]) != 1 {
				t.Errorf("the other server has: %v", contents)
			}
		})
	}
}

func TestTheBotsDMIsNoServer(t *testing.T) {
	t.Parallel()
	r := bottest.Open(t)
	r.RunIn(r.Ann.DM(), r.Ann, "/blackjack", nil)
	r.Tells(r.Run(r.Ann, "/cardroom privacy", nil), "your name in our DM", "your chips in our DM", "1 shoe")
	r.Run(r.Ann, "/blackjack", nil)
	r.Tells(r.Run(r.Ann, "/cardroom privacy", nil), "your chips in 1 server and our DM")
}

func TestAServerThatHasTheBotIsNeverPruned(t *testing.T) {
	r := openAtNoon(t)
	r.Run(r.Ann, "/blackjack", nil)
	storetest.Exec(t, r.Config.DatabaseURL, `INSERT INTO departed_guilds VALUES ($1, 1)`, r.Guild.ID)
	r.Eventually("the departure to be struck off", func() bool {
		r.Clock.Jump(10 * time.Minute)
		return len(storetest.Dump(t, r.Config.DatabaseURL)["departed_guilds"]) == 0
	})
	r.Tells(r.Run(r.Ann, "/cardroom privacy", nil), "your chips in 1 server")
}

func TestAServerWithOnlyTheCommandsStartsNothingThatWouldBePruned(t *testing.T) {
	t.Parallel()
	r := bottest.Open(t)
	other := r.Discord.AddGuildWithoutBot("Other")
	guest, channel := other.AddMember("guest"), other.AddChannel("cards")
	r.Tells(r.RunIn(channel, guest, "/bridge daily", nil), "invite me")
	r.Tells(r.RunIn(channel, guest, "/blackjack", fakediscord.Args{"mode": "challenge"}), "invite me")
	other.Grant(guest, fakediscord.ManageServer)
	r.Tells(r.RunIn(channel, guest, "/cardroom-settings", fakediscord.Args{"max-bet": 200}), "invite me")
	if stored := storetest.Dump(t, r.Config.DatabaseURL).Holding(other.ID); stored != nil {
		t.Errorf("the server is in %v", stored)
	}
}
