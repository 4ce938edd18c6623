package dots

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// gift is what opening a strand hands over if it leads into no other.
func (s strand) gift() gift {
	switch n := int(s.length); {
	case s.loop:
		return gift{sure: n - 4, offered: 4}
	case n > 2:
		return gift{sure: n - 2, offered: 2}
	default:
		return gift{sure: n}
	}
}

// An endgame values boards of nothing but separate chains and loops. It holds
// only scratch space.
type endgame struct {
	chains, loops []gift
	row           []int
}

func (e *endgame) reset() { e.chains, e.loops = e.chains[:0], e.loops[:0] }

func (e *endgame) add(g gift) {
	if g.offered == 4 {
		e.loops = append(e.loops, g)
	} else {
		e.chains = append(e.chains, g)
	}
}

// value is exact. A shorter chain is never a worse one to open than a longer,
// and so with loops, which leaves two choices at each turn and a small table.
func (e *endgame) value() int {
	bySize := func(a, b gift) int { return cmp.Compare(a.sure+a.offered, b.sure+b.offered) }
	slices.SortFunc(e.chains, bySize)
	slices.SortFunc(e.loops, bySize)

	// row[j] is the value with loops j and on still unopened.
	e.row = append(e.row[:0], make([]int, len(e.loops)+1)...)
	for j, loop := range slices.Backward(e.loops) {
		e.row[j] = loop.worth(e.row[j+1])
	}
	for _, chain := range slices.Backward(e.chains) {
		e.row[len(e.loops)] = chain.worth(e.row[len(e.loops)])
		for j, loop := range slices.Backward(e.loops) {
			e.row[j] = max(chain.worth(e.row[j]), loop.worth(e.row[j+1]))
		}
	}
	return e.row[0]
}

// An estimator guesses the value of boards too open to solve.
type estimator struct {
	*board
	endgame endgame
	strands []strand
	lines   []int16
}

// estimate plays safe lines at random until none is left, then has the players
// give away the least until only separate chains and loops remain. It returns
// the value for the mover, and the work done.
func (e *estimator) estimate(rng *rand.Rand) (value, work int) {
	defer e.rewind(len(e.trail))
	e.lines = e.lines[:0]
	for _, line := range e.live {
		if e.safe(line) {
			e.lines = append(e.lines, line)
		}
	}
	sign := 1
	for n := len(e.lines); n > 0; n-- {
		i := rng.IntN(n)
		if line := e.lines[i]; e.safe(line) {
			e.draw(line)
			sign = -sign
		}
		e.lines[i] = e.lines[n-1]
	}

	// Strands that meet at a junction are parted by opening the shortest, and
	// what each hands over is then valued as if it had stood alone.
	e.endgame.reset()
	for {
		work += 2 * len(e.live)
		e.strands = e.appendStrands(e.strands[:0])
		shortest := -1
		for i, s := range e.strands {
			if !s.alone && (shortest < 0 || s.length < e.strands[shortest].length) {
				shortest = i
			}
		}
		if shortest < 0 {
			break
		}
		e.endgame.add(e.give(e.strands[shortest].line))
	}
	for _, s := range e.strands {
		e.endgame.add(s.gift())
	}
	return sign * e.endgame.value(), work + 2*len(e.live)
}
