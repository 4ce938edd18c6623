package dots

import (
	"math"
	"slices"

	"github.com/parlor/parlor/internal/board"
	"github.com/parlor/parlor/internal/input"
	"github.com/parlor/parlor/internal/paint"
	"github.com/parlor/parlor/internal/ui"
	"github.com/parlor/parlor/rules"
	"github.com/parlor/parlor/rules/dots"
)

// dotReach is how near a dot, in boxes, a press is on it and not on a gap.
const dotReach = 0.24

func (b *sheet) Build(f *ui.Frame, r ui.Rect) {
	w, h := paperSize(b.state.Size())
	border := min(24, min(r.W, r.H)/40)
	fitted := r.Inset(border, border).Fit(w, h)
	f.Zooming(&b.view, r, paint.Pt(fitted.W+2*border, fitted.H+2*border), fitted.W/w, func(area ui.Rect) {
		g := newGrid(f, area.Inset(border, border), b.state.Size())
		g.paper()
		g.coordinates()
		b.showAll = b.prefs.ShowOpponentMoves
		b.draw(g, func() {
			if b.table.Live() && b.state.Turn() != rules.Nobody {
				b.buildLines(g)
				b.buildDots(g)
			} else if b.hint != nil {
				g.highlight(*b.hint, paint.Fade(ui.Brass, 0.8))
				g.preview(dotAt(b.hint.From), dotAt(b.hint.To()), true)
			}
		})
	})
}

// buildLines makes a target of each gap: the diamond between its two dots and the
// middles of the boxes beside it.
func (b *sheet) buildLines(g grid) {
	open := b.undrawn()
	resting := b.resting(open)
	for _, line := range b.state.Size().Lines() {
		id, centre := line.String(), g.at(middle(line))
		_, drawn := b.state.DrawnBy(line)
		state := g.Target(ui.Target{
			ID: id, Rect: ui.Around(centre, g.cell, g.cell), Area: board.Area,
			Default: line == resting, PointerOnly: drawn, Inert: drawn || !b.myTurn(),
			Hit:    func(p ui.Point) bool { return math.Abs(p.X-centre.X)+math.Abs(p.Y-centre.Y) <= g.cell/2 },
			Choose: func() { b.play(id) },
			Step: func(arrow input.Action) bool {
				b.table.Focus(step(line, arrow, open).String())
				return true
			},
		})
		if state.Focused {
			b.cursor = middle(line)
		}
		hinted := b.hint != nil && *b.hint == line
		if hinted {
			g.highlight(line, paint.Fade(ui.Brass, 0.55))
		}
		if (state.Lit() || hinted) && b.pen == nil && !drawn {
			g.preview(dotAt(line.From), dotAt(line.To()), b.myTurn())
		}
	}
}

func (b *sheet) buildDots(g grid) {
	size := b.state.Size()
	for i := range (size.Columns + 1) * (size.Rows + 1) {
		dot := dots.Dot{Column: i % (size.Columns + 1), Row: i / (size.Columns + 1)}
		centre, reach := g.at(dotAt(dot)), dotReach*g.cell
		state := g.Target(ui.Target{
			ID: dot.String(), Rect: ui.Around(centre, 2*reach, 2*reach), PointerOnly: true, Inert: !b.myTurn(),
			Hit:    func(p ui.Point) bool { return p.Sub(centre).Len() <= reach },
			Choose: func() { b.chooseDot(dot) },
			Drag:   func(at ui.Point, dropped bool) { b.dragFrom(dot, g.boxesAt(at), dropped) },
		})
		if !state.Hover {
			continue
		}
		g.circle(dotAt(dot))
		if b.anchor != nil && b.pen == nil {
			line, err := dots.ParseLine(b.anchor.String() + "-" + dot.String())
			if err == nil && slices.Contains(b.undrawn(), line) {
				g.preview(dotAt(*b.anchor), dotAt(dot), true)
			}
		}
	}
	if b.anchor != nil {
		g.circle(dotAt(*b.anchor))
		if b.pen != nil {
			g.preview(dotAt(*b.anchor), *b.pen, true)
		}
	}
}
