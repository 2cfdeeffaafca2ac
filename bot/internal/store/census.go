package store

// GameCount is a number for one game.
type GameCount struct {
	Game  Game
	Count int
}

func (r Reader) CountOpenTables() ([]GameCount, error) {
	return All(r, func(c *GameCount) []any { return []any{&c.Game, &c.Count} },
		`SELECT game, COUNT(*) FROM tables WHERE place IS NOT NULL GROUP BY game`)
}

func (r Reader) CountLaggingScreens() (int, error) {
	return One(r, Single[int], `SELECT COUNT(*) FROM screens WHERE shown < wanted`)
}

// WritesWaiting is the number of writes that have no outcome yet.
func (s *Store) WritesWaiting() int { return int(s.writer.waiting.Load()) }
