package discord

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"

	"github.com/bwmarrin/discordgo"

	"cardroom/bot/internal/ids"
)

// Why no thread can be made.
const (
	errInsideThread       Refusal = "I cannot make a thread inside a thread or a forum's post. Try again in a text channel."
	errNoThreadsHere      Refusal = "I can make a thread only in a server's text channel. Try again in one."
	errTooManyThreads     Refusal = "This server has as many active threads as Discord allows. Ask a moderator to close some, or use another channel."
	errThreadNameRefused  Refusal = "This server's AutoMod blocked the thread's name. Make a thread yourself and play there, or use another channel."
	errThreadsUnavailable Refusal = "Discord will not let me make a thread just now. Try again in a few minutes, or use another channel."
)

func errThreadForbidden(missing Permissions) Refusal {
	return Refusal("I need " + missing.inBold() + " here to make a thread for another table. Ask an admin to allow that, or use another channel.")
}

// CheckCanMakeThread refuses unless the bot may make a thread here and keep a table in it.
// It asks Discord nothing.
func (r *Request) CheckCanMakeThread() error {
	switch {
	case r.CheckInServer() != nil:
		return r.noAccess
	case r.inThread():
		return errInsideThread
	case r.Audience != ServerChannel || r.channelType != discordgo.ChannelTypeGuildText:
		return errNoThreadsHere
	}
	if missing := r.botPermissions.lacks(viewChannel | threadPermissions); missing != 0 {
		return errThreadForbidden(missing)
	}
	return nil
}

func (r *Request) inThread() bool { return (&discordgo.Channel{Type: r.channelType}).IsThread() }

// MakeThread makes a public thread in a text channel, and adds the members so that
// it shows in their sidebars. One who cannot be added can still open it. The name is
// plain text, cut to 100 characters. Every error is a [Refusal].
//
// Discord has no nonce for threads, so a request that may have arrived is not repeated.
func (c *Client) MakeThread(ctx context.Context, parent ids.Channel, name string, members ...ids.User) (ids.Channel, error) {
	const maxName, minutesInADay = 100, 24 * 60
	r := route{method: http.MethodPost, path: "channels/" + string(parent) + "/threads", bucket: bucket("threads of " + parent)}
	start := discordgo.ThreadStart{
		Name: Clip(strings.Join(strings.Fields(name), " "), maxName),
		Type: discordgo.ChannelTypeGuildPublicThread, AutoArchiveDuration: minutesInADay,
	}
	var answer []byte
	var err error
	_ = c.retry(ctx, func() error { // its result is err
		if answer, err = c.send(ctx, r, func() (body, error) { return encode(start, nil) }); Classify(err) == RateLimited {
			return err
		}
		return nil
	})
	var thread struct{ ID ids.Channel }
	if err == nil {
		err = json.Unmarshal(answer, &thread)
	}
	if err != nil {
		return "", threadRefusal(err)
	}
	for _, member := range members {
		_ = c.AddToThread(ctx, thread.ID, member) // the thread is public
	}
	return thread.ID, nil
}

func threadRefusal(err error) Refusal {
	refusal, ok := errors.AsType[*Error](err)
	if !ok {
		return errThreadsUnavailable
	}
	switch refusal.Code {
	case codeMissingAccess:
		return errThreadForbidden(viewChannel | createPublicThreads)
	case codeMissingPermission:
		return errThreadForbidden(createPublicThreads)
	case codeWrongChannelType, codeUnknownChannel:
		return errNoThreadsHere
	case codeTooManyThreads:
		return errTooManyThreads
	case codeTitleBlocked:
		return errThreadNameRefused
	}
	return errThreadsUnavailable
}

// AddToThread puts a thread in a member's sidebar. It is safe to repeat.
func (c *Client) AddToThread(ctx context.Context, thread ids.Channel, member ids.User) error {
	r := route{method: http.MethodPut, path: "channels/" + string(thread) + "/thread-members/" + string(member), bucket: bucket("members of " + thread)}
	return c.retry(ctx, func() error {
		_, err := c.send(ctx, r, noBody)
		return err
	})
}
