package dots

import "slices"

// An offer is the last boxes of an opened chain or loop. The mover may take
// them and move again, or double-deal: leave them, and with them the move.
type offer struct {
	boxes   int // 2 of a chain, 4 of a loop, or 0 for no offer
	take    int16
	decline int16
}

// offerAt returns the offer that begins at a box with one open side. If there
// is none, taking that box costs the mover no choice.
func (b *board) offerAt(box int16) offer {
	first := b.exit(box, noLine)
	second := b.across(first, box)
	if b.open[second] != 2 {
		return offer{take: first}
	}
	next := b.exit(second, first)
	third := b.across(next, second)
	switch {
	case b.open[third] > 2:
		return offer{boxes: 2, take: first, decline: next}
	case b.open[third] == 2 && b.open[b.across(b.exit(third, next), third)] == 1:
		return offer{boxes: 4, take: first, decline: next}
	}
	return offer{take: first}
}

// nextCapture returns a line that takes a box at no cost. Failing that it
// returns noLine and the one offer that is left, if any. Of two offers only the
// cheaper need be kept, so the other is taken.
func (b *board) nextCapture() (int16, offer) {
	var kept offer
	for _, line := range slices.Backward(b.live) {
		for _, box := range b.ends[line] {
			if b.open[box] != 1 {
				continue
			}
			switch o := b.offerAt(box); {
			case o.boxes == 0:
				return o.take, offer{}
			case kept.boxes == 0:
				kept = o
			case o.decline == kept.decline: // the same offer, from its other end
			case o.boxes >= kept.boxes:
				return o.take, offer{}
			default:
				return kept.take, offer{}
			}
		}
	}
	return noLine, kept
}

// takeAll removes every box that can be taken. It counts those that cost no
// choice, and returns the offer that came after them.
func (b *board) takeAll() (taken int, last offer) {
	line, last := b.nextCapture()
	for ; line != noLine; line, last = b.nextCapture() {
		taken += b.draw(line)
	}
	if last.boxes > 0 {
		b.clear(last)
	}
	return taken, last
}

// clear removes the boxes of an offer. Whoever gets them, the same board is left.
func (b *board) clear(o offer) {
	b.draw(o.take)
	b.draw(o.decline)
	if o.boxes == 4 {
		for _, box := range b.ends[o.decline] {
			if b.open[box] == 1 {
				b.draw(b.exit(box, noLine))
			}
		}
	}
}
