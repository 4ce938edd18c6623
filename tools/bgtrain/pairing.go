package main

import (
	"math/bits"
	"slices"

	"github.com/parlor/parlor/internal/games/backgammon/bgnet"
	"github.com/parlor/parlor/rules/backgammon"
)

// pairingSample is the most positions by which a judge's units are paired.
const pairingSample = 4096

// A lighting has a bit for each position of a sample in which a unit is above zero.
type lighting [pairingSample / 64]uint64

func (l *lighting) shared(other *lighting) (positions int) {
	for i := range l {
		positions += bits.OnesCount64(l[i] & other[i])
	}
	return positions
}

// paired reorders a judge's first layer so that units which light up together are neighbours. No
// result changes, but the AVX2 kernel, which skips each pair that is dark, has a fifth less to do.
func paired(judge bgnet.Model, scheme *bgnet.Scheme, sample []backgammon.Position) bgnet.Model {
	sorted := slices.Clone(judge)
	for i := range 2 {
		sorted[i] = bgnet.NewMatrix(judge[i].Rows, judge[i].Columns)
	}
	for to, from := range bestPairs(lightings(judge[0], scheme, sample)) {
		for input := range judge[0].Rows {
			sorted[0].Row(input)[to] = judge[0].Row(input)[from]
		}
		copy(sorted[1].Row(to), judge[1].Row(from))
	}
	return sorted
}

func lightings(first bgnet.Matrix, scheme *bgnet.Scheme, sample []backgammon.Position) []lighting {
	lit := make([]lighting, bgnet.Wide)
	var facts bgnet.Facts
	for n := range min(len(sample), pairingSample) {
		facts.Set(&sample[n])
		var sums [bgnet.Wide]float32
		for _, fact := range facts.List() {
			for _, t := range scheme.Terms[fact] {
				blend(sums[:], 1, first.Row(int(t.Input)), t.Value)
			}
		}
		for unit, sum := range sums {
			if sum > 0 {
				lit[unit][n/64] |= 1 << (n % 64)
			}
		}
	}
	return lit
}

// bestPairs lists the units two by two, taking first those that are most often lit together.
func bestPairs(lit []lighting) (order []int) {
	type pair struct{ a, b, shared int }
	var pairs []pair
	for a := range lit {
		for b := a + 1; b < len(lit); b++ {
			pairs = append(pairs, pair{a, b, lit[a].shared(&lit[b])})
		}
	}
	slices.SortStableFunc(pairs, func(p, q pair) int { return q.shared - p.shared })
	taken := make([]bool, len(lit))
	for _, p := range pairs {
		if !taken[p.a] && !taken[p.b] {
			order, taken[p.a], taken[p.b] = append(order, p.a, p.b), true, true
		}
	}
	return order
}

// finished returns the weights to be written, paired by the lessons at hand.
func (p *Progress) finished() *bgnet.Weights {
	w := *p.Smoothed
	for phase := range bgnet.Phases {
		var sample []backgammon.Position
		lessons := p.Shelves[phase].lessons
		for i := 0; i < len(lessons); i += len(lessons)/pairingSample + 1 {
			sample = append(sample, lessons[i].Position)
		}
		w.Judges[phase] = paired(w.Judges[phase], bgnet.JudgeScheme(phase), sample)
	}
	return &w
}
