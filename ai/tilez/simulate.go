package tilez

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/ai/internal/budget"
	"github.com/parlor/parlor/internal/lexicon"
	"github.com/parlor/parlor/internal/lexicon/crossword"
	"github.com/parlor/parlor/internal/lexicon/playout"
)

const (
	// mostCandidates are simulated, of those that score and leave put within reach
	// of the best. Late in the game that measure is poor, and more are tried.
	mostCandidates, mostLateCandidates = 14, 30
	withinReach, withinLateReach       = 16 * point, 40 * point
	// lateCarpet is the largest from which a trial is played to the end.
	lateCarpet = 10
	// leastTrials come before any candidate is dropped, and mostTrials are enough.
	leastTrials, mostTrials = 24, 2000
)

// A candidate is a move on trial.
type candidate struct {
	playout.Move
	// results has the utility of each trial, and sum is theirs.
	results []float64
	sum     float64
	spreads int64
}

// A simulation tries moves against tiles dealt at random from those unseen. Every
// candidate meets the same deals, so that luck mostly cancels between them.
type simulation struct {
	*position
	player *playout.Player
	work   *budget.Budget
	rng    *rand.Rand
	// deck is the unseen tiles shuffled, twice over, and a deal begins at dealt.
	deck  []lexicon.Letter
	dealt int
}

// simulate returns the move that wins most often. Its Equity is then the mean
// change in the mover's lead, leaves included.
func (p *position) simulate(work *budget.Budget, rng *rand.Rand) playout.Move {
	s := &simulation{position: p, work: work, rng: rng, player: playout.NewPlayer(p.language, p.leaves)}
	alive := p.candidates()
	trials := 0
	for trials == 0 || len(alive) > 1 && trials < mostTrials && len(p.unseen) > 0 && !work.Out() {
		dealt := s.deal()
		for _, c := range alive {
			// A few trials say less than score and leave do.
			if s.try(c, *dealt); work.Out() && trials < leastTrials {
				return alive[0].Move
			}
		}
		if trials++; trials >= leastTrials && trials%8 == 0 {
			alive = s.contenders(alive)
		}
	}
	best := slices.MinFunc(alive, bySum)
	if trials >= leastTrials || len(p.unseen) == 0 {
		best.Equity = int32(best.spreads / int64(trials))
	}
	return best.Move
}

func bySum(a, b *candidate) int { return cmp.Compare(b.sum, a.sum) }

func (p *position) candidates() []*candidate {
	most, reach := mostCandidates, int32(withinReach)
	if p.carpet <= lateCarpet {
		most, reach = mostLateCandidates, withinLateReach
	}
	values := p.leaveValues()
	exchanges := p.exchanges(values)
	moves := append(p.plays(values), exchanges[:min(len(exchanges), 2)]...)
	if len(moves) > 0 {
		least := slices.MinFunc(moves, byEquity).Equity - reach
		moves = slices.DeleteFunc(moves, func(m playout.Move) bool { return m.Equity < least })
	}
	slices.SortFunc(moves, byEquity)
	var list []*candidate
	// Plays that differ only in what a blank stands for would crowd the others out.
	type footprint struct {
		line, start uint8
		placed      uint16
		left        crossword.Subrack
	}
	alike := map[footprint]int{}
	for _, m := range moves {
		if len(list) == most {
			break
		}
		key := footprint{m.Line, m.Start, m.Placed, m.Left}
		if alike[key]++; alike[key] <= 3 {
			list = append(list, &candidate{Move: m})
		}
	}
	// To pass may be to win, if the game is about to end for want of scores.
	if list == nil || p.carpet == 0 || p.table.Scoreless >= playout.ScorelessTurns*len(p.players)-1 {
		list = append(list, &candidate{Move: p.pass(values)})
	}
	return list
}

// deal gives the others their racks. Deals go round one shuffle before the next,
// so that every unseen tile is met as often.
func (s *simulation) deal() *playout.Table {
	n := len(s.unseen)
	if s.dealt += crossword.RackSize; s.deck == nil || s.dealt >= n {
		s.deck, s.dealt = append(s.deck[:0], s.unseen...), 0
		s.rng.Shuffle(n, func(i, j int) { s.deck[i], s.deck[j] = s.deck[j], s.deck[i] })
		s.deck = append(s.deck, s.deck...)
	}
	t := *s.table
	t.Carpet = s.deck[s.dealt : s.dealt+n]
	for other := 1; other < t.Players; other++ {
		t.Racks[other] = crossword.Rack{}
		t.Draw(other, s.players[other].Tiles)
	}
	return &t
}

// try plays a candidate, the others' replies and the mover's next move.
func (s *simulation) try(c *candidate, t playout.Table) {
	var left [len(t.Racks)]int32
	before, steps := lead(&t, left), s.player.Steps
	t.Make(&c.Move)
	left[0] = c.Equity - c.Score*point
	for turn := 0; !t.Over && (turn < t.Players || s.carpet <= lateCarpet || len(t.Carpet) == 0); turn++ {
		move := s.player.Choose(&t)
		left[t.Mover] = move.Equity - move.Score*point
		t.Make(&move)
	}
	s.work.Spend(s.player.Steps - steps + 100)
	if t.Over {
		clear(left[:])
	}
	after := lead(&t, left)
	result := utility(&t, after)
	c.results, c.sum, c.spreads = append(c.results, result), c.sum+result, c.spreads+int64(after-before)
}

// lead is the first player's over the best of the others, with their leaves.
func lead(t *playout.Table, left [4]int32) int32 {
	var rival int32
	for other := 1; other < t.Players; other++ {
		if worth := t.Scores[other]*point + left[other]; other == 1 || worth > rival {
			rival = worth
		}
	}
	return t.Scores[0]*point + left[0] - rival
}

// utility is about the chance of winning from a lead, between -1 and 1, with a
// little for the lead itself, so that a game that is won or lost is still played well.
//
// Each product is converted, since some processors would otherwise fuse it with a
// sum, and round differently.
func utility(t *playout.Table, lead int32) float64 {
	// The others are to move next, which is worth about half a move. Each tile
	// still to be played adds to how far the lead may yet swing.
	const tempo, swingPerTile, leastSwing, perPoint = 16, 170, 100, 1.0 / 500
	points, swing := float64(float64(lead)/point), float64(leastSwing)
	if t.Players == 1 {
		return points
	}
	if !t.Over {
		points -= tempo
		swing += float64(swingPerTile * (len(t.Carpet) + 2*crossword.RackSize))
	}
	return points/math.Sqrt(swing+float64(points*points)) + float64(points*perPoint)
}

// contenders drops the candidates that are clearly behind the leader.
func (s *simulation) contenders(alive []*candidate) []*candidate {
	const deviations = 2.2
	leader := slices.MinFunc(alive, bySum)
	n := float64(len(leader.results))
	return slices.DeleteFunc(alive, func(c *candidate) bool {
		behind, squares := leader.sum-c.sum, 0.0
		for i, result := range c.results {
			gap := leader.results[i] - result - behind/n
			squares += float64(gap * gap)
		}
		return c != leader && behind >= deviations*math.Sqrt(squares)
	})
}
