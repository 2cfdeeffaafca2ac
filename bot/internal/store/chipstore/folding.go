package chipstore

import (
	"context"
	"slices"

	"cardroom/bot/internal/store"
	"cardroom/games/blackjack"
)

// entriesPerStep is larger than [store.RowsPerStep] because a ledger entry is small.
const entriesPerStep = 4 * store.RowsPerStep

func accountColumns(a *store.Account) []any { return []any{&a.Guild, &a.User} }

// FoldLedgers replaces each account's old entries with one sum of each kind, dated 0.
func FoldLedgers(ctx context.Context, s *store.Store, before store.Instant) (rows int64, err error) {
	for {
		accounts, err := store.All(s.Read(ctx), accountColumns, `SELECT DISTINCT guild_id, user_id FROM
			(SELECT guild_id, user_id FROM ledger WHERE entered_at > 0 AND entered_at < $1 LIMIT $2) AS oldest`, before, entriesPerStep)
		if len(accounts) == 0 || err != nil {
			return rows, err
		}
		folded, err := FoldAccounts(ctx, s, accounts, before)
		if rows += folded; err != nil {
			return rows, err
		}
	}
}

// FoldAccounts takes as many steps as it needs, and the ledger balances after each.
func FoldAccounts(ctx context.Context, s *store.Store, accounts []store.Account, before store.Instant) (rows int64, err error) {
	for len(accounts) > 0 && err == nil {
		err = s.Step(ctx, func(tx store.Tx) error {
			const costOfSums = 4
			for budget := int64(entriesPerStep); budget > 0 && len(accounts) > 0; {
				folded, finished, err := foldOldest(tx, accounts[0], before, budget)
				if err != nil {
					return err
				}
				if rows, budget = rows+folded, budget-folded-costOfSums; finished {
					accounts = accounts[1:]
				}
			}
			return nil
		})
	}
	return rows, err
}

// foldOldest folds about so many entries, and says whether that was the last of them.
func foldOldest(tx store.Tx, a store.Account, before store.Instant, most int64) (rows int64, finished bool, err error) {
	const ofAccount = ` FROM ledger WHERE guild_id = $1 AND user_id = $2 AND entered_at < $3`
	times, err := store.All(tx.Reader, store.Single[store.Instant], `SELECT entered_at`+ofAccount+` AND entered_at > 0 ORDER BY entered_at LIMIT $4`,
		a.Guild, a.User, before, most)
	if len(times) == 0 || err != nil {
		return 0, true, err
	}
	before = slices.Max(times) + 1
	type entry struct {
		kind   entryKind
		amount blackjack.Chips
	}
	entries, err := store.All(tx.Reader, func(e *entry) []any { return []any{&e.kind, &e.amount} },
		`DELETE`+ofAccount+` RETURNING kind, amount`, a.Guild, a.User, before)
	sums := map[entryKind]blackjack.Chips{}
	for _, e := range entries {
		sums[e.kind] += e.amount
	}
	for kind, sum := range sums {
		if err == nil {
			err = tx.Run(`INSERT INTO ledger (guild_id, user_id, kind, amount, table_id, round, entered_at)
				VALUES ($1, $2, $3, $4, '', 0, 0)`, a.Guild, a.User, kind, sum)
		}
	}
	return int64(len(times)), int64(len(times)) < most, err
}
