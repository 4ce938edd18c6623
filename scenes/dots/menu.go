package dots

import (
	"github.com/parlor/parlor/internal/ui"
)

func (b *sheet) Menu(d *ui.Dialog) []ui.Row {
	w, h := paperSize(b.state.Size())
	return append([]ui.Row{d.Item("Moves", "", func() { b.table.ShowMoves(b.moves()) })}, b.table.FitWindow(w/h)...)
}
