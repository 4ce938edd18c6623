package dragon

import (
	"strconv"

	"github.com/parlor/parlor/ai"
	"github.com/parlor/parlor/internal/board"
	"github.com/parlor/parlor/internal/input"
	"github.com/parlor/parlor/internal/paint"
	"github.com/parlor/parlor/internal/ui"
	"github.com/parlor/parlor/rules"
	"github.com/parlor/parlor/rules/dragon"
)

func (b *heap) Status() board.Status {
	m := b.table.Match()
	s := board.Status{
		Subtitle: layoutName(b.state.Layout()) + " · " + strconv.Itoa(len(b.places)) + " tiles", Timed: true, Prompt: "Choose a free tile.",
		Buttons: append(b.view.ZoomButton(), ui.Button{Label: "Restart", Disabled: !m.CanUndo(), Do: m.Restart}),
		Keys: []ui.KeyHint{
			{Action: input.Choose, Does: "Take"}, {Action: input.Hint, Does: "Hint"},
			{Action: input.Undo, Does: "Undo"}, {Action: input.Second, Does: "Peek"},
		},
	}
	if difficulty := b.state.Difficulty(); difficulty != dragon.AnyDifficulty {
		s.Subtitle += " · " + string(difficulty)
	}
	if v := b.shownVerdict(); v != nil && v.Exact && v.Value == 0 && b.canRetreat() {
		s.Buttons = append(s.Buttons, ui.Button{Label: "Go back", Do: b.startRetreat})
		s.WholeRow = len(s.Buttons) > 2
		s.Prompt = "Nothing wins from here. Go back returns to the last winnable position."
	}
	switch {
	case b.retreating:
		s.Prompt, s.Keys = "Going back to the last winnable position…", []ui.KeyHint{{Action: input.Cancel, Does: "Stop"}}
	case b.nudged.tiles != nil && b.places[b.blockers[0]].Z > b.places[b.nudged.tiles[0]].Z:
		s.Prompt = "That tile has another on top of it."
	case b.nudged.tiles != nil:
		s.Prompt = "That tile is blocked on both sides."
	case b.selected != none:
		s.Prompt = "Choose the matching tile."
	case b.hinted != nil:
		s.Prompt, s.Reason = "Take the marked pair.", b.table.Reason()
	}
	return s
}

func (b *heap) clock() string { return board.Clock(b.table.Match().History().Table.Ticks) }

func figure(f *ui.Frame, r ui.Rect, caption, value string, size float64) {
	f.Line(&r, caption, ui.Caption)
	f.Text(r.CutTop(1.25*size*f.TextScale), value, ui.Figure.Sized(size))
}

func (*heap) PanelHeight(f *ui.Frame) float64 { return 84 * f.TextScale }

func (b *heap) Panel(f *ui.Frame, r ui.Rect) {
	left, removable := strconv.Itoa(b.state.PairsLeft()), strconv.Itoa(b.state.RemovablePairs())
	if f.Portrait() {
		r.CutBottom(ui.Gap)
		b.buildSelected(f, r.CutRight(max(0.3*r.W, 104)), 0.56*r.H/f.TextScale, false)
		line := r.CutBottom(f.LineHeight(ui.Small))
		figure(f, r.Column(0, 2, 0), "PAIRS LEFT", left, 26)
		figure(f, r.Column(1, 2, 0), "REMOVABLE", removable, 26)
		f.Text(line.CutLeft(52*f.TextScale), b.clock(), ui.Figure.Sized(14))
		b.buildVerdict(f, &line, ui.Small)
		return
	}

	// A low window gives up space between the groups first.
	gap := min(24, max(4, (r.H-290*f.TextScale)/5))
	r.CutTop(gap / 2)
	counters := r.CutTop(60 * f.TextScale)
	figure(f, counters.Column(0, 2, 0), "PAIRS LEFT", left, 34)
	figure(f, counters.Column(1, 2, 0), "REMOVABLE", removable, 34)
	r.CutTop(gap)
	f.Line(&r, "SELECTED", ui.Caption)
	r.CutTop(6)
	width := min(88, max(36, (r.H-2*gap-110*f.TextScale)/1.5))
	b.buildSelected(f, r.CutTop(1.5*width), width, true)
	r.CutTop(gap)

	caption := "THIS DEAL"
	if number, ok := b.state.Deal(); ok {
		caption += " · " + dealName(number)
	}
	f.Line(&r, caption, ui.Caption)
	line := r.CutTop(34 * f.TextScale)
	line.CutLeft(f.Text(line, b.clock(), ui.Figure.Sized(24)) + 12)
	if b.best > 0 {
		f.Text(line.Moved(0, 3), "best "+board.Clock(b.best), ui.Small)
	}
	b.buildVerdict(f, &r, ui.Body.Sized(15))
}

// shownVerdict keeps the last verdict up until the next is in, which is mostly
// within a frame or two, so that it does not flicker. It is nil if none is on show.
func (b *heap) shownVerdict() *ai.Choice {
	if choice, ok := b.table.Match().Advice(); ok {
		b.verdict = &choice
	}
	if !b.prefs.ShowWinnable || !b.table.Live() || b.state.Turn() == rules.Nobody {
		return nil
	}
	return b.verdict
}

func (b *heap) buildVerdict(f *ui.Frame, r *ui.Rect, style ui.Style) {
	if b.shownVerdict() == nil {
		return
	}
	icon, text, colour := ui.Minus, "Too hard to tell", ui.Quiet
	if b.verdict.Exact && b.verdict.Value == 1 {
		icon, text, colour = ui.Check, "Can still be won", ui.Good
	} else if b.verdict.Exact {
		icon, text, colour = ui.Cross, "Can no longer be won", ui.Bad
	}
	line := r.CutTop(f.LineHeight(style))
	f.Icon(icon, line.CutLeft(16).Centre(), 16, colour)
	line.CutLeft(6)
	f.Text(line, text, style.In(colour))
}

// buildSelected shows the chosen tile large, with the pairs of its symbol that
// remain, and a star if a match is free.
func (b *heap) buildSelected(f *ui.Frame, r ui.Rect, width float64, inWords bool) {
	t := b.tileSet().sized(f, width)
	whole := t.units.rect(dragon.Place{})
	slot := r.CutLeft(whole.W)
	if b.selected == none {
		slot.H = whole.H
		f.Fill(slot, 0.12*width, paint.Fade(paint.Black, 0.2))
		f.Outline(slot, 0.12*width, 1, paint.Fade(ui.Ink, 0.1))
		return
	}
	symbol, remaining := b.state.Symbol(b.selected), 0
	for tile := range b.places {
		if !b.state.Gone(tile) && b.state.Symbol(tile) == symbol {
			remaining++
		}
	}
	t.draw(pose{at: slot.Corner(), symbol: symbol, tint: paint.White, opacity: 1})
	count, words := strconv.Itoa(remaining/2), "no match is free"
	if len(b.freeMatches(b.selected)) > 0 {
		count, words = count+" *", "a match is free"
	}
	r.CutLeft(min(16, width/5))
	if !inWords {
		f.Text(r, count, ui.Figure.Sized(24).In(ui.Brass))
		return
	}
	r = ui.Around(r.Centre(), r.W, min(r.H, 84*f.TextScale))
	if t.sheet == nil && r.H >= 80*f.TextScale {
		f.Line(&r, t.faces.Name(symbol), ui.Strong.Sized(15))
	}
	f.Text(r.CutBottom(f.LineHeight(ui.Small)), words, ui.Small)
	f.Text(r, count, ui.Figure.Sized(min(32, 0.9*r.H/f.TextScale)).In(ui.Brass))
}

func (b *heap) Menu(d *ui.Dialog) []ui.Row {
	var rows []ui.Row
	if b.canRetreat() {
		rows = append(rows, d.Item("Back to the last winnable position", "", b.startRetreat))
	}
	if b.state.PairsLeft() > 0 {
		rows = append(rows, d.Item("Shuffle", "", func() { b.play(dragon.Shuffle) }))
	}
	if _, dealt := b.state.Deal(); dealt || b.state.Shuffles() > 0 {
		rows = append(rows, d.Item("Show how to win", "", b.showHow))
	}
	if number, dealt := b.state.Deal(); dealt {
		rows = append(rows, d.Item("Copy a link to this deal", "", func() { b.copyDeal(number) }))
	}
	return rows
}

func (b *heap) Ending() board.Ending {
	m := b.table.Match()
	if len(b.state.Winners()) > 0 {
		return b.victory()
	}
	ending := board.Ending{
		Title: "No moves left",
		Buttons: []ui.Button{
			{Label: "Undo", Disabled: !m.CanUndo(), Do: m.Undo}, {Label: "Go back", Disabled: !m.CanUndo(), Do: b.startRetreat},
			{Label: "Restart", Disabled: !m.CanUndo(), Do: m.Restart},
		},
	}
	text := "No two free tiles match, with " + board.Count(b.state.PairsLeft(), "pair", "pairs") + " still on the table. "
	if b.noShuffle != nil {
		text += ui.Sentence(b.noShuffle)
		ending.Buttons = append(ending.Buttons, ui.Button{Label: "Play again", Main: true, Do: b.table.PlayAgain})
	} else {
		text += "Undo a move, go back to the last winnable position, start this deal again, or shuffle the rest into a board that can be won."
		ending.Buttons = append(ending.Buttons, ui.Button{Label: "Shuffle", Main: true, Do: func() { b.play(dragon.Shuffle) }})
	}
	ending.Rows = []ui.Row{ui.Text(text, ui.Body)}
	return ending
}

func (b *heap) victory() board.Ending {
	what := "All " + strconv.Itoa(len(b.places)) + " tiles of " + layoutName(b.state.Layout())
	if number, ok := b.state.Deal(); ok {
		what += ", deal " + dealName(number)
	}
	note := ui.Text("Hints, going back and shuffles keep a game out of the best times.", ui.Small.Centred())
	switch {
	case !unaided(b.table.Match().History()):
	case b.newBest:
		note = ui.Text("Your best time on this layout.", ui.Strong.In(ui.Brass).Centred())
	case b.best > 0:
		note = ui.Text("Your best is "+board.Clock(b.best)+".", ui.Small.Centred())
	default:
		note = ui.Text("", ui.Small)
	}
	return board.Ending{Title: "The table is clear", Rows: []ui.Row{
		ui.Fixed(112, func(f *ui.Frame, r ui.Rect) {
			r.CutBottom(16)
			f.Plate(r, 12, ui.Raised)
			f.Text(r, b.clock(), ui.Figure.Sized(46/f.TextScale).In(ui.Brass).Centred())
			for i, x := range []float64{r.X + r.W/7, r.Right() - r.W/7} {
				still(f, []dragon.Place{{}}, 44, paint.Pt(x, r.Centre().Y), func(int) pose { return pose{symbol: 27 + i, tint: paint.White} })
			}
		}),
		ui.Text(what+".", ui.Body.Centred()), note,
	}}
}
