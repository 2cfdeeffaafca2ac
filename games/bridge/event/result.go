package event

import (
	"fmt"

	"cardroom/cards"
	"cardroom/games/bridge"
)

// Result is one board at one table.
type Result struct {
	Board int `json:"board"`
	Round int `json:"round"`
	Table int `json:"table"`
	// Pairs has their numbers by side. An open event's robot opponents are 0.
	Pairs [2]int `json:"pairs"`
	Outcome
	// Log is the owner's name for its record of the calls and cards, if there is one.
	Log string `json:"log,omitempty"`
	// Reason is set if the director adjusted the score.
	Reason string `json:"reason,omitempty"`
}

// Outcome is a score, or an award to each side in place of one.
type Outcome struct {
	Contract bridge.Contract `json:"contract,omitzero"`
	Tricks   int             `json:"tricks,omitempty"`
	Lead     cards.Card      `json:"lead,omitzero"`
	ScoreNS  int             `json:"score_ns,omitempty"`
	Awards   [2]Award        `json:"awards,omitzero"`
}

// Artificial reports whether the outcome is a pair of awards.
func (o Outcome) Artificial() bool { return o.Awards != [2]Award{} }

// Award is an artificial score (Law 12C2).
type Award string

// The awards.
const (
	// AveragePlus, for a side not at fault, is 60% or 3 IMPs.
	AveragePlus Award = "A+"
	// Average, for a side partly at fault, is 50% or 0 IMPs.
	Average Award = "A"
	// AverageMinus, for a side at fault, is 40% or -3 IMPs.
	AverageMinus Award = "A-"
	// Forfeit is 0% or -24 IMPs. It is for a board of an open event that was seen and
	// not finished, so that walking away never beats playing on.
	Forfeit Award = "0"
)

func (a Award) worth(scoring Scoring) float64 {
	percent, imps := 50.0, 0.0
	switch a {
	case AveragePlus:
		percent, imps = 60, 3
	case AverageMinus:
		percent, imps = 40, -3
	case Forfeit:
		percent, imps = 0, -24
	}
	if scoring == IMPs {
		return imps
	}
	return percent
}

func (a Award) isAverage() bool { return a == AveragePlus || a == Average || a == AverageMinus }

// Played is the outcome of a contract in which declarer took so many tricks.
func Played(contract bridge.Contract, tricks int, vulnerability bridge.Vulnerability) (Outcome, error) {
	if tricks < 0 || tricks > bridge.HandSize {
		return Outcome{}, Refusal(fmt.Sprintf("that would be %d tricks. Declarer takes from 0 to 13", tricks))
	}
	return Outcome{Contract: contract, Tricks: tricks, ScoreNS: contract.ScoreNS(tricks, vulnerability)}, nil
}
