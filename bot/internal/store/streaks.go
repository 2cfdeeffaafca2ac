package store

// Streak counts days running on which a player finished a daily game.
type Streak struct {
	// Current ends on the day asked about, or the day before: there is still time to play.
	Current int
	Longest int
	// Days counts all that were finished.
	Days int
}

// StreakOf takes days in order, none after today.
func StreakOf(days []Day, today Day) Streak {
	s := Streak{Days: len(days)}
	for i, day := range days {
		if i == 0 || days[i-1].Next() != day {
			s.Current = 0
		}
		s.Current++
		s.Longest = max(s.Longest, s.Current)
	}
	if len(days) > 0 && days[len(days)-1].Next() < today {
		s.Current = 0
	}
	return s
}
