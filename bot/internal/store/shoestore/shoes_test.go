package shoestore_test

import (
	"errors"
	"fmt"
	"testing"

	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/shoestore"
	"cardroom/bot/internal/store/storetest"
)

func TestOnlyTheNewestRetiredShoesAreKept(t *testing.T) {
	kept := storetest.Open(t, storetest.Location(t))
	storetest.Must(t, kept.Write(t.Context(), func(tx store.Tx) (err error) {
		for i := range shoestore.Kept + 3 {
			shoe := shoestore.Shoe{Guild: "club", Channel: "channel", Fingerprint: fmt.Sprint(i), Rounds: i, RetiredAt: store.Instant(i)}
			err = errors.Join(err, shoestore.Save(tx, shoe))
		}
		return err
	}))
	db := kept.Read(t.Context())
	retired, err := shoestore.Retired(db, store.Account{Guild: "club"}, "channel", 2*shoestore.Kept)
	if len(retired) != shoestore.Kept || retired[0].Rounds != shoestore.Kept+2 {
		t.Errorf("%d shoes are kept: %v", len(retired), err)
	}
	if open, err := shoestore.Open(db, store.Account{Guild: "club"}, "channel"); len(open) != 1 || open[0].Fingerprint != "0" {
		t.Errorf("the open shoe is %+v, %v", open, err)
	}
}
