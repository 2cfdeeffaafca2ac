package soak

import (
	"context"
	"database/sql"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"time"

	"cardroom/bot/internal/bottest"
	"cardroom/bot/internal/fakediscord"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/storetest"
)

// night is a pairs event in one channel, in real time and within Discord's rate limits.
type night struct {
	*club
	db       *sql.DB
	channel  *fakediscord.Channel
	director *user
	// members are in the order in which they joined, so the first two are pair 1.
	members []*member
	boards  int
	started time.Time
	// outages run from a kill until the bot is connected again.
	outages [][2]time.Time
	// answered has the time of each answer, which Discord does not give for a deferred one.
	answered sync.Map
}

// BenchmarkClubNight plays a whole event, with kills and absent players, and audits it.
// NIGHT_TABLES, NIGHT_BOARDS and NIGHT_KILLS set its size.
func BenchmarkClubNight(b *testing.B) {
	for b.Loop() {
		n := newNight(b, setting(b, "NIGHT_TABLES", 20), setting(b, "NIGHT_BOARDS", 12))
		n.enter()
		ctx, stop := context.WithCancel(b.Context())
		var playing sync.WaitGroup
		for _, m := range n.members {
			playing.Go(func() { m.play(ctx) })
		}
		n.started = time.Now()
		n.ask(n.director.Press(n.public(), "Start"))
		n.runToTheEnd(setting(b, "NIGHT_KILLS", 6))
		stop()
		playing.Wait()
		n.audit(b)
	}
}

func newNight(b *testing.B, tables, boards int) *night {
	n := &night{club: newClub(b, fakediscord.Options{Patience: time.Minute}), boards: boards}
	guild := n.discord.AddGuild("Club")
	n.channel, n.director = guild.AddChannel("club-night"), n.addMembers(guild, 1)[0]
	for i, who := range n.addMembers(guild, 4*tables) {
		m := &member{night: n, user: who, random: n.newRandom(), inChannel: i%3 == 0}
		switch {
		case i%9 == 0:
			who.CloseDMs(fakediscord.Blocked)
		case i%38 == 5: // never comes
			m.absentFrom, m.backAt = 1, boards+1
		case i%38 == 14: // walks out, and comes back
			m.absentFrom, m.backAt = 3, 7
		}
		n.members = append(n.members, m)
	}
	db, err := store.Open(b.Context(), n.database)
	must(b, err)
	must(b, db.Close())
	n.db = storetest.Connect(b, n.database)
	b.Cleanup(func() { n.db.Close() })
	// The database itself notes how far each board had got at each moment.
	_, err = n.db.Exec(`CREATE TABLE progress (board, moves, at);
		CREATE TRIGGER moved AFTER UPDATE OF version ON tables WHEN NEW.game = 'bridge' BEGIN
			INSERT INTO progress VALUES (NEW.record ->> '$.origin.id', COALESCE(json_array_length(NEW.record, '$.sitting.board.moves'), 0), NEW.updated_at);
		END`)
	must(b, err)
	n.boot()
	return n
}

func (n *night) ask(action *fakediscord.Interaction) *message {
	n.Helper()
	answer, err := action.Wait(n.Context())
	must(n, err)
	return answer.Message
}

// public is nil while the event has no message.
func (n *night) public() *message {
	return newest(n.director.Sees(n.channel), func(m *message) bool { return !m.Ephemeral() && strings.HasPrefix(m.Content, "### ") })
}

func (n *night) enter() {
	n.ask(n.director.Run(n.channel, "/bridge event", fakediscord.Args{"format": "pairs", "boards": n.boards, "minutes": 5}))
	bottest.Eventually(n, "the event's message", func() bool { return n.public() != nil })
	for _, m := range n.members {
		n.ask(m.Press(n.public(), "Join"))
	}
}

// channelWindow is the longest that a channel's rate limit holds a message back.
const channelWindow = 5 * time.Second

// runToTheEnd spreads kills over the night. Every third comes just as a round has ended,
// while the next is being seated.
func (n *night) runToTheEnd(kills int) {
	all, tables := n.boards*len(n.members)/4, len(n.members)/4
	for killed, last, lastAt := 0, 0, time.Now(); ; time.Sleep(100 * time.Millisecond) {
		if m := n.public(); m != nil && strings.HasPrefix(m.Content, "### Final") {
			return
		}
		var results, open int
		must(n, n.db.QueryRow(`SELECT (SELECT COUNT(*) FROM bridge_boards), (SELECT COUNT(*) FROM tables WHERE place IS NOT NULL AND version < 3)`).Scan(&results, &open))
		if results != last {
			last, lastAt = results, time.Now()
		} else if time.Since(lastAt) > 12*time.Minute {
			n.Fatalf("the night is stuck at:\n%s", n.public())
		}
		due := killed < kills && results >= (killed+1)*all/(kills+1)
		if due && (killed%3 != 1 || results%tables == 0 && open > tables/2) {
			killed++
			down := time.Now()
			n.bot.Kill()
			time.Sleep(channelWindow) // a new process knows nothing of what this one spent
			n.boot()
			n.outages = append(n.outages, [2]time.Time{down, time.Now()})
		}
	}
}

// member is a player who acts on what Discord shows them.
type member struct {
	*user
	night  *night
	random *rand.Rand
	// inChannel is set for one who uses My hand, and not their DM.
	inChannel bool
	// absentFrom is the first board that they do not come to, and backAt the first after that they do.
	absentFrom, backAt int
}

func (m *member) play(ctx context.Context) {
	const glance, impatience = 150 * time.Millisecond, 20 * time.Second
	var used *message
	for acted := time.Now(); ctx.Err() == nil; time.Sleep(glance + time.Duration(m.random.Int64N(int64(glance)))) {
		panel, restless := m.panel(), time.Since(acted) > impatience
		if m.absent(panel) {
			continue
		}
		d := m.choose(panel)
		switch {
		case d != nil && (panel != used || restless):
		case restless || panel == nil && m.inChannel && time.Since(acted) > 3*time.Second:
			d = press(m.user, m.night.public(), "My hand")
		default:
			continue
		}
		if used, acted = panel, time.Now(); d != nil {
			m.press(ctx, d)
		}
	}
}

// press gives up on an answer that a kill has cut off.
func (m *member) press(ctx context.Context, d *deed) {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	if answer, err := m.Press(d.on, d.control.CustomID).Wait(ctx); err == nil && answer.Message != nil {
		m.night.answered.Store(answer.Message, time.Now())
	}
}

func (m *member) panel() *message {
	where := m.DM()
	if m.inChannel {
		where = m.night.channel
	}
	return newest(m.Sees(where), func(seen *message) bool {
		return viewerOf(seen, m.user) != "" && (boardIn(seen) > 0 || seen.Offers("My hand") && !seen.Offers("More"))
	})
}

func (m *member) absent(panel *message) bool {
	if m.absentFrom == 0 {
		return false
	}
	var board int
	if public := m.night.public(); public != nil {
		_, rest, _ := strings.Cut(public.Content, "** · Board")
		_, _ = fmt.Sscan(strings.TrimPrefix(rest, "s"), &board) // 0 before the start
	}
	board = max(board, boardIn(panel))
	return board == 0 || board >= m.absentFrom && board < m.backAt
}

func (m *member) choose(panel *message) *deed {
	if panel == nil {
		return nil
	}
	if d := (&party{random: m.random}).choose(m.user, panel); d != nil {
		return d
	}
	if m.inChannel || boardIn(panel) == 0 {
		return press(m.user, panel, "Next board", "My hand")
	}
	return press(m.user, panel, "Next board")
}
