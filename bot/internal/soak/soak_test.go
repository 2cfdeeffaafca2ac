package soak

import (
	"context"
	"database/sql"
	"os"
	"sync"
	"testing"
	"time"

	"cardroom/bot/internal/bottest"
	"cardroom/bot/internal/fakediscord"
	"cardroom/bot/internal/fakediscord/openapi"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/storetest"
)

// soak is a club whose parties play on through faults.
type soak struct {
	*club
	db       *sql.DB
	clock    *skippingClock
	regulars []*regular
	// pace is the longest that a regular pauses between moves.
	pace     time.Duration
	visitors visitors
	diary    diary
	// commits is the part of the journal that has left the database.
	commits []*state
	// moderated lists the messages that were deleted behind the bot's back.
	moderated []*message
}

func TestSoak(t *testing.T) {
	if os.Getenv("SOAK_KILLS") == "" {
		bottest.Long(t)
	}
	t.Parallel()
	kills := setting(t, "SOAK_KILLS", 3)
	s := newSoak(t, min(1+kills/20, 2))

	playing, stop := context.WithCancel(t.Context())
	var players sync.WaitGroup
	defer players.Wait()
	defer stop()
	for _, r := range s.regulars {
		players.Go(func() { r.playUntil(playing) })
	}
	began := time.Now()
	s.storm(kills, stop)
	players.Wait()
	t.Logf("the storm lasted %.0f s", time.Since(began).Seconds())

	s.auditScreens("after the storm")
	s.clock.skip(3 * time.Second) // so that the storm's last presses lapse now
	s.forgiveSilence()
	s.finishTables()
	s.auditScreens("at the end")
	s.auditVisitors()
	t.Logf("all %d boards got their analysis", s.awaitAnalyses())
	s.diary.close()
	must(t, s.bot.Terminate())

	commits := s.readJournal()
	s.auditMoves(commits)
	s.auditSightings(commits)
	s.auditLogs(commits)
	must(t, storetest.CheckLedger(storetest.Open(t, s.database).Read(t.Context())))
	for _, problem := range s.discord.Problems() {
		if problem.Kind != fakediscord.StillThinking { // a kill leaves one for good
			t.Error(problem)
		}
	}
	t.Logf("Discord counted %+v", s.discord.Counts())
}

func newSoak(t *testing.T, servers int) *soak {
	clock := &skippingClock{}
	s := &soak{clock: clock, club: newClub(t, fakediscord.Options{
		Now: clock.now, Inspect: openapi.Check, Patience: time.Minute, HeartbeatInterval: 2 * time.Second,
	})}
	s.pace = time.Duration(setting(t, "SOAK_PACE_MS", 300)) * time.Millisecond
	s.discord.EnableActivities()
	s.visitors = newVisitors(s.discord)
	s.diary.open(t.Context())
	for range servers {
		s.addServer()
	}
	s.db = storetest.Connect(t, s.database)
	t.Cleanup(func() { must(t, s.db.Close()) })
	s.startJournal()
	s.boot()
	return s
}

// addServer has bridge players at the blackjack tables too, some at several, so
// that tables share purses.
func (s *soak) addServer() {
	guild := s.discord.AddGuild("Club")
	hallway, members := guild.AddChannel("hallway"), s.addMembers(guild, 12)
	add := func(game store.Game, people []*user, byDM int) {
		r := &regular{party: party{game: game, people: people, byDM: byDM, random: s.newRandom()}, soak: s}
		r.newChannel = func() *fakediscord.Channel { return guild.AddChannel("cards") }
		if r.inThread = len(s.regulars)%2 == 1; r.inThread {
			r.newChannel = func() *fakediscord.Channel { return hallway.AddThread("cards") }
		}
		r.moveOn()
		s.regulars = append(s.regulars, r)
	}
	add(bridgeGame, members[:4], 3)
	add(bridgeGame, members[4:8], 1)
	add(bridgeGame, members[8:11], 1)
	add(bridgeGame, members[11:], 0)
	add(blackjackGame, members[:3], 0)
	add(blackjackGame, members[2:7], 0)
	for i := range 4 {
		add(blackjackGame, members[2*i:2*i+1], 0)
	}
}

// forgiveSilence forgets the interactions that a dead or cut-off bot could not
// answer, and reports every other problem.
func (s *soak) forgiveSilence() {
	problems := s.discord.Problems()
	s.discord.ForgetProblems()
	for _, problem := range problems {
		if problem.Kind != fakediscord.Unanswered && problem.Kind != fakediscord.StillThinking {
			s.Error(problem)
		}
	}
}

// finishTables plays each table to the end of its board or round. One that is private,
// or whose channel has gone, must close by its deadlines.
func (s *soak) finishTables() {
	ctx, cancel := context.WithTimeout(s.Context(), 3*time.Minute)
	defer cancel()
	var finishing sync.WaitGroup
	for _, t := range s.readTables() {
		r := s.regularAt(t.channel)
		finishing.Go(func() {
			for !s.readTable(t.table).finished() {
				switch {
				case ctx.Err() != nil:
					s.Errorf("%v cannot be finished; its channel is %q", t, t.channel)
					return
				case r != nil && r.current.Load().ID == t.channel:
					r.step(ctx, false)
				default:
					s.exec(`UPDATE tables SET due_at = 1 WHERE id = $1 AND due_at > 0`, t.table)
					time.Sleep(100 * time.Millisecond)
				}
			}
		})
	}
	finishing.Wait()
}

func (s *soak) exec(statement string, args ...any) { s.insist(s.db.Exec, statement, args...) }

// insist tries more than once, because a busy bot seldom lets go of the write lock.
func (s *soak) insist(exec func(string, ...any) (sql.Result, error), statement string, args ...any) {
	var err error
	for range 30 {
		if _, err = exec(statement, args...); err == nil {
			return
		}
	}
	s.Error(err)
}
