package main

import (
	"context"
	"fmt"
	"math"
	"strconv"

	"github.com/parlor/parlor/ai"
	opponent "github.com/parlor/parlor/ai/backgammon"
	"github.com/parlor/parlor/internal/games/backgammon/bgnet"
	"github.com/parlor/parlor/rules"
	bg "github.com/parlor/parlor/rules/backgammon"
)

// A result is the points that Parlor won in a game, and how many of them it owes to the dice.
type result struct{ points, luck float64 }

// A rival chooses the other side's move, given the state and the one before it.
type rival func(before, now *bg.State) (string, error)

// playGame plays one game for money, with the cube and without the Jacoby rule.
func (s *settings) playGame(ctx context.Context, other rival, game int) (r result, err error) {
	h, err := rules.Begin(bg.Game{}, rules.Setup{}, nil, rules.SeedOf(s.seed).Derive("game "+strconv.Itoa(game)))
	if err != nil {
		return r, err
	}
	ours := rules.Seat(game % 2)
	for h.State().Turn() != rules.Nobody {
		before, now := h.StateAt(len(h.Plies())-1).(*bg.State), h.State().(*bg.State)
		if now.Phase() == bg.Moving {
			luck, err := luckOf(ctx, before, now, ours)
			if err != nil {
				return r, err
			}
			r.luck += luck
		}
		var choice ai.Choice
		if now.Turn() == ours || s.alone {
			choice, err = opponent.Opponent{}.Choose(ctx, ai.NewRequest(h, ai.Level(s.level)))
		} else {
			choice.Move, err = other(before, now)
		}
		if err == nil {
			err = h.Play(choice.Move)
		}
		if err != nil {
			return r, fmt.Errorf("game %d, at %s: %w", game+1, now.ID(), err)
		}
	}
	scores := h.State().Scores()
	r.points = float64(scores[ours] - scores[1-ours])
	return r, nil
}

// luckOf is how much better for a seat a throw was than the mean of those that might have
// been. Whatever the faults of the judgement, luck so reckoned averages to nothing, so
// taking it from the results leaves their mean alone and removes most of their spread.
func luckOf(ctx context.Context, before, thrown *bg.State, seat rules.Seat) (float64, error) {
	values, err := opponent.ThrowValues(ctx, thrown.View(thrown.Turn()))
	if err != nil {
		return 0, err
	}
	var luck float64
	for i, throw := range bgnet.Throws {
		if throw.Dice == thrown.Dice().HighFirst() {
			luck += values[i]
		}
		// Either side is as likely to get each opening throw, so the mean of those is zero.
		if before.Phase() != bg.OpeningThrow {
			luck -= values[i] * float64(throw.Ways) / 36
		}
	}
	if thrown.Turn() != seat {
		luck = -luck
	}
	cube, _ := thrown.Cube()
	return float64(cube) * luck, nil
}

// A sample gathers numbers for their mean.
type sample struct{ count, sum, squares float64 }

func (s *sample) add(x float64) { s.count, s.sum, s.squares = s.count+1, s.sum+x, s.squares+x*x }

func (s sample) mean() float64 { return s.sum / s.count }

func (s sample) standardError() float64 {
	return math.Sqrt((s.squares/s.count - s.mean()*s.mean()) / max(1, s.count-1))
}

func (s sample) String() string { return fmt.Sprintf("%+.4f ± %.4f", s.mean(), s.standardError()) }

// A score totals games.
type score struct {
	won                 int
	points, luck, skill sample
}

func (s *score) add(r result) {
	if r.points > 0 {
		s.won++
	}
	s.points.add(r.points)
	s.luck.add(r.luck)
	s.skill.add(r.points - r.luck)
}

func (s score) String() string {
	return fmt.Sprintf("%.0f games, %d won: %v points a game, of which %v is luck, and %v with the luck taken out",
		s.points.count, s.won, s.points, s.luck, s.skill)
}
