package dots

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
//
// Only boxes beside the given lines are looked at.
func (b *board) nextCapture(around []int16) (int16, offer) {
	var kept offer
	for i := len(around) - 1; i >= 0; i-- {
		for _, box := range b.ends[around[i]] {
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

// harvest takes every box that the lines drawn since a point in the trail gave
// away, down to the last offer.
func (b *board) harvest(since int) (taken int, last offer) {
	for {
		line, o := b.nextCapture(b.trail[since:])
		if line == noLine {
			return taken, o
		}
		taken += b.draw(line)
	}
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

// A gift is what opening a strand hands over.
type gift struct {
	sure    int // boxes that the other player takes in any case
	offered int // boxes that they may then decline
}

// give opens a strand and removes all that it hands over.
func (b *board) give(line int16) gift {
	since := len(b.trail)
	b.draw(line)
	sure, o := b.harvest(since)
	if o.boxes > 0 {
		b.clear(o)
	}
	return gift{sure: sure, offered: o.boxes}
}

// worth is the gift's value to the giver, when the board that it leaves is
// worth rest to whoever must move on it.
func (g gift) worth(rest int) int {
	if g.offered == 0 {
		return -g.sure - rest
	}
	return -g.sure - abs(g.offered+rest)
}

func abs(n int) int { return max(n, -n) }
