package scenes

import (
	"slices"

	"github.com/parlor/parlor/rules"
)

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
