package dots

import rulesdots "github.com/parlor/parlor/rules/dots"

// A board is a game line by line, on which boxes are taken in place. It is the
// dual, "strings and coins": an undrawn line ties two boxes together, or a box
// to the ground, and a box is taken when its last tie is cut.
type board struct {
	ends   [][2]int16 // the boxes on either side of each line
	sides  [][4]int16 // the lines around each box
	open   []int8     // undrawn sides of each box; the ground's stays above four
	drawn  []bool
	ground int16
	boxes  int     // not yet taken
	live   []int16 // lines that were undrawn at the root
}

const (
	noLine     = -1
	groundOpen = 100
)

func newBoard(v rulesdots.View) *board {
	lines, boxes := v.Size.Lines(), v.Size.Columns*v.Size.Rows
	b := &board{
		ends: make([][2]int16, len(lines)), sides: make([][4]int16, boxes), open: make([]int8, boxes+1),
		drawn:  make([]bool, len(lines)),
		ground: int16(boxes), boxes: boxes,
	}
	for i, line := range lines {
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
	return b
}

// draw draws a line and returns how many boxes it closed.
func (b *board) draw(line int16) int {
	b.drawn[line] = true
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

// safeLines lists the undrawn lines that give no box its third side.
func (b *board) safeLines() (lines []int16) {
	for _, line := range b.live {
		if !b.drawn[line] && b.open[b.ends[line][0]] > 2 && b.open[b.ends[line][1]] > 2 {
			lines = append(lines, line)
		}
	}
	return lines
}

// graph returns the strands of a board on which no box can be taken, and for
// each the line that opens it.
func (b *board) graph() (g graph, lines []int16) {
	seen := make([]bool, len(b.drawn))
	for _, first := range b.live {
		if !b.drawn[first] && !seen[first] {
			s, line := b.trace(first, seen)
			g, lines = append(g, s), append(lines, line)
		}
	}
	return g, lines
}

func (b *board) trace(first int16, seen []bool) (s strand, opening int16) {
	var ends [2]joint
	length, opening := 0, first
	for end, box := range b.ends[first] {
		for line := first; b.open[box] == 2; box = b.across(line, box) {
			length++
			if line = b.exit(box, line); line == first {
				return newStrand(ring, ring, length), opening
			}
			seen[line] = true
			// A chain of two is opened in the middle, the "hard-hearted
			// handout", which leaves no way to decline it.
			if b.open[b.across(line, box)] == 2 {
				opening = line
			}
		}
		if box != b.ground {
			ends[end] = firstJunction + joint(box)
		}
	}
	return newStrand(ends[0], ends[1], length), opening
}
