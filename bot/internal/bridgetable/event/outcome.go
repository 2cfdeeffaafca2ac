package event

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"cardroom/bot/internal/bridgetable/event/pages"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/games/bridge"
	"cardroom/games/bridge/event"
)

// readOutcome scores a director's text with the vulnerability of an event's board.
func readOutcome(db store.Reader, id ids.Table, number int, text string) (event.Outcome, error) {
	b, err := readBoard(db, id, number)
	if errors.Is(err, store.ErrNotFound) {
		return event.Outcome{}, pages.ErrUnknown
	} else if err != nil {
		return event.Outcome{}, err
	}
	return parseOutcome(text, b.Vulnerability)
}

var resultText = regexp.MustCompile(`(?i)^(\S+)\s+(?:by\s+)?([a-z]+)\s*(=|[+-]?\d{1,2})$`)

const errNoResult discord.Refusal = "I could not read that result. Give the contract, the declarer and then the tricks: " +
	"`4S N +1`, `3NTX W -2`, `2H E =`, `1NT S 7`, or `Pass`."

// parseOutcome reads a result, or two awards such as "A+/A-".
func parseOutcome(text string, vulnerability bridge.Vulnerability) (event.Outcome, error) {
	text = strings.TrimSpace(strings.NewReplacer("\uFE0E", "", "\uFE0F", "", "−", "-").Replace(text))
	if north, east, artificial := strings.Cut(text, "/"); artificial && strings.HasPrefix(text, string(event.Average)) {
		return event.Outcome{Awards: [2]event.Award{event.Award(north), event.Award(east)}}, nil
	}
	if strings.EqualFold(text, "pass") {
		return event.Outcome{}, nil
	}
	parts := resultText.FindStringSubmatch(text)
	if parts == nil {
		return event.Outcome{}, errNoResult
	}
	declarer, seatErr := bridge.ParseSeat(parts[2])
	contract, err := bridge.ParseContract(parts[1], declarer)
	if seatErr != nil || err != nil || contract.PassedOut() {
		return event.Outcome{}, errNoResult
	}
	tricks, _ := strconv.Atoi(parts[3]) // "=" is 0
	if strings.ContainsAny(parts[3], "=+-") {
		tricks += contract.Target()
	}
	outcome, err := event.Played(contract, tricks, vulnerability)
	return outcome, discord.Refuse(err)
}
