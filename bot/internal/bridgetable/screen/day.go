package screen

import (
	"fmt"
	"strings"

	"cardroom/bot/internal/prose"
	"cardroom/games/bridge/daily"
)

// Day is a finished day of the daily, against the field so far.
type Day struct {
	Boards  [daily.Boards]daily.Percent `json:"boards"`
	Percent daily.Percent               `json:"percent"`
	prose.Standing
}

// Score may be shared. It has no contracts or points, which would tell what a board can make.
func (d Day) Score() string {
	var squares strings.Builder
	for _, percent := range d.Boards {
		switch {
		case percent >= 60:
			squares.WriteString("🟩")
		case percent >= 40:
			squares.WriteString("🟨")
		default:
			squares.WriteString("🟥")
		}
	}
	return strings.TrimSpace(fmt.Sprintf("%s **%.1f%%**\n%s", &squares, d.Percent, d.Line()))
}
