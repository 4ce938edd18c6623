package dragon

import (
	"fmt"
	"slices"

	"github.com/parlor/parlor/ai"
)

// hint is the reason for the solver's choice.
func (b *board) hint(p pair, c ai.Choice) string {
	switch deed := b.deed(p, nil); {
	case len(b.tiles) == 2:
		return deed + "."
	case !c.Exact:
		return deed + ", though even a look under the tiles cannot tell if it wins."
	case c.Value == 0:
		return "A look under the tiles shows that nothing wins from here: undo, or shuffle."
	default:
		return deed + ", and a look under the tiles shows that it still wins."
	}
}

// advice is the reason for a pair that was chosen by the tiles in sight.
func (b *board) advice(p pair, better bool) string {
	deed := b.deed(p, b.hidden())
	if better && !b.harmless(p) {
		return deed + ", and leaves more ways to win."
	}
	return deed + "."
}

// deed says what taking a pair does, and names none of the unseen tiles.
func (b *board) deed(p pair, unseen []int) string {
	name := func(tile int16) string { return fmt.Sprintf("{symbol %d}", b.tiles[tile].Symbol) }
	b.reset()
	b.remove(p[0])
	b.remove(p[1])
	freed := b.freed[len(b.startFree):]
	switch all, held := b.census(b.tiles[p[0]].Symbol, b.start); {
	case len(b.tiles) == 2:
		return "Clears the table"
	case all == 2:
		return "Leaves no " + name(p[0]) + " behind"
	case held == 0:
		return "Every " + name(p[0]) + " is free, so the pair is safe"
	}
	for _, tile := range freed {
		if _, held := b.census(b.tiles[tile].Symbol, b.holds); held == 0 && !slices.ContainsFunc(unseen, func(other int) bool {
			return b.tiles[other].Symbol == b.tiles[tile].Symbol
		}) {
			return "Frees the last " + name(tile)
		}
	}
	switch len(freed) {
	case 0:
		return "Frees no tile yet"
	case 1:
		return "Frees one more tile"
	}
	return fmt.Sprintf("Frees %d more tiles", len(freed))
}
