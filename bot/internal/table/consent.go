package table

import (
	"time"

	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/memberstore"
	"cardroom/bot/internal/store/serverstore"
	"cardroom/bot/internal/table/barrier"
)

// A stranger is someone who has never used the bot. Being named in someone else's command
// is not consent, and Discord quarantines a bot that messages many strangers.
const (
	// StrangersAnHour is how many one person can have it message.
	StrangersAnHour = 16
	// AllStrangersAnHour is how many it messages for everyone together.
	AllStrangersAnHour = 200
)

// AskToDM says what, if anything, bars a direct message to a user on a host's behalf. One
// that is allowed counts against the caps, where each stranger counts once an hour.
func (c *Change) AskToDM(host, user ids.User) (barrier.DM, error) {
	if inbox, err := memberstore.ReadInbox(c.Tx.Reader, user); err != nil || inbox.Stopped {
		return barrier.OptedOut, err
	}
	if known, err := memberstore.HasUsedBot(c.Tx.Reader, user); err != nil || known || user == c.User() {
		return barrier.None, err
	}
	if only, err := serverstore.DMsOnlyToUsers(c.Tx.Reader, c.table.Guild); err != nil || only {
		return barrier.ServerSetting, err
	}
	others, err := memberstore.OtherIntroductions(c.Tx.Reader, host, user, store.At(c.Now.Add(-time.Hour)))
	switch {
	case err != nil || others.BySender >= StrangersAnHour:
		return barrier.HostCap, err
	case others.ByAnyone >= AllStrangersAnHour:
		return barrier.BotCap, nil
	}
	return barrier.None, memberstore.SaveIntroduction(c.Tx, host, user, store.At(c.Now))
}
