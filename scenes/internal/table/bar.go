package table

import (
	"github.com/parlor/parlor/internal/text/say"
	"github.com/parlor/parlor/internal/ui"
)

const barHeight = 56

func (t *Table) buildBar(f *ui.Frame, r ui.Rect) {
	f.Fill(r, 0, ui.Panel)
	r = r.Inset(6, (barHeight-ui.TouchSize)/2)
	back := t.base.exit()
	back.Icon, back.Bare, back.Area = ui.Previous, true, barArea
	f.Button(r.CutLeft(ui.TouchSize), back)
	t.buildTools(f, &r)
	r.CutRight(ui.Gap)

	tool, toolWidth := t.status.Tool, 0.0
	if tool.Label != "" {
		toolWidth = ui.TouchSize
		if tool.Icon == ui.NoIcon {
			toolWidth = max(toolWidth, f.Width(tool.Label, ui.Strong)+12)
		}
	}
	// The menu has whatever the tool does, and the board shows which game this is.
	if toolWidth > r.W {
		toolWidth = 0
	}
	r.CutLeft(t.buildTitle(f, ui.Rect{X: r.X, Y: r.Y, W: r.W - toolWidth - 4, H: r.H}))
	r.CutLeft(min(14, max(0, r.W-toolWidth)))
	if toolWidth > 0 {
		tool.Area = barArea
		f.Button(r.CutLeft(toolWidth).Inset(0, 1), tool)
		r.CutLeft(10)
	}
	t.buildSubtitle(f, r)
}

// buildTools cuts the buttons off the right of the bar. They have words where there is room.
func (t *Table) buildTools(f *ui.Frame, r *ui.Rect) {
	tools := t.mode.tools()
	buttons := []ui.Button{
		{Label: "Undo", Icon: ui.UndoIcon, Disabled: tools.undo == nil, Do: tools.undo},
		{Label: "Redo", Icon: ui.RedoIcon, Disabled: tools.redo == nil, Do: tools.redo},
		{Label: "Hint", Icon: ui.Lamp, Default: t.status.RestOnHint, Disabled: tools.hint == nil, Do: tools.hint},
		{Label: "Menu", Icon: ui.Bars, Do: t.showMenu},
	}
	copy(buttons[1:], tools.company)
	count := float64(len(buttons))
	width, worded := count*ui.TouchSize, 0.0
	for _, b := range buttons {
		worded += max(f.ButtonWidth(b.Label), f.ButtonWidth("Menu"))
	}
	if f.Screen.W < 900 {
		worded -= count * 18
	}
	if f.Screen.W >= 640 && worded < 0.54*f.Screen.W {
		r.CutRight(6)
		width = worded
		for i := range buttons {
			buttons[i].Icon = ui.NoIcon
		}
	}
	f.Buttons(r.CutRight(width+(count-1)*ui.Gap).Inset(0, 1), barArea, buttons)
}

// buildTitle returns the width that it has used, which is none if it would be too small to read.
func (t *Table) buildTitle(f *ui.Frame, r ui.Rect) float64 {
	style := lowered(f, ui.Title, r.H)
	if !fits(f, t.scene.Title, style.Sized(ui.LeastText/max(ui.Yield, ui.Squeeze/f.TextScale)+0.5), r.W) {
		f.Readable(r, t.scene.Title)
		return 0
	}
	return f.Text(r, t.scene.Title, f.Fitted(t.scene.Title, style, r.W))
}

// buildSubtitle may take two lines, and then loses its last facts.
func (t *Table) buildSubtitle(f *ui.Frame, r ui.Rect) {
	style := ui.Small.Sized(15)
	narrow := r.W < f.Grown(60) // two such lines would part even "5 × 5"
	short := func(text say.Text) bool { return f.Holds(r, text, style) && (!narrow || fits(f, text, style, r.W)) }
	if shown := someFacts(f, t.status.Subtitle, short, withoutLast); shown != "" {
		f.Text(r.Moved(0, 3), shown, style)
	} else if t.status.Subtitle != "" {
		f.Readable(r, t.status.Subtitle)
	}
}
