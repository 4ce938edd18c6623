package dragon

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/parlor/parlor/internal/games/dragon/layouts"
	"github.com/parlor/parlor/internal/platform/files"
	"github.com/parlor/parlor/internal/text/say"
	"github.com/parlor/parlor/internal/ui"
	"github.com/parlor/parlor/internal/ui/board"
	"github.com/parlor/parlor/internal/ui/paint"
	"github.com/parlor/parlor/rules/dragon"
	"github.com/parlor/parlor/tilesets"
)

const unnamedLayout say.Text = "My layout"

// An editor is the dialog in which the player makes a layout.
type editor struct {
	board *gameBoard
	draft layouts.Draft
	// past has the drafts to which Undo goes back.
	past               []layouts.Draft
	removing, mirrored bool
	// shift moves the grid by half tiles, so that a tile can straddle others.
	shift image.Point
	// fault is why the draft cannot be dealt, once it has been checked.
	fault   error
	checked bool
}

func (b *gameBoard) showEditor() {
	e := &editor{board: b, draft: layouts.Draft{Columns: 14, Rows: 8}, mirrored: true}
	if b.Table.Stack().Portrait() {
		e.draft = layouts.Draft{Columns: 7, Rows: 8}
	}
	if b.prefs.Draft.Sound() {
		e.draft = b.prefs.Draft
	}
	e.keep(e.draft)
	b.Table.Stack().Show(&ui.Dialog{Title: "Layout editor", Width: 760, Tall: true, Rows: e.rows, Buttons: e.buttons, Undo: e.undo})
}

// keep stores each step, so that closing the dialog or the window loses nothing. The check is
// made off the frame, since a layout that cannot be dealt takes a long search.
func (e *editor) keep(d layouts.Draft) {
	e.draft, e.checked = d, false
	e.use(e.removing)
	board.Keep(e.board.form, &e.board.prefs.Draft)(d)
	layout := e.layout()
	e.board.Table.Later(func() func() {
		fault := layout.CheckDeal()
		return func() {
			if slices.Equal(d.Places, e.draft.Places) {
				e.fault, e.checked = fault, true
			}
		}
	})
}

// use picks a tool. On an empty grid that is always Add, since the line below it asks for a tile.
func (e *editor) use(removing bool) { e.removing = removing && len(e.draft.Places) > 0 }

func (e *editor) change(d layouts.Draft, refused error) {
	if refused != nil {
		e.board.Table.Complain(say.Sentence(refused))
		return
	}
	if d.Columns != e.draft.Columns || d.Rows != e.draft.Rows || !slices.Equal(d.Places, e.draft.Places) {
		e.past = append(e.past, e.draft)
	}
	e.keep(d)
	e.board.Table.Stack().Announce(countTiles(len(d.Places)))
}

func (e *editor) undo() {
	if len(e.past) == 0 {
		return
	}
	last := e.past[len(e.past)-1]
	e.past, last.Name = e.past[:len(e.past)-1], e.draft.Name
	e.keep(last)
}

func (e *editor) layout() dragon.Layout {
	name := cmp.Or(strings.Join(strings.Fields(e.draft.Name), " "), e.board.Table.Stack().Say(unnamedLayout))
	return dragon.Layout{Name: name, Places: e.draft.Places}.Tidied()
}

func (e *editor) verdict() say.Text {
	switch {
	case len(e.draft.Places) == 0:
		return "Choose a square to lay a tile on it."
	case !e.checked:
		return "Checking…"
	case e.fault != nil:
		return say.Sentence(e.fault)
	}
	return say.Count(len(e.draft.Places), "The {n} tile can be dealt.", "The {n} tiles can be dealt.")
}

func (e *editor) rows() []ui.Row {
	d := e.draft
	return []ui.Row{
		{Height: e.gridHeight, Build: e.buildGrid},
		ui.Text(e.verdict(), ui.Small.Centred()),
		ui.Choice("{#of the layout editor}Tool", []ui.Option[bool]{{Label: "{#a tile}Add"}, {Label: "{#a tile}Remove", Value: true}},
			e.removing, e.use),
		ui.Toggle("Mirror left and right", e.mirrored, func(on bool) { e.mirrored = on }),
		ui.Toggle("Half a tile across", e.shift.X == 1, func(bool) { e.shift.X = 1 - e.shift.X }),
		ui.Toggle("Half a tile down", e.shift.Y == 1, func(bool) { e.shift.Y = 1 - e.shift.Y }),
		ui.Stepper("{#of a grid}Columns", d.Columns, 1, layouts.MostColumns, func(n int) { e.change(d.Resized(n, d.Rows)) }),
		ui.Stepper("{#of a grid}Rows", d.Rows, 1, layouts.MostRows, func(n int) { e.change(d.Resized(d.Columns, n)) }),
		ui.Field(ui.Entry{Title: "{#of a layout}Name", Text: d.Name, Blank: unnamedLayout, Most: 40, Done: func(name string) {
			e.draft.Name = name
			e.keep(e.draft)
		}}),
		ui.Item{Label: "Copy the layout on the table", Do: func() {
			copied, err := layouts.DraftOf(e.board.state.Layout())
			copied.Name = d.Name
			e.change(copied, err)
		}}.Row(),
		ui.Item{Label: "Clear the grid", Do: func() { e.change(layouts.Draft{Name: d.Name, Columns: d.Columns, Rows: d.Rows}, nil) }}.Row(),
	}
}

func (e *editor) buttons() []ui.Button {
	empty := len(e.draft.Places) == 0
	return []ui.Button{
		{Label: "Undo", Disabled: len(e.past) == 0, Do: e.undo},
		{Label: "Save…", Disabled: empty, Do: e.ifSound(e.save)},
		{Label: "{#a layout}Play", Main: true, Disabled: empty, Do: e.ifSound(e.board.adopt)},
	}
}

func (e *editor) ifSound(use func(dragon.Layout)) func() {
	return func() {
		layout := e.layout()
		if !e.checked {
			e.fault, e.checked = layout.CheckDeal(), true
		}
		if e.fault != nil {
			e.board.Table.Stack().Tell("That layout cannot be played", say.Sentence(e.fault))
			return
		}
		use(layout)
	}
}

func (e *editor) save(l dragon.Layout) {
	stem := strings.Map(func(r rune) rune {
		if strings.ContainsRune(`/\:*?"<>|.`, r) {
			return '_'
		}
		return r
	}, l.Name)
	e.board.Table.Files().SaveFiles("Save layout", files.File{Name: stem + ".layout", Data: tilesets.WriteKMahjongg(l)})
}

// gridMargin is the room for the top left corners of tall stacks, in tiles.
const gridMargin = 0.5

func (e *editor) gridSize() ui.Point {
	return paint.Pt(float64(e.draft.Columns)+2*gridMargin, tileSet{}.proportions().face.Y*float64(e.draft.Rows)+2*gridMargin)
}

func (e *editor) gridHeight(f *ui.Frame, width float64) float64 {
	size := e.gridSize()
	return min(0.54*f.Screen.H, size.Y*min(64, width/size.X))
}

func (e *editor) buildGrid(f *ui.Frame, r ui.Rect) {
	d, size := e.draft, e.gridSize()
	t := tileSet{}.sized(f, r.Fit(size.X, size.Y).W/size.X)
	t.centre([]dragon.Place{{}, {X: 2*d.Columns - 2, Y: 2*d.Rows - 2}}, r.Centre())
	f.Well(r, 10)
	var ringed []ui.Rect
	for y := e.shift.Y; d.Holds(0, y); y += 2 {
		for x := e.shift.X; d.Holds(x, y); x += 2 {
			corner := t.rect(dragon.Place{X: x, Y: y}).Corner()
			cell := ui.Rect{X: corner.X, Y: corner.Y, W: t.units.face.X, H: t.units.face.Y}
			f.Outline(cell.Inset(1, 1), 3, 1, paint.Fade(ui.Ink, 0.3))
			if state := f.Target(e.target(x, y, cell)); state.Ring || state.Hover {
				ringed = append(ringed, cell)
			}
		}
	}
	for _, level := range levels(d.Places, false) {
		for _, tile := range level {
			p := d.Places[tile]
			at := t.rect(p).Corner()
			f.Draw(ui.Cached(f, t.body, t.body.Body), at, paint.Light(paint.White, -0.09*float64(max(0, 3-p.Z))))
		}
	}
	for _, cell := range ringed {
		f.Ring(cell, 3)
	}
}

// target is the square at a point in half tiles.
func (e *editor) target(x, y int, cell ui.Rect) ui.Target {
	id := func(x, y int) string { return "Square " + square{x / 2, y / 2}.String() }
	remove := func() { e.change(e.draft.Remove(x, y, e.mirrored)) }
	return ui.Target{
		ID: id(x, y), Rect: cell, Area: board.Area, Second: remove,
		Name: say.Series(square{x / 2, y / 2}.text(), countTiles(e.draft.Height(x, y))),
		Choose: func() {
			if e.removing {
				remove()
			} else {
				e.change(e.draft.Add(x, y, e.mirrored))
			}
		},
	}
}
