package dragon

import (
	rulesdragon "github.com/parlor/parlor/rules/dragon"
)

// holds counts the tiles over a tile and on each side of it.
type holds struct {
	above, left, right int16
}

func (h holds) free() bool { return h.above == 0 && (h.left == 0 || h.right == 0) }

// A board is the search's own picture of a position. Removing a tile lowers the
// counts of its neighbours, so nothing is ever scanned.
type board struct {
	tiles              []rulesdragon.Tile
	below, left, right [][]int16 // the tiles that each tile holds
	start              []holds
	startFree          []int16

	holds []holds
	// freed lists tiles in the order in which they came free.
	freed []int16
}

func newBoard(tiles []rulesdragon.Tile) *board {
	n := len(tiles)
	b := &board{
		tiles: tiles, start: make([]holds, n), holds: make([]holds, n),
		below: make([][]int16, n), left: make([][]int16, n), right: make([][]int16, n),
	}
	for i, t := range tiles {
		for j, u := range tiles {
			if t.Place.Covers(u.Place) {
				b.below[i] = append(b.below[i], int16(j))
				b.start[j].above++
			}
			if t.Place.LeftOf(u.Place) {
				b.right[i], b.left[j] = append(b.right[i], int16(j)), append(b.left[j], int16(i))
				b.start[i].right++
				b.start[j].left++
			}
		}
	}
	for i, h := range b.start {
		if h.free() {
			b.startFree = append(b.startFree, int16(i))
		}
	}
	return b
}

func (b *board) reset() {
	copy(b.holds, b.start)
	b.freed = append(b.freed[:0], b.startFree...)
}

// remove takes away a free tile, and adds those that it frees to freed.
func (b *board) remove(tile int16) {
	for _, t := range b.below[tile] {
		h := &b.holds[t]
		if h.above--; h.free() {
			b.freed = append(b.freed, t)
		}
	}
	for _, t := range b.right[tile] {
		h := &b.holds[t]
		if h.left--; h.left == 0 && h.above == 0 && h.right > 0 {
			b.freed = append(b.freed, t)
		}
	}
	for _, t := range b.left[tile] {
		h := &b.holds[t]
		if h.right--; h.right == 0 && h.above == 0 && h.left > 0 {
			b.freed = append(b.freed, t)
		}
	}
}

func (b *board) spell(p pair) string {
	return rulesdragon.PairMove(b.tiles[min(p[0], p[1])].Place, b.tiles[max(p[0], p[1])].Place)
}

// freePairs lists the legal moves at the start.
func (b *board) freePairs() []pair {
	var pairs []pair
	for i, t := range b.startFree {
		for _, u := range b.startFree[i+1:] {
			if b.tiles[t].Symbol == b.tiles[u].Symbol {
				pairs = append(pairs, pair{t, u})
			}
		}
	}
	return pairs
}
