package sitting

import "cardroom/games/bridge"

// Sitting is a table's people, its board and its score sheet.
type Sitting struct {
	company
	rules     Rules
	watchers  watchers
	results   []bridge.Result
	board     *board
	finishers [4]Player
	memory    memory
	proposal  *Proposal
	judged    int
	away      bool
	news      news
	effects   Effects
}

// Effects is what has followed from some acts.
type Effects struct {
	// Changed is set if there is anything new for the whole table to see, and Prompted
	// if it also waits for something else, so that earlier choices no longer apply.
	Changed, Prompted bool
	// Ended is set if the board has ended, with or without a result.
	Ended bool
	// WantsBoard asks for [Sitting.Deal], and WantsReplay for that with the same cards.
	WantsBoard, WantsReplay bool
	// Closed says that the table is finished with.
	Closed bool
}

// TakeEffects returns those since it was last called.
func (s *Sitting) TakeEffects() Effects {
	effects := s.effects
	s.effects = Effects{}
	return effects
}
