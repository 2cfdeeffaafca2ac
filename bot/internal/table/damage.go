package table

import (
	"context"
	"errors"
	"fmt"

	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
)

// damage is a record that does not replay. It leaves out the cause, which could name a hidden card.
type damage struct {
	game  store.Game
	table ids.Table
}

func (d damage) Error() string {
	return fmt.Sprintf("the record of %s table %s does not replay", d.game, d.table)
}

const errDamaged discord.Refusal = "I could not read that table's record, so I have closed it and given back any chips at stake. " +
	"Start again, and tell whoever hosts this bot."

// setAside closes a damaged table, which no move or deadline ever could. Its record stays for
// as long as any closed table's.
func (h *House) setAside(ctx context.Context, d damage) error {
	h.log.Error("closing a damaged table; back the database up within a day to keep its record", "error", d)
	return h.store.Write(ctx, func(tx store.Tx) (err error) {
		if salvage := h.games[d.game].salvage; salvage != nil {
			err = salvage(tx, d.table, h.now())
		}
		return errors.Join(err, tx.SetTableAside(d.table, h.now()))
	})
}

// forgetAt deletes a damaged table, since nobody can be taken out of its record.
func (h *House) forgetAt(ctx context.Context, id ids.Table, user ids.User) error {
	_, _, err := h.read(ctx, id)
	d, damaged := errors.AsType[damage](err)
	if !damaged {
		return h.act(ctx, id, func(change *Change, session Session) error { return session.Forget(change, user) })
	}
	if err := h.setAside(ctx, d); err != nil {
		return err
	}
	return h.store.Write(ctx, func(tx store.Tx) error { return tx.DeleteTable(id) })
}
