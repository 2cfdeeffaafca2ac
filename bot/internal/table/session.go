package table

import (
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
)

// Table is a session's row, as games see it. They change it through a [Change].
type Table = store.Table

// Session is one table's game, rebuilt from its record for each use.
type Session interface {
	// Record is what is stored: JSON in which each user appears as their id.
	Record() ([]byte, error)
	// Draw makes a slot's message from the view that its audience may have. It runs
	// after the commit, for several slots at once, so it changes nothing.
	Draw(Table, Slot) discord.Message
	// Expire acts on the deadline, which the gate has already cleared.
	Expire(*Change) error
	// Abandon settles what is in play, because the channel or server is gone. The
	// gate then closes the table.
	Abandon(*Change) error
	// Forget settles a user's part and takes them out of the record.
	Forget(*Change, ids.User) error
}

// DirectMessenger is a session that wants to hear of DMs that Discord refused.
type DirectMessenger interface {
	Unreached(*Change, ids.User)
}

// Summary stands for all that a resting message shows. The message is redrawn whenever
// its summary changes, and at no other time, so it must say nothing else.
type Summary string

// Following is the summary of a message that is redrawn at every change.
const Following Summary = ""

// Summariser is a session that lets some messages rest, to save requests.
type Summariser interface {
	Summary(Table, Slot) Summary
}

// Pauser is a session that wants a last word on a user's [Panel], just before it can
// no longer be edited. The gate then empties the slot.
type Pauser interface {
	Pause(*Change, ids.User)
}

// Game describes a kind of table.
type Game[S Session] struct {
	// Name is stored with each table, and starts its custom ids.
	Name store.Game
	// Format is that of the records written now. Older ones must still restore.
	Format store.Format
	// Restore rebuilds a session from Table.Record, which is empty for a new table.
	Restore func(Table) (S, error)
	// Salvage, if set, lets go of what is held for a table whose record does not restore.
	Salvage func(store.Tx, Table, store.Instant) error
	// Gone answers a press on a table that has closed.
	Gone discord.Refusal
}
