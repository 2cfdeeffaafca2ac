package blackjacktable_test

import (
	"testing"
	"time"

	"cardroom/bot/internal/store/storetest"
)

// damaged has Ann's bet out at a table whose record no longer replays.
func damaged(t *testing.T) (*casino, message) {
	c := open(t, sixteenThenFive)
	c.ErrorsExpected = true
	hand := c.blackjack(c.Ann, 100)
	c.Settle()
	storetest.Exec(t, c.Config.DatabaseURL, `UPDATE tables SET record = replace(record, '"shoe"', '"boot"')`)
	return c, hand
}

func TestADamagedTableGivesItsStakesBackAndFreesItsChannel(t *testing.T) {
	for name, meet := range map[string]func(*casino, message){
		"at a press":      func(c *casino, hand message) { c.Tells(c.Press(c.Ann, hand, "Hit"), "given back any chips") },
		"at a hint":       func(c *casino, hand message) { c.Tells(c.Press(c.Ann, hand, "Hint"), "given back any chips") },
		"at its deadline": func(c *casino, _ message) { c.Pass(11 * time.Minute) },
	} {
		t.Run(name, func(t *testing.T) {
			c, hand := damaged(t)
			meet(c, hand)
			c.has(c.Ann, "1,000")
			if shoes := storetest.Dump(t, c.Config.DatabaseURL)["shoes"]; shoes != nil {
				t.Errorf("its shoe is still in play: %v", shoes)
			}
			c.rig(sixteenThenTen)
			c.Says(c.blackjack(c.Bob), "16")
		})
	}
}

func TestADamagedTableDoesNotStandInTheWayOfErasure(t *testing.T) {
	c, _ := damaged(t)
	c.Tells(c.Press(c.Ann, c.Press(c.Ann, c.Run(c.Ann, "/cardroom privacy", nil), "Erase my data"), "Erase for good"), "Your data is erased")
	if left := storetest.Dump(t, c.Config.DatabaseURL).Holding(c.Ann.ID); left != nil {
		t.Errorf("she is still in %v", left)
	}
}
