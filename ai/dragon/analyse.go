package dragon

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/ai"
	"github.com/parlor/parlor/ai/internal/budget"
	"github.com/parlor/parlor/internal/text/say"
)

// efforts are the work for the first pair. The others share as much again.
var efforts = map[ai.Effort]int64{ai.Quick: 500_000, ai.Normal: choosingWork, ai.Deep: 10 * choosingWork}

// A finding is what has been proved of the board that a pair leaves.
type finding struct {
	pair    pair
	verdict verdict
	// line clears the board if it is winnable. The pair is somewhere in it.
	line []pair
}

// Analyse says of each free pair whether the board can be won after it. Like a hint, it looks
// under the tiles. A pair that is not proved either way is worth a half, and is not exact.
func (Opponent) Analyse(ctx context.Context, q ai.Query) (ai.Analysis, error) {
	q.Level = ai.Strongest
	view, err := readView(q.Request)
	if err != nil {
		return ai.Analysis{}, err
	}
	work, known := efforts[q.Effort]
	if !known {
		return ai.Analysis{}, fmt.Errorf("there is no effort %d", q.Effort)
	}
	work = workFor(view, work)
	b, rng := newBoard(view.Tiles), q.Rand()
	pairs := b.freePairs()
	if len(pairs) == 0 {
		return ai.Analysis{}, ai.ErrNoMove
	}
	first := b.find(view, q.Level, budget.New(ctx, work, budget.Half(q.Progress, 0)), rng)
	others := slices.DeleteFunc(pairs, first.pair.is)
	found := append([]finding{first}, b.findOthers(ctx, first, others, work, budget.Half(q.Progress, 1), rng)...)
	if err := ctx.Err(); err != nil {
		return ai.Analysis{}, err
	}

	slices.SortStableFunc(found, func(x, y finding) int { return cmp.Compare(y.verdict.value(), x.verdict.value()) })
	var a ai.Analysis
	for _, f := range found[:min(max(q.Count, 1), len(found))] {
		a.Candidates = append(a.Candidates, b.candidate(f, first.verdict))
	}
	if q.Insights {
		a.Insights = b.insights(found)
	}
	return a, nil
}

// findOthers shares work among some pairs. Each may have half of what is left, as most need very little.
func (b *board) findOthers(ctx context.Context, first finding, pairs []pair, work int64, progress func(float64), rng *rand.Rand) (found []finding) {
	if first.verdict == undecided {
		work = 0 // what failed for the whole board would fail again, so only plain losses are sought
	}
	for i, p := range pairs {
		f := finding{pair: p, verdict: lost}
		if first.verdict != lost && ctx.Err() == nil {
			share := budget.New(ctx, work/2, nil)
			f.line, f.verdict = newSolver(b.pairing(p), share, rng).solve(repaired(first.line, p))
			work -= share.Spent()
		}
		found = append(found, f)
		if progress != nil {
			progress(float64(i+1) / float64(len(pairs)))
		}
	}
	return found
}

// pairing is the board on which two tiles can only go together, as they have a symbol of their
// own. It shares the original's scratch space.
func (b *board) pairing(p pair) *board {
	forced := *b
	forced.tiles = slices.Clone(b.tiles)
	forced.tiles[p[0]].Symbol, forced.tiles[p[1]].Symbol = none, none
	return &forced
}

// repaired is a winning line's pairing with two tiles put together, and so their partners too.
// It often wins as well.
func repaired(line []pair, p pair) (pairing [][2]int) {
	var partners []int
	for _, q := range line {
		switch {
		case q.is(p):
		case p.has(q[0]):
			partners = append(partners, int(q[1]))
		case p.has(q[1]):
			partners = append(partners, int(q[0]))
		default:
			pairing = append(pairing, [2]int{int(q[0]), int(q[1])})
		}
	}
	if partners != nil {
		pairing = append(pairing, [2]int(partners))
	}
	return append(pairing, [2]int{int(p[0]), int(p[1])})
}

func (b *board) candidate(f finding, best verdict) ai.Candidate {
	c := ai.Candidate{
		Choice: b.choice(f), Loss: best.value() - f.verdict.value(), Win: f.verdict.value(),
		Details: []ai.Detail{{Label: "{#of two tiles}Places", Text: b.places(f.pair[:]...)}, {Label: "Tiles freed", Text: say.Number(len(b.frees(f.pair)))}},
	}
	if f.verdict == winnable {
		for _, p := range f.line {
			if !p.is(f.pair) {
				c.Line = append(c.Line, b.spell(p))
			}
		}
	}
	return c
}

// mostNamed is the most pairs that an insight tells of one by one.
const mostNamed = 10

// insights are given the findings with the best first.
func (b *board) insights(found []finding) []ai.Insight {
	counts := map[verdict]int{}
	var losers []say.Text
	harmless := 0
	for _, f := range found {
		counts[f.verdict]++
		if b.harmless(f.pair) {
			harmless++
		}
		if f.verdict == lost && len(losers) < mostNamed {
			losers = append(losers, b.whyLost(f.pair))
		}
	}
	var said []say.Text
	switch n := counts[winnable]; {
	case found[0].verdict == lost:
		return []ai.Insight{{Title: "Can it be won?", Sentences: []say.Text{"The deal cannot be won from here, whichever pair is taken."}}}
	case n == len(found):
		said = append(said, "The deal can be won, and every free pair keeps it so.")
	case n > 0:
		said = append(said, say.Count(n, "The deal can be won, and {n} free pair keeps it so.", "The deal can be won, and {n} free pairs keep it so."))
	default:
		said = append(said, "It is too hard to tell if the game can be won.")
	}
	if n := counts[lost]; n > 0 {
		said = append(said, say.Count(n, "{n} pair loses the deal.", "{n} pairs lose the deal."))
	}
	if n := counts[undecided]; n > 0 {
		said = append(said, say.Count(n, "{n} pair is not proved either way.", "{n} pairs are not proved either way."))
	}
	if harmless > 0 {
		said = append(said, say.Count(harmless, "{n} pair can do no harm, as every tile of its kind is free.", "{n} pairs can do no harm, as every tile of their kinds is free."))
	}
	if len(b.hidden()) > 0 {
		said = append(said, "The analysis looks under the tiles.")
	}
	insights := []ai.Insight{{Title: "Can it be won?", Sentences: said}}
	if losers != nil {
		insights = append(insights, ai.Insight{Title: "Pairs that lose", Sentences: losers})
	}
	return insights
}

func (b *board) whyLost(p pair) say.Text {
	if _, stacked := b.leavesStacked(p); stacked {
		return b.about(p[0], "The pair at {places} leaves the last two of its kind one under the other.",
			"{tile} at {places} leaves the last two of its kind one under the other.", b.places(p[:]...))
	}
	return b.about(p[0], "The pair at {places} loses, as one of its tiles is needed for another match.",
		"{tile} at {places} loses, as one of those tiles is needed for another match.", b.places(p[:]...))
}
