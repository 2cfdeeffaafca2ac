package sitting

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"slices"

	"cardroom/games/bridge"
)

// DealID identifies 52 cards in their four hands, whichever table plays them and however often.
type DealID string

// IDOf is a deal's identity. It is a hash, but keep it as hidden as the cards.
func IDOf(deal bridge.Deal) DealID {
	text, _ := deal.MarshalText() // never fails
	sum := sha256.Sum256(text)
	return DealID(hex.EncodeToString(sum[:12]))
}

// Seen is what a table knows of a deal that has been on it.
type Seen struct {
	Deal DealID `json:"deal"`
	// Held has the seat of everyone who has held one of its hands. They are known by a
	// hash, so that the entry can outlast an erasure, which would otherwise be a way to
	// see a second hand.
	Held map[string]bridge.Seat `json:"held,omitempty"`
	// Watched has the hashes of those who have watched a hand.
	Watched []string `json:"watched,omitempty"`
	// Salt is set only in a record from the first release, whose hashes had it in place of the deal's id.
	Salt string `json:"salt,omitempty"`
	// Played is set once a person has made a move, and Shown once all hands are face up.
	Played bool `json:"played,omitempty"`
	Shown  bool `json:"shown,omitempty"`
}

func (s *Seen) witness(player Player) string {
	sum := sha256.Sum256([]byte(cmp.Or(s.Salt, string(s.Deal)) + string(player)))
	return hex.EncodeToString(sum[:8])
}

// heldBy is the hand that a player has seen, for as long as the others are hidden.
func (s *Seen) heldBy(player Player) (seat bridge.Seat, held bool) {
	seat, held = s.Held[s.witness(player)]
	return seat, held && !s.Shown
}

func (s *Seen) note(seats Seats) {
	if s.Shown {
		return
	}
	held := map[string]bridge.Seat{}
	maps.Copy(held, s.Held)
	for _, seat := range seats.Where(Holder.IsPerson) {
		held[s.witness(seats[seat].Player)] = seat
	}
	s.Held = held
}

func (s *Seen) watchedBy(player Player) bool { return slices.Contains(s.Watched, s.witness(player)) }

func (s *Seen) noteWatchers(watching watchers) {
	for _, w := range watching {
		if !s.Shown && !s.watchedBy(w.Player) {
			s.Watched = append(slices.Clip(s.Watched), s.witness(w.Player))
		}
	}
}

// rightful returns everyone to the hand that they have seen. Of two who have seen the
// same one, whoever has the seat keeps it, and the other stands up, as does a watcher.
func (s *Seen) rightful(seats Seats) Seats {
	for _, player := range seats.People() {
		from, _ := seats.Of(player)
		if s.watchedBy(player) {
			seats[from] = Holder{}
			continue
		}
		to, held := s.heldBy(player)
		if !held || to == from {
			continue
		}
		if theirs, held := s.heldBy(seats[to].Player); held && theirs == to {
			seats[from] = Holder{}
		} else {
			seats[from], seats[to] = seats[to], seats[from]
		}
	}
	return seats
}

// memory is the deals that could come back to a table. The last is the one on it.
type memory []Seen

// longestMemory covers the longest lesson.
const longestMemory = 64

func (m memory) current() *Seen { return &m[len(m)-1] }

// bring makes a deal the current one. The one before is forgotten unless it may return.
func (m memory) bring(id DealID, lastMayReturn bool) memory {
	seen := Seen{Deal: id}
	m = slices.Clone(m)
	if i := slices.IndexFunc(m, func(s Seen) bool { return s.Deal == id }); i >= 0 {
		seen = m[i]
		m = slices.Delete(m, i, i+1)
	} else if len(m) > 0 && !lastMayReturn {
		m = m[:len(m)-1]
	}
	return append(m[max(len(m)+1-longestMemory, 0):], seen)
}
