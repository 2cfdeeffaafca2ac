package sitting_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"cardroom/cards"
	"cardroom/games/bridge"
	"cardroom/games/bridge/sitting"
)

const (
	ann sitting.Player = "ann"
	bob sitting.Player = "bob"
	cat sitting.Player = "cat"
	dan sitting.Player = "dan"
	eve sitting.Player = "eve"
)

// lopsided gives North every trick. East's only heart is the 2.
//
//	                 ♠AKQJ ♥AKQ ♦AKQ ♣AKQ
//	♠32 ♥876543 ♦54 ♣543                   ♠T987 ♥2 ♦JT98 ♣JT92
//	                 ♠654 ♥JT9 ♦7632 ♣876
const lopsided = "N:AKQJ.AKQ.AKQ.AKQ T987.2.JT98.JT92 654.JT9.7632.876 32.876543.54.543"

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// room owns a sitting as a table does: it brings boards, and stores the record after each act.
type room struct {
	failer
	*sitting.Sitting
	rules sitting.Rules
	// deals are brought in turn, and then again.
	deals  []bridge.Deal
	dealt  int
	closed bool
}

// seated reads four names, from North. "-" is an open seat.
func seated(names string) (seats sitting.Seats) {
	for seat, name := range strings.Fields(names) {
		if seats[seat].Robot = name == "robot"; name != "-" && name != "robot" {
			seats[seat].Player = sitting.Player(name)
		}
	}
	return seats
}

func open(t failer, host sitting.Player, names string, rules sitting.Rules) *room {
	t.Helper()
	r := &room{failer: t, Sitting: new(sitting.Sitting), rules: rules, deals: make([]bridge.Deal, 3)}
	if err := r.deals[0].UnmarshalText([]byte(lopsided)); err != nil {
		t.Fatalf("%v", err)
	}
	r.deals[1], r.deals[2] = bridge.NumberedDeal(1), bridge.NumberedDeal(2)
	r.Open(host, seated(names), rules, false)
	r.must(host, nil)
	return r
}

func four(t *testing.T, rules sitting.Rules) *room {
	t.Helper()
	return open(t, ann, "ann bob cat dan", rules)
}

// must carries on from a player's act.
func (r *room) must(by sitting.Player, err error) {
	r.Helper()
	for e := r.TakeEffects(); err == nil && e != (sitting.Effects{}); e = r.TakeEffects() {
		switch r.closed = r.closed || e.Closed; {
		case e.Closed:
		case e.WantsReplay:
			err = r.Deal(by, *r.Record().Board)
		case e.WantsBoard:
			r.dealt++
			err = r.Deal(by, sitting.Log{Number: r.dealt, Deal: r.deals[(r.dealt-1)%len(r.deals)], Ranked: true})
		}
	}
	var record sitting.Record
	if err == nil {
		err = json.Unmarshal([]byte(r.stored()), &record)
	}
	if err == nil {
		r.Sitting, err = sitting.Restore(record, r.rules)
	}
	if err != nil {
		r.Fatalf("%s: %v", by, err)
	}
}

func (r *room) stored() string {
	text, err := json.Marshal(r.Record())
	if err != nil {
		r.Fatalf("%v", err)
	}
	return string(text)
}

func (r *room) refuses(err error, reason string) {
	r.Helper()
	if err == nil || !strings.Contains(err.Error(), reason) {
		r.Fatalf("got %v, want a refusal about %q", err, reason)
	}
}

func (r *room) onTurn() sitting.Player {
	status := r.Status()
	if holder := status.Seats[status.Mover]; holder.IsPerson() {
		return holder.Player
	}
	return sitting.Robot
}

// moves makes calls and plays cards, each for whoever is on turn.
func (r *room) moves(list string) {
	r.Helper()
	for move := range strings.FieldsSeq(list) {
		by := r.onTurn()
		if r.View("").Board.Phase == bridge.Bidding {
			call, _ := bridge.ParseCall(move)
			r.must(by, r.Call(by, call))
		} else {
			card, _ := cards.Parse(move)
			r.must(by, r.Play(by, card))
		}
	}
}

func (r *room) propose(by sitting.Player, kind sitting.ProposalKind) error {
	return r.Propose(sitting.Actor{Player: by}, kind)
}

func (r *room) agree(players ...sitting.Player) {
	r.Helper()
	for _, player := range players {
		r.must(player, r.Agree(player))
	}
}

// asks checks whose consent is awaited, as in "E W".
func (r *room) asks(want string) {
	r.Helper()
	var letters []string
	if q := r.View("").Question; q != nil {
		for _, seat := range slices.Sorted(slices.Values(q.Asked)) {
			letters = append(letters, seat.Letter())
		}
	}
	if got := strings.Join(letters, " "); got != want {
		r.Fatalf("the table asks %q, want %q", got, want)
	}
}

func (r *room) tells(want sitting.Notice) {
	r.Helper()
	if news := r.View("").News; !slices.Contains(news, want) {
		r.Fatalf("the news is %+v, want %+v", news, want)
	}
}

func (r *room) is(stage sitting.Stage, scored int) {
	r.Helper()
	if status := r.Status(); status.Stage != stage || status.Scored != scored {
		r.Fatalf("at stage %d with %d scored, want stage %d with %d", status.Stage, status.Scored, stage, scored)
	}
}

// game has North make 3NT, by a claim.
func (r *room) game() {
	r.Helper()
	r.moves("3NT P P P")
	r.must(ann, r.Claim(ann, 9, ""))
	r.agree(bob, dan)
}
