// Package backgammon is the computer opponent at backgammon. An evaluator gives a
// position's chances with no cube, the stakes turn those into a value at the score
// and the cube of the moment, and a search averages values over the throws to come.
package backgammon

import (
	"context"
	"math/rand/v2"

	"github.com/parlor/parlor/ai"
	"github.com/parlor/parlor/ai/internal/budget"
	bg "github.com/parlor/parlor/rules/backgammon"
)

// Opponent plays backgammon. It resigns only where a request allows that. A choice's
// value is the mover's equity, scaled so that a single game at the present cube is 1
// won and -1 lost, in a match as for money.
type Opponent struct{}

// A decision is the work on one request.
type decision struct {
	search
	view  bg.View
	style style
	rng   *rand.Rand
}

// newDecision borrows a cache, which close gives back.
func newDecision(ctx context.Context, req ai.Request) (*decision, error) {
	view, err := ai.ReadView[bg.View](req)
	if err != nil {
		return nil, err
	}
	if err := check(&view); err != nil {
		return nil, err
	}
	return &decision{
		search: newSearch(newStakes(&view), budget.New(ctx, mostWork, req.Progress)),
		view:   view, style: styles[req.Level], rng: req.Rand(),
	}, nil
}

// Choose answers whatever the game is waiting for.
func (Opponent) Choose(ctx context.Context, req ai.Request) (ai.Choice, error) {
	d, err := newDecision(ctx, req)
	if err != nil {
		return ai.Choice{}, err
	}
	defer d.close()
	choice := d.decide(req.MayResign)
	if err := ctx.Err(); err != nil {
		return ai.Choice{}, err
	}
	return choice, nil
}

func (d *decision) decide(mayResign bool) ai.Choice {
	if d.view.Phase == bg.Moving {
		return d.play()
	}
	if d.view.Phase == bg.BeforeThrow && mayResign {
		if choice, lost := d.resignation(); lost {
			return choice
		}
	}
	return d.fork().chosen
}

// fork decides anything but a play.
func (d *decision) fork() fork {
	switch d.view.Phase {
	case bg.Doubled:
		return d.takeOrDrop()
	case bg.Resigning:
		return d.acceptOrReject()
	}
	return d.rollOrDouble()
}
