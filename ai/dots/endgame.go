package dots

import "slices"

// An endgame values boards of nothing but separate chains and loops, exactly
// and at any size.
type endgame struct {
	chains, loops graph
	row           []int
}

func (e *endgame) reset() { e.chains, e.loops = e.chains[:0], e.loops[:0] }

func (e *endgame) add(s strand) {
	if s.loop() {
		e.loops = append(e.loops, s)
	} else {
		e.chains = append(e.chains, s)
	}
}

func (e *endgame) addAll(g graph) {
	for _, s := range g {
		e.add(s)
	}
}

func (e *endgame) work() int { return (len(e.chains) + 1) * (len(e.loops) + 2) / 2 }

// value returns the mover's value, and that of a player who is given control:
// the other takes the last short chain, and opens the first long one.
//
// A shorter chain is never a worse one to open than a longer, and so with loops,
// which leaves two choices at each turn and a small table.
func (e *endgame) value() (value, stake int) {
	slices.Sort(e.chains)
	slices.Sort(e.loops)

	// row[j] is the value with loops j and on still unopened.
	e.row = append(e.row[:0], make([]int, len(e.loops)+1)...)
	for j, loop := range slices.Backward(e.loops) {
		e.row[j] = loop.gift().worth(e.row[j+1])
	}
	stake, taker := -e.row[0], -1
	for _, s := range slices.Backward(e.chains) {
		chain := s.gift()
		e.row[len(e.loops)] = chain.worth(e.row[len(e.loops)])
		for j, loop := range slices.Backward(e.loops) {
			e.row[j] = max(chain.worth(e.row[j]), loop.gift().worth(e.row[j+1]))
		}
		if s.length() >= long {
			stake = -e.row[0]
		} else {
			stake, taker = stake+taker*s.length(), -taker
		}
	}
	return e.row[0], stake
}

// controlledValue is the least that the player in control wins by, when every
// strand is long. Declining costs four for each chain but the last, and eight
// for each loop. However the junctions are parted, the chains number the strands
// less the junctions, and each new loop uses up a circuit and a junction.
func controlledValue(g graph, boxes int, f *forest) int {
	f.plant(g)
	junctions, loops, circuits := boxes, 0, 0
	for _, s := range g {
		junctions -= s.length()
		if a, b := s.ends(); a == ring {
			loops++
		} else if a != ground && !f.link(a, b) {
			circuits++
		}
	}
	chains := len(g) - loops - junctions
	return max(0, boxes-4*(chains-1)-8*(loops+min(circuits, junctions)))
}
