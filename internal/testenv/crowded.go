package testenv

import (
	"testing"

	"github.com/parlor/parlor/ai"
	"github.com/parlor/parlor/rules"
)

// Crowded plays a game until its table is at its fullest.
func Crowded(t testing.TB, game rules.Game, opponent ai.Opponent) *rules.History {
	fullest := map[string]struct {
		options string
		moves   int
	}{
		"dominoes":   {`{"variant":"mexican","players":4}`, 44},
		"backgammon": {`{"length":7}`, 20},
		"tilez":      {`{"players":4}`, 20},
		"dragon":     {`{"layout":"turtle"}`, 0},
		"dots":       {`{"size":"15x15"}`, 440},
	}[game.Name()]
	h := Played(t, game, fullest.options)
	for h.PlayerMoves() < fullest.moves {
		choice, err := opponent.Choose(t.Context(), ai.NewRequest(h, 4))
		OK(t, err)
		OK(t, h.Play(choice.Move))
	}
	return h
}
