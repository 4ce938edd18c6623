// Package leaves values the tiles that a play leaves on the rack.
package leaves

import (
	"math/bits"
	"slices"

	"github.com/parlor/parlor/internal/lexicon"
	"github.com/parlor/parlor/internal/lexicon/crossword"
)

// Point is one point of score. Values are whole numbers, so that they are the
// same on every machine.
const Point = crossword.Point

// A Model says how much more than tiles drawn at random some tiles will score
// later. It adds a value for each tile and one for each pair, which is how it
// knows that Q wants U, that vowels want consonants, and that twins are poor.
type Model struct {
	// Single is by letter, and Pair by two letters in either order.
	Single []int32
	Pair   [][]int32
}

// New returns a model in which nothing is worth anything.
func New(a *lexicon.Alphabet) *Model {
	m := &Model{Single: make([]int32, a.Len()+1)}
	for range m.Single {
		m.Pair = append(m.Pair, make([]int32, len(m.Single)))
	}
	return m
}

// Clone returns a copy that may be changed.
func (m *Model) Clone() *Model {
	clone := &Model{Single: slices.Clone(m.Single)}
	for _, row := range m.Pair {
		clone.Pair = append(clone.Pair, slices.Clone(row))
	}
	return clone
}

// Fill values every part of a rack.
func (m *Model) Fill(values *crossword.Leaves, rack crossword.Rack) {
	tiles := rack.Tiles()
	values[0] = 0
	for i, l := range tiles {
		// with is what the ith tile adds to each choice of the tiles before it.
		var with [crossword.Subracks / 2]int32
		with[0], values[1<<i] = m.Single[l], m.Single[l]
		pair := m.Pair[l]
		for s := 1; s < 1<<i; s++ {
			with[s] = with[s&(s-1)] + pair[tiles[bits.TrailingZeros(uint(s))]]
			values[s|1<<i] = values[s] + with[s]
		}
	}
}
