package table

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
)

// damage is a record that does not replay. It leaves out the cause, which could name a hidden card.
type damage struct{ table Table }

func (d damage) Error() string {
	return fmt.Sprintf("the record of %s table %s does not replay", d.table.Game, d.table.ID)
}

// ErrDamaged says that a table has just been closed, because its record does not replay.
const ErrDamaged discord.Refusal = "I could not read that table's record, so I have closed it and given back any chips at stake. " +
	"Start again, and tell whoever hosts this bot."

// closeIfDamaged passes on any other error.
func (h *House) closeIfDamaged(ctx context.Context, err error) error {
	d, damaged := errors.AsType[damage](err)
	if !damaged {
		return err
	}
	h.log.Error("closing a damaged table; back the database up within a day to keep its record", "error", d)
	return cmp.Or[error](h.store.Write(ctx, func(tx store.Tx) error { return h.setAside(tx, d.table.ID) }), ErrDamaged)
}

// setAside closes a table that no move or deadline ever could. Its record stays for as long
// as any closed table's.
func (h *House) setAside(tx store.Tx, id ids.Table) error {
	t, err := tx.Table(id)
	if salvage := h.games[t.Game].salvage; err == nil && salvage != nil && !t.Closed() {
		err = salvage(tx, t, h.now())
	}
	return cmp.Or(err, tx.SetTableAside(id, h.now()))
}

// forgetAt deletes a damaged table, since nobody can be taken out of its record.
func (h *House) forgetAt(ctx context.Context, id ids.Table, user ids.User) error {
	_, _, err := h.read(ctx, id)
	if _, damaged := errors.AsType[damage](err); !damaged {
		return h.act(ctx, id, func(change *Change, session Session) error { return session.Forget(change, user) })
	}
	h.log.Error("deleting a damaged table, to erase someone whom it names", "error", err)
	return h.store.Write(ctx, func(tx store.Tx) error { return cmp.Or(h.setAside(tx, id), tx.DeleteTable(id)) })
}
