package dots

import (
	"cmp"
	"math"
	"slices"

	"github.com/parlor/parlor/ai"
	"github.com/parlor/parlor/internal/board"
	"github.com/parlor/parlor/internal/input"
	"github.com/parlor/parlor/internal/paint"
	"github.com/parlor/parlor/internal/ui"
	"github.com/parlor/parlor/rules"
	"github.com/parlor/parlor/rules/dots"
	"github.com/parlor/parlor/sounds"
)

// A sheet is the board of one game.
type sheet struct {
	table board.Table
	prefs *preferences
	view  ui.Viewport

	page
	// anchor is the first dot of a line being drawn, and pen where it is dragged to.
	anchor *dots.Dot
	pen    *ui.Point
	hint   *dots.Line
	// cursor is where the focus last was, in boxes.
	cursor ui.Point
}

func newBoard(t board.Table) board.Board { return &sheet{table: t, prefs: loadPreferences(t)} }

func (b *sheet) Show(p board.Position) {
	state := p.State.(*dots.State)
	if b.state == nil {
		b.cursor = paint.Pt(float64(state.Size().Columns), float64(state.Size().Rows)).Mul(0.5)
	}
	b.drawnAt = ui.Never
	if n := len(p.Plies); b.state != nil && n == len(b.plies)+1 {
		b.drawnAt = b.table.Stack().Now()
		b.table.Sound(sounds.Pencil)
		if !slices.Equal(state.Scores(), b.state.Scores()) {
			b.table.Sound(sounds.Scribble)
		}
	}
	b.state, b.plies, b.seats = state, p.Plies, p.Seats
	b.anchor, b.pen, b.hint = nil, nil, nil
}

func (b *sheet) Hint(c ai.Choice) {
	if line, err := dots.ParseLine(c.Move); err == nil {
		if b.hint, b.anchor = &line, nil; b.table.Live() {
			b.table.Focus(line.String())
		}
	}
}

func (b *sheet) Cancel() bool {
	had := b.anchor != nil || b.hint != nil
	b.anchor, b.pen, b.hint = nil, nil, nil
	return had
}

func (b *sheet) myTurn() bool { return b.table.Live() && b.table.Match().PersonToMove() }

func (b *sheet) play(move string) {
	b.anchor, b.pen = nil, nil
	if !b.myTurn() {
		return
	}
	if err := b.table.Match().Play(move); err != nil {
		b.table.Sound(sounds.Error)
		if b.prefs.ExplainInvalid {
			b.table.Stack().Notify(ui.Sentence(err))
		}
	}
}

func (b *sheet) chooseDot(dot dots.Dot) {
	switch {
	case !b.myTurn():
	case b.anchor == nil:
		b.anchor = &dot
		b.table.Sound(sounds.Tap)
	case *b.anchor == dot:
		b.anchor = nil
	default:
		b.play(b.anchor.String() + "-" + dot.String())
	}
}

// dragFrom follows a pen that went down on a dot, to a point given in boxes.
func (b *sheet) dragFrom(dot dots.Dot, to ui.Point, dropped bool) {
	size := b.state.Size()
	end := dots.Dot{Column: min(max(int(math.Round(to.X)), 0), size.Columns), Row: min(max(int(math.Round(to.Y)), 0), size.Rows)}
	switch {
	case !b.myTurn():
	case !dropped:
		// A click on the second dot that slips a little is still that click.
		if b.anchor == nil || end != dot {
			b.anchor = &dot
		}
		b.pen = &to
	case end != dot:
		b.play(dot.String() + "-" + end.String())
	case b.anchor != nil && *b.anchor != dot:
		b.chooseDot(dot)
	default:
		b.anchor, b.pen = &dot, nil
	}
}

func dotAt(d dots.Dot) ui.Point { return paint.Pt(float64(d.Column), float64(d.Row)) }

func middle(l dots.Line) ui.Point { return dotAt(l.From).Toward(dotAt(l.To()), 0.5) }

func (b *sheet) undrawn() []dots.Line {
	return slices.DeleteFunc(b.state.Size().Lines(), func(l dots.Line) bool {
		_, drawn := b.state.DrawnBy(l)
		return drawn
	})
}

// resting returns where the focus goes when its line has been drawn: to the
// nearest that takes a box, as a chain is taken with Enter alone, or else to the
// nearest.
func (b *sheet) resting(open []dots.Line) dots.Line {
	cost := func(l dots.Line) float64 {
		distance := middle(l).Sub(b.cursor).Len()
		if slices.ContainsFunc(b.state.Size().BoxesBeside(l), func(box dots.Dot) bool { return b.state.Sides(box) == 3 }) {
			return distance - 100
		}
		return distance
	}
	return slices.MinFunc(open, func(x, y dots.Line) int { return cmp.Compare(cost(x), cost(y)) })
}

// step returns the open line to which an arrow leads. Each box owns its top and
// left sides, and the focus zigzags through those along a row or a column. Left
// and right run on to the next row, so they reach every line.
func step(from dots.Line, arrow input.Action, open []dots.Line) dots.Line {
	way, _ := arrow.Direction()
	place := func(l dots.Line) (band int, along float64) {
		if way.X != 0 {
			return l.From.Row, middle(l).X
		}
		return l.From.Column, middle(l).Y
	}
	order := slices.SortedFunc(slices.Values(open), func(x, y dots.Line) int {
		bandX, alongX := place(x)
		bandY, alongY := place(y)
		return cmp.Or(bandX-bandY, cmp.Compare(alongX, alongY))
	})
	next := order[(slices.Index(order, from)+int(way.X+way.Y)+len(order))%len(order)]
	if way.X != 0 || next.From.Column == from.From.Column && middle(next).Sub(middle(from)).Dot(way) > 0 {
		return next
	}
	middles := make([]ui.Point, len(open))
	for i, l := range open {
		middles[i] = middle(l)
	}
	if i := ui.Toward(middle(from), arrow, middles); i >= 0 {
		return open[i]
	}
	return from
}

func (b *sheet) Status() board.Status {
	s := board.Status{
		Subtitle: sizeName(b.state.Size()), Colours: pens, Buttons: b.view.ZoomButton(),
		Keys: []ui.KeyHint{{Action: input.Choose, Does: "Draw"}, {Action: input.Hint, Does: "Hint"}, {Action: input.Undo, Does: "Undo"}},
	}
	turn := b.state.Turn()
	if turn < 0 {
		return s
	}
	again := len(b.plies) > 0 && b.plies[len(b.plies)-1].Seat == turn
	switch {
	case b.anchor != nil:
		s.Prompt, s.Keys = "Now choose the second dot.", []ui.KeyHint{{Action: input.Cancel, Does: "Cancel"}}
	case b.hint != nil:
		s.Prompt, s.Reason = "Try "+b.hint.String()+".", b.table.Reason()
	case again:
		s.Prompt = "That box earns another line."
	default:
		s.Prompt = "Draw a line between two dots."
	}
	if board.AllPeople(b.seats) {
		s.Prompt = b.seats[turn].Name + ": " + s.Prompt
	}
	return s
}

// lastTurn returns the lines of a seat's latest turn.
func lastTurn(plies []rules.Ply, seat rules.Seat) []dots.Line {
	var lines []dots.Line
	for _, ply := range slices.Backward(plies) {
		if line, err := dots.ParseLine(ply.Move); ply.Seat == seat && err == nil {
			lines = append(lines, line)
		} else if lines != nil {
			break
		}
	}
	return lines
}
