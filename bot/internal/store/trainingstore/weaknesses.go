package trainingstore

import (
	"cardroom/bot/internal/store"
	"cardroom/games/blackjack/training"
)

const WeaknessKey = "guild_id, user_id, kind, hand, up"

// Weaknesses lists a player's, the worst and then the newest first.
func Weaknesses(r store.Reader, a store.Account) ([]training.Weakness, error) {
	return store.All(r, func(w *training.Weakness) []any { return []any{&w.Kind, &w.Count, &w.Up, &w.Owed} },
		`SELECT kind, hand, up, owed FROM weaknesses WHERE guild_id = $1 AND user_id = $2
		ORDER BY owed DESC, updated_at DESC, kind, hand, up`, a.Guild, a.User)
}

// ReadWeakness owes nothing for a cell that the player has not got wrong.
func ReadWeakness(r store.Reader, a store.Account, cell training.Cell) (training.Weakness, error) {
	owed, err := store.OneOrZero(r, store.Single[int], `SELECT owed FROM weaknesses WHERE (`+WeaknessKey+`) = ($1, $2, $3, $4, $5)`,
		a.Guild, a.User, string(cell.Kind), cell.Count, int(cell.Up))
	return training.Weakness{Cell: cell, Owed: owed}, err
}

func SaveWeakness(tx store.Tx, a store.Account, w training.Weakness, now store.Instant) error {
	key := []any{a.Guild, a.User, string(w.Kind), w.Count, int(w.Up)}
	if w.Owed == 0 {
		return tx.Run(`DELETE FROM weaknesses WHERE (`+WeaknessKey+`) = ($1, $2, $3, $4, $5)`, key...)
	}
	return tx.Run(`INSERT INTO weaknesses (`+WeaknessKey+`, owed, updated_at) VALUES ($1, $2, $3, $4, $5, $6, $7)
		ON CONFLICT (`+WeaknessKey+`) DO UPDATE SET owed = $6, updated_at = $7`, append(key, w.Owed, now)...)
}

// SaveMiss notes a mistake that was made outside the drill.
func SaveMiss(tx store.Tx, a store.Account, cell training.Cell, now store.Instant) error {
	w, err := ReadWeakness(tx.Reader, a, cell)
	if err != nil {
		return err
	}
	return SaveWeakness(tx, a, w.Missed(), now)
}
