package store

import "cardroom/bot/internal/ids"

// Account names a user in one server, or with no server in the bot's DM.
type Account struct {
	Guild ids.Guild
	User  ids.User
}
