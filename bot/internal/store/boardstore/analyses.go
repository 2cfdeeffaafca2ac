package boardstore

import (
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
)

// QueueAnalysis notes that an archived board wants one. The newest board goes first.
func QueueAnalysis(tx store.Tx, id ids.Board, ended store.Instant) error {
	return tx.Run(`INSERT INTO analysis_queue (board_id, turn) VALUES ($1, $2)`, id, ended)
}

func NextToAnalyse(r store.Reader) (Board, error) {
	return store.One(r, boardColumns, selectBoard+`WHERE b.id = (SELECT board_id FROM analysis_queue ORDER BY turn DESC LIMIT 1)`)
}

// PutOffAnalysis sends a board to the back of the queue.
func PutOffAnalysis(tx store.Tx, id ids.Board) error {
	return tx.Run(`UPDATE analysis_queue SET turn = (SELECT MIN(turn) FROM analysis_queue) - 1 WHERE board_id = $1`, id)
}

// SaveAnalysis replaces a board's record with one that holds its analysis.
func SaveAnalysis(tx store.Tx, id ids.Board, format store.Format, record string, impsNS *int) error {
	if err := tx.Run(`UPDATE bridge_boards SET format = $2, record = $3 WHERE id = $1`, id, format, record); err != nil {
		return err
	}
	if err := tx.Run(`DELETE FROM analysis_queue WHERE board_id = $1`, id); err != nil {
		return err
	}
	return saveBoardIMPs(tx, id, impsNS)
}

// SolvedDeal is empty for a deal that has not been solved lately.
func SolvedDeal(r store.Reader, deal string) (analysis string, err error) {
	return store.OneOrZero(r, store.Single[string], `SELECT analysis FROM solved_deals WHERE deal_id = $1`, deal)
}

func SaveSolvedDeal(tx store.Tx, deal, analysis string, now store.Instant) error {
	return tx.Run(`INSERT INTO solved_deals (deal_id, analysis, solved_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, deal, analysis, now)
}
