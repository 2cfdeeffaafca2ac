package poll

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"cardroom/bot/internal/ambient"
	"cardroom/bot/internal/bridgetable/screen"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/pollstore"
	"cardroom/bot/internal/store/retention"
	"cardroom/bot/internal/table/customid"
)

// secondTap is how long after posting its author's answer is taken for a slip of the finger.
const secondTap = 2 * time.Second

// poll is a stored one, read.
type poll struct {
	row      pollstore.Poll
	problem  problem
	solution solution
	shown    screen.Poll
}

func load(db store.Reader, id ids.Poll, guild ids.Guild) (p poll, err error) {
	p.row, err = pollstore.Read(db, id)
	switch {
	case errors.Is(err, store.ErrNotFound), err == nil && p.row.Guild != guild:
		return p, discord.Refusef("That poll has gone: each is kept for %d days. `/bridge poll` posts another.", retention.PollDays)
	case err != nil:
		return p, err
	case p.row.Format > format, json.Unmarshal([]byte(p.row.Problem), &p.problem) != nil, json.Unmarshal([]byte(p.row.Solution), &p.solution) != nil:
		return p, fmt.Errorf("poll %s cannot be read", id)
	}
	p.shown.ID = id
	p.shown.View, err = p.problem.view()
	return p, err
}

// Teller takes answers, and tells the results to those who have given one.
type Teller struct {
	DB    *store.Store
	Clock ambient.Clock
	Log   *slog.Logger
}

// Press answers the buttons of [screen.PollRoute].
func (t Teller) Press(ctx context.Context, request *discord.Request) (discord.Reply, error) {
	press := customid.Parse(request.CustomID)
	verb, argument := press.Move.Split()
	p, err := load(t.DB.Read(ctx), ids.Poll(press.Table), request.Guild)
	switch {
	case err != nil:
	case verb == screen.PollStory:
		return discord.Private(p.shown.Story()), nil
	case verb == screen.Call, verb == screen.Card:
		err = t.answer(ctx, request.User.ID, p, verb, cmp.Or(argument, request.Choice))
	}
	if err != nil {
		return discord.Reply{}, err
	}
	results, err := p.results(t.DB.Read(ctx), request)
	switch {
	case err != nil:
		return discord.Reply{}, err
	case verb == screen.ClosePoll:
		return t.close(ctx, request, p)
	case verb == screen.PollDeal && results.HasDeal:
		return discord.Private(p.shown.Deal(*p.solution.Deal)), nil
	case !request.OnEphemeral: // the channel's message is never replaced
		return discord.Private(p.shown.Results(results)), nil
	case verb == screen.AskToClose && results.MayClose && !results.Closed:
		return discord.Update(p.shown.ConfirmClosing()), nil
	}
	return discord.Update(p.shown.Results(results)), nil
}

// answer leaves a first answer standing, since its giver has seen the results.
func (t Teller) answer(ctx context.Context, user ids.User, p poll, verb customid.Move, argument string) error {
	choice, err := chosen(p.shown.View.Board, verb, argument)
	if err != nil {
		return err
	}
	if user == p.row.Author && t.Clock.Now().Before(p.row.PostedAt.Time().Add(secondTap)) {
		return discord.Refusal("Your poll is posted. If you meant that as your own answer, press it again.")
	}
	return t.DB.Write(ctx, func(tx store.Tx) error {
		row, rowErr := pollstore.Read(tx.Reader, p.row.ID)
		earlier, earlierErr := pollstore.Answer(tx.Reader, p.row.ID, user)
		if err := errors.Join(rowErr, earlierErr); err != nil || row.Closed || earlier != "" {
			return err
		}
		given, err := pollstore.CountAnswers(tx.Reader, p.row.ID)
		if err == nil && given+1 >= mostAnswers {
			err = pollstore.SetClosed(tx, p.row.ID, true)
		}
		return errors.Join(err, pollstore.SaveAnswer(tx, p.row.ID, user, answerText(choice)))
	})
}

// results is the one way to a solution. It refuses someone who could still answer.
func (p poll) results(db store.Reader, request *discord.Request) (screen.Results, error) {
	row, rowErr := pollstore.Read(db, p.row.ID)
	own, ownErr := pollstore.Answer(db, p.row.ID, request.User.ID)
	tally, tallyErr := pollstore.Tally(db, p.row.ID)
	if err := errors.Join(rowErr, ownErr, tallyErr); err != nil {
		return screen.Results{}, err
	}
	if own == "" && !row.Closed {
		return screen.Results{}, discord.Refusal("Give your own answer first, with the poll's buttons.")
	}
	r := screen.Results{
		Robot: p.solution.Robot, Reason: p.solution.Reason.String(), AtTable: p.solution.AtTable, HasDeal: p.solution.Deal != nil,
		Closed: row.Closed, MayClose: p.mayClose(request),
	}
	for _, votes := range tally {
		choice, err := parseAnswer(votes.Answer, p.shown.View.Board.Phase)
		if err != nil {
			return screen.Results{}, err
		}
		if r.Tally = append(r.Tally, screen.Votes{Choice: choice, Count: votes.Count}); votes.Answer == own {
			r.Own = &choice
		}
	}
	return r, nil
}

func (p poll) mayClose(request *discord.Request) bool {
	return request.User.ID == p.row.Author || request.Moderates()
}

func (t Teller) close(ctx context.Context, request *discord.Request, p poll) (discord.Reply, error) {
	if !p.mayClose(request) {
		return discord.Reply{}, discord.Refusal("Only whoever posted a poll, or a moderator, can close it.")
	}
	var final screen.Results
	err := t.DB.Write(ctx, func(tx store.Tx) (err error) {
		if final, err = p.results(tx.Reader, request); err == nil && final.Closed {
			err = discord.Refusal("That poll has closed already.")
		}
		if err != nil {
			return err
		}
		return pollstore.SetClosed(tx, p.row.ID, true)
	})
	if err != nil {
		return discord.Reply{}, err
	}
	reopen := func(tx store.Tx) error { return pollstore.SetClosed(tx, p.row.ID, false) }
	return discord.Public(p.shown.Closed(final)).Then(undoIfRefused(ctx, t.DB, t.Log, reopen)), nil
}
