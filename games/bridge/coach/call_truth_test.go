package coach

import (
	"slices"
	"strings"
	"testing"

	"cardroom/cards"
	"cardroom/games/bridge"
	"cardroom/games/bridge/robot"
)

// A callClaim is a reason beside partner's hand, which the coach never saw.
type callClaim struct {
	Reason
	meaning     robot.Meaning
	auction     bridge.Auction
	me, partner bridge.Hand
}

func (c callClaim) points() bool    { return c.Points == c.me.Points().Total }
func (c callClaim) highCards() bool { return c.Points == c.me.Points().HighCard }
func (c callClaim) count() bool     { return c.Count == c.me.Holding(c.Suit).Len() }
func (c callClaim) passes() bool    { return c.meaning.Call == bridge.Pass }

func (c callClaim) bids() bool {
	return c.meaning.Call.IsBid() && c.meaning.Call.Strain() == bridge.Strain(c.Suit) && !c.meaning.Artificial
}

func (c callClaim) partnerHas() bool {
	return c.partner.Holding(c.Suit).Len() >= c.Other
}
func (c callClaim) partnersLast() bridge.Call { return c.auction.At(c.auction.Len() - 2) }

func (c callClaim) lengths() []int {
	var lengths []int
	for _, suit := range cards.Suits() {
		lengths = append(lengths, c.me.Holding(suit).Len())
	}
	return slices.Sorted(slices.Values(lengths))
}

func (c callClaim) evenNotrump() bool {
	return c.meaning.Call.Strain() == bridge.NoTrump && c.lengths()[0] >= 2 && c.lengths()[1] >= 3
}

func (c callClaim) together(least int) bool {
	return c.points() && c.partner.Points().Total >= c.Other && c.Points+c.Other >= least
}

var callTruths = map[Kind]func(c callClaim) bool{
	tooWeakToOpen: func(c callClaim) bool { return c.passes() && c.points() && c.Points < 13 },
	openLongest:   func(c callClaim) bool { return c.bids() && c.points() && c.count() && c.Count == c.lengths()[3] },
	openMinor: func(c callClaim) bool {
		return c.bids() && c.points() && c.me.Holding(cards.Spades).Len() < 5 && c.me.Holding(cards.Hearts).Len() < 5
	},
	openNotrump: func(c callClaim) bool { return c.highCards() && c.evenNotrump() },
	openStrong:  func(c callClaim) bool { return c.points() && c.Points >= 19 && c.meaning.Forcing },
	preempt:     func(c callClaim) bool { return c.bids() && c.highCards() && c.count() && c.meaning.Call.Level() > 1 },

	askMajor:   func(c callClaim) bool { return c.count() && c.meaning.Convention == "Stayman" },
	showByCode: func(c callClaim) bool { return c.meaning.Artificial && c.me.Holding(c.Suit).Len() >= c.Other },
	answerCode: func(c callClaim) bool { return c.bids() && c.partnerHas() },
	takeout: func(c callClaim) bool {
		return c.points() && c.count() && c.meaning.Call == bridge.Double && c.meaning.Artificial
	},
	penalty: func(c callClaim) bool {
		return c.highCards() && c.meaning.Call == bridge.Double && !c.meaning.Artificial
	},

	slamValues: func(c callClaim) bool { return c.together(32) && c.meaning.Call.Level() >= 6 },
	gameValues: func(c callClaim) bool { return c.together(25) && c.meaning.Call >= bridge.Bid(3, bridge.NoTrump) },
	gameInFit: func(c callClaim) bool {
		return c.bids() && c.points() && c.count() && c.partnerHas() && c.Count+c.Other >= 8 && c.meaning.Call.Level() >= 4
	},
	fit:          func(c callClaim) bool { return c.bids() && c.count() && c.partnerHas() && c.Count+c.Other >= 8 },
	preference:   func(c callClaim) bool { return c.bids() && c.count() && c.partnerHas() },
	answerDouble: func(c callClaim) bool { return c.bids() && c.count() && c.partnersLast() == bridge.Double },
	overcall:     func(c callClaim) bool { return c.bids() && c.count() && c.points() },
	showSuit:     func(c callClaim) bool { return c.bids() && c.count() },
	rebidSuit: func(c callClaim) bool {
		return c.bids() && c.count() && slices.ContainsFunc(c.auction.Calls(), func(call bridge.Call) bool {
			return call.IsBid() && call.Strain() == c.meaning.Call.Strain()
		})
	},
	offerNotrump: callClaim.evenNotrump,

	tooWeakToAnswer: func(c callClaim) bool {
		return c.passes() && c.points() && c.Points < 6 && c.partnersLast().Level() == 1
	},
	bonusReached: func(c callClaim) bool {
		contract := c.auction.AllPass().Contract()
		return c.passes() && contract.Declarer.Side() == c.auction.Turn().Side() && contract.Score(contract.Target(), false) >= 400
	},
	noGame: func(c callClaim) bool {
		return c.passes() && c.points() && c.partner.Points().Total <= c.Other && c.Points+c.Other < 25
	},
	nothingToShow:    func(c callClaim) bool { return c.passes() && c.points() && c.lengths()[3] < 5 },
	tooWeakToCompete: func(c callClaim) bool { return c.passes() && c.points() },
	alreadyShown:     func(c callClaim) bool { return c.passes() && c.points() && c.Points >= c.Other },
	nothingFits:      func(c callClaim) bool { return c.passes() && c.points() },
	stopHere:         func(c callClaim) bool { return c.passes() && c.together(0) && c.Points+c.Other < 25 },
	tooHighToCompete: func(c callClaim) bool {
		bid := bridge.Bid(c.Other-6, bridge.Strain(c.Suit))
		return c.passes() && c.points() && c.count() && c.auction.Allows(bid) && !c.auction.Allows(bridge.Bid(c.Other-7, bid.Strain()))
	},
	agreedMeaning: func(c callClaim) bool { return c.Meaning == c.meaning.Explanation },
}

func checkCall(t *testing.T, board bridge.Board, meaning robot.Meaning, reason Reason) {
	t.Helper()
	seat, deal := board.Turn(), board.Deal()
	if !callTruths[reason.Kind](callClaim{reason, meaning, board.Auction(), deal[seat], deal[seat.Partner()]}) {
		t.Errorf("%v calls %v after %v on %v: %q is false", seat, meaning.Call, board.Auction(), deal, reason)
	}
	checkWording(t, reason)
	gists := map[string]bool{}
	for phrase := range strings.SplitSeq(strings.ToLower(meaning.Explanation), "; or ") {
		gist := strings.FieldsFunc(phrase, func(r rune) bool { return r == ',' || r == '.' })[0]
		if gists[gist] && !strings.ContainsAny(gist, "0123456789") {
			t.Errorf("%v after %v repeats itself: %q", meaning.Call, board.Auction(), meaning.Explanation)
		}
		gists[gist] = true
	}
}

func TestCallReasonsAreTrue(t *testing.T) {
	var calls, plain int
	for seed := range int64(12) {
		board := must(bridge.NewBoard(1, bridge.North, bridge.VulnerabilityOf(int(seed)+1), bridge.NumberedDeal(seed)))
		for board.Phase() == bridge.Bidding {
			meaning, reason, err := Coach{}.Call(board.View(board.Turn()))
			if err != nil {
				t.Fatal(err)
			}
			checkCall(t, board, meaning, reason)
			calls, plain = calls+1, plain+oneIf(reason.Kind != agreedMeaning)
			board = must(board.Call(board.Turn(), meaning.Call))
		}
	}
	if plain < calls*2/3 {
		t.Errorf("only %d of %d calls have a reason of their own", plain, calls)
	}
}

// South calls first. The other hands matter only where a reason speaks of them.
func TestEachCallReason(t *testing.T) {
	const (
		notrump = "AQ4.KJ3.KQ72.J85"
		spades  = "AKJ74.K83.Q72.85"
	)
	unmet := map[Kind]bool{}
	for kind := range callWording {
		unmet[kind] = true
	}
	for _, c := range []struct {
		south, north, calls, call string
		want                      Kind
	}{
		{"Q742.K83.J72.854", "", "", "P", tooWeakToOpen},
		{spades, "", "", "1S", openLongest},
		{"AKJ7.K83.Q72.854", "", "", "1C", openMinor},
		{notrump, "", "", "1N", openNotrump},
		{"AKQJ7.AK3.AK2.85", "", "", "2C", openStrong},
		{"KQJ8742.83.72.85", "", "", "3S", preempt},
		{notrump, "KJ72.AQ4.863.742", "1N P", "2C", askMajor},
		{notrump, "72.Q8642.863.742", "1N P", "2D", showByCode},
		{notrump, "72.Q8642.863.742", "1N P 2D P", "2H", answerCode},
		{"", "AJ72.KQ42.8.KJ42", "P 1D", "X", takeout},
		{"", "AJ7.KQJ9.AK8.Q42", "P 1N", "X", penalty},
		{notrump, "KJ7.AQ4.A63.KQ42", "1N P", "6N", slamValues},
		{notrump, "KJ7.AQ4.863.Q742", "1N P", "3N", gameValues},
		{spades, "Q62.A74.J863.742", "1S P", "2S", fit},
		{"AK2.AJT73.AQ4.83", "653.KQ84.952.A74", "1H P 2H P", "4H", gameInFit},
		{"AKJ74.KQ83.72.85", "Q6.74.KJ863.Q742", "1S P 1N P 2H P", "2S", preference},
		{"863.J9742.763.85", "AJ72.KQ53.8.KJ42", "P 1D X P", "1H", answerDouble},
		{"", "AKJ74.K83.872.85", "P 1D", "1S", overcall},
		{"AK7.K83.QJ72.854", "Q862.AJ742.86.72", "1D P", "1H", showSuit},
		{"A7.AQJ742.K72.85", "KQ862.83.863.K72", "1H P 1S P", "2H", rebidSuit},
		{"AK7.K83.QJ72.854", "Q86.AJ7.863.J972", "1D P", "1N", offerNotrump},
		{spades, "862.J74.8643.742", "1S P", "P", tooWeakToAnswer},
		{notrump, "KJ7.AQ4.863.Q742", "1N P 3N P", "P", bonusReached},
		{notrump, "J72.Q84.863.7642", "1N P", "P", noGame},
		{"", "K72.Q84.KJ63.Q64", "P 1D", "P", nothingToShow},
		{"", "J72.Q84.863.7642", "P 1D", "P", tooWeakToCompete},
		{spades, "", "1S 2H P 4H", "P", alreadyShown},
		{spades, "Q6.A74.J8643.Q42", "1S P 1N P 2S P", "P", stopHere},
		{"", "K7.Q84.KJ632.Q64", "P 1D", "P", nothingFits},
		{"", "K7.Q84.KJ632.Q64", "P 3S", "P", tooHighToCompete},
		{notrump, "KJ7.AQ4.AJ3.Q742", "1N P", "4N", agreedMeaning},
	} {
		var deal bridge.Deal
		deal[bridge.South], _ = bridge.ParseCards(c.south)
		deal[bridge.North], _ = bridge.ParseCards(c.north)
		board := must(bridge.NewBoard(1, bridge.South, bridge.NoneVulnerable, deal))
		for _, call := range must(bridge.ParseAuction(bridge.South, c.calls)).Calls() {
			board = must(board.Call(board.Turn(), call))
		}
		meanings := robot.Explain(must(bridge.ParseAuction(bridge.South, c.calls+" "+c.call)))
		meaning := meanings[len(meanings)-1]
		reason := Coach{}.newCallTurn(board.View(board.Turn()), meaning).reason()
		if checkCall(t, board, meaning, reason); reason.Kind != c.want {
			t.Errorf("%s after %q: %q; want %s", c.call, c.calls, reason, c.want)
		}
		delete(unmet, c.want)
	}
	if len(unmet) > 0 {
		t.Errorf("no case for %v", unmet)
	}
}
