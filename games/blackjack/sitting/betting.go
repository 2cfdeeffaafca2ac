package sitting

import (
	"slices"

	"cardroom/games/blackjack"
)

// Wish is the bet that a person asks for. The zero Wish is to bet as they last did, or as
// near to that as they can.
type Wish struct {
	Chips blackjack.Chips
	Given bool
}

// Bet seats a person and puts them down for the next round, which is dealt once everyone
// has bet. No chips move until then.
func (t *Table) Bet(house House, who Person, wish Wish) error {
	p, err := t.chooseBet(house, who, wish)
	if err != nil {
		return err
	}
	p.Ready = true
	return t.dealIfAllReady(house)
}

// SetBet is like [Table.Bet], but only sets the size of the next bet.
func (t *Table) SetBet(house House, who Person, wish Wish) error {
	if t.state.Shoe == nil {
		return ErrNotSeated // a table opens with a deal
	}
	_, err := t.chooseBet(house, who, wish)
	return err
}

// Join bets for someone who has no seat, or who is sitting out the live round.
func (t *Table) Join(house House, who Person) error {
	s := &t.state
	if p := s.Players.of(who.User); p != nil && (!s.live() || p.Ready || s.Entrants.of(who.User) != nil) {
		return ErrSeated
	}
	return t.Bet(house, who, Wish{})
}

func (t *Table) chooseBet(house House, who Person, wish Wish) (*Player, error) {
	s := &t.state
	p, err := t.seat(house, who)
	if err != nil || !wish.Given && s.live() && p.Bet != 0 {
		return p, err
	}
	purse, err := t.purse(house, who.User)
	if err != nil {
		return nil, err
	}
	rules := s.coming().Rules
	if !wish.Given {
		if wish.Chips = p.Bet; p.Bet == 0 {
			wish.Chips = purse.LastBet
		}
		wish.Chips = rules.NearestBet(wish.Chips, purse.Balance)
	}
	if rules.CheckBet(wish.Chips, purse.Balance) != nil {
		return nil, BetError{wish.Chips, rules, purse}
	}
	p.Bet = wish.Chips
	return p, nil
}

// purse is a user's chips, after any top-up that is due.
func (t *Table) purse(bank Bank, user User) (Purse, error) {
	purse, err := bank.Purse(user)
	gift := t.state.coming().Rules.TopUp(purse.Balance, purse.Staked)
	if err != nil || gift == 0 {
		return purse, err
	}
	t.state.Notices.add(Notice{User: user, Kind: ToppedUp, Had: purse.Balance})
	purse.Balance += gift
	return purse, bank.TopUp(user, gift)
}

func (t *Table) dealIfAllReady(house House) error {
	if t.state.live() || !t.state.Players.allReady() {
		return nil
	}
	return t.deal(house)
}

// deal takes the stakes of those who have bet, and starts a round. Nobody is dealt in
// under rules that they have not been shown, so a change of those comes instead.
func (t *Table) deal(house House) error {
	s := &t.state
	if outdated, err := s.outdated(house); err != nil {
		return err
	} else if outdated {
		return t.changeShoe(house)
	}
	s.Notices = nil
	s.Round++
	dealtIn, bets, err := t.takeStakes(house)
	if err != nil || len(dealtIn.withChips()) == 0 {
		s.Round--
		return err
	}
	for _, user := range s.Players.freeIdleSeats(dealtIn) {
		s.Notices.add(Notice{User: user, Kind: LostSeat})
	}
	personMoved := slices.ContainsFunc(s.moves(), func(m blackjack.Move) bool { return !s.Entrants.at(m.Seat).Computer })
	if s.Unplayed++; personMoved || s.round == nil {
		s.Unplayed = 0
	}
	s.Entrants = dealtIn
	if err := s.dealRound(bets); err != nil {
		return err
	}
	if err := t.answerAceForComputers(); err != nil {
		return err
	}
	return t.advance(house)
}

func (t *Table) takeStakes(bank Bank) (dealtIn entrants, bets []blackjack.Bet, err error) {
	for _, p := range t.state.Players {
		e := &Entrant{Seat: p.Seat, User: p.User, Computer: p.Computer}
		stake := t.state.coming().Rules.MinBet
		if !p.Computer {
			if stake, e.Balance, err = t.takeStake(bank, p); err != nil {
				return nil, nil, err
			}
		}
		if stake > 0 {
			dealtIn, bets = append(dealtIn, e), append(bets, blackjack.Bet{Seat: p.Seat, Stake: stake})
		}
	}
	return dealtIn, bets, nil
}

// takeStake takes none from a player who sits out. The balance is checked again, because
// another table may have drawn on it since the bet was placed.
func (t *Table) takeStake(bank Bank, p *Player) (stake, left blackjack.Chips, err error) {
	if !p.Ready {
		return 0, 0, nil
	}
	p.Ready = false
	purse, err := t.purse(bank, p.User)
	if err != nil {
		return 0, 0, err
	}
	if p.Bet = t.state.coming().Rules.NearestBet(p.Bet, purse.Balance); p.Bet > purse.Balance {
		t.state.Notices.add(Notice{User: p.User, Kind: StakedElsewhere})
		return 0, 0, nil
	}
	return p.Bet, purse.Balance - p.Bet, bank.Bet(p.User, p.Bet)
}
