// Package archive keeps the boards that have ended, has them analysed, and answers all
// that can be asked of one: history, review, comparison and export. It also shows and
// analyses boards from files.
//
// A kept board reaches a reader only through [Archive.Open], which asks its source.
package archive

import (
	"encoding/json"
	"fmt"

	"cardroom/bot/internal/bridgetable/analysis"
	"cardroom/bot/internal/bridgetable/screen"
	"cardroom/bot/internal/bridgetable/source"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/boardstore"
	"cardroom/games/bridge"
	"cardroom/games/bridge/record"
	"cardroom/games/bridge/sitting"
)

const entryFormat store.Format = 2

// Entry is what is stored of a board. It names no person.
type Entry struct {
	source.Board
	// Channel is where everyone could follow it, if anywhere.
	Channel  ids.Channel        `json:"channel,omitempty"`
	Analysis *analysis.Analysis `json:"analysis,omitempty"`
}

// Format1 is a board as format 1 stored it, in the archive and at a table.
type Format1 struct {
	Entry
	Day store.Day `json:"day"`
}

// Upgraded is the board in today's format.
func (old Format1) Upgraded() Entry {
	if old.Day != "" {
		old.Contest = source.ContestRef{Kind: source.Daily, Key: string(old.Day)}
	}
	if old.Analysis != nil && old.Analysis.Tricks == nil { // it ran out of time, which says nothing of the deal
		old.Analysis = nil
	}
	return old.Entry
}

func decode(row boardstore.Board) (Entry, error) {
	var stored Format1
	if row.Format > entryFormat || json.Unmarshal([]byte(row.Record), &stored) != nil {
		return Entry{}, errUnreadable(row.ID)
	}
	if row.Format == 1 {
		return stored.Upgraded(), nil
	}
	return stored.Entry, nil
}

// errUnreadable leaves out the cause, which could name a hidden card.
func errUnreadable(id ids.Board) error { return fmt.Errorf("archived board %s does not replay", id) }

// Keep archives a board that has just ended, and queues it for analysis.
func Keep(tx store.Tx, guild ids.Guild, now store.Instant, entry Entry, ended sitting.Finished) error {
	text, err := json.Marshal(entry)
	if err != nil {
		return err
	}
	row := boardstore.Board{ID: entry.ID, Guild: guild, EndedAt: now, Format: entryFormat, Record: string(text)}
	result, scored := ended.Board.Result()
	if scored {
		row.ScoreNS = new(result.ScoreNS())
	}
	var players []boardstore.Player
	for _, seat := range bridge.Seats() {
		if player := ended.Players[seat]; player != "" {
			declared := ended.Declared(seat)
			players = append(players, boardstore.Player{
				Seat: seat.Letter(), User: ids.User(player), Ranked: entry.Ranked, Declared: declared, Made: declared && result.Margin() >= 0,
			})
		}
	}
	if err := boardstore.Save(tx, row, players); err != nil {
		return err
	}
	return boardstore.QueueAnalysis(tx, entry.ID, now)
}

// Shown is the entry for a screen. The secret goes with it only once the board is public.
func (e Entry) Shown(played bridge.Board, names [4]string, terms source.Terms, public bool) *screen.Board {
	b := &screen.Board{
		ID: e.ID, Title: terms.Series.Title, Log: e.Log, Record: e.record(played, names), Analysis: e.Analysis, Seed: e.Seed,
		Compared: e.Contest != source.ContestRef{}, Traveller: terms.Series.Traveller,
	}
	if public {
		b.Secret = e.Secret
	} else if e.Secret != "" {
		b.SecretAt = terms.Series.Closes
	}
	return b
}

func (e Entry) record(played bridge.Board, names [4]string) record.Record {
	r := record.Of(played)
	r.Event, r.Players, r.Commentary = "Cardroom", names, e.Commentary
	r.SetScoring(e.Scoring)
	if e.Unbid {
		r.Auction = bridge.NewAuction(e.Dealer)
	}
	for seat, robot := range e.Robots {
		if robot && names[seat] == "" {
			r.Players[seat] = "Robot"
		}
	}
	if a := e.Analysis; a != nil && a.Tricks != nil {
		r.DoubleDummy, r.ParNS = (*[4][5]int)(a.Tricks), new(e.parNS())
	}
	return r
}

func (e Entry) parNS() int { return e.Analysis.Tricks.Par(e.Dealer, e.Vulnerability).ScoreNS }
