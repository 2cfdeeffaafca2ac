package event

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"cardroom/games/bridge"
	"cardroom/games/bridge/pbn"
	"cardroom/games/bridge/record"
	"cardroom/games/internal/refdata"
)

// oneBoard has pairs 1 and 2 at table 1, and so on.
func oneBoard(scoring Scoring, outcomes ...Outcome) Sheet {
	sheet := Sheet{Format: Pairs, Scoring: scoring, Boards: 1}
	for i, outcome := range outcomes {
		sheet.Results = append(sheet.Results, Result{Board: 1, Round: 1, Table: i + 1, Pairs: meeting{2*i + 1, 2*i + 2}, Outcome: outcome})
	}
	return sheet
}

func scores(list ...int) (outcomes []Outcome) {
	for _, score := range list {
		outcomes = append(outcomes, Outcome{ScoreNS: score})
	}
	return outcomes
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

func TestTheMatchpointsOfANationalFinal(t *testing.T) {
	field := slices.Concat([]int{670, 150, 140}, slices.Repeat([]int{110}, 4), make([]int, 9), slices.Repeat([]int{-100}, 5), []int{-300})
	want := map[int]float64{670: 42, 150: 40, 140: 38, 110: 33, 0: 20, -100: 6, -300: 0}
	for _, line := range oneBoard(Matchpoints, scores(field...)...).Travellers()[0].Lines {
		if points := want[line.ScoreNS]; !near(line.Points[0]*0.42, points) || !near(line.Points[1]*0.42, 42-points) {
			t.Errorf("%d got %v%%, want %v of 42", line.ScoreNS, line.Points, points)
		}
	}
}

func TestNeubergScalesAShortBoardAndAwardsKeepTheirWorth(t *testing.T) {
	outcomes := append(scores(620, 170, 140, -100), Outcome{Awards: [2]Award{AveragePlus, AverageMinus}})
	// Of a top of 8: (6+1)×5/4-1 = 7.75, then 5.25, 2.75 and 0.25.
	want := map[int][2]float64{1: {96.875, 3.125}, 2: {65.625, 34.375}, 3: {34.375, 65.625}, 4: {3.125, 96.875}, 5: {60, 40}}
	for _, line := range oneBoard(Matchpoints, outcomes...).Travellers()[0].Lines {
		if line.Points != want[line.Table] {
			t.Errorf("table %d got %v, want %v", line.Table, line.Points, want[line.Table])
		}
	}
	if line := oneBoard(IMPs, outcomes...).Travellers()[0].Lines[1]; line.Table != 5 || line.Points != [2]float64{3, -3} {
		t.Errorf("at IMPs, second is %+v", line)
	}
}

func TestDatum(t *testing.T) {
	for want, field := range map[int][]int{
		0: nil, 110: {100, 110}, -110: {-100, -110}, 350: {1100, 100, 100, 100}, 100: {1100, 100, 100, 100, -50},
	} {
		if got := datum(field); got != want {
			t.Errorf("%v: got %d, want %d", field, got, want)
		}
	}
}

func TestAClubsButlerNight(t *testing.T) {
	sheet := Sheet{Format: Pairs, Scoring: IMPs, Boards: 21}
	published, totals := map[[2]int][2]int{}, map[int]int{}
	for _, row := range refdata.Find(os.Getenv, os.DirFS).Table(t, "bridge/butler-night.tsv") {
		cell := func(name string) int {
			n, err := strconv.Atoi(row[name])
			if err != nil {
				t.Fatal(err)
			}
			return n
		}
		pairs := meeting{cell("pair_ns"), cell("pair_ew")}
		sheet.Results = append(sheet.Results, Result{Board: cell("board"), Pairs: pairs, Outcome: Outcome{ScoreNS: cell("score_ns")}})
		published[[2]int{cell("board"), pairs[0]}] = [2]int{cell("datum"), cell("imps_ns")}
		totals[pairs[0]] += cell("imps_ns")
		totals[pairs[1]] -= cell("imps_ns")
	}
	rows := 0
	for _, traveller := range sheet.Travellers() {
		for _, line := range traveller.Lines {
			rows++
			if got, want := [2]int{traveller.Datum, int(line.Points[0])}, published[[2]int{line.Board, line.Pairs[0]}]; got != want {
				t.Errorf("board %d, pair %d: datum and IMPs are %v, want %v", line.Board, line.Pairs[0], got, want)
			}
		}
	}
	var ranking []string
	for _, standing := range sheet.Standings() {
		if int(standing.Score) != totals[standing.Entrant] {
			t.Errorf("%+v, want %d", standing, totals[standing.Entrant])
		}
		ranking = append(ranking, fmt.Sprint(standing.Entrant, ":", standing.Score))
	}
	if rows != 168 || len(ranking) != 16 || !slices.Equal(ranking[:3], []string{"3:50", "16:46", "7:34"}) {
		t.Errorf("%d rows, ranking %v", rows, ranking)
	}
}

func TestVictoryPoints(t *testing.T) {
	for _, c := range []struct {
		margin, boards int
		want           float64
	}{{0, 16, 10}, {1, 16, 10.31}, {10, 16, 12.80}, {-10, 16, 7.20}, {60, 16, 20}, {200, 16, 20}, {-200, 8, 0}, {1, 8, 10.44}} {
		if got := victoryPoints(c.margin, c.boards); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestATeamMatchAddsTheTwoTables(t *testing.T) {
	sheet := Sheet{Format: Teams, Scoring: IMPs}
	for board, tables := range [][]Outcome{
		scores(620, 170), scores(-100, 140), scores(400, 400),
		{{ScoreNS: 1430}, {Awards: [2]Award{AverageMinus, AveragePlus}}},
		{{Awards: [2]Award{AveragePlus, AveragePlus}}, {ScoreNS: 50}},
	} {
		sheet.Results = append(sheet.Results,
			Result{Board: board + 1, Table: 1, Pairs: meeting{1, 3}, Outcome: tables[0]},
			Result{Board: board + 1, Table: 2, Pairs: meeting{4, 2}, Outcome: tables[1]})
	}
	want := []Standing{{Entrant: 1, Rank: 1, Score: 13.41, IMPs: 13, Played: 3}, {Entrant: 2, Rank: 2, Score: 6.59, IMPs: 6, Played: 3}}
	if got := sheet.Standings(); !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
	if lines := sheet.Travellers()[0].Lines; lines[0].Points != [2]float64{10, -10} || lines[1].Points != [2]float64{-10, 10} {
		t.Errorf("board 1 is %+v", lines)
	}
}

func TestThePBNFileHasScoreTablesAndReadsBack(t *testing.T) {
	game := bridge.Contract{Level: 4, Strain: bridge.Spades, Declarer: bridge.West}
	sheet := oneBoard(Matchpoints, Outcome{Contract: game, Tricks: 10, ScoreNS: -420}, Outcome{}, Outcome{Awards: [2]Award{Average, Average}})
	sheet.Results = append(sheet.Results, Result{Board: 2, Round: 2, Table: 1, Pairs: meeting{1, 2}})
	boards := []record.Record{record.New(1, bridge.NumberedDeal(1)), record.New(2, bridge.NumberedDeal(2))}
	var file bytes.Buffer
	if err := sheet.WritePBN(&file, boards, func(pair int) string { return fmt.Sprintf("\"A\"\n[%d]", pair) }); err != nil {
		t.Fatal(err)
	}
	const want = `[ScoreTable "Table;Round;PairId_NS;PairId_EW;Contract;Declarer;Result;Lead;Score_NS;Score_EW;MP_NS;MP_EW"]
2 1 3 4 Pass - - - "0" - 3.5 0.5
3 1 5 6 - - - - - - 2 2
1 1 1 2 4S W 10 - - "420" 0.5 3.5
[TotalScoreTable "Rank;PairId;TotalPercentage;Names"]
1 3 87.5 "\"A\" [3]"
2 2 68.75 "\"A\" [2]"
3 5 50 "\"A\" [5]"
3 6 50 "\"A\" [6]"
`
	if !strings.Contains(file.String(), want) {
		t.Errorf("got\n%s", &file)
	}
	var deals []bridge.Deal
	for board, err := range pbn.Read(&file) {
		if err != nil {
			t.Fatal(err)
		}
		deals = append(deals, board.Deal)
	}
	if !slices.Equal(deals, []bridge.Deal{boards[0].Deal, boards[1].Deal}) {
		t.Errorf("read back %v", deals)
	}
}
