package trainer

import (
	"context"
	"encoding/json"
	"time"

	"cardroom/bot/internal/blackjacktable/screen"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/trainingstore"
	"cardroom/bot/internal/table"
	"cardroom/cards"
	"cardroom/games/blackjack"
	"cardroom/games/blackjack/odds"
	"cardroom/games/blackjack/training"
)

const drillPatience = 30 * time.Minute

// drill is one player's run of questions, as the gate needs it.
type drill struct {
	drillRecord
	// play is nil before the first question, and after the player is erased.
	play    *training.Drill
	analyst analyst
}

type drillRecord struct {
	User     ids.User        `json:"user,omitempty"`
	Question json.RawMessage `json:"question,omitempty"`
	// Weak is the player's weak cells as of their last press, to mark on the chart.
	Weak []training.Cell `json:"weak,omitempty"`
}

func (s *drill) decision() (training.Decision, bool) {
	view := s.play.View()
	return view.Decision, view.Answer == nil
}

func (s *drill) ask(change *table.Change, chart *training.Chart) error {
	weaknesses, err := s.proceed(change)
	if err != nil {
		return err
	}
	secret, err := change.NewSecret()
	if err == nil {
		s.play.Ask(chart, weaknesses, cards.NewStream(secret, "blackjack-drill"))
	}
	return err
}

func (s *drill) answer(change *table.Change, name string, advice odds.Advice) error {
	action, err := blackjack.ParseAction(name)
	if err != nil {
		return screen.UnknownButton
	}
	w, err := trainingstore.ReadWeakness(change.Tx.Reader, accountOf(change), s.play.View().Cell)
	if err != nil {
		return err
	}
	if w, err = s.play.Answer(action, advice, w); err != nil {
		return discord.Refuse(err)
	}
	if err = trainingstore.SaveWeakness(change.Tx, accountOf(change), w, store.At(change.Now)); err == nil {
		_, err = s.proceed(change)
	}
	return err
}

// proceed moves to a new prompt, and reads the player's weaknesses afresh.
func (s *drill) proceed(change *table.Change) ([]training.Weakness, error) {
	change.NextPrompt()
	change.Wait(drillPatience)
	weaknesses, err := trainingstore.Weaknesses(change.Tx.Reader, accountOf(change))
	s.Weak = nil
	for _, w := range weaknesses {
		s.Weak = append(s.Weak, w.Cell)
	}
	return weaknesses, err
}

func (s *drill) Record() (_ []byte, err error) {
	record := s.drillRecord
	if s.play != nil {
		if record.Question, err = s.play.Record(); err != nil {
			return nil, err
		}
	}
	return json.Marshal(record)
}

func (s *drill) Draw(t table.Table, _ table.Slot) discord.Message {
	if s.play == nil || t.Closed() {
		return discord.Text(string(screen.DrillGone))
	}
	shown := screen.Drill{DrillView: s.play.View(), IDs: table.IDs(t), Weak: s.Weak}
	if shown.Answer != nil {
		shown.Advice = s.analyst.explain(s.User, shown.Decision)
	}
	if shown.Answer != nil || shown.Peeked {
		// The chart is nearly always kept from the question. Without it, the words suffice.
		shown.Chart, _ = s.analyst.chart(context.Background(), s.User, shown.Decision.View().Rules)
	}
	return shown.Message()
}

func (s *drill) Expire(change *table.Change) error {
	change.Close()
	return nil
}

func (s *drill) Abandon(*table.Change) error { return nil }

func (s *drill) Forget(change *table.Change, _ ids.User) error {
	s.drillRecord, s.play = drillRecord{}, nil
	change.Close()
	return nil
}
