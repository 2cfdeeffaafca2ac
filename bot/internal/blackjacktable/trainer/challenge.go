package trainer

import (
	"encoding/json"
	"errors"
	"log/slog"

	"cardroom/bot/internal/blackjacktable/screen"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/prose"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/serverstore"
	"cardroom/bot/internal/store/trainingstore"
	"cardroom/bot/internal/table"
	"cardroom/games/blackjack"
	"cardroom/games/blackjack/odds"
	"cardroom/games/blackjack/training"
)

// challenge is one player's day, as the gate needs it.
type challenge struct {
	challengeRecord
	// play is nil before the player has entered, and after they are erased.
	play    *training.Challenge
	analyst analyst
	log     *slog.Logger
}

type challengeRecord struct {
	User  ids.User        `json:"user,omitempty"`
	Day   store.Day       `json:"day,omitempty"`
	Hands json.RawMessage `json:"hands,omitempty"`
	// Page is that of the results, or 0 while a hand is shown.
	Page     int            `json:"page,omitempty"`
	Standing prose.Standing `json:"standing,omitzero"`
}

func (s *challenge) decision() (training.Decision, bool) {
	decision := s.play.View().Decision
	return decision, decision.View().Phase != blackjack.Settled
}

func (s *challenge) enter(change *table.Change, day store.Day) error {
	rules, rulesErr := serverstore.BlackjackRules(change.Tx.Reader, change.Table().Guild)
	secret, err := change.NewSecret()
	if err := errors.Join(rulesErr, err); err != nil {
		return err
	}
	rules, secret, err = trainingstore.EnterChallenge(change.Tx, accountOf(change), day, rules, secret)
	switch {
	case errors.Is(err, trainingstore.ErrEntered):
		return screen.ChallengeTaken
	case err != nil:
		return err
	}
	s.User, s.Day = change.User(), day
	change.Wait(s.Day.Closes().Sub(change.Now))
	s.play, err = training.NewChallenge(rules, secret)
	return err
}

func (s *challenge) move(change *table.Change, name string, advice odds.Advice) error {
	action, err := blackjack.ParseAction(name)
	if err == nil {
		err = s.play.Play(action, advice)
	}
	if err != nil {
		return discord.Refuse(err)
	}
	if change.NextPrompt(); s.play.Finished() {
		return s.finish(change)
	}
	return nil
}

// finish is the first that the drill hears of the mistakes, or it would be a hint.
func (s *challenge) finish(change *table.Change) error {
	account := accountOf(change)
	mistakes, err := s.play.Mistakes()
	for _, m := range mistakes {
		if err == nil && m.NeedsDrill() && m.Cell != (training.Cell{}) {
			err = trainingstore.SaveMiss(change.Tx, account, m.Cell, store.At(change.Now))
		}
	}
	if err != nil {
		return err
	}
	return trainingstore.FinishChallenge(change.Tx, account, s.Day, s.play.Result())
}

// turnTo shows a page of the results, with the standing as it is now.
func (s *challenge) turnTo(change *table.Change, page int) (err error) {
	s.Page = max(page, 1)
	s.Standing, err = ReadStanding(change.Tx.Reader, accountOf(change), s.Day)
	return err
}

// ReadStanding has a place only for a challenge that was played in a server.
func ReadStanding(db store.Reader, account store.Account, day store.Day) (prose.Standing, error) {
	streak, err := trainingstore.ChallengeStreak(db, account, day)
	standing := prose.Standing{Streak: streak.Current}
	if err == nil && account.Guild != "" {
		standing.Place, standing.Field, err = trainingstore.ChallengePlace(db, account, day)
	}
	return standing, err
}

func (s *challenge) Record() (_ []byte, err error) {
	record := s.challengeRecord
	if s.play != nil {
		if record.Hands, err = s.play.Record(); err != nil {
			return nil, err
		}
	}
	return json.Marshal(record)
}

func (s *challenge) Draw(t table.Table, _ table.Slot) discord.Message {
	switch {
	case s.play != nil && t.Closed() && s.play.Finished():
		return discord.Text(screen.ChallengeScore(s.play.Result(), prose.Standing{}) + "\n" + string(screen.ChallengeGone))
	case s.play == nil || t.Closed():
		return discord.Text(string(screen.ChallengeGone))
	case s.Page > 0:
		return s.results(t).Message()
	}
	return screen.ChallengeHand{ChallengeView: s.play.View(), IDs: table.IDs(t), Closes: s.Day.Closes()}.Message()
}

func (s *challenge) results(t table.Table) screen.ChallengeResults {
	mistakes, err := s.play.Mistakes()
	if err != nil {
		s.log.Error("failed while replaying a challenge", "table", t.ID)
	}
	page := min(s.Page, max(len(mistakes)-1, 0)/screen.MistakesPerPage+1)
	shown := screen.ChallengeResults{
		Result: s.play.Result(), Standing: s.Standing, Day: string(s.Day), Page: page, AllMistakes: len(mistakes), IDs: table.IDs(t),
	}
	for _, m := range mistakes[(page-1)*screen.MistakesPerPage : min(page*screen.MistakesPerPage, len(mistakes))] {
		shown.Mistakes = append(shown.Mistakes, screen.ExplainedMistake{Mistake: m, Advice: s.analyst.explain(s.User, m.Decision)})
	}
	return shown
}

func (s *challenge) Expire(change *table.Change) error {
	change.Close()
	return nil
}

func (s *challenge) Abandon(*table.Change) error { return nil }

func (s *challenge) Forget(change *table.Change, _ ids.User) error {
	s.challengeRecord, s.play = challengeRecord{}, nil
	change.Close()
	return nil
}
