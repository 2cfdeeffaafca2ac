// Package practice deals boards on a theme, such as a 1NT opening or a slam.
//
// A [Topic] shuffles fairly until a deal fits, so every deal that fits is as
// likely as any other. Let the featured seat be the dealer, so that it gets to open.
// [BiddingProblem] and [LeadProblem] stop a board at one decision.
package practice

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"cardroom/cards"
	"cardroom/games/bridge"
)

// Topic is a kind of deal.
type Topic uint8

// The topics.
const (
	OneNoTrump Topic = iota
	Major
	WeakTwo
	StrongTwoClubs
	Game
	Slam
	Competitive
)

type theme struct {
	key, title string
	fits       func(bridge.Deal, bridge.Seat) bool
}

var themes = [...]theme{
	OneNoTrump:     {"1nt", "1NT openings", opensOneNoTrump},
	Major:          {"major", "Major-suit openings", opensMajor},
	WeakTwo:        {"weak-two", "Weak twos", opensWeakTwo},
	StrongTwoClubs: {"strong-2c", "Strong 2C openings", opensTwoClubs},
	Game:           {"game", "Games", hasGame},
	Slam:           {"slam", "Slams", hasSlam},
	Competitive:    {"competitive", "Competitive auctions", isCompetitive},
}

// theme lets any deal fit a number that is no topic.
func (t Topic) theme() theme {
	if int(t) >= len(themes) {
		return theme{"?", "?", func(bridge.Deal, bridge.Seat) bool { return true }}
	}
	return themes[t]
}

// ErrNoSuchTopic is wrapped by the error for text that names no topic.
var ErrNoSuchTopic = errors.New("there is no such practice topic")

// Topics lists them all.
func Topics() []Topic {
	return []Topic{OneNoTrump, Major, WeakTwo, StrongTwoClubs, Game, Slam, Competitive}
}

// ParseTopic reads what [Topic.String] writes, in any letter case.
func ParseTopic(text string) (Topic, error) {
	var keys []string
	for _, topic := range Topics() {
		if strings.EqualFold(strings.TrimSpace(text), topic.String()) {
			return topic, nil
		}
		keys = append(keys, topic.String())
	}
	return 0, fmt.Errorf("%w: choose from %s", ErrNoSuchTopic, strings.Join(keys, ", "))
}

// String is the topic's key, such as "weak-two".
func (t Topic) String() string { return t.theme().key }

// Title is the topic's name for players, such as "Weak twos".
func (t Topic) Title() string { return t.theme().title }

// MarshalText writes the key.
func (t Topic) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads any form that [ParseTopic] does.
func (t *Topic) UnmarshalText(text []byte) (err error) {
	*t, err = ParseTopic(string(text))
	return err
}

// Deal draws a deal that fits the topic for the featured seat.
func (t Topic) Deal(featured bridge.Seat, source cards.Source) bridge.Deal {
	for {
		if deal := bridge.RandomDeal(source); t.theme().fits(deal, featured) {
			return deal
		}
	}
}

// NumberedDeal is the deal on this topic that a number stands for.
func (t Topic) NumberedDeal(featured bridge.Seat, seed int64) bridge.Deal {
	return t.Deal(featured, cards.NewStream(cards.Secret{}, "practice:"+strconv.FormatInt(seed, 10)))
}
