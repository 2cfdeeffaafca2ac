package table

import (
	"io"
	"time"

	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/cards"
)

// Change is one pass through the gate. Whatever is asked of it happens only if the
// move succeeds.
type Change struct {
	// Tx commits together with the table.
	Tx  store.Tx
	Now time.Time
	// Request is nil for a deadline, a thought and the like.
	Request *discord.Request

	table   Table
	secrets io.Reader
	quiet   bool
	screens
	answer    answer
	followUps []attempt
}

// Table is the table as it will be committed. Its version is 1 when it is new.
func (c *Change) Table() Table { return c.table }

// User is who made the request, or nobody.
func (c *Change) User() ids.User {
	if c.Request == nil {
		return ""
	}
	return c.Request.User.ID
}

// NewSecret draws a secret for a shuffle.
func (c *Change) NewSecret() (cards.Secret, error) { return cards.NewSecret(c.secrets) }

// NextPrompt makes every button shown so far stale, apart from standing ones.
func (c *Change) NextPrompt() { c.table.Prompt++ }

// Wait sets the table's one deadline, which stays until it passes or is set again.
func (c *Change) Wait(d time.Duration) { c.table.DueAt, c.table.DueAfter = store.At(c.Now.Add(d)), d }

// Close frees the table's place. Its messages are drawn one last time.
func (c *Change) Close() {
	c.table.Place = ""
	c.clearDeadline()
	c.NextPrompt()
}

func (c *Change) clearDeadline() { c.table.DueAt, c.table.DueAfter = 0, 0 }

// Quiet says that nothing visible has changed, so only the answer and the slots
// named in this change are drawn.
func (c *Change) Quiet() { c.quiet = true }
