package dragon_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/parlor/parlor/internal/platform/launch"
	"github.com/parlor/parlor/internal/test/testenv"
	"github.com/parlor/parlor/internal/ui/input"
	"github.com/parlor/parlor/rules/dragon"
	"github.com/parlor/parlor/scenes/internal/rig"
	"github.com/parlor/parlor/tilesets"
)

func TestTheEditorChecksSavesAndPlaysALayout(t *testing.T) {
	r := rig.Start(t, launch.Plan{Game: "dragon"})
	r.Keys(input.NewGame)
	r.Click("Editor…", "Mirror left and right", "Square a1")
	r.WaitFor("odd number of tiles")
	r.Click("Square a1", "Save…")
	r.WantText("That layout cannot be played", "no winnable deal")
	r.Keys(input.Cancel)
	r.Click("Undo", "Undo", "Mirror left and right", "Square f1", "Square g1", "Half a tile across", "Square f1", "Name")
	r.TypeIn("Low/wall")

	r = r.Restart(launch.Plan{Game: "dragon"})
	r.Keys(input.NewGame)
	r.Click("Editor…")
	r.WaitFor("The 6 tiles can be dealt")
	r.Click("Save…", "Save")
	data, err := os.ReadFile(filepath.Join(r.Home, "Low_wall.layout"))
	testenv.OK(t, err)
	saved, err := tilesets.ReadLayouts(data, "file")
	testenv.OK(t, err)
	want := dragon.Layout{Name: "Low/wall", Places: []dragon.Place{{}, {X: 2}, {X: 4}, {X: 6}, {X: 1, Z: 1}, {X: 5, Z: 1}}}
	testenv.Equal(t, "the file", saved, []dragon.Layout{want})

	r.Click("Play")
	testenv.Equal(t, "on the table", state(r).Layout(), want)
	clearTable(r)
	r.WantText("All 6 tiles of Low/wall")
}

func TestTheEditorsUndoPassesOverAStepThatChangedNothing(t *testing.T) {
	r := rig.Start(t, launch.Plan{Game: "dragon"})
	r.Keys(input.NewGame)
	r.Click("Editor…", "Square a1", "Clear the grid", "Clear the grid", "Undo")
	r.WaitFor("The 2 tiles can be dealt")
}

func TestAnEmptyGridTakesATileWhateverToolWasInUse(t *testing.T) {
	r := rig.Start(t, launch.Plan{Game: "dragon"})
	r.Keys(input.NewGame)
	r.Click("Editor…", "Square a1", "Tool: Remove", "Clear the grid", "Square a1")
	r.WaitFor("The 2 tiles can be dealt")
}

func TestTheEditorWorksWithAPad(t *testing.T) {
	r := rig.Start(t, launch.Plan{Game: "dragon"})
	r.Keys(input.NewGame)
	r.Click("Editor…")
	r.Pad(input.Down, input.Up)
	r.Stack.Focus(r.Stack.Top(), "Square a1")
	r.Pad(input.Choose, input.Right, input.Choose, input.Down, input.Choose, input.Second)
	r.WaitFor("The 4 tiles can be dealt")
	wantHeard(r, "b1, 1 tile", "b2, 0 tiles")
	r.Pad(input.Undo)
	r.WaitFor("The 6 tiles can be dealt")
}

func TestAPatternIsChosenByItsNumber(t *testing.T) {
	r := rig.Start(t, launch.Plan{Game: "dragon"})
	r.Keys(input.NewGame)
	r.Click("Patterns…", "Next", "For an upright phone", "Play")
	testenv.Equal(t, "on the table", state(r).Layout(), tilesets.Pattern{Number: 2, Upright: true}.Layout())
	clearTable(r)
	r.WantText("Upright Pattern 2")
}
