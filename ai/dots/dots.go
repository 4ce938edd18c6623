// Package dots is the computer opponent at dots and boxes.
package dots

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/parlor/parlor/ai"
	"github.com/parlor/parlor/ai/internal/budget"
	rulesdots "github.com/parlor/parlor/rules/dots"
)

// A style is what a level sees, and how hard it looks.
type style struct {
	overlooks int // percent of turns on which it misses a box that it could take
	careless  int // percent of turns on which it does not look for a safe line
	miscounts int // percent of turns on which it does not give away the least
	// greed is the most boxes that it will lose by taking when it should double-deal.
	greed int
	work  int64 // for search; about 100 million units take a second
}

// The numbers are set so that each level wins about four games in five against
// the one below, on 5x5.
var styles = [...]style{
	1: {overlooks: 25, careless: 65, miscounts: 100, greed: infinity},
	2: {careless: 7, miscounts: 25, greed: infinity},
	3: {careless: 3, miscounts: 10, greed: 12},
	4: {greed: 6, work: 700},
	5: {work: 2_500},
	6: {work: 14_000},
	7: {work: 110_000},
	8: {work: 1_500_000},
	9: {work: 150_000_000},
}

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
	plan := p.decide(view.Lead)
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
}

func (p *player) sometimes(percent int) bool { return p.rng.IntN(100) < percent }

// hurry divides the effort spent when the move is plain, and only its value is sought.
const hurry = 32

func (p *player) decide(lead int) plan {
	first, last := p.nextCapture()
	if first == noLine && last.boxes == 0 {
		return p.move(1-lead, p.style.work)
	}
	// A box is missed only while there is something else to look at: nobody who
	// is trying walks away from a chain at the end.
	elsewhere := p.safeLines()

	// Whatever is taken and by whom, one board is left; all turns on its value.
	taken := 0
	for line := first; line != noLine; line, last = p.nextCapture() {
		taken += p.draw(line)
	}
	if last.boxes > 0 {
		p.clear(last)
	}
	result, effort := plan{line: first}, p.style.work/hurry
	if first == noLine {
		result.line, effort = last.take, p.style.work
	}
	rest := p.move(-last.boxes, effort)
	result.value, result.exact = taken+last.boxes+rest.value, rest.exact
	switch gain := -2 * (last.boxes + rest.value); {
	case last.boxes == 0 || gain <= 0:
	case gain <= p.style.greed:
		result.exact = false
	default:
		if result.value += gain; first == noLine {
			result.line = last.decline
		}
	}
	if len(elsewhere) > 0 && p.sometimes(p.style.overlooks) {
		result.line, result.exact = elsewhere[p.rng.IntN(len(elsewhere))], false
	}
	return result
}

// move chooses on a board where no box can be taken. The goal is the value that
// it matters most to reach.
func (p *player) move(goal int, effort int64) plan {
	if p.boxes == 0 {
		return plan{line: noLine, exact: true}
	}
	g, lines := p.graph()
	p.rng.Shuffle(len(g), func(i, j int) {
		g[i], g[j] = g[j], g[i]
		lines[i], lines[j] = lines[j], lines[i]
	})
	t := newThought(g, p.boxes, p.rng, p.budget, effort)
	var best option
	if p.style.work > 0 {
		best = t.think(goal)
	} else {
		lapse := p.style.miscounts
		if t.census.safe > 0 {
			lapse = p.style.careless
		}
		if best = t.options[0]; p.sometimes(lapse) {
			best = t.options[p.rng.IntN(len(t.options))]
		}
		best = t.glance(best)
	}
	return plan{line: lines[best.index], value: best.value(), exact: best.exact}
}
