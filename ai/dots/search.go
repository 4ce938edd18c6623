package dots

import (
	"cmp"
	"slices"

	"github.com/parlor/parlor/ai/internal/budget"
)

const (
	infinity = 1000
	// nodeWork is the cost of a node apart from its pass over the lines.
	nodeWork = 30
)

// A bound is what the search knows of one board.
type bound struct {
	hash         uint64
	lower, upper int16
	best         int16
}

// A solver finds exact values by alpha-beta search over strands. Once its
// budget is out, what it returns means nothing.
type solver struct {
	*board
	budget  *budget.Budget
	table   []bound
	strands []strand // a stack, shared by the nodes of the current path
	endgame endgame
}

// value returns the mover's future boxes less the other's, on a board where no
// box can be taken. Outside the window it returns a bound.
func (s *solver) value(alpha, beta int) int {
	known := bound{hash: s.hash, lower: int16(-s.boxes), upper: int16(s.boxes), best: noLine}
	slot := &s.table[s.hash&uint64(len(s.table)-1)]
	if slot.hash == s.hash && s.hash != 0 {
		known = *slot
	}
	switch lower, upper := int(known.lower), int(known.upper); {
	case lower >= beta || lower == upper:
		return lower
	case upper <= alpha:
		return upper
	}
	if !s.budget.Spend(nodeWork + len(s.live)) {
		return 0
	}

	base := len(s.strands)
	s.strands = s.appendStrands(s.strands)
	moves := s.strands[base:]
	var best int
	if slices.ContainsFunc(moves, func(m strand) bool { return !m.alone }) {
		best, known.best = s.bestOf(prune(moves, known.best), alpha, beta)
	} else {
		s.endgame.reset()
		for _, m := range moves {
			s.endgame.add(m.gift())
		}
		best, alpha, beta = s.endgame.value(), -infinity, infinity
	}
	s.strands = s.strands[:base]

	if best > alpha {
		known.lower = int16(best)
	}
	if best < beta {
		known.upper = int16(best)
	}
	*slot = known
	return best
}

// prune orders the moves, the favourite and then the least generous first, and
// keeps only the shortest of the separate chains and of the separate loops.
func prune(moves []strand, favourite int16) []strand {
	slices.SortStableFunc(moves, func(a, b strand) int { return cmp.Compare(a.length, b.length) })
	kept := moves[:0]
	var haveChain, haveLoop bool
	for _, m := range moves {
		if m.alone {
			have := &haveChain
			if m.loop {
				have = &haveLoop
			}
			if *have {
				continue
			}
			*have = true
		}
		kept = append(kept, m)
		if m.line == favourite {
			copy(kept[1:], kept)
			kept[0] = m
		}
	}
	return kept
}

func (s *solver) bestOf(moves []strand, alpha, beta int) (best int, line int16) {
	best, line = -infinity, noLine
	for _, m := range moves {
		if v := s.after(m.line, max(alpha, best), beta); v > best {
			best, line = v, m.line
		}
		if best >= beta || s.budget.Out() {
			break
		}
	}
	return best, line
}

// after returns the value to the mover of opening a strand.
func (s *solver) after(line int16, alpha, beta int) int {
	defer s.rewind(len(s.trail))
	g := s.give(line)
	switch {
	case g.offered == 0:
		return g.worth(s.value(-beta-g.sure, -alpha-g.sure))
	case -g.sure <= alpha:
		return -g.sure // whoever may decline can do no worse than break even
	}
	// Beyond this far from breaking even, the move fails low either way.
	reach := -alpha - g.sure
	return g.worth(s.value(-g.offered-reach, -g.offered+reach))
}

// solve returns the best move and its value, if the budget allows. It closes in
// on the value with null windows, which cut far more than one wide search.
func (s *solver) solve(moves []strand) (line int16, value int, ok bool) {
	moves = prune(slices.Clone(moves), noLine)
	// Few moves cannot fill a large table, and would pay to clear it.
	s.table = make([]bound, 1<<min(19, 6+len(moves)/2))
	lower, upper := -s.boxes-1, s.boxes
	for guess := 0; lower < upper; {
		beta := max(guess, lower+1)
		v, best := s.bestOf(moves, beta-1, beta)
		if s.budget.Out() {
			return noLine, 0, false
		}
		if guess = v; v >= beta {
			lower, line = v, best
			moves = prune(moves, best)
		} else {
			upper = v
		}
	}
	return line, lower, true
}
