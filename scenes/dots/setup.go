package dots

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/parlor/parlor/internal/board"
	"github.com/parlor/parlor/internal/options"
	"github.com/parlor/parlor/internal/textfile"
	"github.com/parlor/parlor/internal/ui"
	"github.com/parlor/parlor/rules"
	"github.com/parlor/parlor/rules/dots"
)

const defaultName = "You"

// preferences are kept in the settings, so a field's JSON name may never change.
type preferences struct {
	Size      dots.Size  `json:"size"`
	First     dots.First `json:"first"`
	TwoPeople bool       `json:"two_people"`
	Level     int        `json:"level"`
	// Names are empty until the players give their own.
	Names             [2]string `json:"names"`
	ShowOpponentMoves bool      `json:"show_opponent_moves"`
	ExplainInvalid    bool      `json:"explain_invalid"`
}

func loadPreferences(h board.Host) *preferences {
	p := board.Preferences(h, preferences{
		Size: dots.Size{Columns: 5, Rows: 5}, First: dots.Player1, Level: 4, ShowOpponentMoves: true, ExplainInvalid: true,
	})
	p.Level = min(max(p.Level, 1), 9)
	return &p
}

func usualName(seat int, twoPeople bool) string {
	if twoPeople {
		return []string{"HUMAN1", "HUMAN2"}[seat]
	}
	return defaultName
}

func (p *preferences) name(seat int, twoPeople bool) string {
	return textfile.Cut(cmp.Or(p.Names[seat], usualName(seat, twoPeople)), rules.MaxNameLength)
}

func lineup(h board.Host) (json.RawMessage, []rules.Player) {
	p := loadPreferences(h)
	seats := []rules.Player{{Name: p.name(0, p.TwoPeople)}, {Name: "Computer", Level: p.Level}}
	if p.TwoPeople {
		seats[1] = rules.Player{Name: p.name(1, true)}
	}
	return options.Encode(dots.Options{Size: p.Size, First: p.First}), seats
}

func (b *sheet) twoPeople() bool { return b.seats[0].Level == 0 && b.seats[1].Level == 0 }

// nameRows has one field against the computer, and two otherwise. A new name
// applies to the game on the table too.
func (b *sheet) nameRows(twoPeople bool) []ui.Row {
	titles := []string{"Your name"}
	if twoPeople {
		titles = []string{"Player 1", "Player 2"}
	}
	var rows []ui.Row
	for seat, title := range titles {
		rows = append(rows, ui.Field(ui.Entry{
			Title: title, Text: b.prefs.Names[seat], Blank: usualName(seat, twoPeople), Most: rules.MaxNameLength,
			Done: func(name string) {
				board.Keep(b.table, b.prefs, &b.prefs.Names[seat])(name)
				if seats := b.table.Match().History().Seats; seats[seat].Level == 0 {
					seats[seat].Name = b.prefs.name(seat, b.twoPeople())
					b.table.Match().Save()
				}
			},
		}))
	}
	return rows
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
		ui.Choice("Against", []ui.Option[bool]{{Label: "The computer"}, {Label: "A person", Value: true}},
			p.TwoPeople, board.Keep(t, p, &p.TwoPeople)),
	}
	starters := []ui.Option[dots.First]{
		{Label: "Player 1", Value: dots.Player1}, {Label: "Player 2", Value: dots.Player2}, {Label: "Random", Value: dots.Random},
	}
	if !p.TwoPeople {
		rows = append(rows, ui.Stepper("Level", p.Level, 1, 9, board.Keep(t, p, &p.Level)))
		starters[0].Label, starters[1].Label = "You", "Computer"
	}
	return board.Setup{Rows: slices.Concat(rows, b.nameRows(p.TwoPeople), []ui.Row{
		ui.Choice("Who starts", starters, p.First, board.Keep(t, p, &p.First)),
	})}
}

func (b *sheet) Preferences() []ui.Row {
	t, p := b.table, b.prefs
	return append(b.nameRows(b.twoPeople()),
		ui.Toggle("Show opponent moves", p.ShowOpponentMoves, board.Keep(t, p, &p.ShowOpponentMoves)),
		ui.Choice("An invalid move", []ui.Option[bool]{{Label: "Says why", Value: true}, {Label: "Only beeps"}},
			p.ExplainInvalid, board.Keep(t, p, &p.ExplainInvalid)),
	)
}

func (b *sheet) Menu(*ui.Dialog) []ui.Row {
	w, h := paperSize(b.state.Size())
	return b.table.FitWindow(w / h)
}
