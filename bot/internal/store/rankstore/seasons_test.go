package rankstore_test

import (
	"errors"
	"slices"
	"testing"

	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/chipstore"
	"cardroom/bot/internal/store/rankstore"
	"cardroom/bot/internal/store/retention"
	"cardroom/bot/internal/store/storetest"
	"cardroom/bot/internal/store/trainingstore"
	"cardroom/cards"
	"cardroom/games/blackjack"
	"cardroom/games/blackjack/training"
)

var challenger = store.Account{Guild: "club", User: "77001"}

func finishChallenge(tx store.Tx, a store.Account, day store.Day, cost training.Cost) error {
	_, _, err := trainingstore.EnterChallenge(tx, a, day, blackjack.DefaultRules(), cards.Secret{1})
	if err != nil {
		return err
	}
	return trainingstore.FinishChallenge(tx, a, day, training.Result{cost})
}

// playRound bets 10, and settles unless the net is nil.
func playRound(tx store.Tx, on chipstore.Occasion, net *blackjack.Chips) error {
	const bet = 10 * blackjack.Chip
	_, err := chipstore.OpenPurse(tx, challenger, on)
	if err = errors.Join(err, chipstore.Bet(tx, challenger, bet, on)); net == nil {
		return err
	}
	return errors.Join(err, chipstore.Settle(tx, challenger, bet, bet+*net, on), chipstore.AddSeasonRound(tx, challenger, store.DayOf(on.At.Time()), *net),
		chipstore.AddResult(tx, challenger, chipstore.Result{Rules: blackjack.DefaultRules(), Rounds: 1, Net: *net}))
}

func TestAStreakLastsUntilADayIsMissed(t *testing.T) {
	t.Parallel()
	db := storetest.Open(t, storetest.Location(t))
	storetest.Must(t, db.Write(t.Context(), func(tx store.Tx) (err error) {
		for _, day := range []int{-2, -1, 0, 2, 3} {
			err = errors.Join(err, finishChallenge(tx, challenger, store.DayOf(marchDay(day)), 0))
		}
		_, _, begun := trainingstore.EnterChallenge(tx, challenger, store.DayOf(marchDay(1)), blackjack.DefaultRules(), cards.Secret{})
		return errors.Join(err, begun, finishChallenge(tx, store.Account{Guild: "other", User: challenger.User}, store.DayOf(marchDay(1)), 0))
	}))
	for day, current := range map[int]int{0: 3, 1: 3, 2: 1, 3: 2, 4: 2, 5: 0} {
		streak, err := trainingstore.ChallengeStreak(db.Read(t.Context()), challenger, store.DayOf(marchDay(day)))
		if storetest.Must(t, err); streak.Current != current || streak.Longest != 3 {
			t.Errorf("on day %d the streak is %+v, want %d", day, streak, current)
		}
	}
}

func TestRecentRoundsLeaveOutGiftsAndTheRoundInPlay(t *testing.T) {
	t.Parallel()
	db := storetest.Open(t, storetest.Location(t))
	storetest.Must(t, db.Write(t.Context(), func(tx store.Tx) (err error) {
		for i, net := range []*blackjack.Chips{new(blackjack.Chips(100)), new(blackjack.Chips(-100)), new(blackjack.Chips(150)), nil} {
			err = errors.Join(err, playRound(tx, chipstore.Occasion{Table: "t", Round: int64(i + 1), At: store.At(marchDay(i))}, net))
		}
		return err
	}))
	for most, want := range map[int][]blackjack.Chips{9: {100, -100, 150}, 2: {-100, 150}} {
		got, err := chipstore.RecentRounds(db.Read(t.Context()), challenger, most)
		if storetest.Must(t, err); !slices.Equal(got, want) {
			t.Errorf("the last %d are %v, want %v", most, got, want)
		}
	}
}

func TestErasureGivesNoSecondChallengeAndNoFreshSeason(t *testing.T) {
	t.Parallel()
	location := storetest.Location(t)
	db, today := storetest.Open(t, location), store.DayOf(marchDay(5))
	lose := func(tx store.Tx) error {
		return playRound(tx, chipstore.Occasion{Table: "t", Round: 1, At: store.At(marchDay(5))}, new(blackjack.Chips(-100)))
	}
	storetest.Must(t, db.Write(t.Context(), func(tx store.Tx) error {
		// A win last month leaves no loss overall.
		return errors.Join(playRound(tx, chipstore.Occasion{Table: "old", At: store.At(marchDay(-1))}, new(blackjack.Chips(500))), lose(tx),
			finishChallenge(tx, challenger, today.Before(), 7), finishChallenge(tx, challenger, today, 7),
			trainingstore.SaveMiss(tx, challenger, training.InsuranceCell(), store.At(marchDay(4))))
	}))
	storetest.Must(t, retention.Erase(t.Context(), db, challenger.User, marchDay(5)))
	ranked, err := clubRankings(t, db, 10, "").SeasonChallenge(today)
	if traces := storetest.Dump(t, location).Holding(string(challenger.User)); err != nil || ranked != nil || !slices.Equal(traces, []string{"challenge_entries"}) {
		t.Errorf("still ranked as %v, and named in %v (%v)", ranked, traces, err)
	}
	if err := db.Write(t.Context(), func(tx store.Tx) error { return finishChallenge(tx, challenger, today, 0) }); !errors.Is(err, trainingstore.ErrEntered) {
		t.Errorf("a second try: %v", err)
	}
	storetest.Must(t, db.Write(t.Context(), lose))
	season, err := clubRankings(t, db, 10, "").SeasonWinnings(today)
	if storetest.Must(t, err); len(season) != 1 || season[0].Score != -200 {
		t.Errorf("the season after two losses of 10 is %v", season)
	}

	storetest.Must(t, retention.Erase(t.Context(), db, challenger.User, marchDay(5)))
	_, err = retention.Prune(t.Context(), db, marchDay(31))
	contents := storetest.Dump(t, location)
	if storetest.Must(t, err); contents.Holding(string(challenger.User), " season") != nil || len(contents["challenge_days"]) > 0 {
		t.Errorf("next month there is still %v", contents)
	}
}

func TestTheChallengeRanksADayByLeastGivenUpAndAMonthByPoints(t *testing.T) {
	t.Parallel()
	db, first, second := storetest.Open(t, storetest.Location(t)), store.DayOf(marchDay(0)), store.DayOf(marchDay(1))
	member := func(user ids.User) store.Account { return store.Account{Guild: "club", User: user} }
	points := func(cost training.Cost) int { return training.Result{cost}.Points() }
	storetest.Must(t, db.Write(t.Context(), func(tx store.Tx) error {
		return errors.Join(finishChallenge(tx, member("ann"), first.Before(), 0), finishChallenge(tx, member("ann"), first, 500),
			finishChallenge(tx, member("ann"), second, 300), finishChallenge(tx, member("bob"), second, 20), finishChallenge(tx, member("cat"), second, 20))
	}))
	day, dayErr := clubRankings(t, db, 1, "ann").Challenge(second)
	month, monthErr := clubRankings(t, db, 1, "cat").SeasonChallenge(second)
	place, field, err := trainingstore.ChallengePlace(db.Read(t.Context()), member("ann"), second)
	storetest.Must(t, errors.Join(dayErr, monthErr, err))
	if want := []rankstore.Ranked[training.Cost]{{Place: 1, User: "bob", Score: 20, Played: 1}, {Place: 3, User: "ann", Score: 300, Played: 1}}; !slices.Equal(day, want) {
		t.Errorf("the day is %v, want %v", day, want)
	}
	want := []rankstore.Ranked[int]{{Place: 1, User: "ann", Score: points(500) + points(300), Played: 2}, {Place: 2, User: "cat", Score: points(20), Played: 1}}
	if !slices.Equal(month, want) || place != 3 || field != 3 {
		t.Errorf("ann is %d of %d, and the month is %v, want %v", place, field, month, want)
	}
}
