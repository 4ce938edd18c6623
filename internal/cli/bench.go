package cli

import (
	"context"
	"fmt"
	"runtime"
	"time"

	"github.com/parlor/parlor/ai"
	"github.com/parlor/parlor/internal/catalog"
	"github.com/parlor/parlor/internal/options"
	"github.com/parlor/parlor/rules"
)

// The same seeded games are played on every run, so runs can be compared.
const (
	randomGames    = 300
	strongestGames = 4
)

type figures struct {
	// RandomMoves times the public rules: listing the moves and playing one.
	RandomMoves float64 `json:"random_moves_per_second"`
	MeanThought float64 `json:"level9_seconds_per_move"`
	MostThought float64 `json:"level9_longest_seconds"`
}

func bench(ctx context.Context, c *call, words []string, env Env) error {
	if err := c.allow("bench", 1, words, "json"); err != nil {
		return err
	}
	games := catalog.Games
	if len(words) == 1 {
		game, err := catalog.Find(words[0])
		if err != nil {
			return wrongCall{err}
		}
		games = []catalog.Game{game}
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))

	all := map[string]figures{}
	for _, game := range games {
		f, err := measure(ctx, game)
		if err != nil {
			return err
		}
		if all[game.Name()] = f; !c.json {
			fmt.Fprintf(env.Out, "%s: %.0f random moves a second; level 9 takes %.4f s a move, and at most %.4f s\n",
				game.Name(), f.RandomMoves, f.MeanThought, f.MostThought)
		}
	}
	if c.json {
		fmt.Fprintf(env.Out, "%s\n", options.Encode(all))
	}
	return nil
}

func measure(ctx context.Context, game catalog.Game) (figures, error) {
	rng := rules.SeedOf(0).Rand()
	random, _, err := timeMoves(game, randomGames, func(h *rules.History) (string, error) {
		moves := h.State().Moves()
		return moves[rng.IntN(len(moves))].Text, nil
	})
	if err != nil {
		return figures{}, err
	}
	mean, most, err := timeMoves(game, strongestGames, func(h *rules.History) (string, error) {
		choice, err := game.Opponent.Choose(ctx, ai.NewRequest(h, ai.Strongest))
		return choice.Move, err
	})
	return figures{RandomMoves: 1 / random, MeanThought: mean, MostThought: most}, err
}

// timeMoves plays whole games, and returns the mean and the longest time that
// choosing and playing a move took, in seconds.
func timeMoves(game catalog.Game, games int, choose func(*rules.History) (string, error)) (mean, most float64, err error) {
	moves := 0
	for n := range games {
		h, err := rules.Begin(game.Rules, rules.Setup{}, nil, rules.SeedOf(int64(n)))
		for ; err == nil && h.State().Turn() != rules.Nobody; moves++ {
			start := time.Now()
			var move string
			if move, err = choose(h); err == nil {
				err = h.Play(move)
			}
			took := time.Since(start).Seconds()
			mean, most = mean+took, max(most, took)
		}
		if err != nil {
			return 0, 0, err
		}
	}
	return mean / float64(moves), most, nil
}
