package scenes

import (
	"slices"
	"time"

	"github.com/parlor/parlor/internal/files"
	"github.com/parlor/parlor/internal/ui"
	"github.com/parlor/parlor/rules"
)

func (t *table) showMenu() {
	d := &ui.Dialog{Title: t.game.Scene.Title, Width: 400}
	item := func(label, key string, do func()) ui.Row {
		return ui.Item{Label: label, Detail: key, Do: d.Then(do)}.Row()
	}
	d.Rows = func() []ui.Row {
		rows := []ui.Row{item("New game…", "F2", t.showNewGame)}
		if t.status.Timed && t.playing() && !t.over() {
			rows = append(rows, item("Pause", "P", t.togglePause))
		}
		if t.playing() {
			rows = append(rows, t.board.Menu(d)...)
		}
		return slices.Concat(rows, []ui.Row{
			ui.Divider(),
			item("Save…", "Ctrl+S", t.save),
			item("Open…", "Ctrl+O", func() { t.openFile("Open", t.open) }),
			item("Lobby", "", t.showLobby),
			ui.Divider(),
			item("Settings", "", func() { t.showSettings(t) }),
			item("How to play", "F1", t.showHelp),
			item("Fair chance", "", t.showFairness),
		}, t.programRows(d))
	}
	t.stack.Show(d)
}

func (t *table) showHelp() {
	t.showPage("How to play "+t.game.Scene.Title, t.game.Scene.Help(), ui.Button{Label: "Controls", Do: t.showControls})
}

// showNewGame does not ask about the game under way, which is kept under Recent.
func (t *table) showNewGame() {
	d := &ui.Dialog{Title: "New game", Width: 520, Rows: func() []ui.Row { return t.board.Setup().Rows }}
	if t.board.Setup().Wide {
		d.Width = 1020
	}
	d.Buttons = func() []ui.Button {
		return []ui.Button{
			{Label: "Cancel", Do: d.Close},
			{Label: "Start", Main: true, Do: func() { t.NewGame(t.board.Setup().Options) }},
		}
	}
	t.stack.Show(d)
}

func (t *table) showEnding() {
	t.endingIn = 0
	ending := t.board.Ending()
	d := &ui.Dialog{Title: ending.Title, Width: 460, Rows: func() []ui.Row { return ending.Rows }}
	buttons := slices.Clone(ending.Buttons)
	if buttons == nil {
		buttons = []ui.Button{
			{Label: "Review", Do: t.review}, {Label: "Play again", Main: true, Do: t.PlayAgain}, {Label: "Lobby", Do: t.showLobby},
		}
	}
	for i, b := range buttons {
		buttons[i].Do = d.Then(b.Do)
	}
	d.Buttons = func() []ui.Button { return buttons }
	t.stack.Show(d)
}

func (t *table) save() {
	data, err := t.match.History().Record().Encode()
	if err != nil {
		t.refuse("It could not be saved", err)
		return
	}
	t.SaveFiles("Save the game", files.File{Name: t.game.Name() + time.Now().Format("-2006-01-02") + ".parlor", Data: data})
}

// gameSeed is the seed of the game on the table, if its record has one.
func (t *table) gameSeed() (rules.Seed, bool) {
	seed, recorded := t.match.History().Seed()
	number := 0
	if series, ok := t.match.History().State().(rules.Series); ok {
		number = series.GameNumber()
	}
	return seed.Game(number), recorded
}

// fairness is the commitment while a game goes on, and the seed once it is won,
// drawn or lost.
func (t *table) fairness() (label, value string, ok bool) {
	seed, ok := t.gameSeed()
	if t.match.Finished() {
		return "Seed", seed.String(), ok
	}
	return "Seed's SHA-256", seed.Commitment(), ok
}

func (t *table) showFairness() {
	seed, ok := t.gameSeed()
	if !ok {
		t.stack.Tell("Fair chance", "This game came from a file with no seed, so its chance cannot be checked.")
		return
	}
	revealed := "It is shown here when the game is over."
	if t.match.Finished() {
		revealed = seed.String()
	}
	t.showPage("Fair chance", []ui.Row{
		ui.Text("Every deal and toss of this game follows from one seed, fixed before the first move. "+
			"The computer never sees it, and Undo does not change it.", ui.Body),
		ui.Heading("SHA-256 of the seed"), ui.Text(seed.Commitment(), ui.Small.In(ui.Ink)),
		ui.Heading("The seed"), ui.Text(revealed, ui.Small.In(ui.Ink)),
		ui.Heading("To check"),
		ui.Text("Hash the seed's 32 bytes and compare. Or save the game and run “parlor check” on the file, "+
			"which confirms that its chance follows from its seed.", ui.Small),
	})
}
