package tilez

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/parlor/parlor/internal/board"
	"github.com/parlor/parlor/internal/paint"
	"github.com/parlor/parlor/internal/ui"
	"github.com/parlor/parlor/rules"
	"github.com/parlor/parlor/rules/tilez"
)

// A turn is a line of the history.
type turn struct {
	tilez.Event
	place tilez.Place
	// plies counts those up to and with it, and total is its player's score then.
	plies, total int
}

func listTurns(plies []rules.Ply) (turns []turn) {
	for i, ply := range plies {
		s := ply.After.(*tilez.State)
		if e := s.Last(); e.Kind != tilez.Began && e.Kind != tilez.Drew && e.Kind != tilez.Ended {
			turns = append(turns, turn{e, s.Place(e.Seat), i + 1, s.Scores()[e.Seat]})
		}
	}
	return turns
}

// turnsShown counts the turns that have led to the position on show.
func (b *crossword) turnsShown() int {
	n, _ := slices.BinarySearchFunc(b.turns, len(b.plies)+1, func(t turn, plies int) int { return t.plies - plies })
	return n
}

func (b *crossword) lastTurn() (turn, bool) {
	if n := b.turnsShown(); n > 0 {
		return b.turns[n-1], true
	}
	return turn{}, false
}

// deed says in a word or two what a turn was.
func deed(e tilez.Event) string {
	switch e.Kind {
	case tilez.Exchanged:
		return "exchanged " + strconv.Itoa(len(e.Letters))
	case tilez.Passed:
		return "passed"
	case tilez.Joined:
		return "joined"
	case tilez.Folded:
		return "folded"
	case tilez.Withdrew:
		return "withdrew " + e.Word
	}
	return e.Word
}

// tell is a turn as a sentence.
func (b *crossword) tell(e tilez.Event) string {
	name := b.seats[e.Seat].Name
	switch e.Kind {
	case tilez.Played:
		return fmt.Sprintf("%s played %s for %d.", name, e.Word, e.Score)
	case tilez.Exchanged:
		return name + " exchanged " + board.Count(len(e.Letters), "tile", "tiles") + "."
	case tilez.Adjusted:
		return fmt.Sprintf("%s: %s for %s.", name, signed(e.Score), e.Word)
	}
	return name + " " + deed(e) + "."
}

func signed(n int) string {
	if n < 0 {
		return "−" + strconv.Itoa(-n)
	}
	return "+" + strconv.Itoa(n)
}

func drawTurn(f *ui.Frame, r ui.Rect, t turn) {
	counter := r.CutLeft(18).Centre()
	f.Disc(counter, 9, paint.Light(seatColours[t.place], -0.25))
	f.Text(ui.Around(counter, 18, 18), placeName(t.place)[:1], engraved(10, paint.White))
	r.CutLeft(8)
	f.Text(r.CutLeft(36*f.TextScale), t.Where, ui.Small.Sized(13))
	style, score := ui.Small, ""
	if t.Kind == tilez.Played {
		style, score = ui.Body.Sized(15), strconv.Itoa(t.Score)
	} else if t.Score != 0 {
		score = signed(t.Score)
	}
	r.CutRight(f.Text(r, score, ui.Figure.Sized(14).In(ui.Brass).Right()) + 6)
	f.Text(r, deed(t.Event), style)
}

// buildHistory lists as many turns as fit, around the one on show.
func (b *crossword) buildHistory(f *ui.Frame, r ui.Rect) {
	height := f.LineHeight(ui.Body) + 2
	if r.H > 3*height {
		f.Line(&r, "HISTORY", ui.Caption)
		r.CutTop(4)
	}
	room, shown := max(0, int(r.H/height)), b.turnsShown()
	if len(b.turns) == 0 && room > 0 {
		f.Line(&r, "No turns yet", ui.Small)
	}
	last := min(len(b.turns), max(room, shown+room/2))
	for i := max(0, last-room); i < last; i++ {
		row, t := r.CutTop(height), b.turns[i]
		state := f.Target(ui.Target{ID: "Turn " + strconv.Itoa(i+1), Rect: row.Inset(-6, 0), PointerOnly: true, Choose: func() { b.table.Review(t.plies) }})
		if state.Hover || !b.live && i == shown-1 {
			f.Fill(row.Inset(-6, 0), 6, paint.Fade(ui.Ink, 0.1))
		}
		drawTurn(f, row, t)
	}
}

func (b *crossword) showHistory() {
	turns := b.turns
	if len(turns) == 0 {
		b.table.Stack().Notify("No turn has been played yet.")
		return
	}
	b.table.Stack().ShowList(&ui.List{
		Title: "History", At: len(turns) - 1,
		Len:    func() int { return len(turns) },
		Choose: func(i int) { b.table.Review(turns[i].plies) },
		Line: func(f *ui.Frame, r ui.Rect, i int) {
			f.Text(r.CutRight(44*f.TextScale), strconv.Itoa(turns[i].total), ui.Figure.Sized(14).Right())
			drawTurn(f, r, turns[i])
		},
	})
}
