// Package dragon solves and plays mahjong solitaire.
package dragon

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/ai"
	"github.com/parlor/parlor/ai/internal/budget"
	"github.com/parlor/parlor/rules"
	rulesdragon "github.com/parlor/parlor/rules/dragon"
)

// Work is counted in tiles played out, or in fours sifted; about 100 million take a second.
const (
	choosingWork = 30_000_000
	solvingWork  = 4_000_000_000
)

// workFor scales the work for the usual set to a board. A larger one gets up to five times as much.
func workFor(view rulesdragon.View, work int64) int64 {
	const usual, most = 144, 5
	tiles := int64(len(view.Tiles))
	return min(max(work*tiles*tiles/(usual*usual), work), most*work)
}

// foresight is the number of tiles left at which each level begins to solve the
// board. Until then it takes the safest pair, or at level 1 any.
var foresight = [...]int{3: 30, 4: 50, 5: 70, 6: 85, 7: 100, 8: 115, 9: rulesdragon.MaxTiles}

// Opponent plays Dragon, and implements [ai.Solver]. A choice's value is 1 if
// the board can be won, 0 if it cannot, and a half if that is not known.
type Opponent struct{}

// Choose picks a pair. At level 9 it is one that keeps a winnable board so.
func (Opponent) Choose(ctx context.Context, req ai.Request) (ai.Choice, error) {
	view, err := readView(req)
	if err != nil {
		return ai.Choice{}, err
	}
	b := newBoard(view.Tiles)
	if len(b.freePairs()) == 0 {
		return ai.Choice{}, ai.ErrNoMove
	}
	return b.choice(b.find(view, req.Level, budget.New(ctx, workFor(view, choosingWork), req.Progress), req.Rand())), ctx.Err()
}

// find picks one of the free pairs as a level would.
func (b *board) find(view rulesdragon.View, level ai.Level, work *budget.Budget, rng *rand.Rand) finding {
	pairs := b.freePairs()
	f := finding{pair: pairs[rng.IntN(len(pairs))]}
	if level > ai.Weakest {
		f.pair = safest(b, pairs, rng)
	}
	if len(view.Tiles) > foresight[level] {
		return f
	}
	if level < ai.Strongest {
		view.Dealt = nil
	}
	if line, verdict := newSolver(b, work, rng).solve(view.Dealt); verdict == winnable {
		f = finding{pair: line[0], verdict: winnable, line: line}
	} else {
		f.verdict = verdict
	}
	return f
}

func (b *board) choice(f finding) ai.Choice {
	return ai.Choice{Move: b.spell(f.pair), Value: f.verdict.value(), Exact: f.verdict != undecided}
}

// Solve finds a winning line, or proves that there is none. It gives up with an
// error after about a minute's work, since a board with many tiles of each symbol
// has too many pairings to try.
func (Opponent) Solve(ctx context.Context, raw rules.View) ([]string, bool, error) {
	req := ai.Request{View: raw, Level: ai.Strongest}
	view, err := readView(req)
	if err != nil {
		return nil, false, err
	}
	b, work := newBoard(view.Tiles), budget.New(ctx, solvingWork, nil)
	line, verdict := newSolver(b, work, req.Rand()).solve(view.Dealt)
	switch {
	case verdict == lost:
		return nil, false, nil
	case work.Err() != nil:
		return nil, false, work.Err()
	case verdict == undecided:
		return nil, false, errors.New("the solver reached its limit of work without settling this board")
	}
	moves := make([]string, len(line))
	for i, p := range line {
		moves[i] = b.spell(p)
	}
	return moves, true, nil
}

func readView(req ai.Request) (rulesdragon.View, error) {
	view, err := ai.ReadView[rulesdragon.View](req)
	if err != nil {
		return view, err
	}
	if len(view.Tiles) > rulesdragon.MaxTiles {
		return view, errors.New("the view has too many tiles")
	}
	for _, p := range view.Dealt {
		if min(p[0], p[1]) < 0 || max(p[0], p[1]) >= len(view.Tiles) || view.Tiles[p[0]].Symbol != view.Tiles[p[1]].Symbol {
			return view, errors.New("the view's dealt pairs do not fit its tiles")
		}
	}
	return view, nil
}

// safest plays as a practised person does: a pair that can do no harm, because all
// of its symbol are free; or else one that leaves no third tile of it waiting.
func safest(b *board, pairs []pair, rng *rand.Rand) pair {
	free, held := map[int]int{}, map[int]int{}
	for i, t := range b.tiles {
		if b.start[i].free() {
			free[t.Symbol]++
		} else {
			held[t.Symbol]++
		}
	}
	risk := func(p pair) int {
		if symbol := b.tiles[p[0]].Symbol; held[symbol] > 0 {
			return 1 + free[symbol]%2
		}
		return 0
	}
	rng.Shuffle(len(pairs), func(i, j int) { pairs[i], pairs[j] = pairs[j], pairs[i] })
	return slices.MinFunc(pairs, func(p, q pair) int { return risk(p) - risk(q) })
}
