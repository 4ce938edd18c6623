package ai_test

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"testing"

	"github.com/parlor/parlor/ai"
	aibackgammon "github.com/parlor/parlor/ai/backgammon"
	aidominoes "github.com/parlor/parlor/ai/dominoes"
	aidots "github.com/parlor/parlor/ai/dots"
	aidragon "github.com/parlor/parlor/ai/dragon"
	aitilez "github.com/parlor/parlor/ai/tilez"
	"github.com/parlor/parlor/internal/games/tilez/lexicon"
	"github.com/parlor/parlor/internal/games/tilez/wordlist"
	"github.com/parlor/parlor/internal/test/testenv"
	"github.com/parlor/parlor/internal/text/options"
	"github.com/parlor/parlor/rules"
	"github.com/parlor/parlor/rules/backgammon"
	"github.com/parlor/parlor/rules/dominoes"
	"github.com/parlor/parlor/rules/dots"
	"github.com/parlor/parlor/rules/dragon"
	"github.com/parlor/parlor/rules/tilez"
)

// A signature changes only when play does. Run on arm64 and on wasm, this shows that they agree.
func TestASeedGivesTheSameRecordOnEveryMachine(t *testing.T) {
	// A browser's built-in languages are downloads, so Tilez has one of its own.
	greek, _, err := wordlist.Make(t.Context(), testenv.Read(t, filepath.Join(testenv.Root(), "testdata", "words", "greek.txt")), wordlist.Options{Name: "Greek"})
	testenv.OK(t, err)
	lexicon.Register(greek)
	for _, c := range []struct {
		game               rules.Game
		opponent           ai.Opponent
		options, signature string
	}{
		{dominoes.Game{}, aidominoes.Opponent{}, `{"variant":"muggins","players":3,"rounds":2}`, "0854e270a4c4"},
		{backgammon.Game{}, aibackgammon.Opponent{}, `{"length":2}`, "5646a389ff55"},
		{tilez.Game{}, aitilez.Opponent{}, string(options.Encode(greek.Ref())), "e2432259524e"},
		{dragon.Game{}, aidragon.Opponent{}, `{"difficulty":"hard"}`, "1a2b11e46350"},
		{dots.Game{}, aidots.Opponent{}, `{"size":"4x3"}`, "8e50dfa55b63"},
	} {
		h := testenv.Played(t, c.game, c.options)
		for h.State().Turn() != rules.Nobody {
			choice, err := c.opponent.Choose(t.Context(), ai.NewRequest(h, ai.Strongest-ai.Level(h.PlayerMoves()%9)))
			testenv.OK(t, err)
			testenv.OK(t, h.Play(choice.Move))
		}
		data, err := h.Record().Encode()
		testenv.OK(t, err)
		testenv.Equal(t, c.game.Name(), fmt.Sprintf("%.6x", sha256.Sum256(data)), c.signature)
	}
}
