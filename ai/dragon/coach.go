package dragon

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/ai"
	"github.com/parlor/parlor/ai/internal/budget"
	"github.com/parlor/parlor/internal/text/say"
	rulesdragon "github.com/parlor/parlor/rules/dragon"
)

const (
	// The least chance of clearing the table that a pair must give up to earn each grade.
	slipLoss, mistakeLoss, blunderLoss = 0.07, 0.15, 0.35
	// guesses is how many ways the hidden tiles are imagined to lie, work allowing.
	guesses = 48
	// guessWork settles nearly every board. One that it does not counts as winnable.
	guessWork, judgingWork = 600_000, 40_000_000
)

// Judge looks under the tiles for a hint, and says so. It judges a pair that was taken
// by the tiles that were in sight: Loss is the share of the ways in which the others could
// lie that it spoiled. Chances says whether the board can really be won, and Luck is the
// difference. A reason names a symbol with a [SymbolMark].
func (o Opponent) Judge(ctx context.Context, d ai.Decision) (v ai.Verdict, err error) {
	d.Level = ai.Strongest
	view, err := readView(d.Request)
	if err != nil || d.Move == rulesdragon.Shuffle {
		return v, err
	}
	b := newBoard(view.Tiles)
	pairs := b.freePairs()
	named := func(move string) int { return slices.IndexFunc(pairs, func(p pair) bool { return b.spell(p) == move }) }
	truth, err := o.Choose(ctx, d.Request)
	if err != nil {
		return v, err
	}
	v.Forced = len(pairs) == 1
	v.Obvious = !v.Forced && !slices.ContainsFunc(pairs, func(p pair) bool { return !b.harmless(p) })
	if d.Move == "" {
		v.Best, v.Reason = truth, b.hint(pairs[named(truth.Move)], truth)
		return v, nil
	}
	made := named(d.Move)
	if made < 0 {
		return v, errors.New("the move is not a free pair")
	}

	best, after, rng := made, truth.Value, d.Seed.Rand() // Rand follows the view, hidden tiles and all
	var tried trial
	if !b.harmless(pairs[made]) {
		best, tried = b.better(ctx, pairs, made, rng)
		v.Loss = tried.loss()
		if after > 0 && solveWithout(view.Tiles, pairs[made], budget.New(ctx, workFor(view, choosingWork), nil), rng) == lost {
			after = 0
		}
	}
	v.Best, v.Reason = ai.Choice{Move: b.spell(pairs[best])}, b.deed(pairs[best], b.hidden())
	v.Grade, v.Chances = ai.GradeOf(v.Loss, slipLoss, mistakeLoss, blunderLoss), []float64{after}
	if best != made {
		v.Reason = b.merit(pairs[best], pairs[made])
	}
	if v.Grade != ai.Sound {
		kind, fact := b.fault(pairs[made], pairs[best])
		v.Kind, v.Why = kind, say.Sentences(fact, tried.figures())
	}
	v.Luck = after - truth.Value*(1-v.Loss)
	return v, ctx.Err()
}

// better returns the pair after which most imagined boards can be won, and how it fared
// beside the pair made. That pair stands unless the gap is beyond the luck of the guesses.
func (b *board) better(ctx context.Context, pairs []pair, made int, rng *rand.Rand) (best int, _ trial) {
	hidden, work := b.hidden(), budget.New(ctx, judgingWork, nil)
	winnable := func(tiles []rulesdragon.Tile, p pair) bool {
		one := budget.New(ctx, guessWork, nil)
		verdict := solveWithout(tiles, p, one, rng)
		work.Spend(int(one.Spent()) + len(tiles)*len(tiles))
		return verdict != lost
	}
	var kept, spoiled [][]rulesdragon.Tile
	guessed := 0
	for tiles := b.concealed(hidden); guessed == 0 || guessed < guesses && len(hidden) > 1 && !work.Out(); guessed++ {
		tiles = slices.Clone(tiles)
		rng.Shuffle(len(hidden), func(i, j int) {
			tiles[hidden[i]].Symbol, tiles[hidden[j]].Symbol = tiles[hidden[j]].Symbol, tiles[hidden[i]].Symbol
		})
		if winnable(tiles, pairs[made]) {
			kept = append(kept, tiles)
		} else if winnable(tiles, pair{none, none}) {
			spoiled = append(spoiled, tiles)
		}
	}
	wins := func(boards [][]rulesdragon.Tile, p pair) (n int) {
		for _, tiles := range boards {
			if ctx.Err() == nil && winnable(tiles, p) {
				n++
			}
		}
		return n
	}
	best, most := made, 0
	for i, p := range pairs {
		saved := wins(spoiled, p)
		if saved <= most {
			continue
		}
		dropped := len(kept) - wins(kept, p)
		// Two pairs that are as good differ by twice this deviation once in twenty times.
		if gap := saved - dropped; gap > most && (guessed == 1 || gap*gap >= 4*(saved+dropped)) {
			best, most = i, gap
		}
	}
	return best, trial{boards: guessed, lostByMade: guessed - len(kept), lostByBest: guessed - len(kept) - most}
}

// concealed is the tiles with the hidden ones' symbols in order, which keeps the truth
// out of every guess.
func (b *board) concealed(hidden []int) []rulesdragon.Tile {
	tiles, symbols := slices.Clone(b.tiles), make([]int, len(hidden))
	for i, tile := range hidden {
		symbols[i] = tiles[tile].Symbol
	}
	slices.Sort(symbols)
	for i, tile := range hidden {
		tiles[tile].Symbol = symbols[i]
	}
	return tiles
}

// hidden lists the tiles whose four quarters are all covered.
func (b *board) hidden() (hidden []int) {
	type quarter struct{ x, y int }
	quarters := func(p rulesdragon.Place) [4]quarter {
		return [4]quarter{{p.X, p.Y}, {p.X + 1, p.Y}, {p.X, p.Y + 1}, {p.X + 1, p.Y + 1}}
	}
	top := map[quarter]int{}
	for _, t := range b.tiles {
		for _, q := range quarters(t.Place) {
			top[q] = max(top[q], t.Place.Z)
		}
	}
	for i, t := range b.tiles {
		if own := quarters(t.Place); !slices.ContainsFunc(own[:], func(q quarter) bool { return top[q] == t.Place.Z }) {
			hidden = append(hidden, i)
		}
	}
	return hidden
}

func solveWithout(tiles []rulesdragon.Tile, p pair, work *budget.Budget, rng *rand.Rand) verdict {
	rest := make([]rulesdragon.Tile, 0, len(tiles))
	for i, t := range tiles {
		if int16(i) != p[0] && int16(i) != p[1] {
			rest = append(rest, t)
		}
	}
	_, v := newSolver(newBoard(rest), work, rng).solve(nil)
	return v
}

// census counts a symbol's tiles, and those of them that are not free.
func (b *board) census(symbol int, holds []holds) (all, held int) {
	for i, t := range b.tiles {
		if t.Symbol == symbol {
			all, held = all+1, held+1-int(holds[i].freeness())
		}
	}
	return all, held
}

// harmless reports whether every tile of a pair's symbol is free, so that no pairing is lost.
func (b *board) harmless(p pair) bool {
	_, held := b.census(b.tiles[p[0]].Symbol, b.start)
	return held == 0
}
