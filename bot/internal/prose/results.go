package prose

import "fmt"

// Place is such as "2nd of 5".
func Place(place, field int) string {
	suffix := "th"
	if last := place % 10; last >= 1 && last <= 3 && place/10%10 != 1 {
		suffix = [...]string{"st", "nd", "rd"}[last-1]
	}
	return fmt.Sprintf("%d%s of %d", place, suffix, field)
}

// Standing is a finished daily game among the day's others. Field is 0 outside a server.
type Standing struct {
	Place  int `json:"place,omitempty"`
	Field  int `json:"field,omitempty"`
	Streak int `json:"streak,omitempty"`
}

// Line is such as "2nd of 5 so far · 🔥 3 days running". It leaves out a field or a streak of one.
func (s Standing) Line() string {
	var place, streak string
	if s.Field > 1 {
		place = Place(s.Place, s.Field) + " so far"
	}
	if s.Streak > 1 {
		streak = fmt.Sprintf("🔥 %d days running", s.Streak)
	}
	return Dotted(place, streak)
}
