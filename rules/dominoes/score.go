package dominoes

import (
	"math"

	"github.com/parlor/parlor/rules"
)

// Bergen's points.
const doubleHeader, tripleHeader, bergenDomino = 2, 3, 2

// Counts returns what the end at a place adds to the field total, if it counts at all.
func (r *Round) Counts(p Place) (pips int, counts bool) {
	end := r.ends[p]
	switch {
	case !r.live.has(p) || crosses.has(p) && !r.started.has(p):
		return 0, false
	case end.Bone.Double() && r.started != 0:
		return end.Bone.Pips(), true
	}
	return int(end.Shows), true // each side of a lone lead has one half of it
}

// FieldTotal is the sum of the ends.
func (r *Round) FieldTotal() int {
	total := 0
	for p := Left; p <= Down; p++ {
		pips, _ := r.Counts(p)
		total += pips
	}
	return total
}

// fieldScore is what the play that left the table so has earned.
func (r *Round) fieldScore() int {
	traits, left, right := &r.terms.traits, r.ends[Left], r.ends[Right]
	switch {
	case traits.Multiples != nil:
		points, total := 0, r.FieldTotal()
		for _, multiple := range traits.Multiples {
			if total%multiple == 0 {
				points += total
			}
		}
		return points
	case !traits.Headers || left.Shows != right.Shows:
		return 0
	case r.started != 0 && (left.Bone.Double() || right.Bone.Double()):
		return tripleHeader
	}
	return doubleHeader
}

// Points is what a move would score by itself.
func (r *Round) Points(m Move) int {
	if traits := &r.terms.traits; !m.Plays() || traits.Multiples == nil && !traits.Headers {
		return 0
	}
	after := *r
	after.lay(m)
	return after.fieldScore()
}

// credit adds to the score of a seat and of its partner.
func (r *Round) credit(seat rules.Seat, points int) {
	r.scores[seat] += int32(points)
	if r.terms.Teams {
		r.scores[seat^2] += int32(points)
	}
}

// reached reports whether a score has reached the target.
func (r *Round) reached() bool {
	return r.terms.Target > 0 && int(max(r.scores[0], r.scores[1], r.scores[2], r.scores[3])) >= r.terms.Target
}

// A Count is the reckoning of the hands at the end of a round. Partners have the same entries.
type Count struct {
	// Pips are those left to each side.
	Pips [MaxPlayers]int
	// Won is set for whoever went domino, or has the fewest in a jam that scores.
	Won [MaxPlayers]bool
	// Counted is the pips that the winners are paid for, and Points what those come to.
	Counted, Points int
}

// Count reckons a round that has ended.
func (r *Round) Count() Count {
	t := r.terms
	var c Count
	total, fewest, sharers := 0, math.MaxInt, 0
	for seat := range rules.Seat(t.Players) {
		pips := r.hands[seat].Pips()
		c.Pips[t.Side(seat)] += pips
		total += pips
	}
	for seat := range rules.Seat(t.Players) {
		c.Pips[seat] = c.Pips[t.Side(seat)]
		fewest = min(fewest, c.Pips[seat])
	}
	for seat := range rules.Seat(t.Players) {
		c.Won[seat] = r.outcome == Domino && t.Side(seat) == t.Side(r.Turn()) || r.outcome == Jam && c.Pips[seat] == fewest
		if c.Won[seat] && t.Side(seat) == seat {
			sharers++
			c.Counted = total - c.Pips[seat]
		}
	}
	switch {
	case r.outcome == Jam && t.Jam == JamTotal:
		c.Counted, c.Points = total, total
	case sharers == 1:
		c.Points = t.dominoPoints(c.Counted)
	default:
		c = Count{Pips: c.Pips}
	}
	return c
}

// dominoPoints rounds the pips to the nearest multiple that scores, upward on a tie.
func (t *terms) dominoPoints(pips int) int {
	if t.traits.Headers {
		return bergenDomino
	}
	for off := 0; t.traits.Multiples != nil; off++ {
		for _, near := range [...]int{pips + off, pips - off} {
			for _, multiple := range t.traits.Multiples {
				if near%multiple == 0 {
					return near
				}
			}
		}
	}
	return pips
}

func (r *Round) settle() {
	c := r.Count()
	for seat, won := range c.Won {
		if won {
			r.scores[seat] += int32(c.Points)
		}
	}
}
