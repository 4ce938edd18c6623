package layout

import "image"

// The headings.
var (
	North = image.Pt(0, -1)
	East  = image.Pt(1, 0)
	South = image.Pt(0, 1)
	West  = image.Pt(-1, 0)
)

func clockwise(h image.Point) image.Point { return image.Pt(-h.Y, h.X) }

// A Spot is the place of a bone, which is four steps by two.
type Spot struct {
	Centre image.Point
	// Heading is the way that the arm runs, and Crosswise is set if the bone lies across it.
	Heading   image.Point
	Crosswise bool
}

// Axis is the way that the bone's length lies.
func (s Spot) Axis() image.Point {
	if s.Crosswise {
		return clockwise(s.Heading)
	}
	return s.Heading
}

// Bounds is what the bone covers.
func (s Spot) Bounds() image.Rectangle {
	half := image.Pt(2, 1)
	if s.Axis().X == 0 {
		half = image.Pt(1, 2)
	}
	return image.Rectangle{Min: s.Centre.Sub(half), Max: s.Centre.Add(half)}
}

// lane is as wide as a double, so that one can lie anywhere along a row that passes another.
func (s Spot) lane() image.Rectangle {
	if s.Crosswise {
		return s.Bounds()
	}
	return image.Rectangle{Min: s.Centre, Max: s.Centre}.Inset(-2)
}

// ahead is the spot straight on from this one.
func (s Spot) ahead(crosswise bool) Spot {
	distance := 4
	if s.Crosswise {
		distance--
	}
	if crosswise {
		distance--
	}
	return Spot{Centre: s.Centre.Add(s.Heading.Mul(distance)), Heading: s.Heading, Crosswise: crosswise}
}

// appendNext appends where a plain bone could follow, best first: straight on, and
// then round a corner to the favoured side, which is 1 for clockwise or -1.
func (s Spot) appendNext(spots []Spot, favoured int) []Spot {
	spots = append(spots, s.ahead(false))
	for _, side := range [...]int{favoured, -favoured} {
		turned := clockwise(s.Heading).Mul(side)
		at := func(ahead, aside int) Spot {
			return Spot{Centre: s.Centre.Add(s.Heading.Mul(ahead)).Add(turned.Mul(aside)), Heading: turned}
		}
		if s.Crosswise {
			spots = append(spots, at(0, 4)) // from its tip
		} else {
			spots = append(spots, at(3, 1), at(1, 3)) // beyond its outer half, or beside it
		}
	}
	return spots
}
