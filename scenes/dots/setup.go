package dots

import (
	"encoding/json"
	"slices"

	"github.com/parlor/parlor/internal/board"
	"github.com/parlor/parlor/internal/options"
	"github.com/parlor/parlor/internal/ui"
	"github.com/parlor/parlor/rules"
	"github.com/parlor/parlor/rules/dots"
)

// preferences are kept in the settings, so a field's JSON name may never change.
type preferences struct {
	Size  dots.Size  `json:"size"`
	First dots.First `json:"first"`
	board.Pair
	ShowOpponentMoves bool `json:"show_opponent_moves"`
	ExplainInvalid    bool `json:"explain_invalid"`
}

func loadPreferences(h board.Host) *preferences {
	return new(board.Preferences(h, preferences{
		Size: dots.Size{Columns: 5, Rows: 5}, First: dots.Player1, Pair: board.UsualPair, ShowOpponentMoves: true, ExplainInvalid: true,
	}))
}

func lineup(h board.Host, _ json.RawMessage) (json.RawMessage, []rules.Player) {
	p := loadPreferences(h)
	return options.Encode(dots.Options{Size: p.Size, First: p.First}), p.Seats()
}

func (b *sheet) Setup() board.Setup {
	t, p := b.table, b.prefs
	var sizes []ui.Option[dots.Size]
	for _, side := range []int{5, 10, 15} {
		size := dots.Size{Columns: side, Rows: side}
		sizes = append(sizes, ui.Option[dots.Size]{Label: sizeName(size), Value: size})
	}
	rows := []ui.Row{
		ui.Choice("Board", sizes, p.Size, board.Keep(t, p, &p.Size)),
		ui.Stepper("Boxes across", p.Size.Columns, 1, dots.MaxSide, board.Keep(t, p, &p.Size.Columns)),
		ui.Stepper("Boxes down", p.Size.Rows, 1, dots.MaxSide, board.Keep(t, p, &p.Size.Rows)),
	}
	starters := []ui.Option[dots.First]{
		{Label: "Player 1", Value: dots.Player1}, {Label: "Player 2", Value: dots.Player2}, {Label: "Random", Value: dots.Random},
	}
	if !p.TwoPeople {
		starters[0].Label, starters[1].Label = "You", "Computer"
	}
	return board.Setup{Rows: slices.Concat(rows, board.PairRows(t, p, &p.Pair), []ui.Row{
		ui.Choice("Who starts", starters, p.First, board.Keep(t, p, &p.First)),
	})}
}

func (b *sheet) Preferences() []ui.Row {
	t, p := b.table, b.prefs
	return append(board.NameRows(t, p, &p.Pair, board.AllPeople(b.seats)),
		ui.Toggle("Show opponent moves", p.ShowOpponentMoves, board.Keep(t, p, &p.ShowOpponentMoves)),
		ui.Choice("An invalid move", []ui.Option[bool]{{Label: "Says why", Value: true}, {Label: "Only beeps"}},
			p.ExplainInvalid, board.Keep(t, p, &p.ExplainInvalid)),
	)
}

func (b *sheet) Menu(*ui.Dialog) []ui.Row {
	w, h := paperSize(b.state.Size())
	return b.table.FitWindow(w / h)
}
