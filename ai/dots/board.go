package dots

import (
	"math/rand/v2"

	rulesdots "github.com/parlor/parlor/rules/dots"
)

// A board is the search's own picture of a game, changed in place. It is the
// dual, "strings and coins": an undrawn line ties two boxes together, or a box
// to the ground, and a box is taken when its last tie is cut.
type board struct {
	ends   [][2]int16 // the boxes on either side of each line
	sides  [][4]int16 // the lines around each box
	open   []int8     // undrawn sides of each box; the ground's stays above four
	drawn  []bool
	keys   []uint64
	hash   uint64
	ground int16
	boxes  int     // not yet taken
	trail  []int16 // lines drawn, for taking back
	live   []int16 // lines that were undrawn at the root
	seen   []uint32
	stamp  uint32
}

const (
	noLine     = -1
	groundOpen = 100
)

func newBoard(v rulesdots.View) *board {
	lines, boxes := v.Size.Lines(), v.Size.Columns*v.Size.Rows
	b := &board{
		ends: make([][2]int16, len(lines)), sides: make([][4]int16, boxes), open: make([]int8, boxes+1),
		drawn: make([]bool, len(lines)), keys: make([]uint64, len(lines)), seen: make([]uint32, len(lines)),
		ground: int16(boxes), boxes: boxes,
	}
	keys := rand.NewPCG(1, 2)
	for i, line := range lines {
		b.keys[i] = keys.Uint64()
		b.ends[i] = [2]int16{b.ground, b.ground}
		for end, dot := range v.Size.BoxesBeside(line) {
			box := int16(dot.Row*v.Size.Columns + dot.Column)
			b.ends[i][end] = box
			b.sides[box][b.open[box]] = int16(i)
			b.open[box]++
		}
	}
	b.open[b.ground] = groundOpen
	for i, drawn := range v.Drawn {
		if drawn {
			b.draw(int16(i))
		} else {
			b.live = append(b.live, int16(i))
		}
	}
	b.trail = b.trail[:0]
	return b
}

// draw draws a line and returns how many boxes it closed.
func (b *board) draw(line int16) int {
	b.drawn[line] = true
	b.hash ^= b.keys[line]
	b.trail = append(b.trail, line)
	closed := 0
	for _, box := range b.ends[line] {
		if b.open[box]--; b.open[box] == 0 {
			closed++
		}
	}
	b.open[b.ground] = groundOpen
	b.boxes -= closed
	return closed
}

// rewind takes lines back until the trail has the given length.
func (b *board) rewind(length int) {
	for _, line := range b.trail[length:] {
		b.drawn[line] = false
		b.hash ^= b.keys[line]
		for _, box := range b.ends[line] {
			if b.open[box] == 0 {
				b.boxes++
			}
			b.open[box]++
		}
		b.open[b.ground] = groundOpen
	}
	b.trail = b.trail[:length]
}

// across returns the box on the other side of a line.
func (b *board) across(line, box int16) int16 { return b.ends[line][0] ^ b.ends[line][1] ^ box }

// exit returns an undrawn side of a box other than the given line.
func (b *board) exit(box, except int16) int16 {
	for _, line := range b.sides[box] {
		if line != except && !b.drawn[line] {
			return line
		}
	}
	return noLine
}

// safe reports whether a line is undrawn and gives no box its third side.
func (b *board) safe(line int16) bool {
	return !b.drawn[line] && b.open[b.ends[line][0]] > 2 && b.open[b.ends[line][1]] > 2
}

// A strand is a run of two-sided boxes with the lines that link them: a chain,
// a loop or, with no boxes, one safe line. It matters which strand a player
// opens but not where, so each is a single move to the search.
type strand struct {
	line   int16 // where to open it
	length int16
	loop   bool
	// alone is set if it touches no box with three or four open sides.
	alone bool
}

// appendStrands lists the strands of a board on which no box can be taken.
func (b *board) appendStrands(dst []strand) []strand {
	b.stamp++
	for _, first := range b.live {
		if !b.drawn[first] && b.seen[first] != b.stamp {
			dst = append(dst, b.trace(first))
		}
	}
	return dst
}

func (b *board) trace(first int16) strand {
	s := strand{line: first, alone: true}
	b.seen[first] = b.stamp
	for _, box := range b.ends[first] {
		for line := first; b.open[box] == 2; box = b.across(line, box) {
			s.length++
			if line = b.exit(box, line); line == first {
				s.loop = true
				return s
			}
			b.seen[line] = b.stamp
			// A chain of two is opened in the middle, the "hard-hearted
			// handout", which leaves no way to decline it.
			if b.open[b.across(line, box)] == 2 {
				s.line = line
			}
		}
		s.alone = s.alone && box == b.ground
	}
	return s
}
