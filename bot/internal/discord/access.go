package discord

import (
	"context"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"cardroom/bot/internal/ids"
)

// CheckCanPost names what the bot lacks to keep a table here. Commands work even
// where the bot may not post, so the first message sent by a timer would fail.
func (r *Request) CheckCanPost() error {
	switch missing := r.botPermissions.lacks(r.neededToPost()); {
	case r.InDM():
		return nil // its permissions leave out View Channel and Send Messages, which the bot has
	case r.CheckInServer() != nil:
		return r.noAccess // no permission would help
	case missing != 0:
		return Refusef("I need %s here to keep a table. Ask an admin to allow that, or use another channel.", missing.inBold())
	case r.noAccess != "":
		return r.noAccess
	}
	return nil
}

// CheckInServer refuses a request from a server that has not invited the bot itself. Whatever
// was stored for it would be taken for that of a server that had left, and pruned.
func (r *Request) CheckInServer() error {
	if r.botAbsent && r.noAccess != "" {
		return r.noAccess
	}
	return nil
}

func (r *Request) neededToPost() Permissions {
	switch {
	case r.inThread():
		return viewChannel | sendMessagesInThreads
	case r.channelType == discordgo.ChannelTypeGuildVoice, r.channelType == discordgo.ChannelTypeGuildStageVoice:
		return viewChannel | connect | sendMessages
	}
	return viewChannel | sendMessages
}

// checkAccess asks Discord about the two places where a command's permissions can look
// right while every post is refused. Any other failure is left for the post to meet.
func (c *Client) checkAccess(ctx context.Context, r *Request) Refusal {
	if !r.botAbsent && (r.command == "" || r.channelType != discordgo.ChannelTypeGuildPrivateThread) {
		return ""
	}
	_, err := c.send(CausedBy(ctx, Cause(r.User.ID)), route{method: http.MethodGet, path: "channels/" + string(r.Channel)}, noBody)
	switch {
	case !hasCode(err, codeMissingAccess):
		return ""
	case r.botAbsent:
		return Refusal("This server has my commands but not me, so I cannot keep a table. " +
			"Ask an admin to [invite me](<" + c.application.InviteLink() + ">).")
	}
	return Refusal("I am not in this private thread yet. Mention " + Mention(ids.User(c.application.ID)) +
		" in a message here to add me, then run the command again.")
}
