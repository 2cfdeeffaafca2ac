package event

import (
	"bytes"
	"fmt"
	"io"
	"strconv"
	"strings"

	"cardroom/games/bridge/internal/reading"
	"cardroom/games/bridge/pbn"
	"cardroom/games/bridge/record"
)

// WritePBN writes a game for each board that has results, with its ScoreTable, and the
// standings as the first one's TotalScoreTable. Board n's deal is boards[n-1].
func (s Sheet) WritePBN(out io.Writer, boards []record.Record, nameOf func(entrant int) string) error {
	var file bytes.Buffer
	games := pbn.NewWriter(&file)
	for i, traveller := range s.Travellers() {
		if traveller.Board < 1 || traveller.Board > len(boards) {
			return fmt.Errorf("there is no deal for board %d", traveller.Board)
		}
		board := boards[traveller.Board-1]
		board.Scoring = s.pbnScoring()
		if err := games.Write(board); err != nil {
			return err
		}
		file.Truncate(file.Len() - 1) // the empty line that ends a game
		s.writeScoreTable(&file, traveller)
		if i == 0 {
			s.writeTotals(&file, nameOf)
		}
		file.WriteByte('\n')
	}
	_, err := file.WriteTo(out)
	return err
}

func (s Sheet) pbnScoring() string {
	switch {
	case s.Format == Teams:
		return "IMP"
	case s.Scoring == IMPs:
		return "Butler"
	}
	return "MP"
}

const emptyCell = "-"

func (s Sheet) writeScoreTable(file *bytes.Buffer, t Traveller) {
	unit, scale := "IMP", 1.0
	if s.Scoring != IMPs {
		compared := 0
		for _, line := range t.Lines {
			if s.Format != Open || !line.Artificial() {
				compared++
			}
		}
		unit, scale = "MP", float64(2*max(compared-1, 0))/100
	}
	fmt.Fprintf(file, "[ScoreTable \"Table;Round;PairId_NS;PairId_EW;Contract;Declarer;Result;Lead;Score_NS;Score_EW;%[1]s_NS;%[1]s_EW\"]\n", unit)
	for _, line := range t.Lines {
		east := emptyCell
		if line.Pairs[1] != 0 {
			east = strconv.Itoa(line.Pairs[1])
		}
		fmt.Fprintln(file, line.Table, line.Round, line.Pairs[0], east, outcomeCells(line.Outcome),
			decimal(line.Points[0]*scale), decimal(line.Points[1]*scale))
	}
}

// outcomeCells puts a score in the column of the side that gained it.
func outcomeCells(o Outcome) string {
	contract, declarer, tricks, lead, north, east := emptyCell, emptyCell, emptyCell, emptyCell, emptyCell, emptyCell
	if !o.Artificial() {
		contract = o.Contract.String()
		if !o.Contract.PassedOut() {
			declarer, tricks = o.Contract.Declarer.Letter(), strconv.Itoa(o.Tricks)
		}
		if !o.Lead.IsZero() {
			lead = reading.CardText(o.Lead)
		}
		if o.ScoreNS >= 0 {
			north = quoted(strconv.Itoa(o.ScoreNS))
		} else {
			east = quoted(strconv.Itoa(-o.ScoreNS))
		}
	}
	return strings.Join([]string{contract, declarer, tricks, lead, north, east}, " ")
}

func (s Sheet) writeTotals(file *bytes.Buffer, nameOf func(entrant int) string) {
	columns := "PairId;TotalPercentage"
	switch {
	case s.Format == Teams:
		columns = "TeamId;TotalScoreVP;TotalScoreIMP"
	case s.Scoring == IMPs:
		columns = "PairId;TotalScoreIMP"
	}
	fmt.Fprintf(file, "[TotalScoreTable \"Rank;%s;Names\"]\n", columns)
	for _, standing := range s.Standings() {
		score := decimal(standing.Score)
		if s.Format == Teams {
			score += " " + strconv.Itoa(standing.IMPs)
		}
		fmt.Fprintln(file, standing.Rank, standing.Entrant, score, quoted(nameOf(standing.Entrant)))
	}
}

// decimal has two places at most.
func decimal(x float64) string {
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(x, 'f', 2, 64), "0"), ".")
}

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

func quoted(text string) string { return `"` + escapes.Replace(reading.OneLine(text)) + `"` }
