package training

import (
	"errors"
	"math"
	"reflect"
	"testing"

	"cardroom/cards"
	"cardroom/games/blackjack"
	"cardroom/games/blackjack/odds"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func best(advice odds.Advice) blackjack.Action { return advice.Best }

func timid(advice odds.Advice) blackjack.Action {
	if _, insuring := advice.Option(blackjack.Decline); insuring {
		return blackjack.Decline
	}
	return blackjack.Stick
}

// play goes through a whole challenge, storing and restoring it at each step. It returns
// each hand as dealt, and what the odds say was given up.
func play(t *testing.T, secret cards.Secret, choose func(odds.Advice) blackjack.Action) (c *Challenge, dealt []string, givenUp float64) {
	t.Helper()
	c = must(NewChallenge(blackjack.DefaultRules(), secret))
	for !c.Finished() {
		if c.Result() != (Result{}) || must(c.Mistakes()) != nil {
			t.Fatal("an unfinished challenge tells of mistakes")
		}
		view := c.View()
		round := view.Decision.View()
		if len(view.Moves) == 0 {
			dealt = append(dealt, round.Seats[0].Hands[0].Cards.String()+" v "+round.Up.Short())
		}
		if round.Phase == blackjack.Settled {
			must(0, c.Next())
		} else {
			advice := must(view.Decision.Advise())
			givenUp += advice.GivenUp(choose(advice))
			must(0, c.Play(choose(advice), advice))
		}
		c = must(RestoreChallenge(must(c.Record())))
	}
	return c, dealt, givenUp
}

func TestEveryoneGetsTheSameHandsAndOnlyMistakesCount(t *testing.T) {
	perfect, hands, _ := play(t, cards.Secret{1}, best)
	poor, same, givenUp := play(t, cards.Secret{1}, timid)
	_, others, _ := play(t, cards.Secret{2}, timid)
	if len(hands) != ChallengeHands || !reflect.DeepEqual(hands, same) || reflect.DeepEqual(hands, others) {
		t.Errorf("one secret dealt\n%v and\n%v, and another\n%v", hands, same, others)
	}
	if r := perfect.Result(); r.GivenUp() != 0 || r.Points() != 100 || must(perfect.Mistakes()) != nil {
		t.Errorf("the best play scored %v", r)
	}
	total := poor.Result().GivenUp()
	if total < 1000 || math.Abs(float64(total)-1000*givenUp) > ChallengeHands/2 {
		t.Errorf("always sticking gave up %v, and by the odds %v bets", total, givenUp)
	}
	dearest := total
	for _, m := range must(poor.Mistakes()) {
		if m.Cost > dearest || Grade(must(m.Decision.Advise()), m.Played) != m.Choice {
			t.Errorf("hand %d is out of order, or is not the decision that %v was made on", m.Hand, m.Choice)
		}
		dearest, total = m.Cost, total-m.Cost
	}
	if total != 0 {
		t.Errorf("the mistakes leave %v unexplained", total)
	}
	if err := poor.Next(); !errors.Is(err, errFinished) {
		t.Errorf("a 21st hand: %v", err)
	}
}

func TestAHandCannotBeSkippedOrPlayedUngraded(t *testing.T) {
	c := must(NewChallenge(blackjack.DefaultRules(), cards.Secret{1}))
	before := string(must(c.Record()))
	if skip, blind := c.Next(), c.Play(timid(must(c.View().Decision.Advise())), odds.Advice{}); skip == nil || blind == nil || string(must(c.Record())) != before {
		t.Errorf("skipping gave %v, and playing without advice %v", skip, blind)
	}
	if seat := c.View().Decision.View().Seats[0]; seat.Bet != 0 || seat.Hands[0].Stake != 0 {
		t.Errorf("the view has chips: %+v", seat)
	}
}

func TestOnlyPerfectPlayScoresAHundred(t *testing.T) {
	for cost, want := range map[Cost]int{0: 100, 1: 99, 50: 99, 51: 98, 5000: 0, 9000: 0} {
		if got := (Result{cost}).Points(); got != want {
			t.Errorf("%v given up is %d points, want %d", cost, got, want)
		}
	}
}
