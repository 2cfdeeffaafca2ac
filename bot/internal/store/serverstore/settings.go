// Package serverstore keeps each server's settings, and whether it has removed the bot.
package serverstore

import (
	"database/sql"
	"errors"

	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/games/blackjack"
)

// BlackjackRules are those that a server's next shoe is dealt under.
func BlackjackRules(r store.Reader, guild ids.Guild) (blackjack.Rules, error) {
	rules, err := store.One(r, store.Single[RulesColumn], `SELECT blackjack_rules FROM server_settings WHERE guild_id = $1`, guild)
	if errors.Is(err, store.ErrNotFound) {
		return blackjack.DefaultRules(), nil
	}
	return blackjack.Rules(rules), err
}

func SaveBlackjackRules(tx store.Tx, guild ids.Guild, rules blackjack.Rules) error {
	return tx.Run(`INSERT INTO server_settings (guild_id, blackjack_rules) VALUES ($1, $2)
		ON CONFLICT (guild_id) DO UPDATE SET blackjack_rules = $2`, guild, rules.String())
}

// DMsOnlyToUsers reports whether a server's tables may send direct messages only to
// people who have used the bot.
func DMsOnlyToUsers(r store.Reader, guild ids.Guild) (bool, error) {
	return store.OneOrZero(r, store.Single[bool], `SELECT dms_only_to_users FROM server_settings WHERE guild_id = $1`, guild)
}

func SaveDMsOnlyToUsers(tx store.Tx, guild ids.Guild, only bool) error {
	return tx.Run(`INSERT INTO server_settings (guild_id, blackjack_rules, dms_only_to_users) VALUES ($1, $2, $3)
		ON CONFLICT (guild_id) DO UPDATE SET dms_only_to_users = $3`, guild, blackjack.DefaultRules().String(), only)
}

// RulesColumn scans rules from their stable text, and the zero Rules from none.
type RulesColumn blackjack.Rules

func (c *RulesColumn) Scan(value any) error {
	var text sql.NullString
	if err := text.Scan(value); err != nil || text.String == "" {
		return err
	}
	return (*blackjack.Rules)(c).UnmarshalText([]byte(text.String))
}
