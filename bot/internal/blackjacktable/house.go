package blackjacktable

import (
	"cardroom/bot/internal/ids"
	"cardroom/bot/internal/store"
	"cardroom/bot/internal/store/chipstore"
	"cardroom/bot/internal/store/serverstore"
	"cardroom/bot/internal/store/shoestore"
	"cardroom/bot/internal/table"
	"cardroom/cards"
	"cardroom/games/blackjack"
	"cardroom/games/blackjack/sitting"
)

// house is the [sitting.House] of one change.
type house struct {
	bank
	shuffler
}

// bank moves chips in the change's transaction.
type bank struct {
	change *table.Change
	round  func() int64
	moved  map[store.Account]bool
}

func (b bank) account(user sitting.User) store.Account {
	return store.Account{Guild: b.change.Table().Guild, User: ids.User(user)}
}

// moving is account, for a balance that is about to change.
func (b bank) moving(user sitting.User) store.Account {
	b.moved[b.account(user)] = true
	return b.account(user)
}

// otherTablesAffected are those that offer moves by a balance that has changed here.
func (b bank) otherTablesAffected() (places []store.Place, err error) {
	for account := range b.moved {
		staked, err := chipstore.OtherPlacesStaked(b.change.Tx.Reader, account, b.change.Table().ID)
		if err != nil {
			return nil, err
		}
		places = append(places, staked...)
	}
	return places, nil
}

func (b bank) occasion() chipstore.Occasion {
	return chipstore.Occasion{Table: b.change.Table().ID, Round: b.round(), At: store.At(b.change.Now)}
}

func (b bank) Purse(user sitting.User) (sitting.Purse, error) {
	purse, err := chipstore.OpenPurse(b.change.Tx, b.account(user), b.occasion())
	return sitting.Purse{Balance: purse.Balance, Staked: purse.Staked, LastBet: purse.LastBet}, err
}

func (b bank) TopUp(user sitting.User, amount blackjack.Chips) error {
	return chipstore.Give(b.change.Tx, b.account(user), amount, b.occasion())
}

func (b bank) Bet(user sitting.User, amount blackjack.Chips) error {
	return chipstore.Bet(b.change.Tx, b.moving(user), amount, b.occasion())
}

func (b bank) Raise(user sitting.User, amount blackjack.Chips) error {
	return chipstore.Raise(b.change.Tx, b.moving(user), amount, b.occasion())
}

func (b bank) Settle(user sitting.User, result sitting.Result) error {
	if err := chipstore.Settle(b.change.Tx, b.moving(user), result.Seat.Staked, result.Seat.Returned, b.occasion()); err != nil {
		return err
	}
	if err := chipstore.AddSeasonRound(b.change.Tx, b.account(user), store.DayOf(b.change.Now), result.Seat.Net()); err != nil {
		return err
	}
	return chipstore.AddResult(b.change.Tx, b.account(user), totalsOf(result))
}

func totalsOf(result sitting.Result) chipstore.Result {
	seat := result.Seat
	totals := chipstore.Result{Rules: result.Rules, Rounds: 1, Bets: seat.Bet, Net: seat.Net(), Skill: chipstore.Skill(result.Skill)}
	for _, hand := range seat.Hands {
		switch {
		case hand.Outcome.Won():
			totals.Won++
		case hand.Outcome.Pushed():
			totals.Pushed++
		default:
			totals.Lost++
		}
		if hand.IsBlackjack() {
			totals.Blackjacks++
		}
	}
	return totals
}

// shuffler draws secrets, and lists shoes for /cardroom verify.
type shuffler struct {
	change *table.Change
	owner  ids.User
}

func (s shuffler) Rules() (blackjack.Rules, error) {
	return serverstore.BlackjackRules(s.change.Tx.Reader, s.change.Table().Guild)
}

func (s shuffler) Shuffle(rules blackjack.Rules) (cards.Secret, error) {
	secret, err := s.change.NewSecret()
	if err != nil {
		return secret, err
	}
	return secret, shoestore.Save(s.change.Tx, s.row(rules, secret))
}

func (s shuffler) Retire(shoe sitting.RetiredShoe) error {
	row := s.row(shoe.Rules, shoe.Secret)
	row.Secret, row.Rounds, row.ReshuffleAt, row.RetiredAt = shoe.Secret.Reveal(), len(shoe.Rounds), shoe.ReshuffleAt, store.At(s.change.Now)
	row.FirstRound, row.Play = shoe.FirstRound, shoe.Rounds
	return shoestore.Save(s.change.Tx, row)
}

func (s shuffler) row(rules blackjack.Rules, secret cards.Secret) shoestore.Shoe {
	t := s.change.Table()
	return shoestore.Shoe{Guild: t.Guild, Channel: t.Channel, Owner: s.owner, Fingerprint: secret.Fingerprint().String(), Decks: rules.Decks, Rules: rules}
}
