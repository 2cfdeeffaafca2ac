// Package boardstore keeps finished bridge boards, who played them, and their analyses.
package boardstore

import (
	"slices"

	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
)

// Board is a board that has ended.
type Board struct {
	ID      ids.Board
	Guild   ids.Guild
	EndedAt store.Instant
	Format  store.Format
	Record  string
	// ScoreNS is nil for a board that was ended without a result.
	ScoreNS *int
}

// Player is a person's part in a board. Seat is N, E, S or W.
type Player struct {
	Seat     string
	User     ids.User
	Ranked   bool
	Declared bool
	Made     bool
}

func Save(tx store.Tx, b Board, players []Player) error {
	err := tx.Run(`INSERT INTO bridge_boards (id, guild_id, ended_at, format, record, score_ns) VALUES ($1, $2, $3, $4, $5, $6)`,
		b.ID, b.Guild, b.EndedAt, b.Format, b.Record, b.ScoreNS)
	for _, p := range players {
		if err != nil {
			break
		}
		err = tx.Run(`INSERT INTO bridge_players (board_id, seat, guild_id, user_id, ranked, declared, made, ended_at, scored)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`, b.ID, p.Seat, b.Guild, p.User, p.Ranked, p.Declared, p.Made, b.EndedAt, b.ScoreNS != nil)
	}
	return err
}

// saveBoardIMPs notes North-South's IMPs against par, on the board and for its players.
func saveBoardIMPs(tx store.Tx, id ids.Board, impsNS *int) error {
	if err := tx.Run(`UPDATE bridge_boards SET imps_ns = $2 WHERE id = $1`, id, impsNS); err != nil {
		return err
	}
	return tx.Run(`UPDATE bridge_players SET imps = $2 * CASE WHEN seat IN ('N', 'S') THEN 1 ELSE -1 END WHERE board_id = $1`, id, impsNS)
}

const selectBoard = `SELECT b.id, b.guild_id, b.ended_at, b.format, b.record, b.score_ns FROM bridge_boards b `

func boardColumns(b *Board) []any {
	return []any{&b.ID, &b.Guild, &b.EndedAt, &b.Format, &b.Record, &b.ScoreNS}
}

func Read(r store.Reader, id ids.Board) (Board, error) {
	return store.One(r, boardColumns, selectBoard+`WHERE b.id = $1`, id)
}

// Recent lists a member's boards, the newest first.
func Recent(r store.Reader, guild ids.Guild, user ids.User, limit int) ([]Board, error) {
	return store.All(r, boardColumns, selectBoard+`JOIN bridge_players p ON p.board_id = b.id
		WHERE p.user_id = $1 AND p.guild_id = $2 ORDER BY p.ended_at DESC LIMIT $3`, user, guild, limit)
}

// Seat is who sat somewhere. The name is empty for one who never pressed.
type Seat struct {
	Seat string
	User ids.User
	Name string
}

func Seats(r store.Reader, id ids.Board) ([]Seat, error) {
	return store.All(r, func(s *Seat) []any { return []any{&s.Seat, &s.User, &s.Name} },
		`SELECT p.seat, p.user_id, COALESCE(m.name, '') FROM bridge_players p
		LEFT JOIN members m ON m.user_id = p.user_id AND m.guild_id = p.guild_id WHERE p.board_id = $1`, id)
}

// Stats is a member's record. All but Played count ranked boards only.
type Stats struct {
	Played, Ranked, Declared, Made int
	// Compared is the number of boards whose par is known, and IMPs the sum won against it.
	Compared, IMPs int
}

func ReadStats(r store.Reader, guild ids.Guild, user ids.User) (Stats, error) {
	return store.One(r, func(s *Stats) []any {
		return []any{&s.Played, &s.Ranked, &s.Declared, &s.Made, &s.Compared, &s.IMPs}
	},
		`SELECT COUNT(*), COUNT(*) FILTER (WHERE ranked), COUNT(*) FILTER (WHERE ranked AND declared),
			COUNT(*) FILTER (WHERE ranked AND made), COUNT(imps) FILTER (WHERE ranked), COALESCE(SUM(imps) FILTER (WHERE ranked), 0)
		FROM bridge_players WHERE user_id = $1 AND guild_id = $2 AND scored`, user, guild)
}

// RecentIMPs is each ranked board's result against par, the oldest first.
func RecentIMPs(r store.Reader, a store.Account, most int) ([]int, error) {
	imps, err := store.All(r, store.Single[int], `SELECT imps FROM bridge_players
		WHERE user_id = $2 AND guild_id = $1 AND scored AND ranked AND imps IS NOT NULL ORDER BY ended_at DESC LIMIT $3`, a.Guild, a.User, most)
	slices.Reverse(imps)
	return imps, err
}

// CountInStats says whether a scored board counts in its players' statistics. Those would
// tell something of a board that others have yet to play.
func CountInStats(tx store.Tx, board ids.Board, counts bool) error {
	return tx.Run(`UPDATE bridge_players SET scored = $2 WHERE board_id = $1`, board, counts)
}
