package bridgetable_test

import (
	"strings"
	"testing"

	"cardroom/bot/internal/fakediscord"
)

// topTricks gives North, who deals, every trick at notrump.
var topTricks = fakediscord.File{Name: "top.pbn", Data: []byte(`[Dealer "N"]
[Deal "N:AKQJ.AKQ.AKQ.AKQ T987.JT9.JT9.JT9 654.8765.876.876 32.432.5432.5432"]`)}

func TestAHintGivesAReasonToOnePlayerForOneTurn(t *testing.T) {
	c := newClub(t)
	c.deal(c.Ann, args{"file": topTricks})
	c.shows(c.does(c.Ann, "More", "Hint"), "would call **`2♣`**. With 37 points you are too strong to risk a pass", "Coach on")
	c.Says(c.does(c.Ann, "More", "Back"), "would call")
	for _, other := range []*message{c.Table(), c.panel(c.Bob), c.panel(c.Cat)} {
		c.Says(other, "ann took a hint")
		c.Omits(other, "💡")
	}
	c.bid("1♠")
	c.Omits(c.panel(c.Ann), "💡")
	c.Omits(c.panel(c.Bob), "💡")
}

func TestTheCoachLeavesRoomForThePicture(t *testing.T) {
	c := newClub(t)
	c.deal(c.Ann, args{"file": topTricks, "coach": true})
	c.useDMs()
	c.bid("1NT")
	for _, player := range []*user{c.Bob, c.Cat, c.Dan} {
		c.does(player, "Pass")
	}
	c.step()
	if panel := c.panel(c.Ann); !strings.Contains(panel.Content, "💡 A robot would play") || len(panel.Attachments) == 0 {
		t.Errorf("want a hint and a picture in:\n%s", panel.Dump())
	}
}

func TestTheCoachStaysOnThePanelAndCountsAsAHint(t *testing.T) {
	c := newClub(t)
	c.deal(c.Ann, nil)
	c.Omits(c.Table(), "Unranked")
	c.does(c.Bob, "More", "Coach on", "Back")
	c.Says(c.Table(), "bob has the coach on", "Unranked, with a hint for East")
	c.Omits(c.panel(c.Bob), "💡")

	c.bid("1♠")
	c.Restart(0)
	c.Says(c.panel(c.Bob), "💡 A robot would call")
	for _, other := range []*message{c.Table(), c.panel(c.Ann), c.panel(c.Dan)} {
		c.Omits(other, "💡")
	}
	for _, player := range []*user{c.Bob, c.Cat, c.Dan} {
		c.does(player, "Pass")
	}
	c.Says(c.panel(c.Bob), "Your turn to lead", "💡 A robot would play")

	c.step()
	c.Choose(c.Ann, c.does(c.Ann, "Claim"), "Claim fewer", "0")
	c.does(c.Bob, "Accept")
	c.does(c.Dan, "Accept")
	c.Press(c.Ann, c.Table(), "Next board")
	c.useDMs()
	c.Says(c.Table(), "bob has the coach on", "Unranked")
	c.Says(c.panel(c.Bob), "💡 A robot would call")
	c.does(c.Bob, "More", "Coach off", "Back", "Pass")
	for _, player := range []*user{c.Cat, c.Dan} {
		c.does(player, "Pass")
	}
	c.does(c.Ann, "1♣")
	c.Omits(c.panel(c.Bob), "💡")
	c.Says(c.Table(), "Unranked")
}

func TestTheCoachDoesNotSnatchAPageAway(t *testing.T) {
	c := newClub(t)
	c.deal(c.Ann, nil)
	c.does(c.Ann, "More", "Coach on")
	c.Says(c.panel(c.Ann), "At each of your turns")
	c.Says(c.does(c.Ann, "Back"), "💡 A robot would call")
}

func TestATableWithoutHintsHasNoCoach(t *testing.T) {
	c := newClub(t)
	c.Tells(c.Run(c.Ann, "/bridge deal", args{"robots": true, "coach": true, "hints": false}), "Leave out `coach`")
	c.Tells(c.Run(c.Ann, "/bridge deal", args{"coach": true, "sit": false}), "Leave out `coach`")
	c.deal(c.Ann, args{"coach": true})
	c.Says(c.panel(c.Ann), "💡 A robot would call")
	off, _ := c.does(c.Ann, "More").Control("Coach off")

	c.Run(c.Ann, "/bridge deal", args{"hints": false})
	c.useDMs()
	c.Omits(c.panel(c.Ann), "💡", "hint for")
	c.Omits(c.does(c.Ann, "More"), "Coach")
	on := strings.TrimSuffix(off.CustomID, "off") + "on"
	c.Tells(c.Answer(c.Ann.Forge(c.panel(c.Ann), on)).Message, "no hints")
	c.Tells(c.Run(c.Bob, "/bridge deal", args{"coach": true}), "no hints")
}
