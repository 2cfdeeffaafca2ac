package soak

import (
	"context"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"cardroom/bot/internal/fakediscord"
)

// workload is some tables at which the same kind of press is made.
type workload struct {
	name string
	// table has the game, and how many play from DMs.
	table          party
	people, tables int
	// Each table makes so many presses, with a pause before each.
	presses int
	pause   time.Duration
	// from is a part of the custom id of the first press that counts. Those before it
	// are made at once, and bring the table there.
	from string
}

var workloads = []workload{
	{"blackjack", party{game: blackjackGame}, 1, 30, 40, 1200 * time.Millisecond, ":"},
	{"card in DMs", party{game: bridgeGame, byDM: 4}, 4, 12, 32, 1200 * time.Millisecond, ":card:"},
	{"card on panels", party{game: bridgeGame}, 4, 12, 32, 1200 * time.Millisecond, ":card:"},
	{"with robots", party{game: bridgeGame}, 1, 4, 24, 3 * time.Second, ":call:"},
}

// BenchmarkCost counts what one press costs the real binary, until every message shows
// it. With -against, both bots are pressed at the same time.
func BenchmarkCost(b *testing.B) {
	builds := builds(b)
	for _, w := range workloads {
		b.Run(w.name, func(b *testing.B) {
			var trials []*trial
			for _, build := range builds {
				trials = append(trials, newTrial(b, build, w))
			}
			eachTable := func(do func(*trial, context.Context, int) error) {
				group, ctx := errgroup.WithContext(b.Context())
				for _, t := range trials {
					for table := range w.tables {
						group.Go(func() error { return do(t, ctx, table) })
					}
				}
				must(b, group.Wait())
			}
			eachTable((*trial).prepare)
			for _, t := range trials {
				t.before = t.spent()
			}
			eachTable((*trial).play)
			for _, t := range trials {
				t.report()
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

// trial is one build under one workload.
type trial struct {
	*club
	workload
	build             build
	parties           []*party
	uploaded, pressed atomic.Int64
	before            spending
}

func newTrial(b *testing.B, build build, w workload) *trial {
	t := &trial{workload: w, build: build}
	t.club = newClub(b, fakediscord.Options{NoHistory: true, Patience: time.Minute, Inspect: func(r fakediscord.Request) error {
		t.uploaded.Add(int64(len(r.Body)))
		for _, file := range r.Files {
			t.uploaded.Add(int64(len(file.Data)))
		}
		return nil
	}})
	for range w.tables {
		guild, p := t.discord.AddGuild("Club"), w.table
		p.channel, p.people, p.random = guild.AddChannel("cards"), t.addMembers(guild, w.people), t.newRandom()
		t.parties = append(t.parties, &p)
	}
	t.binary = build.binary
	t.boot()
	return t
}

// await waits until somebody at a table can move. People who play in DMs wait for theirs,
// or chance would decide how many panels are redrawn too.
func (t *trial) await(ctx context.Context, p *party) (*deed, error) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	for {
		d := p.next()
		if opensPanel := d != nil && d.control.Label == "My hand"; opensPanel && p.byDM > 0 {
			d = nil
		}
		if d != nil || ctx.Err() != nil {
			return d, ctx.Err()
		}
		time.Sleep(100 * time.Millisecond)
	}
}

func (t *trial) prepare(ctx context.Context, table int) error {
	for p := t.parties[table]; ; time.Sleep(t.pause / 2) {
		d, err := t.await(ctx, p)
		if err != nil || strings.Contains(d.control.CustomID, t.from) {
			return err
		}
		_, _ = p.do(d).Wait(ctx) // a crowded machine may miss the three seconds, and the next press makes up for it
	}
}

func (t *trial) play(ctx context.Context, table int) error {
	time.Sleep(t.pause * time.Duration(table) / time.Duration(t.tables))
	for range t.presses {
		d, err := t.await(ctx, t.parties[table])
		if err != nil {
			return err
		}
		_, _ = t.parties[table].do(d).Wait(ctx) // a late answer costs the same, and the report lists it
		t.pressed.Add(1)
		time.Sleep(t.pause)
	}
	return nil
}

// spending is a bot's totals so far.
type spending struct{ seconds, allocated, uploaded, limited, exempt, statements, replays float64 }

func (t *trial) spent() spending {
	t.awaitMessages()
	requests := t.discord.Counts()
	return spending{
		t.metric("process_cpu_seconds_total"), t.metric("go_memstats_alloc_bytes_total"), float64(t.uploaded.Load()),
		float64(requests.Global), float64(requests.Exempt),
		t.metricIfAny("cardroom_sql_statements_total"), t.metricIfAny("cardroom_table_replays_total"),
	}
}

func (t *trial) report() {
	from, to, n := t.before, t.spent(), float64(t.pressed.Load())
	note("%s, %s, each of %.0f presses: %.2f ms of CPU, %.0f KB allocated, %.1f KB uploaded, %.2f limited and %.2f exempt requests, %.1f statements, %.2f replays",
		t.name, t.build.name, n, 1000*(to.seconds-from.seconds)/n, (to.allocated-from.allocated)/1000/n, (to.uploaded-from.uploaded)/1000/n,
		(to.limited-from.limited)/n, (to.exempt-from.exempt)/n, (to.statements-from.statements)/n, (to.replays-from.replays)/n)
	for _, problem := range t.discord.Problems() {
		note("  %v", problem)
	}
}
