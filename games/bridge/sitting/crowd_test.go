package sitting_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"cardroom/games/bridge"
	"cardroom/games/bridge/sitting"
)

// crowd is six people who try anything at a table whose three deals keep coming back.
type crowd struct {
	*room
	random *rand.Rand
	// held is the hand that each person has had of each deal, until the deal is shown to all.
	held    map[sitting.DealID]map[sitting.Player]bridge.Seat
	watched map[sitting.DealID]map[sitting.Player]bool
	shown   map[sitting.DealID]bool
}

var everyone = []sitting.Player{ann, bob, cat, dan, eve, "fay"}

func pick[T any](c *crowd, from ...T) T { return from[c.random.IntN(len(from))] }

func TestNobodyEverHoldsTwoHandsOfTheSameCards(t *testing.T) {
	const tables, steps = 60, 150
	accepted := 0
	for seed := range uint64(tables) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			c := &crowd{
				random: rand.New(rand.NewPCG(seed, 2)), shown: map[sitting.DealID]bool{},
				held: map[sitting.DealID]map[sitting.Player]bridge.Seat{}, watched: map[sitting.DealID]map[sitting.Player]bool{},
			}
			rules := sitting.Rules{Lesson: true, Watchers: seed%2 == 0, Scoring: pick(c, bridge.Duplicate, bridge.Rubber)}
			c.room = open(t, pick(c, ann, eve), pick(c, "ann bob cat dan", "ann robot cat robot", "ann bob - -"), rules)
			for step := 0; step < steps && !c.closed; step++ {
				before, scored := c.stored(), c.Status().Scored
				by, err := c.act()
				if err != nil {
					if c.stored() != before || c.TakeEffects() != (sitting.Effects{}) {
						t.Fatalf("%q changed the table", err)
					}
					continue
				}
				accepted++
				c.must(by, nil)
				c.inspect(c.Status().Scored > scored)
			}
		})
	}
	if accepted < tables*steps/4 {
		t.Errorf("only %d acts were accepted", accepted)
	}
}

func (c *crowd) act() (by sitting.Player, err error) {
	by, seat := pick(c, everyone...), bridge.Seat(c.random.IntN(4))
	switch c.random.IntN(20) {
	case 0, 1, 2:
		return by, c.Sit(by, seat)
	case 3:
		return by, c.Leave(by)
	case 4:
		return by, c.Reseat(c.Status().Host, pick(c, by, ""), seat)
	case 5:
		return by, pick(c, c.Next, c.Jump, c.Replay, c.AddRobots)(pick(c, by, c.Status().Host))
	case 6:
		return by, c.propose(by, pick(c, sitting.Undo, sitting.ThrowIn, sitting.ShowHands))
	case 7:
		return by, c.Claim(by, c.random.IntN(14), "")
	case 8, 9:
		return by, pick(c, c.Agree, c.Agree, c.Refuse)(pick(c, by, sitting.Robot))
	case 10:
		return by, c.Watch(sitting.Watcher{Player: by, Hand: pick(c, nil, &seat)})
	case 11:
		pick(c, c.Lapse, func() { c.StopWatching(by) }, func() { c.Forget(pick(c, bob, "fay"), true) })()
		return by, nil
	}
	by = c.onTurn()
	switch view := c.View(by).Board; {
	case len(view.LegalCalls) > 0:
		return by, c.Call(by, pick(c, bridge.Pass, bridge.Pass, pick(c, view.LegalCalls...)))
	case view.LegalCards != 0:
		return by, c.Play(by, pick(c, view.LegalCards.Cards()...))
	}
	return by, c.Next(pick(c, everyone...))
}

func (c *crowd) inspect(justScored bool) {
	log := c.Record().Board
	if log == nil {
		return
	}
	id := sitting.IDOf(log.Deal)
	if justScored && c.shown[id] {
		c.Fatalf("a deal was scored after it had been shown")
	}
	if c.shown[id] = c.shown[id] || c.Status().Stage == sitting.Ended; c.shown[id] {
		return
	}
	if c.held[id] == nil {
		c.held[id], c.watched[id] = map[sitting.Player]bridge.Seat{}, map[sitting.Player]bool{}
	}
	for _, player := range everyone {
		view := c.View(player)
		before, held := c.held[id][player]
		switch {
		case view.Watches(player) && !held:
			c.watched[id][player] = true
		case view.Watches(player), view.Seated && (c.watched[id][player] || held && before != view.Seat):
			c.Fatalf("%s, who has held %v or watched, now has %v", player, before, view.Seat)
		case view.Seated:
			c.held[id][player] = view.Seat
			fallthrough
		default:
			c.checkVisible(player, view)
		}
	}
}

// checkVisible allows one's own hand, dummy's, a robot partner's as declarer, and a claimer's.
func (c *crowd) checkVisible(player sitting.Player, view sitting.View) {
	contract, led := view.Board.Contract, len(view.Board.Played()) > 0
	for _, seat := range bridge.Seats() {
		own := view.Seated && (seat == view.Seat || led && seat == contract.Declarer && view.Seats[seat].Robot && view.Seat == seat.Partner())
		claimed := view.Seated && view.Question != nil && view.Question.Kind == sitting.Claim && view.Question.By == seat && seat.Side() != view.Seat.Side()
		if view.Board.Dealt[seat] != 0 && !own && !claimed && (!led || seat != contract.Dummy()) {
			c.Fatalf("%s sees %v", player, seat)
		}
	}
}
