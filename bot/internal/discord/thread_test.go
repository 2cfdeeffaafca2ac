package discord

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"cardroom/bot/internal/fakediscord"
	"cardroom/bot/internal/ids"
)

func TestARequestSaysWhyNoThreadCanBeMade(t *testing.T) {
	s := serving(t, func(_ context.Context, r *Request) (Reply, error) {
		return Private(Text("Possible.")), r.CheckCanMakeThread()
	})
	denying := func(p fakediscord.Permissions) *fakediscord.Channel {
		channel := s.guild.AddChannel("strict")
		channel.Deny(p)
		return channel
	}
	for channel, want := range map[*fakediscord.Channel]string{
		s.channel:                                  "Possible.",
		denying(fakediscord.SendMessages):          "Possible.",
		denying(fakediscord.CreatePublicThreads):   "I need **Create Public Threads** here",
		denying(fakediscord.SendMessagesInThreads): "I need **Send Messages in Threads** here",
		denying(fakediscord.CreatePublicThreads | fakediscord.SendMessagesInThreads): "**Create Public Threads** and **Send Messages in Threads**",
		s.channel.AddThread("side table"):                                            "inside a thread",
		s.guild.AddForum("forum").AddThread("post"):                                  "a forum's post",
		s.guild.AddVoice("lounge"):                                                   "only in a server's text channel",
	} {
		s.wantPrivate(s.answer(s.ann.Run(channel, "/test", nil)), want)
	}
	other := s.discord.AddGuildWithoutBot("Other")
	s.wantPrivate(s.answer(other.AddMember("cat").Run(other.AddChannel("cards"), "/test", nil)), "invite me")
}

func TestAThreadIsMadeForItsMembers(t *testing.T) {
	s := newScene(t, fakediscord.Options{})
	gone := s.guild.AddMember("cat")
	s.guild.Leave(gone)
	s.fail(fakediscord.CreateThread, fakediscord.Fault{Status: http.StatusTooManyRequests, RetryAfter: time.Second})
	id, err := s.client.MakeThread(t.Context(), ids.Channel(s.channel.ID), "Ann's\ntable "+strings.Repeat("🂡", 100),
		ids.User(s.ann.ID), ids.User(gone.ID), ids.User(s.bob.ID))
	s.must(err)
	threads := s.channel.Threads()
	if len(threads) != 1 || threads[0].ID != string(id) || !strings.HasPrefix(threads[0].Name, "Ann's table 🂡") {
		t.Fatalf("made %v", threads)
	}
	if members := threads[0].Members(); !slices.Equal(members, []*fakediscord.User{s.ann, s.bob}) {
		t.Errorf("its members are %v", members)
	}
	s.channel = threads[0]
	s.post()
}

func TestEveryFailureToMakeAThreadIsWorded(t *testing.T) {
	for name, c := range map[string]struct {
		arrange func(*scene)
		want    Refusal
		made    int
	}{
		"no permission": {func(s *scene) { s.channel.Deny(fakediscord.CreatePublicThreads) }, errThreadForbidden(createPublicThreads), 0},
		"no access":     {func(s *scene) { s.channel.Deny(fakediscord.ViewChannel) }, errThreadForbidden(viewChannel | createPublicThreads), 0},
		"a voice chat":  {func(s *scene) { s.channel = s.guild.AddVoice("lounge") }, errNoThreadsHere, 0},
		"a full server": {func(s *scene) {
			busy := s.guild.AddChannel("busy")
			for range 1000 {
				busy.AddThread("chat")
			}
		}, errTooManyThreads, 0},
		"AutoMod": {func(s *scene) {
			s.fail(fakediscord.CreateThread, fakediscord.Fault{Status: http.StatusBadRequest, Code: int(codeTitleBlocked)})
		}, errThreadNameRefused, 0},
		"a long rate limit": {func(s *scene) {
			s.fail(fakediscord.CreateThread, fakediscord.Fault{Status: http.StatusTooManyRequests, RetryAfter: 4 * time.Minute})
		}, errThreadsUnavailable, 0},
		"a lost reply": {func(s *scene) { s.fail(fakediscord.CreateThread, fakediscord.Fault{LoseReply: true}) }, errThreadsUnavailable, 1},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t, fakediscord.Options{})
			c.arrange(s)
			_, err := s.client.MakeThread(t.Context(), ids.Channel(s.channel.ID), "Table")
			if made := len(s.channel.Threads()); !errors.Is(err, c.want) || made != c.made {
				t.Errorf("got %v, and %d threads", err, made)
			}
		})
	}
}
