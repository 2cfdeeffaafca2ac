// Package sitting is people at a bridge table: who holds which seat, who has seen which
// hand, whose consent a claim or a new deal needs, and what is ranked.
//
// A [Sitting] is rebuilt from its [Record] with [Restore], changed by one player's act,
// and stored again. An act that returns an error has changed nothing. Afterwards,
// [Sitting.TakeEffects] says what its owner must do, such as bring the next board: a sitting
// has no cards of its own, no clock and no robots' brains.
//
// People and robots act through the same methods, and see only a [View].
package sitting
