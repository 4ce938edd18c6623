package backgammon

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"
	"strconv"
	"strings"

	opponent "github.com/parlor/parlor/ai/backgammon"
	"github.com/parlor/parlor/internal/bgnet"
	"github.com/parlor/parlor/internal/board"
	"github.com/parlor/parlor/internal/input"
	"github.com/parlor/parlor/internal/paint"
	"github.com/parlor/parlor/internal/ui"
	"github.com/parlor/parlor/rules"
	bg "github.com/parlor/parlor/rules/backgammon"
)

func (b *gammon) colourOf(seat rules.Seat) color.NRGBA {
	return paint.RGB(b.prefs.Colours.Men[b.sideOf(seat)])
}

func (b *gammon) subtitle() string {
	title := "Session"
	if length := b.shown.Options().Length; length > 0 {
		title = "Match to " + strconv.Itoa(length)
	}
	if title += " · game " + strconv.Itoa(b.shown.GameNumber()+1); b.shown.Crawford() {
		title += " · Crawford"
	}
	return title
}

func (b *gammon) Status() board.Status {
	s := board.Status{
		Subtitle: b.subtitle(), Colours: []color.NRGBA{b.colourOf(0), b.colourOf(1)},
		HandKeys: true, OwnChance: b.state.Options().OwnDice, WholeRow: true,
		// While nothing is asked of the player the row keeps its place.
		Buttons: []ui.Button{{Label: "Pass", Disabled: true}},
	}
	s.Lagging = &board.Standing{Turn: b.shown.Turn(), Scores: b.shown.Scores()}
	if b.shown.Phase() == bg.Throw {
		s.Lagging.Turn = b.shown.OnRoll()
	}
	if b.prefs.AlwaysCount || b.counted {
		for seat := range rules.Seat(2) {
			s.Details = append(s.Details, strconv.Itoa(b.men[b.sideOf(seat)].Pips())+" pips")
		}
	}
	if len(b.beats) > 0 || b.table.Match().ComputerToMove() {
		if _, ended := b.shown.Result(); ended {
			s.Prompt = b.explain(b.shown)
		} else if b.dice[0] > 0 && b.shown.Phase() == bg.Moving {
			s.Prompt = board.Does(b.seats[b.shown.OnRoll()], "play") + " " + b.dice.String() + "."
		} else if b.rattling {
			s.Prompt = board.Does(b.seats[b.shown.OnRoll()], "throw") + "…"
		}
		return s
	}
	b.ask(&s)
	if b.advice != "" {
		s.Prompt, s.Reason = b.advice, b.table.Reason()
	}
	if turn := b.state.Turn(); turn >= 0 && board.AllPeople(b.seats) {
		s.Prompt = b.seats[turn].Name + ": " + s.Prompt
	}
	return s
}

// ask fills in what the player at the screen is to do now.
func (b *gammon) ask(s *board.Status) {
	button := func(label, move string, main bool) ui.Button {
		return ui.Button{Label: label, Main: main, Do: func() { b.play(move) }}
	}
	key := func(a input.Action, does string) ui.KeyHint { return ui.KeyHint{Action: a, Does: does} }
	cube, _ := b.state.Cube()
	other := b.seats[b.state.OnRoll()]
	switch b.state.Phase() {
	case bg.OpeningThrow:
		s.Prompt = "Throw one die for " + whom(b.seats[min(1, b.firstDie)]) + ", and choose what it shows."
	case bg.Throw:
		s.Prompt = "Throw for " + whom(other) + ", and choose what the two dice show."
	case bg.BeforeThrow:
		s.Prompt, s.Keys = "Throw the dice.", []ui.KeyHint{key(input.Choose, "Roll"), key(input.Hint, "Hint")}
		s.Buttons = []ui.Button{button("Roll", bg.Roll, true)}
		if couldDouble(b.state) {
			s.Prompt, s.Buttons = "Throw the dice, or double.", []ui.Button{button("Double", bg.Double, false), s.Buttons[0]}
		}
	case bg.Doubled:
		s.Prompt = fmt.Sprintf("%s to %d. Take, or drop and lose %d.", board.Does(other, "double"), 2*cube, cube)
		s.Buttons, s.Keys = []ui.Button{button("Drop", bg.Drop, false), button("Take", bg.Take, true)}, []ui.KeyHint{key(input.Hint, "Hint")}
	case bg.Resigning:
		s.Prompt = fmt.Sprintf("%s a %s, worth %d.", board.Does(other, "resign"), winName(b.state.Offer()), b.state.Points(b.state.Offer()))
		s.Buttons = []ui.Button{button("Reject", bg.Reject, false), button("Accept", bg.Accept, true)}
	case bg.Moving:
		s.Prompt, s.Buttons = b.movingPrompt(), []ui.Button{button("Pass", bg.Pass, false)}
		s.Keys = []ui.KeyHint{key(input.Choose, "Play"), key(input.Grab, "Pick up"), key(input.Undo, "Undo"), key(input.Hint, "Hint")}
		if b.count > 0 {
			s.Keys = []ui.KeyHint{key(input.Drop, "Drop"), key(input.Cancel, "Put back")}
		} else if len(b.next) == 0 {
			s.Keys = []ui.KeyHint{key(input.Choose, "End turn"), key(input.Undo, "Undo")}
			if s.Buttons[0].Main, s.Buttons[0].Do = true, b.useDice; b.choices > 0 {
				s.Buttons[0].Label = "Pick up the dice"
			}
		}
	}
}

func whom(p rules.Player) string {
	if p.Name == board.You {
		return "yourself"
	}
	return p.Name
}

func (b *gammon) movingPrompt() string {
	faces, spent := b.faces()
	var left []string
	for i, face := range faces {
		if !spent[i] {
			left = append(left, strconv.Itoa(face))
		}
	}
	switch {
	case b.choices == 0:
		return "No man can move with " + b.dice.String() + ". Pass."
	case len(b.next) == 0 && len(left) > 0:
		return "The rest cannot be played. Pick up the dice."
	case len(b.next) == 0:
		return "Pick up the dice to end your turn."
	case b.count > 0:
		return "Put him down where the dice allow."
	case b.movable(bg.Bar):
		return "Enter from the bar."
	case len(left) > 1 && b.dice.Doubles():
		return "Play your " + strconv.Itoa(len(left)) + " moves of " + left[0] + "."
	}
	return "Play your " + strings.Join(left, " and ") + "."
}

func winName(w bg.Win) string {
	if w == bg.Single {
		return "single game"
	}
	return w.String()
}

func (b *gammon) PanelHeight(f *ui.Frame) float64 {
	if b.prefs.ShowChances {
		return 2*f.LineHeight(ui.Caption) + 26
	}
	return f.LineHeight(ui.Small) + ui.Gap
}

func (b *gammon) Panel(f *ui.Frame, r ui.Rect) {
	if f.Portrait() {
		// The title bar has no room for this.
		f.Line(&r, b.subtitle(), ui.Small)
	} else {
		r.CutTop(8)
	}
	if b.prefs.ShowChances {
		b.buildChances(f, &r)
	}
	if !f.Portrait() {
		b.buildMoves(f, r)
	}
}

func (b *gammon) buildChances(f *ui.Frame, r *ui.Rect) {
	if !bgnet.Ready() {
		b.fetchNetworks()
		return
	}
	s := b.shown
	chance := 0.5
	if result, ended := s.Result(); ended {
		chance = float64(1 - b.sideOf(result.Winner))
	} else if s.Phase() != bg.OpeningThrow {
		if chance = opponent.WinChance(s.Board(s.OnRoll())); s.OnRoll() != b.near {
			chance = 1 - chance
		}
	}
	line := r.CutTop(f.LineHeight(ui.Caption))
	f.Text(line, "CHANCE TO WIN", ui.Caption)
	f.Text(line, fmt.Sprintf("%.0f%% – %.0f%%", 100*chance, 100-100*chance), ui.Caption.In(ui.Ink).Right())
	bar := r.CutTop(28).Inset(0, 9).Moved(0, -4)
	f.Fill(bar.Inset(-1, -1), 6, paint.Fade(ui.Ink, 0.35))
	f.Fill(bar, 5, b.colourOf(1-b.near))
	f.Clipped(ui.Rect{X: bar.X, Y: bar.Y, W: bar.W * chance, H: bar.H}, func() { f.Fill(bar, 5, b.colourOf(b.near)) })
}

// fetchNetworks tries once a game.
func (b *gammon) fetchNetworks() {
	if b.fetching {
		return
	}
	b.fetching = true
	b.table.Later(func() func() {
		err := bgnet.Fetch(downloadNetworks)
		return func() {
			if err != nil {
				b.table.Stack().Notify("Winning chances need a download, but " + err.Error() + ".")
			}
		}
	})
}

// An entry is a line of the list of moves.
type entry struct {
	seat       rules.Seat
	dice, text string
}

// entries lists the last moves of the game on show, the latest first.
func (b *gammon) entries(most int) []entry {
	var list []entry
	plies := b.plies[:min(b.acted, len(b.plies))]
	for i, ply := range slices.Backward(plies) {
		after := ply.After.(*bg.State)
		if len(list) >= most || after.GameNumber() != b.shown.GameNumber() {
			break
		}
		if ply.Seat == rules.Chance || ply.Move == bg.Roll || ply.Move == bg.Next {
			continue
		}
		e := entry{seat: ply.Seat, text: ui.Capital(ply.Move)}
		if word, _, _ := strings.Cut(ply.Move, " "); word == "award" {
			result, _ := after.Result()
			e.seat, e.text = result.Winner, "Wins "+strconv.Itoa(result.Points)
		} else if played := after.Steps() != nil || word == bg.Pass || word == "board"; played && i > 0 {
			e.dice = plies[i-1].After.(*bg.State).Dice().HighFirst().String()
			e.text = cmp.Or(map[string]string{bg.Pass: "Cannot move", "board": "Illegal play"}[word], brief(ply.Move))
		}
		list = append(list, e)
	}
	return list
}

// brief writes a play with its repeats counted, as in 8/5(2).
func brief(play string) string {
	var words []string
	for steps := strings.Fields(play); len(steps) > 0; {
		n := 1
		for n < len(steps) && steps[n] == strings.TrimSuffix(steps[0], "*") {
			n++
		}
		if words = append(words, steps[0]); n > 1 {
			words[len(words)-1] += "(" + strconv.Itoa(n) + ")"
		}
		steps = steps[n:]
	}
	return strings.Join(words, " ")
}

func (b *gammon) buildMoves(f *ui.Frame, r ui.Rect) {
	f.Line(&r, "MOVES", ui.Caption)
	r.CutTop(4)
	height := f.LineHeight(ui.Body) + 3
	list := b.entries(int(r.H / height))
	if len(list) == 0 {
		f.Line(&r, "None yet", ui.Small)
	}
	for _, e := range slices.Backward(list) {
		row := r.CutTop(height)
		centre := row.CutLeft(12).Centre()
		f.Disc(centre, 6, paint.Fade(ui.Ink, 0.5))
		f.Disc(centre, 5, b.colourOf(e.seat))
		row.CutLeft(8)
		f.Text(row.CutLeft(38*f.TextScale), e.dice, ui.Small)
		f.Text(row, e.text, ui.Body.Sized(15))
	}
}
