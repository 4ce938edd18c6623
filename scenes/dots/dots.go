// Package dots is the board of dots and boxes: a sheet of paper and two pens.
package dots

import (
	"fmt"
	"image/color"
	"slices"
	"strings"
	"unicode"

	"github.com/parlor/parlor/internal/board"
	"github.com/parlor/parlor/internal/paint"
	"github.com/parlor/parlor/internal/textfile"
	"github.com/parlor/parlor/internal/ui"
	"github.com/parlor/parlor/rules"
	"github.com/parlor/parlor/rules/dots"
)

// pens are the two players' colours.
var pens = []color.NRGBA{paint.RGB(0x22262c), paint.RGB(0x1c5bc0)}

// Scene describes the game to the lobby and the table.
func Scene() board.Scene {
	return board.Scene{
		Title: "Dots", Blurb: "Dots and boxes", Cloth: board.Green,
		Cover: cover, Summary: summary, Help: help, Lineup: lineup, New: newBoard,
		Coaching: coaching(), Scoring: scoring(),
	}
}

func sizeName(s dots.Size) string { return fmt.Sprintf("%d × %d", s.Columns, s.Rows) }

func summary(h *rules.History) string {
	state := h.State().(*dots.State)
	return fmt.Sprintf("%d–%d on %s", state.Scores()[0], state.Scores()[1], sizeName(state.Size()))
}

// initials returns what each player writes in a box. Where both names begin
// alike, each adds the first letter in which they differ, or else a number.
func initials(seats []rules.Player) [2]string {
	var letters [2][]rune
	for i := range letters {
		letters[i] = slices.DeleteFunc([]rune(strings.ToUpper(seats[i].Name)), func(r rune) bool {
			return !unicode.IsLetter(r) && !unicode.IsDigit(r)
		})
	}
	a, b := letters[0], letters[1]
	first := [2]string{textfile.Cut(string(a), 1), textfile.Cut(string(b), 1)}
	if first[0] != first[1] && first[0] != "" && first[1] != "" {
		return first
	}
	for i := 1; i < min(len(a), len(b)); i++ {
		if a[i] != b[i] {
			return [2]string{first[0] + strings.ToLower(string(a[i])), first[1] + strings.ToLower(string(b[i]))}
		}
	}
	return [2]string{first[0] + "1", first[1] + "2"}
}

func (b *sheet) Ending() board.Ending {
	scores, winners := b.state.Scores(), b.state.Winners()
	title, verdict := "A draw", "You took "+board.Count(scores[0], "box", "boxes")+" each."
	if len(winners) == 1 {
		title = board.Does(b.seats[winners[0]], "win")
		lead := max(scores[0]-scores[1], scores[1]-scores[0])
		verdict = "Each box is a point, so the margin is " + board.Count(lead, "box", "boxes") + "."
	}
	rows := []ui.Row{board.ScoreCards(b.seats, scores, winners), ui.Text(verdict, ui.Body.Centred())}
	if b.table.Match().History().Table.Helped {
		rows = append(rows, ui.Text("Played with hints or undo.", ui.Small.Centred()))
	}
	return board.Ending{Title: title, Rows: rows}
}
