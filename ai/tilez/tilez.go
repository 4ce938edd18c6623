// Package tilez is the computer's play at the crossword game.
//
// Level N knows the words of level N or lower. The lower levels also overlook
// plays, long ones most of all, and give less thought to the tiles that they
// keep. Level 8 sees every play, and takes the best by score and leave.
//
// A choice's Value is in points: the score of the move and the worth of its leave.
package tilez

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/ai"
	"github.com/parlor/parlor/internal/lexicon/crossword"
)

// Opponent plays Tilez.
type Opponent struct{}

// A habit is how a level falls short. All are percentages.
type habit struct {
	// sight is the chance of noticing a play of one or two tiles, and reach is what
	// each further tile multiplies that by.
	sight, reach int
	// foresight is how much the leave counts.
	foresight int32
}

var habits = [...]habit{
	1: {sight: 4, reach: 35},
	2: {sight: 7, reach: 50},
	3: {sight: 12, reach: 60},
	4: {sight: 20, reach: 70, foresight: 20},
	5: {sight: 32, reach: 78, foresight: 35},
	6: {sight: 50, reach: 86, foresight: 50},
	7: {sight: 75, reach: 94, foresight: 70},
	8: {sight: 100, reach: 100, foresight: 100},
	9: {sight: 100, reach: 100, foresight: 100},
}

// Choose returns a play, an exchange or a pass.
func (Opponent) Choose(ctx context.Context, req ai.Request) (ai.Choice, error) {
	p, err := readPosition(req)
	if err != nil {
		return ai.Choice{}, err
	}
	if err := ctx.Err(); err != nil {
		return ai.Choice{}, err
	}
	chosen := habits[req.Level].choose(p, req.Rand())
	return p.choice(&chosen), nil
}

func (h habit) choose(p *position, rng *rand.Rand) option {
	values := p.leaveValues()
	plays, exchanges := p.plays(values), p.exchanges(values)
	switch {
	case len(plays) == 0 && len(exchanges) == 0:
		return p.pass(values)
	case len(plays) == 0:
		return exchanges[0]
	// Every level knows a hopeless rack, though the lower ones put up with more. None
	// exchanges so often as to end the game.
	case len(exchanges) > 0 && p.players[0].Scoreless < 2 &&
		exchanges[0].equity > slices.MinFunc(plays, byEquity).equity+reluctance*(100-h.foresight)/100:
		return exchanges[0]
	}
	return h.pick(plays, rng)
}

// reluctance is by how much an exchange must be best for a level with no foresight.
const reluctance = 6 * point

// pick returns the best of the plays that are noticed. One always is.
func (h habit) pick(plays []option, rng *rand.Rand) option {
	const certain = 1 << 20
	var chance [crossword.RackSize + 1]int
	chance[1], chance[2] = certain*h.sight/100, certain*h.sight/100
	for tiles := 3; tiles < len(chance); tiles++ {
		chance[tiles] = max(1, chance[tiles-1]*h.reach/100)
	}
	worth := func(o *option) int32 { return o.Score*point + (o.equity-o.Score*point)*h.foresight/100 }
	var best, plainest *option
	leastLuck := 0
	for i := range plays {
		o := &plays[i]
		// luck is below 1024 for a play that is noticed.
		luck := int(int64(rng.IntN(certain)) * 1024 / int64(chance[bits.OnesCount16(o.Placed)]))
		if plainest == nil || luck < leastLuck {
			plainest, leastLuck = o, luck
		}
		if luck < 1024 && (best == nil || worth(o) > worth(best)) {
			best = o
		}
	}
	if best == nil {
		return *plainest
	}
	return *best
}
