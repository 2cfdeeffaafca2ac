package store

import "time"

// Day is a UTC date, written 2026-01-31, so that days sort as text.
type Day string

func DayOf(t time.Time) Day { return Day(t.UTC().Format(time.DateOnly)) }

// Start is the midnight at which the day begins.
func (d Day) Start() time.Time {
	start, _ := time.Parse(time.DateOnly, string(d)) // DayOf wrote it
	return start
}

// End is the midnight at which the day is over.
func (d Day) End() time.Time { return d.Start().AddDate(0, 0, 1) }

// FirstOfMonth is the first day of the day's month.
func (d Day) FirstOfMonth() Day { return d[:len("2026-01-")] + "01" }

func (d Day) FirstOfLastMonth() Day { return d.FirstOfMonth().Before().FirstOfMonth() }

func (d Day) Next() Day { return DayOf(d.End()) }

func (d Day) Before() Day { return DayOf(d.Start().AddDate(0, 0, -1)) }

// lateFinish is how long after its day a daily game that was begun can be finished.
const lateFinish = time.Hour

// Closes is when the last of the day's games can no longer be finished.
func (d Day) Closes() time.Time { return d.End().Add(lateFinish) }

// OldestOpenDay is yesterday until that closes, and then today.
func OldestOpenDay(now time.Time) Day { return DayOf(now.Add(-lateFinish)) }

// DayToPlay is today, unless a player still has time for yesterday's unfinished game.
func DayToPlay(now time.Time, unfinished func(Day) (bool, error)) (Day, error) {
	today, late := DayOf(now), OldestOpenDay(now)
	if late == today {
		return today, nil
	}
	resumes, err := unfinished(late)
	if resumes {
		return late, err
	}
	return today, err
}
