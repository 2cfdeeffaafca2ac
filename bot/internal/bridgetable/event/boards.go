package event

import (
	"encoding/json"
	"fmt"

	"cardroom/bot/internal/bridgetable/event/pages"
	"cardroom/bot/internal/bridgetable/source"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/eventstore"
	"cardroom/bot/internal/table"
	"cardroom/cards"
	"cardroom/games/bridge"
	"cardroom/games/bridge/event"
	"cardroom/games/bridge/practice"
	files "cardroom/games/bridge/record"
)

// board is one of an event's deals.
type board struct {
	source.Prepared
	// Secret is set for a fair shuffle.
	Secret string `json:"secret,omitempty"`
}

func (b board) record() files.Record {
	r := files.New(b.Number, b.Deal)
	r.Auction, r.Vulnerability, r.Commentary = bridge.NewAuction(b.Dealer), b.Vulnerability, b.Commentary
	return r
}

func (b board) save(c *table.Change) error {
	text, err := json.Marshal(b)
	if err != nil {
		return err
	}
	return eventstore.SaveBoard(c.Tx, c.Table().ID, b.Number, string(text))
}

// boards has an event's deals in order, from number 1.
type boards []board

func readBoards(db store.Reader, id ids.Table) (boards, error) {
	rows, err := eventstore.Boards(db, id)
	list := make(boards, len(rows))
	for i, row := range rows {
		if json.Unmarshal([]byte(row), &list[i]) != nil {
			return nil, errUnreadable(id, i+1)
		}
	}
	return list, err
}

func readBoard(db store.Reader, id ids.Table, number int) (b board, err error) {
	row, err := eventstore.Board(db, id, number)
	if err == nil && json.Unmarshal([]byte(row), &b) != nil {
		err = errUnreadable(id, number)
	}
	return b, err
}

// errUnreadable leaves out the cause, which could name a card.
func errUnreadable(id ids.Table, number int) error {
	return fmt.Errorf("board %d of event %s cannot be read", number, id)
}

// shuffles has a secret only for a board that the public may see.
func (list boards) shuffles(public event.View) (shuffles []pages.Shuffle) {
	for _, b := range list {
		if secret, err := cards.ParseSecret(b.Secret); err == nil {
			shuffle := pages.Shuffle{Board: b.Number, Fingerprint: secret.Fingerprint()}
			if public.MaySee(b.Number) {
				shuffle.Secret = b.Secret
			}
			shuffles = append(shuffles, shuffle)
		}
	}
	return shuffles
}

// saveFile numbers a file's boards from 1. They keep their dealers and vulnerability.
func saveFile(c *table.Change, prepared []source.Prepared) error {
	for i, p := range prepared {
		p.Number = i + 1
		if err := (board{Prepared: p}).save(c); err != nil {
			return err
		}
	}
	return nil
}

// shuffleBoards gives each board of an event that has just started its own secret.
func shuffleBoards(c *table.Change, v event.View, topic *practice.Topic) error {
	for number := 1; number <= v.Conditions.Boards && !v.Conditions.Prepared; number++ {
		secret, err := c.NewSecret()
		if err != nil {
			return err
		}
		b := board{Prepared: source.Prepared{Number: number, Dealer: bridge.DealerOf(number), Vulnerability: bridge.VulnerabilityOf(number)}}
		if topic == nil {
			b.Deal, b.Secret = bridge.FairDeal(secret), secret.Reveal()
		} else {
			b.Dealer = v.Featured(number)
			b.Deal = topic.Deal(b.Dealer, cards.NewStream(secret, "practice"))
		}
		if err := b.save(c); err != nil {
			return err
		}
	}
	return nil
}
