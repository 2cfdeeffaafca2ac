package event_test

import (
	"testing"
	"time"

	"cardroom/bot/internal/store/storetest"
)

// damaged is a team match of two pairs in which the records of some tables no longer replay.
func damaged(t *testing.T, which string) *night {
	n := newNight(t, 4)
	n.ErrorsExpected = true
	n.begin(args{"format": "teams", "boards": 2})
	n.Settle()
	storetest.Exec(t, n.Config.DatabaseURL, `UPDATE tables SET record = '{' WHERE `+which)
	return n
}

func TestADamagedEventTakesItsTablesWithItAndBlocksNoOther(t *testing.T) {
	n := damaged(t, "game = 'event'")
	n.Tells(n.Run(n.Bob, "/bridge event", args{"format": "open"}), "Your event is open")
	n.Pass(20 * time.Minute)
	var tables, events int
	n.Must(n.Database().QueryRow(`SELECT COUNT(*), (SELECT COUNT(*) FROM events) FROM tables WHERE place IS NOT NULL`).Scan(&tables, &events))
	if tables != 1 || events != 1 {
		t.Errorf("%d tables and %d events are open, want only the new event", tables, events)
	}
}

func TestADirectorEndsAnEventPastADamagedTable(t *testing.T) {
	n := damaged(t, "place LIKE 'event:%:2'")
	n.Says(n.walk(n.Ann, n.public(), "More", "Direct", "End now", "End it now"), "This event is over")
	n.Says(n.public(), "### Final")
}
