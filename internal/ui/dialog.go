package ui

import (
	"cmp"
	"slices"

	"github.com/parlor/parlor/internal/input"
	"github.com/parlor/parlor/internal/paint"
)

// A Dialog is a card over the table: a title, rows that scroll, and buttons.
// Rows and Buttons are asked afresh at every build.
type Dialog struct {
	Title   string
	Rows    func() []Row
	Buttons func() []Button
	// Width is 480 unless set. Tall takes the screen's height whatever the rows need.
	Width float64
	Tall  bool
	// Lasting stays up when the scene under it is replaced.
	Lasting bool
	// Typed, if set, gets the letters that are typed, and Backspace as '\b'.
	Typed func(r rune)
	// Closed, if set, is called when it closes.
	Closed func()

	view  Viewport
	stack *Stack
	// wrapper, if set, is the scene that stands for the dialog on the stack.
	wrapper Scene
}

// Show puts a dialog on top.
func (s *Stack) Show(d *Dialog) {
	d.stack = s
	s.Push(d)
}

// Tell shows a message that waits to be read.
func (s *Stack) Tell(title, message string) {
	d := &Dialog{Title: title, Lasting: true, Rows: func() []Row { return []Row{Text(message, Body)} }}
	s.Show(d.ClosedBy("OK"))
}

// Page shows something to read.
func (s *Stack) Page(title string, rows []Row, more ...Button) {
	d := &Dialog{Title: title, Width: 620, Rows: func() []Row { return rows }}
	d.Buttons = func() []Button { return append(slices.Clone(more), Button{Label: "Close", Main: true, Do: d.Close}) }
	s.Show(d)
}

// Confirm asks before doing something that cannot be undone. Enter alone declines.
func (s *Stack) Confirm(title, question, yes string, do func()) {
	d := &Dialog{Title: title, Rows: func() []Row { return []Row{Text(question, Body)} }}
	d.Buttons = func() []Button {
		return []Button{{Label: yes, Do: d.Then(do)}, {Label: "Cancel", Main: true, Do: d.Close}}
	}
	s.Show(d)
}

// Close takes the dialog away.
func (d *Dialog) Close() {
	if d.stack.Close(cmp.Or[Scene](d.wrapper, d)); d.Closed != nil {
		d.Closed()
	}
}

// ClosedBy gives the dialog one button, which closes it.
func (d *Dialog) ClosedBy(label string) *Dialog {
	d.Buttons = func() []Button { return []Button{{Label: label, Main: true, Do: d.Close}} }
	return d
}

// Then returns an action that closes the dialog and does something.
func (d *Dialog) Then(do func()) func() {
	return func() {
		d.Close()
		do()
	}
}

// Item is a menu's row, which closes the dialog and does something.
func (d *Dialog) Item(label, detail string, do func()) Row {
	return Item{Label: label, Detail: detail, Do: d.Then(do)}.Row()
}

// Rewind scrolls to the top and resets the focus, for rows that have been replaced.
func (d *Dialog) Rewind() {
	d.view = Viewport{}
	d.stack.Focus(d, "")
}

// Overlay marks the dialog as one.
func (*Dialog) Overlay() {}

// Mode lets a dialog be typed into.
func (d *Dialog) Mode() input.Mode { return input.Mode{Spelling: d.Typed != nil} }

// Handle closes the dialog on Cancel.
func (d *Dialog) Handle(e input.Event) bool {
	if d.Typed != nil && e.Kind == input.Type {
		d.Typed(e.Rune)
	} else if d.Typed != nil && e.Action == input.Backspace {
		d.Typed('\b')
	}
	closes := e.Action == input.Cancel || e.Action == input.Menu
	if closes {
		d.Close()
	}
	return closes
}

// Build draws the dialog.
func (d *Dialog) Build(f *Frame) {
	const edge = 6 // room for focus rings within the scrolling part
	rows := d.Rows()
	var buttons []Button
	if d.Buttons != nil {
		buttons = d.Buttons()
	}
	f.layer.wraps = len(buttons) == 0
	width, pad := f.cardWidth(cmp.Or(d.Width, 480))
	heights, total := make([]float64, len(rows)), 2.0*edge
	for i, row := range rows {
		heights[i] = row.Height(f, width-2*pad)
		total += heights[i]
	}
	footer := pad - edge
	if len(buttons) > 0 {
		footer = pad + TouchSize + 10
	}
	height := total + footer
	if d.Tall {
		height = 720
	}
	f.card(d.Title, width, height, d.Close, func(r Rect) {
		foot := r.CutBottom(footer).Inset(pad, 0)
		f.Scrolling(&d.view, r, total, func(content Rect) {
			content = content.Inset(pad, edge)
			for i, row := range rows {
				row.Build(f, content.CutTop(heights[i]))
			}
		})
		f.Buttons(Rect{foot.X, foot.Y + 10, foot.W, TouchSize}, "buttons", buttons)
	})
}

func (f *Frame) cardWidth(wanted float64) (width, pad float64) {
	if width = min(wanted*f.TextScale, f.Screen.W-16); width < 420 {
		return width, 16
	}
	return width, 26
}

// card dims the screen, and builds a titled card whose body would like a height.
// A press outside it, or on its cross, dismisses it.
func (f *Frame) card(title string, width, height float64, dismiss func(), body func(Rect)) {
	f.cardAt(title, Around(f.Screen.Centre(), width, min(cardHeader+height, f.Screen.H-16)), 0.5, dismiss, body)
}

const cardHeader = 64

// cardAt is card in any place, and with the screen dimmed by any share.
func (f *Frame) cardAt(title string, r Rect, dim float64, dismiss func(), body func(Rect)) {
	const radius = 16
	t := EaseOut(f.Progress(f.layer.opened, 8))
	f.Fill(f.Screen, 0, paint.Fade(paint.Black, dim*t))
	r = r.Moved(0, 14*(1-t))
	outside := r
	f.Target(Target{
		ID: "Outside", Rect: f.Screen, PointerOnly: true, Inert: true, Choose: dismiss,
		Hit: func(p Point) bool { return !outside.Contains(p) },
	})
	f.Faded(t, func() {
		f.Shadow(r, radius, 16)
		f.Fill(r, radius, Panel)
		f.Outline(r, radius, 1, paint.Fade(Brass, 0.22))
		_, pad := f.cardWidth(r.W / f.TextScale)
		top := r.CutTop(cardHeader)
		top.CutTop(6)
		top.CutLeft(pad)
		f.Button(Around(top.CutRight(TouchSize+20).Centre(), TouchSize, TouchSize),
			Button{Label: "Dismiss", Icon: Cross, Bare: true, PointerOnly: true, Do: dismiss})
		if f.Width(title, Title) < top.W/0.85 {
			f.Text(top, title, Title)
		} else {
			f.FittedParagraph(top, title, Title.Sized(20/f.TextScale))
		}
		body(r)
	})
}
