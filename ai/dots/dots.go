// Package dots is the computer opponent at dots and boxes.
package dots

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/ai"
	"github.com/parlor/parlor/ai/internal/budget"
	rulesdots "github.com/parlor/parlor/rules/dots"
)

// A style is what a level sees, and how hard it looks.
type style struct {
	overlooks   int // percent of turns on which it misses a box that it could take
	careless    int // percent of turns on which it does not look for a safe line
	miscounts   int // percent of turns on which it does not give away the least
	doubleDeals bool
	work        int64 // for search; about 100 million units take a second
}

var styles = [...]style{
	1: {overlooks: 15, careless: 40, miscounts: 100},
	2: {overlooks: 3, careless: 15, miscounts: 75},
	3: {miscounts: 40},
	4: {},
	5: {doubleDeals: true},
	6: {doubleDeals: true, work: 20_000},
	7: {doubleDeals: true, work: 300_000},
	8: {doubleDeals: true, work: 4_000_000},
	9: {doubleDeals: true, work: 60_000_000},
}

const (
	// With more safe lines than these, a search cannot finish, and sampling
	// cannot tell one line from another. Not trying keeps the opening brisk.
	mostSafeToSolve  = 24
	mostSafeToSample = 36
	solvingShare     = 80 // percent of the work
	samplesPerMove   = 400
)

// Opponent plays Dots. A choice's value is the mover's future boxes less the
// other player's.
type Opponent struct{}

// Choose picks a line.
func (Opponent) Choose(ctx context.Context, req ai.Request) (ai.Choice, error) {
	view, err := ai.ReadView[rulesdots.View](req)
	if err != nil {
		return ai.Choice{}, err
	}
	lines := view.Size.Lines()
	if len(view.Drawn) != len(lines) {
		return ai.Choice{}, errors.New("the view's lines do not fit its size")
	}
	b := newBoard(view)
	if len(b.live) == 0 {
		return ai.Choice{}, ai.ErrNoMove
	}
	style := styles[req.Level]
	p := player{board: b, style: style, rng: req.Rand(), budget: budget.New(ctx, style.work, req.Progress)}
	p.guess.board = b
	plan := p.decide()
	if err := ctx.Err(); err != nil {
		return ai.Choice{}, err
	}
	return ai.Choice{Move: lines[plan.line].String(), Value: float64(plan.value), Exact: plan.exact}, nil
}

type plan struct {
	line  int16
	value int
	exact bool
}

type player struct {
	*board
	style  style
	rng    *rand.Rand
	budget *budget.Budget
	guess  estimator
}

func (p *player) sometimes(percent int) bool { return p.rng.IntN(100) < percent }

func (p *player) decide() plan {
	first, last := p.nextCapture(p.live)
	if first == noLine && last.boxes == 0 {
		return p.move()
	}
	elsewhere := slices.DeleteFunc(slices.Clone(p.live), func(line int16) bool {
		return p.open[p.ends[line][0]] == 1 || p.open[p.ends[line][1]] == 1
	})

	// Whatever is taken and by whom, one board is left; all turns on its value.
	taken := 0
	for line := first; line != noLine; line, last = p.nextCapture(p.live) {
		taken += p.draw(line)
	}
	if last.boxes > 0 {
		p.clear(last)
	}
	rest := p.move()
	result := plan{line: first, value: taken + last.boxes + rest.value, exact: rest.exact}
	if first == noLine {
		result.line = last.take
	}
	if p.style.doubleDeals && last.boxes > 0 && last.boxes+rest.value < 0 {
		result.value = taken - last.boxes - rest.value
		if first == noLine {
			result.line = last.decline
		}
	}
	if len(elsewhere) > 0 && p.sometimes(p.style.overlooks) {
		result.line, result.exact = elsewhere[p.rng.IntN(len(elsewhere))], false
	}
	return result
}

// move chooses on a board where no box can be taken.
func (p *player) move() plan {
	if p.boxes == 0 {
		return plan{line: noLine, exact: true}
	}
	moves := p.appendStrands(nil)
	p.rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	safe := len(slices.DeleteFunc(slices.Clone(moves), func(m strand) bool { return m.length > 0 }))
	if p.style.work > 0 && safe <= mostSafeToSolve {
		p.budget.Allow(solvingShare)
		search := solver{board: p.board, budget: p.budget}
		if line, value, ok := search.solve(moves); ok {
			return plan{line: line, value: value, exact: true}
		}
	}

	lapse := p.style.careless
	if safe == 0 {
		lapse = p.style.miscounts
	}
	if !p.sometimes(lapse) {
		slices.SortStableFunc(moves, func(a, b strand) int { return cmp.Compare(a.length, b.length) })
	}
	if p.style.work > 0 && safe <= mostSafeToSample {
		p.budget.Allow(100)
		return p.sample(moves, safe)
	}
	if safe > mostSafeToSample {
		return plan{line: moves[0].line}
	}
	value, _ := p.try(moves[0].line)
	return plan{line: moves[0].line, value: value}
}

// try estimates the value of opening a strand, and returns the work done.
func (p *player) try(line int16) (value, work int) {
	defer p.rewind(len(p.trail))
	g := p.give(line)
	rest, work := p.guess.estimate(p.rng)
	return g.worth(rest), work
}

// sample picks the move that does best over many estimates. The moves come
// least generous first, and the first of equals is chosen.
func (p *player) sample(moves []strand, safe int) plan {
	rounds := 1 // with no safe line left, an estimate has no randomness
	if safe > 0 {
		moves, rounds = moves[:safe], samplesPerMove
	} else {
		moves = prune(moves, noLine)
	}
	totals := make([]int, len(moves))
	done := 0
	for ; done < rounds && (done == 0 || !p.budget.Out()); done++ {
		for i, m := range moves {
			value, work := p.try(m.line)
			totals[i] += value
			p.budget.Spend(work)
		}
	}
	best := slices.Index(totals, slices.Max(totals))
	return plan{line: moves[best].line, value: totals[best] / done}
}
