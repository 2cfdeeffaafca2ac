package sitting_test

import (
	"errors"
	"maps"
	"strings"
	"testing"

	"cardroom/games/blackjack"
	"cardroom/games/blackjack/sitting"
)

// A record of the first format, in the middle of a split.
const firstFormat = `{"shoe":{"rules":"decks=6 soft17=stand pays=3:2 surrender=late das=yes hands=4 min=10 max=500",
"secret":"00000000000000000000000000000000000000000000000000000000000053e3","rounds":["1=10 1:split"]},"round":7,
"players":[{"seat":1,"user":"42","name":"ann","bet":250},{"seat":2,"name":"Computer","computer":true}],
"entrants":[{"seat":1,"user":"42","name":"ann","balance":9800,"skill":{"unaided":1,"given_up":0.5}}],
"notes":[{"user":"42","text":"ann ran out of chips and is topped up to 1,000."},
{"user":"43","text":"bob\\_b sat out two rounds, so that seat is free."}]}`

func TestARecordOfTheFirstFormatPlaysOnWithoutItsSentences(t *testing.T) {
	r := open(t)
	var err error
	if r.table, err = sitting.Restore([]byte(firstFormat)); err != nil {
		t.Fatal(err)
	}
	r.house.stakes["42"] = 20 * blackjack.Chip
	r.does("42", "stick").shows(`round 7: dealer 10 | *42 18 18     seats: 1 42 25   2 computer 0`)
	r.notices(sitting.Notice{User: "42", Kind: sitting.ToppedUp}, sitting.Notice{User: "43", Kind: sitting.LostSeat})
	v := r.table.View()
	if !maps.Equal(v.Names, map[sitting.User]string{"42": "ann", "43": "bob_b"}) || v.Entrants[0].Skill.Unaided != 1 {
		t.Errorf("restored %+v", v)
	}
	if record := r.does("43", "forget").record(); strings.Count(record, "ann") != 1 || strings.Contains(record, "bob") || strings.Contains(record, "chips") {
		t.Errorf("the record is %s", record)
	}
}

func TestADamagedRecordIsRefused(t *testing.T) {
	for _, damage := range [][2]string{
		{`"shoe"`, `"boot"`}, {"1:split", "1:insure"}, {`["1=10 1:split"]`, "[]"}, {`"entrants":[{"seat":1`, `"entrants":[{"seat":2`},
		{`"players":[`, `"players":[null,`}, {"53e3", "53"}, {"}]}", "}]"},
	} {
		if _, err := sitting.Restore([]byte(strings.Replace(firstFormat, damage[0], damage[1], 1))); err == nil {
			t.Errorf("a record with %s in place of %s was restored", damage[1], damage[0])
		}
	}
}

// BenchmarkLongestRecord is what a press spends on the record, at the end of an eight-deck
// shoe that one player has stuck all the way through.
func BenchmarkLongestRecord(b *testing.B) {
	r := open(b)
	r.house.rules.Decks = blackjack.MaxDecks
	for r.table.View().Next == nil {
		for r.does("ann", "bet"); r.table.View().Live(); {
			r.does("", "time")
		}
	}
	stored := []byte(r.record())
	for b.Loop() {
		table, err := sitting.Restore(stored)
		if err == nil {
			_, err = table.Record()
		}
		if err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(len(stored)), "bytes")
}

func TestABetCannotBeSizedAtATableThatHasNotOpened(t *testing.T) {
	r := open(t)
	if err := new(sitting.Table).SetBet(r.house, sitting.Person{User: "ann"}, sitting.Wish{}); !errors.Is(err, sitting.ErrNotSeated) {
		t.Error(err)
	}
}
