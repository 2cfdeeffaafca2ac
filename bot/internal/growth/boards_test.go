package growth

import (
	"fmt"
	"strings"
	"time"

	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/dailystore"
	"cardroom/bot/internal/store/retention"
	"cardroom/games/bridge"
	"cardroom/games/bridge/daily"
)

// played is a board as the first release archived it, less its id and day.
type played struct {
	record  string
	scoreNS int
}

// addBridge adds a year of boards and daily entries. Only today's entries have their
// boards, or those alone would be more than all of the size's.
func (y *year) addBridge() {
	const kinds = 200
	boards := make([]played, kinds)
	for i := range boards {
		boards[i] = y.play(int64(i))
	}
	for i := range y.boards {
		people := []int{y.somebody()}
		for i%2 == 0 && len(people) < 4 {
			people = append(people, (people[0]+len(people)*(1+i%7))%y.members)
		}
		y.addBoard(boards[i%kinds], 1, "", y.before(retention.BoardDays*day-time.Hour, i, y.boards), people)
	}
	for ago := retention.BoardDays - 1; ago >= 0; ago-- {
		y.addDaily(store.DayOf(y.now.AddDate(0, 0, -ago)), boards)
	}
}

// addDaily leaves the regular one of today's boards to play.
func (y *year) addDaily(on store.Day, boards []played) {
	today, entrants := on == store.DayOf(y.now), y.entrants(y.dailyEntrants)
	for number := 1; number <= daily.Boards; number++ {
		y.insert("daily_boards", guild, on, number, strings.Repeat(y.newID(), 4))
	}
	for i := range y.dailyEntrants + 1 {
		user, people := string(dailystore.Robot), []int(nil)
		if i < y.dailyEntrants {
			people = []int{entrants[i]}
			user = member(people[0])
		}
		for number := 1; number <= daily.Boards; number++ {
			id, board := y.newID(), boards[y.random.IntN(len(boards))]
			if today && user == regular && number == daily.Boards {
				break
			} else if today {
				id = y.addBoard(board, number, on, store.At(y.now), people)
			}
			y.insert("daily_entries", guild, on, number, user, id, board.scoreNS, "")
		}
	}
}

func (y *year) addBoard(board played, number int, on store.Day, ended store.Instant, people []int) (id string) {
	id = y.newID()
	record := fmt.Sprintf(`{"id":%q,"number":%d,"day":%q,%s}`, id, number, on, board.record)
	y.insert("bridge_boards", id, guild, ended, 1, record, board.scoreNS, y.random.IntN(21)-10)
	for i, n := range people {
		y.insert("bridge_players", id, "SWNE"[i:i+1], guild, member(n), true, i == 0, i == 0 && board.scoreNS > 0)
	}
	return id
}

// play bids a few low calls and plays legal cards at random.
func (y *year) play(seed int64) played {
	deal := bridge.NumberedDeal(seed)
	board, err := bridge.NewBoard(1, bridge.North, bridge.VulnerabilityOf(1), deal)
	var moves []string
	for err == nil && board.Phase() != bridge.Finished {
		by := board.Controller()
		if board.Phase() == bridge.Bidding {
			call := bridge.Pass
			if calls := board.LegalCalls(); len(moves) < 6 {
				call = calls[y.random.IntN(min(len(calls), 6))]
			}
			moves = append(moves, fmt.Sprintf(`{"by":%q,"call":%q}`, by.Letter(), call))
			board, err = board.Call(by, call)
			continue
		}
		legal := board.LegalCards().Cards()
		card := legal[y.random.IntN(len(legal))]
		moves = append(moves, fmt.Sprintf(`{"by":%q,"card":%q}`, by.Letter(), card.Short()))
		board, err = board.Play(by, card)
	}
	must(y, err)
	result, _ := board.Result()
	return played{fmt.Sprintf(`"dealer":"N","vul":"None","deal":%q,"moves":[%s],"secret":%q,"ranked":true,"scoring":"duplicate",`+
		`"analysis":{"tricks":[[7,7,6,6,6],[6,6,7,7,6],[7,7,6,6,6],[6,6,7,7,6]]}`,
		deal, strings.Join(moves, ","), strings.Repeat(y.newID(), 4)), result.ScoreNS()}
}
