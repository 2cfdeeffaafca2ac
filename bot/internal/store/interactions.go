package store

import (
	"cardroom/bot/internal/ids"
)

// ClaimInteraction reports whether this is the first time an interaction is acted on.
func (tx Tx) ClaimInteraction(id ids.Interaction, now Instant) (bool, error) {
	added, err := tx.Exec(`INSERT INTO interactions (id, acted_at) VALUES ($1, $2) ON CONFLICT DO NOTHING`, id, now)
	return added == 1, err
}
