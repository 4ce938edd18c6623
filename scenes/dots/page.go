package dots

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/parlor/parlor/internal/board"
	"github.com/parlor/parlor/internal/options"
	"github.com/parlor/parlor/internal/paint"
	"github.com/parlor/parlor/internal/ui"
	"github.com/parlor/parlor/rules"
	"github.com/parlor/parlor/rules/dots"
)

const strokeTicks, shadeTicks = 9, 17

// A page is a position as it is inked.
type page struct {
	state *dots.State
	plies []rules.Ply
	seats []rules.Player
	// showAll makes all of player 2's lines blue, and not only their last turn's.
	showAll bool
	// drawnAt is the tick at which the last line was begun.
	drawnAt int
}

// example is a picture of a game, for the lobby and the help.
func example(size dots.Size, moves string) page {
	seats := []rules.Player{{Name: board.You}, {Name: "Computer"}}
	h, err := rules.Replay(dots.Game{}, rules.Record{
		Game: "dots", Setup: rules.Setup{Options: options.Encode(dots.Options{Size: size, First: dots.Player1})},
		Seats: seats, Seed: &rules.Seed{}, Moves: strings.Fields(moves),
	})
	if err != nil {
		panic("an example game is illegal: " + err.Error())
	}
	return page{state: h.State().(*dots.State), plies: h.Plies(), seats: seats, showAll: true, drawnAt: ui.Never}
}

// blue returns whether each drawn line is in the second pen.
func (p page) blue() func(dots.Line) bool {
	latest := lastTurn(p.plies, 1)
	return func(l dots.Line) bool {
		seat, _ := p.state.DrawnBy(l)
		return seat == 1 && (p.showAll || slices.Contains(latest, l))
	}
}

// draw inks the page. under draws what lies above the boxes and below the lines.
func (p page) draw(g grid, under func()) {
	var newest dots.Line
	var closed []dots.Dot
	if len(p.plies) > 0 {
		last := p.plies[len(p.plies)-1]
		newest, _ = dots.ParseLine(last.Move)
		closed = g.size.BoxesBeside(newest)
	}

	marks := initials(p.seats)
	for i := range g.size.Columns * g.size.Rows {
		box, opacity := dots.Dot{Column: i % g.size.Columns, Row: i / g.size.Columns}, 1.0
		if owner, owned := p.state.Owner(box); owned {
			if slices.Contains(closed, box) {
				opacity = g.Progress(p.drawnAt, shadeTicks)
			}
			g.Faded(opacity, func() { g.box(box, int(owner), marks[owner]) })
		}
	}
	// Whoever is to move can see what the other has just done.
	if turn := p.state.Turn(); turn >= 0 && len(p.plies) > 0 && p.plies[len(p.plies)-1].Seat != turn {
		for _, line := range lastTurn(p.plies, 1-turn) {
			g.highlight(line, paint.Fade(pens[1-turn], 0.13*g.Progress(p.drawnAt, shadeTicks)))
		}
	}
	if under != nil {
		under()
	}

	isBlue := p.blue()
	for _, line := range g.size.Lines() {
		if _, drawn := p.state.DrawnBy(line); !drawn {
			continue
		}
		ink, part := pens[0], 1.0
		if isBlue(line) {
			ink = pens[1]
		}
		if line == newest {
			part = g.Progress(p.drawnAt, strokeTicks)
		}
		g.line(line, ink, part)
	}
	g.dots()
}

var coverPage = sync.OnceValue(func() page {
	return example(dots.Size{Columns: 4, Rows: 5}, "a1-b1 b1-c1 a1-a2 c1-c2 a2-b2 d1-e1 e1-e2 d2-d3 c3-d3 a3-b3 a3-a4 b2-c2 "+
		"b1-b2 c4-c5 d4-e4 e4-e5 d5-e5 c5-d5 a5-b5 b4-c4 d4-d5 c4-d4 e5-e6 d5-d6 d6-e6 a6-b6 b3-b4")
})

func cover(f *ui.Frame, r ui.Rect) {
	p := coverPage()
	board.Cloth(f, r, board.Green)
	w, h := paperSize(p.state.Size())
	// On a wide card the sheet runs off the foot.
	area := r.Inset(0.07*r.W, 0.07*r.W)
	if area.H < 0.7*area.W {
		area.H = area.W * h / w
	}
	g := newGrid(f, area, p.state.Size())
	g.paper()
	p.draw(g, nil)
}

func (*sheet) PanelHeight(*ui.Frame) float64 { return 0 }

// Panel lists the last moves.
func (b *sheet) Panel(f *ui.Frame, r ui.Rect) {
	if f.Portrait() {
		return
	}
	r.CutTop(8)
	f.Line(&r, "MOVES", ui.Caption)
	r.CutTop(4)
	height := f.LineHeight(ui.Body) + 3
	lines := slices.DeleteFunc(slices.Clone(b.plies), func(p rules.Ply) bool { return p.Seat == rules.Chance })
	if len(lines) == 0 {
		f.Line(&r, "None yet", ui.Small)
	}
	for i := max(0, len(lines)-int(r.H/height)); i < len(lines); i++ {
		row, ply := r.CutTop(height), lines[i]
		f.Text(row.CutLeft(42), strconv.Itoa(i+1), ui.Small)
		f.Text(row.CutLeft(84*f.TextScale), ply.Move, ui.Body.Sized(15))
		gain := ply.After.Scores()[ply.Seat]
		if i > 0 {
			gain -= lines[i-1].After.Scores()[ply.Seat]
		}
		if points := row.CutRight(28); gain > 0 {
			f.Text(points, "+"+strconv.Itoa(gain), ui.Small.In(ui.Brass).Right())
		}
		f.Text(row, b.seats[ply.Seat].Name, ui.Small.Sized(13))
	}
}
