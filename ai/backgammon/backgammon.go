// Package backgammon is the computer opponent at backgammon.
package backgammon

import (
	"context"

	"github.com/parlor/parlor/ai"
	"github.com/parlor/parlor/ai/backgammon/eval"
	bg "github.com/parlor/parlor/rules/backgammon"
)

// Opponent plays backgammon.
type Opponent struct{}

// Choose answers whatever the game is waiting for.
func (Opponent) Choose(_ context.Context, req ai.Request) (ai.Choice, error) {
	v, err := ai.ReadView[bg.View](req)
	if err != nil {
		return ai.Choice{}, err
	}
	if v.Phase != bg.Moving {
		return ai.Choice{Move: map[bg.Phase]string{bg.BeforeThrow: bg.Roll, bg.Doubled: bg.Take, bg.Resigning: bg.Accept}[v.Phase]}, nil
	}
	best := ai.Choice{Move: bg.Pass}
	for i, play := range bg.AppendPlays(nil, v.Position, v.Dice) {
		if value := -float64(eval.Trained().Evaluate(play.After.Swapped()).Equity()); i == 0 || value > best.Value {
			best = ai.Choice{Move: play.String(), Value: value}
		}
	}
	return best, nil
}
