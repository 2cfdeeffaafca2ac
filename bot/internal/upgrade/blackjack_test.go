package upgrade_test

import (
	"strconv"
	"strings"
	"testing"

	"cardroom/bot/internal/store/storetest"
)

func TestBlackjackRoundsPlayOn(t *testing.T) {
	for name, playOn := range map[string]func(*scene){
		"lone-hand": func(s *scene) {
			s.press(s.Ann, "table", "Hit")
			s.have(1050)
		},
		"lone-split": func(s *scene) {
			s.Press(s.Ann, s.press(s.Ann, "table", "Stick"), "Stick")
			s.have(900)
		},
		"lone-insurance": func(s *scene) {
			s.press(s.Ann, "table", "Insure")
			s.have(1000)
		},
		"lone-betting": func(s *scene) {
			s.press(s.Ann, "table", "Deal again")
			s.Press(s.Ann, s.Table(), "Stick")
			s.want("rounds", s.column(`SELECT SUM(rounds) FROM blackjack_results`), "2")
			s.have(1075)
		},
		"shared-betting": func(s *scene) {
			s.press(s.Ann, "table", "Place bet")
			s.Press(s.Ann, s.Table(), "Stick")
			s.Press(s.Bob, s.Table(), "Stick")
			s.have(1010, 975)
		},
		"shared-hand": func(s *scene) {
			s.press(s.Ann, "table", "Hit") // out of turn
			s.press(s.Bob, "table", "Double")
			s.have(1010, 1050)
		},
		"shared-insurance": func(s *scene) {
			s.press(s.Bob, "table", "Even money")
			s.Press(s.Ann, s.Table(), "Stick")
			s.have(1005, 1025)
		},
		"shared-left": func(s *scene) {
			s.press(s.Ann, "table", "Surrender")
			s.have(995, 975)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			playOn(open(t, name))
		})
	}
}

// have stops the bot, and checks the chips of Ann and then Bob, that none is at stake, and the ledger.
func (s *scene) have(chips ...int) {
	s.Helper()
	var tenths []string
	for _, whole := range chips {
		tenths = append(tenths, strconv.Itoa(10*whole))
	}
	s.want("balances", s.column(`SELECT balance FROM purses ORDER BY user_id`), strings.Join(tenths, " "))
	s.want("stakes", s.column(`SELECT amount FROM stakes`), "")
	s.Stop()
	s.Must(storetest.CheckLedger(storetest.Open(s.TB, s.Config.DatabaseURL).Read(s.Context())))
}
