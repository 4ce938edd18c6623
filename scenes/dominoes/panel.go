package dominoes

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor/parlor/internal/board"
	"github.com/parlor/parlor/internal/paint"
	"github.com/parlor/parlor/internal/ui"
	"github.com/parlor/parlor/rules"
	dom "github.com/parlor/parlor/rules/dominoes"
)

const (
	panelArea     = "panel"
	headingHeight = 28
	barPitch      = 16
	sheetLine     = 19
	// leastForUsed is the height below which the panels give way to buttons that open them.
	leastForUsed = 120
)

// A section is one of the side panels, which a click turns to its other face.
type section struct {
	id, title, other string
	flip             func()
	build            func(p painter, r ui.Rect)
}

func (b *tableau) scoresSection() section {
	s := section{id: "Scores", title: "Scores", other: "Sheet", build: b.buildBars}
	if target := b.shown.Options().Target; target > 0 {
		s.title = "Race to " + strconv.Itoa(target)
	}
	if b.prefs.ScoreSheet {
		s.other, s.build = "Bars", b.buildSheet
	}
	s.flip = func() { board.Keep(b.form, &b.prefs.ScoreSheet)(!b.prefs.ScoreSheet) }
	return s
}

func (b *tableau) usedSection() section {
	s := section{id: "Used dominoes", title: "Used dominoes", other: "In order", build: b.buildSet}
	if b.prefs.UsedInOrder {
		s.other, s.build = "Whole set", b.buildOrder
	}
	s.flip = func() { board.Keep(b.form, &b.prefs.UsedInOrder)(!b.prefs.UsedInOrder) }
	return s
}

func (b *tableau) showsField() bool {
	t := b.traits()
	return b.prefs.ScoreHints && (t.Multiples != nil || t.Headers)
}

func (b *tableau) PanelHeight(f *ui.Frame) float64 {
	if b.showsField() {
		return f.LineHeight(ui.Body) + 6
	}
	return 0
}

func (b *tableau) Panel(f *ui.Frame, r ui.Rect) {
	p, space := painter{f, b.prefs.Style}, 0.0
	if r.H > 380 {
		space = 10
	}
	if b.showsField() {
		r.CutTop(space)
		line := r.CutTop(f.LineHeight(ui.Body) + 2)
		line.CutLeft(f.Text(line, "ENDS", ui.Caption) + 10)
		sum := b.fieldSum()
		f.Text(line, sum, f.Fitted(sum, ui.Body.Right(), line.W))
	}
	scores := float64(headingHeight + 6 + barPitch*len(b.sides()))
	if f.Portrait() {
		return
	}
	if r.H < scores+leastForUsed {
		openers := b.openers()
		if r.H >= scores+ui.TouchSize && !b.prefs.ScoreSheet {
			b.scoresSection().place(p, r.CutTop(scores), panelArea)
			openers = openers[1:]
			openers[0].Label = openers[0].ID
		} else {
			r.CutTop(ui.Gap)
		}
		f.Buttons(r.CutTop(ui.TouchSize).Inset(-4, 0), panelArea, openers)
		return
	}
	if b.prefs.ScoreSheet {
		scores = min(r.H-leastForUsed, headingHeight+6+sheetLine*float64(len(b.shown.Sheet())+2))
	}
	r.CutTop(space)
	b.scoresSection().place(p, r.CutTop(scores), panelArea)
	r.CutTop(space)
	b.usedSection().place(p, r, panelArea)
}

func (s section) place(p painter, r ui.Rect, area string) {
	state := p.Target(ui.Target{ID: s.id, Rect: r.Inset(-6, 1), Area: area, Choose: s.flip})
	other := ui.Caption.Right()
	if state.Lit() {
		other = other.In(ui.Brass)
		p.Fill(r.Inset(-6, 1), ui.Radius, paint.Fade(ui.Ink, 0.04))
	}
	if state.Ring {
		p.Outline(r.Inset(-6, 1), ui.Radius, 2, ui.Brass)
	}
	heading := r.CutTop(headingHeight)
	p.Icon(ui.Next, heading.CutRight(10).Centre(), 11, other.Colour)
	heading.CutRight(p.Text(heading, s.other, other) + 6)
	p.Text(heading, strings.ToUpper(s.title), ui.Caption)
	r.CutBottom(6)
	s.build(p, r)
}

func (b *tableau) openers() []ui.Button {
	return []ui.Button{
		{Label: "Scores", Do: func() { b.showSection(b.scoresSection) }},
		{Label: "Used", ID: "Used dominoes", Do: func() { b.showSection(b.usedSection) }},
	}
}

// showSection opens a panel that has no room beside the board.
func (b *tableau) showSection(open func() section) {
	d := &ui.Dialog{Title: open().id, Width: 440}
	d.Rows = func() []ui.Row {
		height := 290.0
		if open().id == "Scores" {
			height = headingHeight + 10 + max(barPitch*float64(len(b.seats)), sheetLine*float64(len(b.shown.Sheet())+2))
		}
		return []ui.Row{ui.Fixed(height, func(f *ui.Frame, r ui.Rect) { open().place(painter{f, b.prefs.Style}, r, ui.RowArea) })}
	}
	b.table.Stack().Show(d.ClosedBy("Close"))
}

// fieldSum shows how the ends add up, or would with the bone that is held over one.
func (b *tableau) fieldSum() string {
	round := b.shown.Round()
	if m, aimed := b.aimed(); aimed {
		round.Play(m)
	}
	var terms []string
	for p := dom.Left; p <= dom.Down; p++ {
		pips, counts := round.Counts(p)
		switch end, _ := round.End(p); {
		case !counts:
		case pips > int(end.Shows):
			terms = append(terms, "("+strconv.Itoa(pips/2)+"+"+strconv.Itoa(pips/2)+")")
		default:
			terms = append(terms, strconv.Itoa(pips))
		}
	}
	switch {
	case terms == nil:
		return "none yet"
	case b.traits().Headers:
		return strings.Join(terms, " and ")
	}
	return fmt.Sprintf("%s = %d", strings.Join(terms, " + "), round.FieldTotal())
}

// sides has one seat of each.
func (b *tableau) sides() (seats []rules.Seat) {
	for seat := range rules.Seat(len(b.seats)) {
		if b.state.Side(seat) == seat {
			seats = append(seats, seat)
		}
	}
	return seats
}

// sideBadges marks a side with the counter of each of its players, around a point.
func (b *tableau) sideBadges(p painter, at ui.Point, side rules.Seat) {
	if b.state.Options().Teams {
		board.Badge(p.Frame, at.Add(paint.Pt(7, 0)), 6.5, seatColours[side+2], b.initial(side+2))
		at.X -= 7
	}
	board.Badge(p.Frame, at, 6.5, seatColours[side], b.initial(side))
}

func (b *tableau) buildBars(p painter, r ui.Rect) {
	scores, labels := b.scores(), 15.0
	goal := max(1, b.shown.Options().Target, slices.Max(scores))
	if b.state.Options().Teams {
		labels = 29
	}
	for _, side := range b.sides() {
		row := r.CutTop(barPitch)
		b.sideBadges(p, row.CutLeft(labels).Centre(), side)
		row.CutLeft(6)
		bar := ui.Around(row.Centre(), row.W, 9)
		p.Fill(bar, 4.5, ui.Raised)
		if bar.W = max(9, bar.W*float64(scores[side])/float64(goal)); scores[side] > 0 {
			p.Plate(bar, 4.5, seatColours[side])
		}
	}
}

// buildSheet has a line for each of the latest rounds that fit, with what each side scored in it.
func (b *tableau) buildSheet(p painter, r ui.Rect) {
	sides, sheet := b.sides(), slices.Clone(b.shown.Sheet()[:b.shown.RoundNumber()-1])
	sheet = append(sheet, b.scores())
	style := ui.Style{Font: ui.Figures, Size: 13 / p.TextScale, Colour: ui.Ink, Align: 0.5}
	cell := func(line ui.Rect, i int) ui.Rect { return line.Column(i+1, len(sides)+1, 0) }
	head := r.CutTop(sheetLine)
	p.Text(cell(head, -1), "Round", ui.Caption.Sized(12/p.TextScale))
	for i, side := range sides {
		b.sideBadges(p, cell(head, i).Centre(), side)
	}
	for n := max(0, len(sheet)-int(r.H/sheetLine+0.01)); n < len(sheet); n++ {
		line := r.CutTop(sheetLine)
		p.Fill(ui.Rect{X: line.X, Y: line.Y, W: line.W, H: 1}, 0, paint.Fade(ui.Ink, 0.08))
		p.Text(cell(line, -1), strconv.Itoa(n+1), ui.Small.Sized(13/p.TextScale))
		for i, side := range sides {
			points := sheet[n][side]
			if n > 0 {
				points -= sheet[n-1][side]
			}
			if points == 0 {
				p.Text(cell(line, i), "–", style.In(ui.Quiet))
			} else {
				p.Text(cell(line, i), strconv.Itoa(points), style)
			}
		}
	}
}

// buildSet draws every bone, with those on the table lit. They make a triangle, with a
// row for each higher half, unless they can be much larger with its top rows moved
// in beside the bottom ones.
func (b *tableau) buildSet(p painter, r ui.Rect) {
	const long, short = 4.25, 2.3
	set, table := b.shown.Options().Set, b.shown.Round().Table()
	step := min(12, r.W/long/float64(set+1), r.H/(short+0.3)/float64(set+1))
	packedStep := min(12, r.W/short/float64(set+2), r.H/(long+0.3)/float64(set/2+1))
	packed := step < leastForPips+1 && packedStep > 1.2*step
	if packed {
		step = packedStep
	}
	step = p.whole(step)
	var figures []figure
	for bone := range dom.FullSet(set).All() {
		low, high := float64(bone.Low()), float64(bone.High())
		at := pose{centre: paint.Pt(long*low+2, (short+0.3)*high+1), step: step, turns: lyingFrom(bone, bone.Low())}
		if packed {
			if 2*bone.High() >= set {
				high = float64(set) - high
			} else {
				low += float64(set) + 1 - high
			}
			at.centre, at.turns = paint.Pt(short*low+1, (long+0.3)*high+2), 0
		}
		at.centre = r.Corner().Add(at.centre.Mul(step))
		if table.Has(bone) {
			figures = append(figures, still(bone, at))
			continue
		}
		p.Fill(at.bounds().Inset(0.5, 0.5), 0.3*step, ui.Raised)
		bar := ui.Around(at.centre, 1, 1.4*step)
		if packed {
			bar = ui.Around(at.centre, 1.4*step, 1)
		}
		p.Fill(bar, 0, ui.Panel)
		painter{p.Frame, unlit(p.style)}.marks(still(bone, at), ebony.ink, paint.Fade(ui.Quiet, 0.6))
	}
	p.bones(figures)
}

// unlit is the style of a bone that is only marked out, whose pips have no shine.
func unlit(s style) style {
	if s == numerals {
		return numerals
	}
	return ebony
}

// buildOrder draws the bones as they were played, each over its player's colour.
func (b *tableau) buildOrder(p painter, r ui.Rect) {
	plays := slices.DeleteFunc(slices.Clone(b.shown.Turns()), func(t dom.Turn) bool { return !t.Move.Plays() })
	if len(plays) == 0 {
		p.Line(&r, "Nothing has been played yet.", ui.Small)
	}
	const across, down = 4.3, 3.1
	step := p.whole(min(11, r.W/across/6))
	for ; step > 3 && int(r.W/across/step)*int(r.H/down/step) < len(plays); step = p.whole(step - 0.5) {
		continue
	}
	k := rack{rect: r, cell: paint.Pt(across, down), step: step, count: len(plays), across: max(1, int(r.W/across/step))}
	var figures []figure
	for i, turn := range plays {
		at := pose{centre: k.slot(i).Corner().Add(paint.Pt(2*step, step)), step: step, turns: lyingFrom(turn.Move.Bone, int(turn.Move.First))}
		p.Fill(ui.Around(at.centre.Add(paint.Pt(0, 1.4*step)), 3.6*step, 0.35*step), 0.2*step, seatColours[turn.Seat])
		figures = append(figures, still(turn.Move.Bone, at))
	}
	p.bones(figures)
}
