// Package bgnet judges backgammon positions without looking ahead, with two small
// networks: one for contact and one for races. It is shared by the opponent and
// by tools/bgtrain, which makes the weights.
//
// Every product that meets a sum is converted first. That forbids a fused
// multiply-add, so all processors get the same bits.
package bgnet

import "github.com/parlor/parlor/rules/backgammon"

// The outcomes, for the mover. Each includes the heavier ones of its kind, so
// WinGammon counts backgammons too.
const (
	Win = iota
	WinGammon
	WinBackgammon
	LoseGammon
	LoseBackgammon
	Outcomes
)

// Chances are those of each outcome, if the game is played out with no cube.
type Chances [Outcomes]float32

// Swapped is the same prospect as the other player sees it.
func (c Chances) Swapped() Chances {
	return Chances{1 - c[Win], c[LoseGammon], c[LoseBackgammon], c[WinGammon], c[WinBackgammon]}
}

// Equity is the points that the mover can expect, for money with no cube.
func (c Chances) Equity() float32 {
	return c[Win] - (1 - c[Win]) + c[WinGammon] + c[WinBackgammon] - c[LoseGammon] - c[LoseBackgammon]
}

// Finished returns the outcome if either side has borne off its last man.
func Finished(p *backgammon.Position) (Chances, bool) {
	switch {
	case p.Mover[backgammon.Off] == backgammon.Men:
		return Won(p.Opponent.Loss()), true
	case p.Opponent[backgammon.Off] == backgammon.Men:
		return Won(p.Mover.Loss()).Swapped(), true
	}
	return Chances{}, false
}

// Won is a win that is certain.
func Won(w backgammon.Win) Chances {
	var c Chances
	for outcome := range int(w) {
		c[Win+outcome] = 1
	}
	return c
}

// Limit removes from an estimate what cannot happen in the position.
func (c *Chances) Limit(p *backgammon.Position) {
	race := !p.Contact()
	if race {
		switch {
		case mostTurns(&p.Mover) <= fewestTurns(&p.Opponent):
			c[Win] = 1
		case mostTurns(&p.Opponent) < fewestTurns(&p.Mover):
			c[Win] = 0
		}
	}
	limitLoss(&c[WinGammon], &c[WinBackgammon], c[Win], &p.Opponent, race)
	limitLoss(&c[LoseGammon], &c[LoseBackgammon], 1-c[Win], &p.Mover, race)
}

func limitLoss(gammon, triple *float32, loss float32, loser *backgammon.Side, race bool) {
	worst := loser.Loss()
	if worst == backgammon.Single {
		*gammon = 0
	}
	if worst == backgammon.Gammon && race {
		*triple = 0
	}
	*gammon = min(*gammon, loss)
	*triple = min(*triple, *gammon)
}
