package backgammon

import (
	"github.com/parlor/parlor/ai/internal/budget"
	"github.com/parlor/parlor/internal/bgnet"
	bg "github.com/parlor/parlor/rules/backgammon"
)

const (
	// deepest is the most throws that any level looks ahead.
	deepest = 2
	// evaluationCost is one evaluation in the budget's units.
	evaluationCost = 400
	// mostWork is several times what a usual decision takes, and cuts short the
	// rare position in which every throw has hundreds of plays.
	mostWork = 120_000 * evaluationCost
)

// A search averages over the throws to come. Once its budget is out, the values of
// its look-ahead mean nothing.
type search struct {
	evaluator evaluator
	stakes    stakes
	budget    *budget.Budget
	plays     []bg.Play
}

func (s *search) forecast(p bg.Position, mover player) forecast {
	s.budget.Spend(evaluationCost)
	return newForecast(s.evaluator.Evaluate(p), mover)
}

// beforeThrow values a position whose mover may yet double.
func (s *search) beforeThrow(p bg.Position, mover player, depth int) worth {
	c, over := bgnet.Finished(&p)
	if over {
		f := newForecast(c, mover)
		return s.stakes.estimate(&f, 0)
	}
	return s.stakes.withDouble(s.throwing(p, mover, depth), mover)
}

// throwing values a position whose mover throws without doubling.
func (s *search) throwing(p bg.Position, mover player, depth int) (mean worth) {
	if depth == 0 {
		f := s.forecast(p, mover)
		return s.stakes.estimate(&f, efficiency(&p))
	}
	for high := 1; high <= 6; high++ {
		for low := 1; low <= high && !s.budget.Out(); low++ {
			w := s.thrown(p, mover, bg.Dice{high, low}, depth-1)
			if high == low {
				mean.add(&w, 1.0/36)
			} else {
				mean.add(&w, 2.0/36)
			}
		}
	}
	return mean
}

func (w *worth) add(other *worth, share float64) {
	for turns := range w {
		for owner := range w[turns] {
			w[turns][owner] += float64(share * other[turns][owner])
		}
	}
}

// thrown values a throw by the play that looks best at a glance. One play stands for
// every state of the cube, which seldom changes it.
func (s *search) thrown(p bg.Position, mover player, dice bg.Dice, depth int) worth {
	s.plays = bg.AppendPlays(s.plays[:0], p, dice)
	var best float64
	for i := range s.plays {
		f := s.forecast(s.plays[i].After.Swapped(), mover.other())
		if value := mover.sign(s.stakes.after[0].cubeless(&f)); i == 0 || value > best {
			best, p = value, s.plays[i].After
		}
	}
	return s.beforeThrow(p.Swapped(), mover.other(), depth)
}

// deepen returns the value at the greatest depth, up to the given one, that the
// budget allows.
func (s *search) deepen(depth int, value func(depth int) worth) worth {
	w := value(0)
	for d := 1; d <= depth; d++ {
		if deeper := value(d); !s.budget.Out() {
			w = deeper
		}
	}
	return w
}
