package backgammon

import (
	"fmt"
	"strings"

	"github.com/parlor/parlor/internal/board"
	"github.com/parlor/parlor/internal/options"
	"github.com/parlor/parlor/internal/ui"
	"github.com/parlor/parlor/rules"
	bg "github.com/parlor/parlor/rules/backgammon"
)

func (b *gammon) Menu(d *ui.Dialog) []ui.Row {
	var rows []ui.Row
	if b.awaits(bg.BeforeThrow) || b.awaits(bg.Moving) {
		rows = append(rows, d.Item("Resign…", "", b.showResign))
	}
	if b.table.Match().PersonToMove() || b.state.CanReopen() {
		rows = append(rows, d.Item("Replay", "", b.replay))
	}
	return append(rows,
		d.Item("Count", "", b.showCount),
		d.Item("Copy position", "Ctrl+C", b.copyID),
		d.Item("Paste position", "Ctrl+V", b.pasteID),
		d.Item("Info", "", func() { b.table.Stack().Page("Controls", controls()[1:]) }),
	)
}

func (b *gammon) showCount() {
	b.counted = true
	b.table.Stack().Notify(fmt.Sprintf("Pips to go: %s %d, %s %d.",
		b.seats[b.near].Name, b.men[0].Pips(), b.seats[1-b.near].Name, b.men[1].Pips()))
}

func points(n int) string { return board.Count(n, "point", "points") }

// playWhole makes a move that is no part of the throw, with any steps taken back.
func (b *gammon) playWhole(move string) {
	b.startOver()
	b.play(move)
}

func (b *gammon) showResign() {
	d := &ui.Dialog{Title: "Resign", Width: 400}
	d.Rows = func() []ui.Row {
		rows := []ui.Row{ui.Text("Your opponent may accept, or play on for more.", ui.Small)}
		for w := bg.Single; w <= bg.Backgammon; w++ {
			rows = append(rows, ui.Item{
				Label: "A " + winName(w), Detail: points(b.state.Points(w)), Do: d.Then(func() { b.playWhole(bg.Resign(w)) }),
			}.Row())
		}
		return rows
	}
	d.Buttons = func() []ui.Button { return []ui.Button{{Label: "Play on", Main: true, Do: d.Close}} }
	b.table.Stack().Show(d)
}

// replay starts the next game. One under way is conceded, for no more than is certain.
func (b *gammon) replay() {
	if b.state.CanReopen() {
		b.play(bg.Next)
		return
	}
	loser := b.state.Turn()
	win := b.state.Board(loser).CertainLoss(loser == b.state.OnRoll())
	worth := b.state.Points(win)
	question := fmt.Sprintf("%s will be credited with a %s, worth %s.", b.seats[1-loser].Name, winName(win), points(worth))
	b.table.Stack().Confirm("Give up this game?", question, "Replay", func() {
		b.playWhole(bg.Award(1-loser, worth))
		if b.table.CatchUp(); b.state.CanReopen() {
			b.play(bg.Next)
		}
	})
}

func (b *gammon) copyID() { b.table.Copy("GNU Backgammon ID", b.state.ID()) }

func (b *gammon) pasteID() {
	b.table.Paste("Position ID or XGID", func(id string) {
		setup := rules.Setup{Position: options.Encode(id), Options: options.Encode(struct {
			OwnDice bool `json:"own_dice"`
		}{b.prefs.Next.OwnDice})}
		h, err := rules.Begin(bg.Game{}, setup, b.prefs.Seats(), rules.NewSeed())
		if err != nil {
			b.table.Stack().Tell("That is not a position", ui.Capital(strings.TrimPrefix(err.Error(), "position: "))+".")
			return
		}
		// The player takes the side that has the decision.
		if h.State().Turn() == 1 && !b.prefs.TwoPeople {
			h.Seats[0], h.Seats[1] = h.Seats[1], h.Seats[0]
		}
		b.table.Sit(h)
	})
}

// explain says how a game was won, and for how much.
func (b *gammon) explain(s *bg.State) string {
	r, _ := s.Result()
	cube, _ := s.Cube()
	loser := b.seats[1-r.Winner]
	how := board.Does(b.seats[r.Winner], "win") + " a " + winName(r.Win)
	switch {
	case r.Points == 0:
		return "This game was over already."
	case r.End == bg.Dropped:
		return board.Does(loser, "drop") + " the double: " + points(r.Points) + "."
	case r.End == bg.Awarded:
		return "The game is given up: " + points(r.Points) + "."
	case r.End == bg.Resigned:
		how = board.Does(loser, "resign") + " a " + winName(r.Win)
	}
	if r.Points < cube*int(r.Win) {
		return how + ", which the Jacoby rule makes " + points(r.Points) + "."
	} else if cube > 1 {
		return fmt.Sprintf("%s, with the cube on %d, for %s.", how, cube, points(r.Points))
	}
	return how + ": " + points(r.Points) + "."
}

func (b *gammon) resultRows(s *bg.State) []ui.Row {
	r, _ := s.Result()
	return []ui.Row{board.ScoreCards(b.seats, s.Scores(), []rules.Seat{r.Winner}), ui.Text(b.explain(s), ui.Body.Centred())}
}

// showResult ends a game within a match.
func (b *gammon) showResult(s *bg.State) {
	r, _ := s.Result()
	note := "The match is to " + points(s.Options().Length) + "."
	if b.state.Crawford() && !s.Crawford() {
		note += " Next is the Crawford game, which has no cube."
	}
	rows := append(b.resultRows(s), ui.Text(note, ui.Small.Centred()))
	d := &ui.Dialog{Title: board.Does(b.seats[r.Winner], "win") + fmt.Sprint(" game ", s.GameNumber()+1), Width: 460}
	d.Rows = func() []ui.Row { return rows }
	d.Buttons = func() []ui.Button { return []ui.Button{{Label: "Next game", Main: true, Do: d.Close}} }
	b.table.Sound(board.Fanfare(b.seats, []rules.Seat{r.Winner}))
	b.table.Stack().Show(d)
}

func (b *gammon) Ending() board.Ending {
	r, _ := b.state.Result()
	ending := board.Ending{Title: board.Does(b.seats[r.Winner], "win") + " the match", Rows: b.resultRows(b.state)}
	if b.state.CanReopen() {
		ending.Title = board.Does(b.seats[r.Winner], "win") + " the game"
		ending.Rows = append(ending.Rows, ui.Text("Playing again adds to the session's score.", ui.Small.Centred()))
		ending.Again = func() { b.play(bg.Next) }
	}
	return ending
}
