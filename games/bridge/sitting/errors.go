package sitting

import (
	"fmt"

	"cardroom/games/bridge"
)

// Refusal is the error of an act that the rules do not allow. It tells the player what
// was wrong and what to do next, and names no card hidden from them.
type Refusal string

// Error is the sentence, without a capital or a full stop.
func (r Refusal) Error() string { return string(r) }

const (
	errNoSeat       Refusal = "you have no seat at this table. Take an open one, or start your own table"
	errNoBoard      Refusal = "no board is being played just now"
	errNobodySeated Refusal = "nobody is seated yet. Take a seat first"
	errInProgress   Refusal = "a board is in progress here. Finish it, or end it first"
	errOutsider     Refusal = "only the players, or whoever opened the table, can do that. Take a seat, or start your own table"
	errTeacherOnly  Refusal = "only the teacher, who opened the table without sitting, can do that"
	errStrict       Refusal = "that is not allowed on boards that others play too. Play on"
	errNoHints      Refusal = "this table has no hints"
	errHintOffTurn  Refusal = "hints are for the player on turn"
	errTaken        Refusal = "someone has that seat already. Pick another, or start your own table"
	errRobotPlaying Refusal = "a robot is playing that seat on this board. You can take it once the board ends"
	errSeenAnother  Refusal = "nobody may see two hands of a board"
	errNotAway      Refusal = "a player can be replaced only after keeping the table waiting"
	errAnswerFirst  Refusal = "the table has a question to answer first"
	errOneClaim     Refusal = "robots judge one claim a trick. Play on, and claim again after this trick"
	errOnlyForced   Refusal = "your cards so far have played themselves, so there is no choice to take back"
	errCallsGiven   Refusal = "the contract came with the board, so there is no call of yours"
	errCallGone     Refusal = "that call has been taken back"
	errReplayEarly  Refusal = "players can replay a board once it has ended, and the teacher at any time"

	errNoSuchProposal Refusal = "that cannot be proposed; a claim needs its number of tricks"

	errSeatedWatcher Refusal = "a player cannot watch the other hands"
	errNoWatching    Refusal = "this board's hands stay hidden until it ends. A table can be opened for watchers"
	errWatched       Refusal = "whoever has watched this board's cards can take a seat only once it ends"
)

var (
	errTooManyExtras   = Refusal(fmt.Sprintf("this board has had its %d undos and alerts; play on", mostExtras))
	errTooManyWatchers = Refusal(fmt.Sprintf("this table has its %d watchers; try again later", mostWatchers))
	errLongLine        = Refusal(fmt.Sprintf("keep the line of play within %d characters", bridge.MaxExplanation))
)

func seenAnother(held, wanted bridge.Seat) error {
	return fmt.Errorf("%w, and whoever has held %s's cards can take %s only once it ends", errSeenAnother, held, wanted)
}
