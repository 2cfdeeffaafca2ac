// Package poll is /bridge poll: a problem in bidding or play, put to a channel. Each member
// answers once, and only then sees the tally and a robot's choice.
//
// A [Poster] makes polls, and a [Teller] answers their buttons. The channel's message is
// drawn from one seat's view and never edited, so it has nothing to give away.
package poll

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"log/slog"
	"strconv"
	"strings"
	"time"

	"cardroom/bot/internal/ambient"
	"cardroom/bot/internal/bridgetable/archive"
	"cardroom/bot/internal/bridgetable/screen"
	"cardroom/bot/internal/discord"
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/pool"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/pollstore"
	"cardroom/cards"
	"cardroom/games/bridge"
)

const format store.Format = 1

// The limits, as docs/teaching.md states them.
const (
	perMemberHour = 12
	perServerHour = 60
	longestNote   = 120
	longestTyped  = 300
	mostAnswers   = 1000
)

const errStillInPlay discord.Refusal = "Others have yet to play that board, or you to finish it. Ask again once it is over for everyone."

// InPlay reports whether someone knows a hand from a board that is not over for everyone.
// It must go only by cards that they have seen, or its answer would give others away.
type InPlay func(context.Context, *discord.Request, bridge.Hand) (bool, error)

// Poster makes polls.
type Poster struct {
	db      *store.Store
	clock   ambient.Clock
	log     *slog.Logger
	archive *archive.Archive
	inPlay  InPlay
	// thinking is apart from the tables' pools, so that no poll holds up a game.
	thinking *pool.Pool
}

func NewPoster(db *store.Store, clock ambient.Clock, log *slog.Logger, boards *archive.Archive, inPlay InPlay) *Poster {
	return &Poster{db, clock, log, boards, inPlay, pool.New(pool.Limits{Workers: 1, Waiting: 32, WaitingPerOwner: 2, Background: true, FullPriority: 1})}
}

// Command is the subcommand of /bridge.
func (p *Poster) Command() discord.Command {
	return discord.Command{
		Name: "poll", Description: "Ask the channel what they would bid or lead", Handle: p.command,
		Options: []discord.Option{
			{Type: discord.TextOption, Name: "hand", Description: "Such as AK5.AQ764.A96.54 (a shuffled problem if left out)", MaxLength: longestTyped},
			{Type: discord.TextOption, Name: "auction", Description: "Every call before your turn, such as 1H P 2C X", MaxLength: longestTyped},
			{Type: discord.TextOption, Name: "kind", Description: "What to ask (the lead, if the auction has ended)", Choices: []discord.Choice{
				{Label: "A call", Value: string(biddingKind)}, {Label: "The opening lead", Value: string(leadKind)},
			}},
			{Type: discord.TextOption, Name: "vulnerable", Description: "Who is vulnerable (nobody if left out)", Choices: []discord.Choice{
				{Label: "Nobody", Value: "None"}, {Label: "We are", Value: "NS"}, {Label: "They are", Value: "EW"}, {Label: "Both", Value: "All"},
			}},
			{Type: discord.TextOption, Name: "note", Description: "Something to say with it", MaxLength: longestNote},
		},
	}
}

// draft makes a problem, and as much of its solution as needs no robot. It may be slow.
type draft func(context.Context) (problem, solution, error)

func ready(p problem, s solution) draft {
	return func(context.Context) (problem, solution, error) { return p, s, nil }
}

func (p *Poster) command(ctx context.Context, request *discord.Request) (discord.Reply, error) {
	wanted := kind(request.Text("kind"))
	if request.Text("hand") != "" {
		asked, err := p.readProblem(ctx, request, wanted)
		if err != nil {
			return discord.Reply{}, err
		}
		return p.post(ctx, request, ready(asked, solution{}))
	}
	if request.Text("auction")+request.Text("vulnerable") != "" {
		return discord.Reply{}, discord.Refusal("Give the `hand` too, or leave out `auction` and `vulnerable` for a shuffled problem.")
	}
	secret, err := cards.NewSecret(rand.Reader)
	if err != nil {
		return discord.Reply{}, err
	}
	return p.post(ctx, request, func(ctx context.Context) (problem, solution, error) {
		return shuffled(ctx, cards.NewStream(secret, "poll"), wanted)
	})
}

func (p *Poster) readProblem(ctx context.Context, request *discord.Request, wanted kind) (problem, error) {
	var vulnerability bridge.Vulnerability
	hand, err := bridge.ParseHand(request.Text("hand"))
	if text := request.Text("vulnerable"); text != "" && err == nil {
		vulnerability, err = bridge.ParseVulnerability(text)
	}
	if err != nil {
		return problem{}, discord.Refuse(err)
	}
	switch secret, err := p.inPlay(ctx, request, hand); {
	case err != nil:
		return problem{}, err
	case secret:
		return problem{}, errStillInPlay
	}
	return typed(hand, request.Text("auction"), vulnerability, wanted)
}

// Press answers a [screen.PollButton], and the choice of another decision.
func (p *Poster) Press(ctx context.Context, request *discord.Request) (discord.Reply, error) {
	if request.InDM() {
		return discord.Reply{}, discord.Refusal("A poll needs a server's channel. Open this board there with `/bridge history`, or type the hand into `/bridge poll`.")
	}
	id, number, _ := strings.Cut(strings.TrimPrefix(string(request.CustomID), screen.AskRoute+":"), ":")
	board, err := p.archive.Open(ctx, ids.Board(id), request.User.ID)
	if err != nil {
		return discord.Reply{}, err
	}
	number, picking := strings.CutSuffix(cmp.Or(request.Choice, number), ":"+screen.PickDecision)
	decision, err := strconv.Atoi(number)
	switch {
	case !board.Public:
		return discord.Reply{}, errStillInPlay
	case err != nil || decision < 0:
		return discord.Reply{}, errNoDecision
	case picking:
		return discord.Private(screen.Decisions(board.ID, board.Played, decision)), nil
	}
	asked, known, err := reviewed(board, decision)
	if err != nil {
		return discord.Reply{}, err
	}
	return p.post(ctx, request, ready(asked, known))
}

// post checks the limits twice: before the robot spends time, and in the write.
func (p *Poster) post(ctx context.Context, request *discord.Request, write draft) (discord.Reply, error) {
	id, err := ids.Random[ids.Poll](rand.Reader)
	row := pollstore.Poll{ID: id, Guild: request.Guild, Channel: request.Channel, Author: request.User.ID, Format: format}
	if err == nil {
		err = p.checkLimits(p.db.Read(ctx), row)
	}
	if err != nil {
		return discord.Reply{}, err
	}
	solved, err := pool.Do(ctx, p.thinking, pool.Owner(row.Author), func(ctx context.Context) (kept poll, err error) {
		if kept.problem, kept.solution, err = write(ctx); err == nil {
			err = kept.solution.solve(ctx, kept.problem)
		}
		return kept, err
	})
	if err != nil {
		return discord.Reply{}, pool.BusyIfLate(err)
	}
	view, viewErr := solved.problem.view()
	problemText, problemErr := json.Marshal(solved.problem)
	solutionText, solutionErr := json.Marshal(solved.solution)
	if err := errors.Join(viewErr, problemErr, solutionErr); err != nil {
		return discord.Reply{}, err
	}
	row.Problem, row.Solution, row.PostedAt = string(problemText), string(solutionText), store.At(p.clock.Now())
	if err := p.db.Write(ctx, func(tx store.Tx) error { return p.save(tx, request.ID, row) }); err != nil {
		return discord.Reply{}, err
	}
	m := screen.Poll{ID: id, View: view}.Post(request.User.Name, discord.Clip(request.Text("note"), longestNote))
	return discord.Public(m).Then(undoIfRefused(ctx, p.db, p.log, func(tx store.Tx) error { return pollstore.Delete(tx, id) })), nil
}

func (p *Poster) save(tx store.Tx, asked ids.Interaction, row pollstore.Poll) error {
	switch first, err := tx.ClaimInteraction(asked, row.PostedAt); {
	case err != nil:
		return err
	case !first:
		return discord.ErrRedelivered
	}
	if err := p.checkLimits(tx.Reader, row); err != nil {
		return err
	}
	return pollstore.Save(tx, row)
}

func (p *Poster) checkLimits(db store.Reader, row pollstore.Poll) error {
	switch recent, err := pollstore.Before(db, row, store.At(p.clock.Now().Add(-time.Hour))); {
	case err != nil:
		return err
	case recent.Alike > 0:
		return discord.Refusal("That problem was posted here within the hour. Answer it there.")
	case recent.ByAuthor >= perMemberHour:
		return discord.Refusef("One member can post %d polls an hour. Try again later.", perMemberHour)
	case recent.InServer >= perServerHour:
		return discord.Refusef("A server can have %d new polls an hour. Try again later.", perServerHour)
	}
	return nil
}

// undoIfRefused lets someone try again when Discord would not take a message. After any
// other failure it may have arrived, and its buttons must work.
func undoIfRefused(ctx context.Context, db *store.Store, log *slog.Logger, undo func(store.Tx) error) func(discord.Address, error) {
	return func(_ discord.Address, err error) {
		if trouble := discord.Classify(err); err == nil || trouble != discord.Rejected && trouble != discord.Forbidden {
			return
		}
		if err := db.Write(ctx, undo); err != nil {
			log.Warn("could not undo a poll's change", "error", err)
		}
	}
}
