package growth

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"cardroom/bot/internal/bottest"
	"cardroom/bot/internal/fakediscord"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/dailystore"
	"cardroom/bot/internal/store/retention"
	"cardroom/bot/internal/store/storetest"
)

func TestMain(m *testing.M) { bottest.Main(m) }

// The generator must keep up with the schema, or the benchmark would be found broken too late.
func TestAGeneratedYearUpgradesAndBalances(t *testing.T) {
	path := storetest.SQLite(t)
	small, now := size{ledgerRows: 500, boards: 100, members: 40, dailyEntrants: 1, tables: 8}, time.Now()
	generate(t, path, small, now)
	db, err := store.Open(t.Context(), path)
	must(t, err)
	must(t, db.Close())
	addClub(t, path, small, now)
	must(t, storetest.CheckLedger(storetest.Open(t, path).Read(t.Context())))
}

func BenchmarkGrowth(b *testing.B) {
	for _, divisor := range []int{100, 10, 1} {
		b.Run(fmt.Sprint("1in", divisor), func(b *testing.B) {
			path := storetest.SQLite(b)
			copyFile(b, generated(b, divisor), path)
			upgrade(b, path)
			addClub(b, path, large.over(divisor), time.Now())
			noteSize(b, path)
			measureCommands(b, path)
			measureLongJobs(b, path)
		})
	}
}

func generated(b *testing.B, divisor int) string {
	now := time.Now()
	path := filepath.Join(cmp.Or(os.Getenv("GROWTH_FOLDER"), b.TempDir()), fmt.Sprintf("%s-1in%d.db", store.DayOf(now), divisor))
	if _, err := os.Stat(path); err != nil {
		must(b, os.MkdirAll(filepath.Dir(path), 0o750))
		generate(b, path+".draft", large.over(divisor), now)
		must(b, os.Rename(path+".draft", path))
	}
	return path
}

// upgrade also does the housekeeping that a bot which had run all year would have done.
func upgrade(b *testing.B, path string) {
	before, ctx := ownCPU(b), b.Context()
	db, err := store.Open(ctx, path)
	must(b, err)
	note("upgrade, once", ownCPU(b)-before, "")
	must(b, dailystore.AddUp(ctx, db, time.Now()))
	_, err = retention.Prune(ctx, db, time.Now())
	must(b, cmp.Or(err, db.Close()))
}

func noteSize(b *testing.B, path string) {
	info, err := os.Stat(path)
	must(b, err)
	fmt.Printf("the file has %d MB\n", info.Size()/1e6)
}

// measureCommands has the regular, who has the most data, use the real binary.
func measureCommands(b *testing.B, path string) {
	r := bottest.Prepare(b, fakediscord.Options{NoIdentifyPacing: true, NoRateLimits: true})
	if r.Config.DatabaseURL = path; r.Guild.ID != guild || r.Ann.ID != regular {
		b.Fatalf("the data is another server's or member's than %s's in %s", r.Ann.ID, r.Guild.ID)
	}
	bot := r.Boot()
	r.Settle()
	note("start-up", bottest.CPU(b, bot.PID()), "")
	measure := func(name string, act func()) {
		const times = 9
		costs := make([]time.Duration, times)
		for i := range costs {
			before := bottest.CPU(b, bot.PID())
			act()
			costs[i] = bottest.CPU(b, bot.PID()) - before
		}
		first := costs[0]
		slices.Sort(costs)
		note(name, costs[times/2], fmt.Sprintf("median; the first took %.1f", milliseconds(first)))
	}
	run := func(command string) (answer *fakediscord.Message) {
		measure(command, func() { answer = r.Run(r.Ann, command, nil) })
		return answer
	}
	for _, command := range []string{"/cardroom stats", "/cardroom privacy", "/cardroom verify", "/bridge history"} {
		run(command)
	}
	measure("/blackjack mode:challenge", func() { r.Run(r.Bob, "/blackjack", fakediscord.Args{"mode": "challenge"}) })
	leaderboard := run("/cardroom leaderboard")
	r.Says(leaderboard, "Daily bridge, today", "member ")
	for _, tab := range leaderboard.Controls() {
		if !tab.Disabled {
			measure("  "+tab.Label, func() { r.Press(r.Ann, leaderboard, tab.CustomID) })
		}
	}
	table := r.Run(r.Ann, "/blackjack", nil)
	press := func() {
		moves := []string{"Stick", "Decline", "Deal again"}
		table = r.Press(r.Ann, table, moves[slices.IndexFunc(moves, table.Offers)])
	}
	measure("a blackjack press", press)
	for !table.Offers("Deal again") { // or the stake would bar her erasure
		press()
	}
	// The robots' calls on a new board are no part of this.
	r.Run(r.Ann, "/bridge daily", nil)
	r.Settle()
	run("/bridge daily")
	must(b, bot.Terminate())
}

// measureLongJobs does each job twice: alone for its cost, and on a copy beside other writes.
func measureLongJobs(b *testing.B, path string) {
	copied := storetest.SQLite(b)
	copyFile(b, path, copied)
	alone, busy, ctx, now := storetest.Open(b, path), storetest.Open(b, copied), b.Context(), time.Now()
	prune := func(at time.Time) func(*store.Store) error {
		return func(db *store.Store) error {
			_, err := retention.Prune(ctx, db, at)
			return err
		}
	}
	must(b, cmp.Or(prune(now)(alone), prune(now)(busy)))
	for _, job := range []struct {
		name string
		run  func(*store.Store) error
	}{
		{"an idle prune", prune(now)},
		{"erasing someone with no data", func(db *store.Store) error { return retention.Erase(ctx, db, "1", now) }},
		{"erasing a member", func(db *store.Store) error { return retention.Erase(ctx, db, "700000000000000007", now) }},
		{"erasing the regular", func(db *store.Store) error { return retention.Erase(ctx, db, regular, now) }},
		{"adding up a day's daily", func(db *store.Store) error { return dailystore.AddUp(ctx, db, now.Add(day)) }},
		{"pruning a day's data", prune(now.Add(day))},
	} {
		before := ownCPU(b)
		must(b, job.run(alone))
		cost, longestWait := ownCPU(b)-before, keepWriting(b, busy)
		must(b, job.run(busy))
		note(job.name, cost, longestWait())
	}
}

// keepWriting stands for other people's moves. Its result ends them, and tells the longest
// wait for the writer: by the clock, and in the CPU time that the process spent meanwhile.
func keepWriting(b *testing.B, db *store.Store) (longestWait func() string) {
	const pause = 5 * time.Millisecond
	var byClock, inCPU time.Duration
	var writing sync.WaitGroup
	ctx, stop := context.WithCancel(b.Context())
	writing.Go(func() {
		for ticks := time.Tick(pause); ctx.Err() == nil; <-ticks {
			asked, before := time.Now(), ownCPU(b)
			_ = db.Write(ctx, func(store.Tx) error { // fails only once stopped
				byClock, inCPU = max(byClock, time.Since(asked)), max(inCPU, ownCPU(b)-before)
				return nil
			})
		}
	})
	return func() string {
		stop()
		writing.Wait()
		return fmt.Sprintf("a move waited at most %.1f ms, and %.1f ms of CPU", milliseconds(byClock), milliseconds(inCPU))
	}
}

func ownCPU(b *testing.B) time.Duration { return bottest.CPU(b, os.Getpid()) }

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// note prints at once, where a benchmark's log is held back and cut to ten lines.
func note(name string, cpu time.Duration, remark string) {
	fmt.Printf("%-30s %8.1f ms of CPU  %s\n", name, milliseconds(cpu), remark)
}
