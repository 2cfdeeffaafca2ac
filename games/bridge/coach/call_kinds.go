package coach

// Opening.
const (
	tooWeakToOpen Kind = "too-weak-to-open"
	openLongest   Kind = "open-longest"
	openMinor     Kind = "open-minor"
	openNotrump   Kind = "open-notrump"
	openStrong    Kind = "open-strong"
	preempt       Kind = "preempt"
)

// Calls that are codes.
const (
	askMajor   Kind = "ask-major"
	showByCode Kind = "show-by-code"
	answerCode Kind = "answer-code"
	takeout    Kind = "takeout"
	penalty    Kind = "penalty"
)

// Natural bids.
const (
	slamValues   Kind = "slam-values"
	gameValues   Kind = "game-values"
	gameInFit    Kind = "game-in-fit"
	fit          Kind = "fit"
	preference   Kind = "preference"
	answerDouble Kind = "answer-double"
	overcall     Kind = "overcall"
	showSuit     Kind = "show-suit"
	rebidSuit    Kind = "rebid-suit"
	offerNotrump Kind = "offer-notrump"
)

// Passing.
const (
	tooWeakToAnswer  Kind = "too-weak-to-answer"
	bonusReached     Kind = "bonus-reached"
	noGame           Kind = "no-game"
	nothingToShow    Kind = "nothing-to-show"
	tooWeakToCompete Kind = "too-weak-to-compete"
	alreadyShown     Kind = "already-shown"
	nothingFits      Kind = "nothing-fits"
	stopHere         Kind = "stop-here"
	tooHighToCompete Kind = "too-high-to-compete"
)

// What the system says.
const (
	agreedMeaning Kind = "agreed-meaning"
)

// callWording has the blanks that [Reason.fill] knows.
var callWording = map[Kind]string{
	tooWeakToOpen: "You have {points}, and opening the bidding takes about 13.",
	openLongest:   "You have {points}, enough to open, and no suit longer than your {count suit}.",
	openMinor:     "You have {points}, enough to open. Hearts or spades would promise five cards, so start with {suits}.",
	openNotrump:   "You have {high} and your suits are of even length: notrump says both at once.",
	openStrong:    "With {points} you are too strong to risk a pass: this bid is a code that partner must answer.",
	preempt:       "You have only {high} but {count suit}: bid high, to leave the opponents less room.",

	askMajor:   "You have {count suit}: this bid is a code that asks whether partner has four hearts or spades.",
	showByCode: "This call is a code: it tells partner that you have at least {other suit}.",
	answerCode: "Partner's call was a code for at least {other suit}, so bid that suit.",
	takeout:    "You have {points} and {count suit}: this double asks partner to choose another suit.",
	penalty:    "This double raises the stakes: with your {high}, the robot expects their contract to fail.",

	slamValues:   "Your {points} and the {m} that partner has promised make {points+other}: enough to try for the slam bonus.",
	gameValues:   "Your {points} and the {m} that partner has promised make {points+other}: enough to try for the game bonus.",
	gameInFit:    "With your {points}, and at least {count+other} {suits} between you and partner, the game bonus is worth a try.",
	fit:          "Partner has shown at least {other suit} and you have {count}: {count+other} together make good trumps.",
	preference:   "Go back to partner's {suits}: by the bidding, you have at least {count+other} between you.",
	answerDouble: "Partner's double asks you to choose a suit, and you have {count suit}.",
	overcall:     "You have {points} and {count suit}: bidding them fights for the contract and shows partner what to lead.",
	showSuit:     "Show your {count suit}: if partner has some too, they could be trumps.",
	rebidSuit:    "Bid {suits} again: with {count} of them, you need little help from partner.",
	offerNotrump: "Your suits are of even length and your side has found no eight-card suit, so offer to play without trumps.",

	tooWeakToAnswer:  "You have {points}, and answering partner's opening takes about 6.",
	bonusReached:     "Your side has bid enough for a game or slam bonus, and going higher would put it at risk.",
	noGame:           "You have {points} and partner has shown {m} at most. Game takes about 25 between you, so stay low.",
	nothingToShow:    "With {points} and no five-card suit, it is too risky to bid against them.",
	tooWeakToCompete: "With only {points}, it is too risky to bid against them.",
	alreadyShown:     "Your calls have already promised at least {m} points. With {points}, you have little to add.",
	stopHere:         "Your {points} and the {m} that partner has promised make {points+other}. Game takes about 25, so stop here.",
	tooHighToCompete: "To outbid them in {suits}, your side would have to take {other} tricks: too risky with your {points} and {count suit}.",
	nothingFits:      "Any bid would promise partner something, and with {points} the robot finds none that suits your hand.",

	agreedMeaning: "It fits your hand, and tells partner: {meaning}",
}
