package memberstore

import (
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
)

// ConventionCard is empty for someone who has saved none.
func ConventionCard(r store.Reader, user ids.User) (string, error) {
	return store.OneOrZero(r, store.Single[string], `SELECT card FROM convention_cards WHERE user_id = $1`, user)
}

func SaveConventionCard(tx store.Tx, user ids.User, card string, now store.Instant) error {
	return tx.Run(`INSERT INTO convention_cards (user_id, card, saved_at) VALUES ($1, $2, $3)
		ON CONFLICT (user_id) DO UPDATE SET card = $2, saved_at = $3`, user, card, now)
}
