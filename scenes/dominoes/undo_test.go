package dominoes_test

import (
	"slices"
	"testing"

	"github.com/parlor/parlor/internal/test/testenv"
	"github.com/parlor/parlor/internal/ui/input"
	"github.com/parlor/parlor/scenes/internal/rig"
)

func TestRedoReturnsPastDrawsThatWereMadeForThePlayer(t *testing.T) {
	saved := deal(t, `{"variant":"draw"}`, "6-6 0-0 1-0 2-0", "6-5 5-4 4-4 3-3", "6-4 5-5 6-3 5-3 4-3 6-2 5-2 4-2 3-2 6-1 5-1 4-1")
	r := rig.StartWith(t, "dominoes", saved, `{"auto_draw":true}`)
	var stops [][]string
	for len(stops) < 3 {
		r.Settle()
		before := r.Moves()
		for len(r.Moves()) == len(before) {
			r.Keys(input.Choose)
		}
		stops = append(stops, r.Moves())
	}
	testenv.Equal(t, "a draw follows the lead", slices.Contains(stops[0], "draw"), true)
	r.Keys(input.Undo, input.Undo, input.Undo)
	testenv.Equal(t, "the moves after Undo", len(r.Moves()), 0)
	for _, want := range stops {
		r.Keys(input.Redo)
		testenv.Equal(t, "the moves after Redo", r.Moves(), want)
	}
}
