package dragon

import "slices"

// A shape is a layout with its neighbours worked out. Tiles are known by their
// index in places, and a board is a shape with a flag for each tile now gone.
type shape struct {
	places             []Place
	index              map[Place]int
	above, left, right [][]int
	// holding has the tiles that each tile may keep from being free.
	holding [][]int
}

func newShape(places []Place) *shape {
	n := len(places)
	s := &shape{
		places: places, index: make(map[Place]int, n),
		above: make([][]int, n), left: make([][]int, n), right: make([][]int, n), holding: make([][]int, n),
	}
	for i, p := range places {
		s.index[p] = i
		for j, q := range places {
			switch {
			case q.Covers(p):
				s.above[i] = append(s.above[i], j)
			case q.LeftOf(p):
				s.left[i] = append(s.left[i], j)
			case p.LeftOf(q):
				s.right[i] = append(s.right[i], j)
			default:
				continue
			}
			s.holding[j] = append(s.holding[j], i)
		}
	}
	return s
}

func anyRemain(tiles []int, gone []bool) bool {
	return slices.ContainsFunc(tiles, func(t int) bool { return !gone[t] })
}

func (s *shape) covered(tile int, gone []bool) bool { return anyRemain(s.above[tile], gone) }

func (s *shape) wedged(tile int, gone []bool) bool {
	return anyRemain(s.left[tile], gone) && anyRemain(s.right[tile], gone)
}

func (s *shape) free(tile int, gone []bool) bool {
	return !gone[tile] && !s.wedged(tile, gone) && !s.covered(tile, gone)
}

func (s *shape) allFree(gone []bool) (free []int) {
	for tile := range s.places {
		if s.free(tile, gone) {
			free = append(free, tile)
		}
	}
	return free
}
