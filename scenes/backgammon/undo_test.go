package backgammon_test

import (
	"fmt"
	"testing"

	"github.com/parlor/parlor/internal/test/testenv"
	"github.com/parlor/parlor/internal/ui/input"
	"github.com/parlor/parlor/rules"
	"github.com/parlor/parlor/scenes/internal/rig"
)

func TestADoubleClickOnUndoGoesBackTwiceAndRedoReturnsPastTheRolls(t *testing.T) {
	r := rig.StartWith(t, "backgammon", fmt.Appendf(nil,
		`{"parlor":1,"game":"backgammon","options":{"cube":false},"seats":[{"name":"You"},{"name":"Ruby","level":3}],"seed":"%v"}`, rules.SeedOf(1)), "")
	for range 4 {
		r.Click("Hint", "Dice")
	}
	played := r.Moves()
	r.Click("Undo", "Undo")
	want := r.Moves()
	testenv.Equal(t, "some turns are undone, and some are left", 0 < len(want) && len(want) < len(played), true)
	for gap := 0; gap < input.DoubleClickTicks; gap += 3 {
		r.Click("Redo", "Redo")
		testenv.Equal(t, "the moves after Redo", r.Moves(), played)
		at := r.At("Undo")
		for _, repeated := range []bool{false, true} {
			r.Tick([]input.Event{
				{Kind: input.Press, Device: input.Mouse, Action: input.Choose, At: at, Repeated: repeated},
				{Kind: input.Release, Device: input.Mouse, Action: input.Choose, At: at},
			})
			r.Wait(gap)
		}
		r.Settle()
		testenv.Equal(t, fmt.Sprintf("the moves after clicks %d ticks apart", gap), r.Moves(), want)
	}
}
