package growth

import (
	"database/sql"
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/shoestore"
	"cardroom/bot/internal/store/storetest"
	"cardroom/games/blackjack"
)

// size is how much a server has stored.
type size struct{ ledgerRows, boards, members, dailyEntrants, tables int }

var large = size{ledgerRows: 1_000_000, boards: 200_000, members: 20_000, dailyEntrants: 500, tables: 10_000}

func (s size) over(n int) size {
	return size{s.ledgerRows / n, s.boards / n, s.members / n, s.dailyEntrants / n, s.tables / n}
}

const (
	fixture = "../../testdata/v1.sqlite"
	// The fixture's server, and its first member. She is the regular, who has one in
	// fifty of all rounds and seats, and enters every daily.
	guild, regular = "1209167511552000000", "661720242585600001"
	regularsShare  = 50

	day = 24 * time.Hour
)

// year fills a copy of the fixture.
type year struct {
	testing.TB
	size
	now        time.Time
	random     *rand.Rand
	tx         *sql.Tx
	statements map[string]*sql.Stmt
}

func generate(tb testing.TB, path string, s size, now time.Time) {
	tb.Helper()
	copyFile(tb, fixture, path)
	fill(tb, path, s, now, (*year).addTables, (*year).addMembers, (*year).addRounds, (*year).addBridge)
}

func fill(tb testing.TB, path string, s size, now time.Time, parts ...func(*year)) {
	tb.Helper()
	db := storetest.Connect(tb, path)
	defer db.Close()
	db.SetMaxOpenConns(1)
	_, err := db.Exec(`PRAGMA cache_size = -500000`)
	must(tb, err)
	tx, err := db.Begin()
	must(tb, err)
	y := &year{tb, s, now, rand.New(rand.NewPCG(1, 1)), tx, map[string]*sql.Stmt{}}
	for _, add := range parts {
		add(y)
	}
	must(tb, tx.Commit())
	_, err = db.Exec(`PRAGMA journal_mode = WAL`)
	must(tb, err)
}

func (y *year) exec(query string, args ...any) {
	if y.statements[query] == nil {
		statement, err := y.tx.Prepare(query)
		must(y, err)
		y.statements[query] = statement
	}
	_, err := y.statements[query].Exec(args...)
	must(y, err)
}

func (y *year) insert(table string, values ...any) {
	y.exec("INSERT INTO "+table+" VALUES (?"+strings.Repeat(", ?", len(values)-1)+")", values...)
}

func (y *year) newID() string { return fmt.Sprintf("%016x", y.random.Uint64()) }

// member 0 is the regular.
func member(n int) string {
	if n == 0 {
		return regular
	}
	return strconv.Itoa(700_000_000_000_000_000 + n)
}

func (y *year) somebody() int {
	if y.random.IntN(regularsShare) == 0 {
		return 0
	}
	return y.random.IntN(y.members)
}

// before spreads count moments evenly over a time that ends now, and gives the nth.
func (y *year) before(span time.Duration, nth, count int) store.Instant {
	return store.At(y.now.Add(-span / time.Duration(count) * time.Duration(count-nth)))
}

// addTables copies the fixture's two tables, with other people and no chips at stake.
// Half have closed in the last day, and the rest have a deadline in three days.
func (y *year) addTables() {
	y.exec(`CREATE TEMP TABLE model_tables AS SELECT * FROM tables`)
	y.exec(`CREATE TEMP TABLE model_screens AS SELECT screens.*, game FROM screens JOIN tables ON id = table_id`)
	for _, table := range []string{"screens", "tables", "stakes", "ledger", "purses", "blackjack_results", "members", "inboxes"} {
		y.exec(`DELETE FROM ` + table)
	}
	for i := range y.tables {
		id, game, channel := y.newID(), []string{"bridge", "blackjack"}[i/2%2], strconv.Itoa(800_000_000_000_000_000+i)
		place, due := sql.NullString{String: channel, Valid: i%2 == 0}, store.Instant(0)
		if place.Valid {
			due = store.At(y.now.Add(3 * day))
		}
		// The fixture's people differ in the last digit of their ids.
		from, to := regular[:17], member(10 + y.random.IntN(y.members-10))[:17]
		y.exec(`INSERT INTO tables SELECT $1, game, $2, guild_id, $3, text_only, version, prompt, $4, due_after, FALSE, $5, format,
			replace(record, $6, $7) FROM model_tables WHERE game = $8`, id, place, channel, due, y.before(20*time.Hour, i, y.tables), from, to, game)
		y.exec(`INSERT INTO screens SELECT $1, kind, replace(user_id, $2, $3), nonce, channel_id, message_id, hook, $4, opened, wanted, wanted
			FROM model_screens WHERE game = $5`, id, from, to, y.before(20*time.Hour, i, y.tables), game)
	}
}

func (y *year) addMembers() {
	for n := range y.members {
		y.insert("members", member(n), guild, fmt.Sprint("member ", n))
		if n > 0 {
			y.insert("inboxes", member(n), strconv.Itoa(900_000_000_000_000_000+n), false)
		}
	}
}

// addRounds spreads rounds of blackjack over the time for which the ledger keeps them.
func (y *year) addRounds() {
	const bet = 10 * blackjack.Chip
	type account struct {
		balance     blackjack.Chips
		rounds, won int
	}
	accounts, rows := make([]account, y.members), 0
	enter := func(n int, kind string, amount blackjack.Chips, at store.Instant) {
		y.insert("ledger", guild, member(n), kind, amount, y.newID(), accounts[n].rounds, at)
		accounts[n].balance += amount
		rows++
	}
	for rows < y.ledgerRows {
		n, at := y.somebody(), y.before(29*day, rows, y.ledgerRows)
		if accounts[n].balance < bet {
			enter(n, "gift", blackjack.StartingChips, at)
		}
		accounts[n].rounds++
		if enter(n, "stake", -bet, at); y.random.IntN(2) == 0 {
			accounts[n].won++
			enter(n, "payout", 2*bet, at)
		}
	}
	for n, a := range accounts {
		y.insert("purses", guild, member(n), a.balance, bet, 0)
		y.insert("blackjack_results", guild, member(n), blackjack.DefaultRules().String(), a.rounds, a.won, 0, a.rounds-a.won, 0,
			bet*blackjack.Chips(a.rounds), bet*blackjack.Chips(2*a.won-a.rounds), a.rounds, a.rounds, 0, 0)
	}
	for i := range shoestore.Kept {
		y.insert("shoes", guild, strings.Repeat(y.newID(), 4), guild, 6, strings.Repeat(y.newID(), 4), 40, 0, y.before(day, i, shoestore.Kept))
	}
}

func copyFile(tb testing.TB, from, to string) {
	tb.Helper()
	source, err := os.Open(from)
	must(tb, err)
	defer source.Close()
	target, err := os.Create(to)
	must(tb, err)
	defer target.Close()
	_, err = target.ReadFrom(source)
	must(tb, err)
	must(tb, target.Sync())
}

func must(tb testing.TB, err error) {
	if err != nil {
		tb.Helper()
		tb.Fatal(err)
	}
}
