package storetest

import (
	"errors"
	"fmt"

	"cardroom/bot/internal/store"
	"cardroom/games/blackjack"
)

// ErrUnbalanced is wrapped by each fault that [CheckLedger] finds.
var ErrUnbalanced = errors.New("the ledger does not balance")

// books is one account, added up from every side.
type books struct {
	store.Account
	purses                               int
	balance, entered, gifts, net, staked blackjack.Chips
	// misranked is the winnings in the ranking, less what was carried and the results.
	misranked blackjack.Chips
	// stranded counts stakes at tables that have closed or gone.
	stranded int
}

// One statement, so that it sees one moment even while the bot plays.
const selectBooks = `SELECT guild_id, user_id, CAST(SUM(purses) AS BIGINT), CAST(SUM(balance) AS BIGINT),
	CAST(SUM(entered) AS BIGINT), CAST(SUM(gifts) AS BIGINT), CAST(SUM(net) AS BIGINT),
	CAST(SUM(staked) AS BIGINT), CAST(SUM(stranded) AS BIGINT), CAST(SUM(ranked - net) AS BIGINT)
FROM (
	SELECT guild_id, user_id, 1 AS purses, balance, 0 AS entered, 0 AS gifts, 0 AS net, 0 AS staked, 0 AS stranded,
		winnings - carried AS ranked FROM purses
	UNION ALL SELECT guild_id, user_id, 0, 0, amount, CASE WHEN kind = 'gift' THEN amount ELSE 0 END, 0, 0, 0, 0 FROM ledger
	UNION ALL SELECT guild_id, user_id, 0, 0, 0, 0, net, 0, 0, 0 FROM blackjack_results
	UNION ALL SELECT s.guild_id, s.user_id, 0, 0, 0, 0, 0, s.amount, CASE WHEN t.place IS NULL THEN 1 ELSE 0 END, 0
		FROM stakes s LEFT JOIN tables t ON t.id = s.table_id
) AS sides GROUP BY guild_id, user_id`

// CheckLedger accounts for every chip. Each balance must be the sum of its ledger
// entries, and also its gifts plus its results less its outstanding stakes; and
// each of those must be at an open table. It reads the whole ledger.
func CheckLedger(r store.Reader) error {
	accounts, err := store.All(r, func(b *books) []any {
		return []any{&b.Guild, &b.User, &b.purses, &b.balance, &b.entered, &b.gifts, &b.net, &b.staked, &b.stranded, &b.misranked}
	}, selectBooks)
	for _, b := range accounts {
		if fault := b.fault(); fault != "" {
			err = errors.Join(err, fmt.Errorf("%w for user %s in server %s: %s", ErrUnbalanced, b.User, b.Guild, fault))
		}
	}
	return err
}

func (b books) fault() string {
	switch {
	case b.purses == 0:
		return "there are entries but no purse"
	case b.balance != b.entered:
		return fmt.Sprintf("the balance is %v, and the entries add up to %v", b.balance, b.entered)
	case b.balance != b.gifts+b.net-b.staked:
		return fmt.Sprintf("the balance is %v, after gifts of %v, results of %v and %v at stake", b.balance, b.gifts, b.net, b.staked)
	case b.misranked != 0:
		return fmt.Sprintf("the ranking differs from the results by %v", b.misranked)
	case b.stranded > 0:
		return "a stake is outstanding at a closed table"
	}
	return ""
}
