package dots

import (
	"math"
	"math/rand/v2"
	"slices"
)

const (
	// A node gets branches once it has had this many playouts.
	ripe = 12
	// How far a search looks beyond the branches that have done best, tuned to
	// find the most winning moves in solved 5x5 positions.
	curiosityPercent = 12
	branchWork       = 25
)

// A tree is a Monte Carlo search for the move that most often reaches a goal.
// Lines can be drawn in any order, so paths that meet share their node.
type tree struct {
	rng      *rand.Rand
	nodes    []node
	branches []branch
	known    map[uint64]int32
	guess    estimator
	scratch  graph
	work     int
}

// A node is a graph with a goal for its mover.
type node struct {
	visits, misses int32
	total          int64 // of the values
	first, count   int32 // its branches
}

type branch struct {
	strand strand
	node   int32
	visits int32
}

const root = 0

func newTree(g graph, goal int, rng *rand.Rand) *tree {
	t := &tree{rng: rng, nodes: []node{root: {}}, known: map[uint64]int32{}}
	t.grow(root, g, goal)
	return t
}

// visit plays one game from a node, spoiling its graph, and returns the value.
func (t *tree) visit(at int32, g graph, goal int) (value int) {
	if at != root && t.nodes[at].visits == ripe {
		t.grow(at, g, goal)
	}
	if t.nodes[at].count == 0 {
		t.rng.Shuffle(len(g), func(i, j int) { g[i], g[j] = g[j], g[i] })
		end, work := t.guess.playOut(g)
		value, t.work = end.value, t.work+work+len(g)
	} else {
		b := t.pick(at)
		b.visits++
		rest, given := g.open(slices.Index(g, b.strand))
		value = given.worth(t.visit(b.node, rest, 1-goal-given.sure))
	}
	n := &t.nodes[at]
	n.visits++
	n.total += int64(value)
	if value < goal {
		n.misses++
	}
	return value
}

// grow gives a node a branch for each safe line and each short sacrifice.
func (t *tree) grow(at int32, g graph, goal int) {
	first := len(t.branches)
	for i, s := range g {
		if s.length() >= long || slices.Contains(g[:i], s) {
			continue
		}
		t.scratch, _ = append(t.scratch[:0], g...).open(i)
		key := t.scratch.key() + mix(uint64(1-goal-s.length())<<32)
		next, ok := t.known[key]
		if !ok {
			next = int32(len(t.nodes))
			t.known[key], t.nodes = next, append(t.nodes, node{})
		}
		t.branches = append(t.branches, branch{strand: s, node: next})
		t.work += branchWork
	}
	t.nodes[at].first, t.nodes[at].count = int32(first), int32(len(t.branches)-first)
}

func (t *tree) branchesOf(at int32) []branch {
	n := t.nodes[at]
	return t.branches[n.first : n.first+n.count]
}

// pick weighs how well each branch has done against how little it has been tried.
func (t *tree) pick(at int32) *branch {
	const one = 1 << 16
	branches := t.branchesOf(at)
	t.work += len(branches)
	curiosity := int64(math.Sqrt(float64(t.nodes[at].visits))) * one * curiosityPercent / 100
	best, top := 0, int64(-1)
	for i, b := range branches {
		next := &t.nodes[b.node]
		// A sacrifice starts as if it had lost a few games already.
		urge := int64(next.misses+1)*one/int64(next.visits+2+2*int32(b.strand.length())) + curiosity/int64(b.visits+1)
		if urge > top {
			best, top = i, urge
		}
	}
	return &branches[best]
}
