package scenes

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/parlor/parlor/internal/board"
	"github.com/parlor/parlor/internal/catalog"
	"github.com/parlor/parlor/internal/files"
	"github.com/parlor/parlor/internal/launch"
	"github.com/parlor/parlor/internal/options"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/textfile"
	"github.com/parlor/parlor/internal/ui"
	"github.com/parlor/parlor/rules"
	"github.com/parlor/parlor/sounds"
)

// launch goes where the command line asked.
func (a *app) launch(plan launch.Plan) {
	// A browser allows fullscreen only in answer to a click or a key.
	if (plan.Fullscreen || a.settings.Fullscreen) && a.machine.Browser == nil {
		a.window.setFullscreen(true)
	}
	if game, err := catalog.Find(plan.Game); err == nil {
		a.join(game, plan)
		a.borrowPictures(plan)
	}
	if a.table == nil {
		a.showLobby()
	}
	if plan.Link != "" {
		a.openLink(plan.Link)
	}
	if plan.Open != "" {
		a.readPath(plan.Open, func(c files.Content) {
			a.open(c)
			a.borrowPictures(plan)
		})
	}
}

// join sits down to a game: the one under way, unless the plan or its absence
// calls for a new one.
func (a *app) join(game catalog.Game, plan launch.Plan) {
	if !plan.New {
		a.leaveTable()
		if h := a.store.Resume(game.Rules); h != nil {
			setLevel(h.Seats, plan.Level)
			a.sit(game, h, resumed)
			return
		}
	}
	usual, seats := game.Scene.Lineup(host{a, game}, plan.Options)
	setLevel(seats, plan.Level)
	seed := rules.NewSeed()
	if plan.Seed != nil {
		seed = *plan.Seed
	}
	err := a.begin(game, usual, plan.Options, seats, seed)
	if err != nil && a.table == nil && !options.Given(plan.Options) {
		// Settings that cannot be played must not lock the player out of the table
		// where they are changed.
		_ = a.begin(game, nil, nil, seats[:min(2, len(seats))], seed)
	}
}

func setLevel(seats []rules.Player, level int) {
	for i := range seats {
		if seats[i].Level > 0 && level > 0 {
			seats[i].Level = level
		}
	}
}

// begin starts a game with one set of options laid over another. If it cannot,
// it says why, and the game under way goes on.
func (a *app) begin(game catalog.Game, usual, special json.RawMessage, seats []rules.Player, seed rules.Seed) error {
	h, err := deal(game, usual, special, seats, seed)
	if err != nil {
		a.refuse("The game cannot start", err)
		return err
	}
	h.Table.Begun = a.now().UnixMilli()
	a.sit(game, h, fresh)
	return nil
}

// deal resolves each set of options by itself, so that a layout named in one
// never gets the places of a layout in the other.
func deal(game catalog.Game, usual, special json.RawMessage, seats []rules.Player, seed rules.Seed) (*rules.History, error) {
	over, err := game.Setup(special)
	if err != nil {
		return nil, err
	}
	merged, err := options.Merge(usual, over.Options)
	if err != nil {
		return nil, err
	}
	return rules.Begin(game.Rules, rules.Setup{Options: merged}, seats, seed)
}

// An origin is where a game at the table came from.
type origin int

const (
	// A fresh game is new or from a saved file, and a resumed one is the autosave.
	fresh origin = iota
	resumed
	// An imported game is another program's, which is mostly opened to be looked at.
	imported
)

// sit shows a game at its table.
func (a *app) sit(game catalog.Game, h *rules.History, from origin) {
	a.leaveTable()
	if a.settings.LastGame != game.Name() {
		a.settings.LastGame = game.Name()
		a.saveSettings()
	}
	k := &keeper{host: host{a, game}, owns: from == resumed}
	if from == imported {
		k.untouched = h.Record().Moves
	}
	t := newTable(host{a, game}, h, k, nil)
	if t.imported = from == imported; t.match.Finished() && !t.imported {
		t.noteSeen()
	}
	a.turnTo(t)
}

// turnTo shows a table, which may be one that was left.
func (a *app) turnTo(t *table) {
	a.leaveTable()
	a.table = t
	a.stack.Reset(t)
}

func (a *app) leaveTable() {
	if t := a.table; t != nil {
		a.table = nil
		t.match.Close()
	}
}

// A keeper saves a table's game. Before its first save it moves any other game
// under way among the recent ones, so merely looking at a finished game
// disturbs nothing.
type keeper struct {
	host
	owns bool
	// untouched are the moves of an imported game, which is not saved until they change.
	untouched []string
}

func (k *keeper) claim(r rules.Record) {
	if !k.owns {
		if other := k.store.ResumeDaily(k.game.Rules, r.Table.Daily); other != nil && other.PlayerMoves() > 0 {
			k.noteGivenUp(other)
			k.store.Retire(other.Record())
		}
	}
	k.owns = true
}

func (k *keeper) Autosave(r rules.Record) {
	if k.owns || k.untouched == nil || !slices.Equal(r.Moves, k.untouched) {
		k.claim(r)
		k.store.Autosave(r)
	}
}

func (k *keeper) Retire(r rules.Record) {
	k.claim(r)
	k.store.Retire(r)
}

// refuse tells the player why something cannot be done.
func (a *app) refuse(title string, err error) {
	a.speaker.Play(sounds.Error)
	a.stack.Tell(title, ui.Sentence(err))
}

func (a *app) refuseFile(name string, err error) {
	// Someone who named the file in a terminal may be looking there.
	fmt.Fprintln(os.Stderr, "parlor:", textfile.OneLine(name+": "+err.Error()))
	a.refuse("That file cannot be used", fmt.Errorf("“%s”: %w", filepath.Base(name), err))
}

// read fetches and identifies a file off the frame, and then uses it or says
// what is wrong with it.
func (a *app) read(name string, fetch func() (files.File, error), use func(files.Content)) {
	a.later(func() func() {
		file, err := fetch()
		var content files.Content
		if err == nil {
			content, err = catalog.Identify(file)
		}
		if err != nil {
			return func() { a.refuseFile(name, err) }
		}
		return func() { use(content) }
	})
}

func (a *app) readPath(path string, use func(files.Content)) {
	a.read(path, func() (files.File, error) {
		data, err := store.ReadFile(path)
		return files.File{Name: filepath.Base(path), Data: data}, err
	}, use)
}

func (a *app) readStored(name string, use func(files.Content)) {
	a.read(name, func() (files.File, error) {
		data, err := a.store.Get(name)
		return files.File{Name: name, Data: data}, err
	}, use)
}

// open does with a file what its kind calls for.
func (a *app) open(c files.Content) {
	if c.Record {
		game, h, err := catalog.Open(c.Data)
		if err != nil {
			a.refuseFile(c.Name, err)
			return
		}
		if game.Scene.Exchange != nil && game.Scene.Exchange.Is(c.Data) {
			a.sit(game, h, imported)
			a.table.review()
		} else {
			a.sit(game, h, fresh)
		}
		return
	}
	for _, game := range catalog.Games {
		if game.Scene.Claims == nil || !game.Scene.Claims(c) {
			continue
		}
		if t := a.goTo(game); t != nil && c.Picture != nil {
			t.adopt(tileSheet, c)
		} else if t != nil {
			t.board.(board.Taker).Take(c)
		}
		return
	}
	// In the lobby, a picture is for the game that is known for taking them.
	game := catalog.Games[max(0, slices.IndexFunc(catalog.Games, func(g catalog.Game) bool { return g.Scene.BackgroundFile != "" }))]
	if a.table != nil {
		game = a.table.game
	}
	if t := a.goTo(game); t != nil {
		t.adopt(background, c)
	}
}

// goTo returns a game's table, sitting down to it if need be.
func (a *app) goTo(game catalog.Game) *table {
	if a.table == nil || a.table.game.Name() != game.Name() {
		a.join(game, launch.Plan{})
	}
	if a.table == nil || a.table.game.Name() != game.Name() {
		return nil
	}
	return a.table
}
