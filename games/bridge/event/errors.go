package event

// Refusal is the error of an act that the rules do not allow. It tells the player what
// was wrong and what to do next, and says nothing of a board.
type Refusal string

// Error is the sentence, without a capital or a full stop.
func (r Refusal) Error() string { return string(r) }

const (
	errDirectorOnly   Refusal = "only a director of this event can do that"
	errFirstDirector  Refusal = "only whoever opened the event can name its second director"
	errStarted        Refusal = "this event has started. A director can still put you in a robot's place"
	errNotStarted     Refusal = "this event has not started yet"
	errOver           Refusal = "this event is over"
	errNobodyEntered  Refusal = "nobody has joined yet. One person is enough: robots fill the other seats"
	errNotEntered     Refusal = "you are not in this event"
	errKnowsDeals     Refusal = "whoever has seen the deals may not play them"
	errOwnPartner     Refusal = "name somebody else as your partner"
	errPartnerTaken   Refusal = "they have a partner already, or have been asked by somebody else"
	errHasPartner     Refusal = "you have a partner already. Leave first, if you want another"
	errUnconfirmed    Refusal = "your partner has yet to confirm. Wait for them, or take a robot instead"
	errNotInvited     Refusal = "that invitation is not for you, or has been taken back"
	errTeamsOnly      Refusal = "only a team match has teams"
	errTeamFull       Refusal = "there is no room for that: each of the two teams has two pairs"
	errSecondSeat     Refusal = "nobody may have two seats for the same boards"
	errNoSuchPlace    Refusal = "this event has no such pair"
	errNoSuchTable    Refusal = "this round has no such table"
	errNoSuchBoard    Refusal = "that board is not one of those being played"
	errClassOnly      Refusal = "only a class can be moved to another board"
	errStillInPlay    Refusal = "a score can be adjusted once every table has finished the board, since all will see the reason"
	errNoResult       Refusal = "that table has no score on that board"
	errCannotAdjust   Refusal = "an adjusted score is a result, or an average for each side"
	errNoReason       Refusal = "give a reason, which everyone will see"
	errCorrectionOver Refusal = "the time for corrections is over"
)
