package table

import (
	"fmt"
	"testing"
	"time"

	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/memberstore"
	"cardroom/bot/internal/store/serverstore"
	"cardroom/bot/internal/store/storetest"
	"cardroom/bot/internal/table/barrier"
)

// withChange gives a test a change at a table of the server "club", and a check of its DMs.
func withChange(t *testing.T, test func(c *Change, want func(barrier barrier.DM, host, user string)) error) {
	t.Helper()
	err := storetest.Open(t, storetest.Location(t)).Write(t.Context(), func(tx store.Tx) error {
		c := &Change{Tx: tx, Now: time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)}
		c.table.Guild = "club"
		return test(c, func(barrier barrier.DM, host, user string) {
			t.Helper()
			if got, err := c.AskToDM(ids.User(host), ids.User(user)); got != barrier || err != nil {
				t.Errorf("a DM from %s to %s met %q, %v; want %q", host, user, got, err, barrier)
			}
		})
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestDMsToStrangersAreCappedForEachHostAndForAll(t *testing.T) {
	withChange(t, func(c *Change, want func(barrier.DM, string, string)) error {
		for i := range AllStrangersAnHour {
			want(barrier.None, fmt.Sprint("host", i/StrangersAnHour), fmt.Sprint("stranger", i))
			if i == StrangersAnHour {
				want(barrier.HostCap, "host0", "another")
				want(barrier.None, "host0", "stranger0")
				want(barrier.None, "second host", "stranger0")
			}
		}
		want(barrier.BotCap, "new host", "another")
		want(barrier.None, "new host", "stranger7")
		c.Now = c.Now.Add(time.Hour - time.Second)
		want(barrier.BotCap, "new host", "another")
		err := memberstore.Save(c.Tx, "elsewhere", "player", "Player")
		want(barrier.None, "host0", "player")
		c.Now = c.Now.Add(time.Second)
		want(barrier.None, "host0", "another")
		return err
	})
}

func TestAServerCanLimitDMsToThoseWhoHaveUsedTheBot(t *testing.T) {
	withChange(t, func(c *Change, want func(barrier.DM, string, string)) error {
		if err := serverstore.SaveDMsOnlyToUsers(c.Tx, "club", true); err != nil {
			return err
		}
		want(barrier.ServerSetting, "host", "stranger")
		err := memberstore.Save(c.Tx, "elsewhere", "player", "Player")
		want(barrier.None, "host", "player")
		c.Request = &discord.Request{User: discord.Person{ID: "newcomer"}}
		want(barrier.None, "newcomer", "newcomer")
		c.table.Guild = "elsewhere"
		want(barrier.None, "host", "stranger")
		return err
	})
}

func TestSomeoneWhoOptedOutGetsNoDM(t *testing.T) {
	withChange(t, func(c *Change, want func(barrier.DM, string, string)) error {
		if err := memberstore.Save(c.Tx, "club", "player", "Player"); err != nil {
			return err
		}
		err := memberstore.StopDMs(c.Tx, "player", true)
		want(barrier.OptedOut, "host", "player")
		return err
	})
}
