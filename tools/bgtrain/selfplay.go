package main

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/internal/games/backgammon/bgnet"
	"github.com/parlor/parlor/rules/backgammon"
)

// longestGame stops a game between networks that have yet to learn to go home.
const longestGame = 200

// habits say how games are played and made into lessons.
type habits struct {
	// lambda is the share of the next position's error that is added to a lesson.
	lambda float32
	// distrust is how fast lambda falls with the equity that a turn's play gave up.
	distrust float32
	// One game in raceEvery goes on into a race. One turn in siftEvery has all its plays
	// judged, for the sieve. One game in againEvery is followed by another from its worst
	// judged position.
	raceEvery, siftEvery, againEvery int
	// One side in sentBackEvery starts with extra men back. Of the games with no backgame and
	// no containment, one in plainEvery is made into lessons.
	sentBackEvery, plainEvery int
	// settled phases get no lessons.
	settled [bgnet.Phases]bool
}

var (
	// labelMesh picks the plays that are judged in looking ahead.
	labelMesh = bgnet.Mesh{Most: 5, Within: 2.5}
	// wildMesh picks those among which a careless player chooses.
	wildMesh = bgnet.Mesh{Most: 12, Within: 12}
	// passingMesh is for a phase that is only on the way to the lessons.
	passingMesh = bgnet.Mesh{Most: 3, Within: 3}
	// sharpness is, for each phase, the equity by which a play has e times the merit of another.
	sharpness = [bgnet.Phases]float32{
		bgnet.Middle: 0.025, bgnet.Late: 0.02, bgnet.Race: 0.004, bgnet.Backgame: 0.02, bgnet.LateBackgame: 0.02, bgnet.Containment: 0.02,
	}
	// blurs are the most by which the players misjudge a play. The lessons come from the
	// best plays whatever is played, so careless players only widen what is seen.
	blurs = []float32{0.02, 0.04, 0.06, 0.1, 0.1, 0.2, 0.3, 0.6}
)

// A harvest is the lessons of some games, and how far the networks were out.
type harvest struct {
	judged, sifted [bgnet.Phases][]lesson
	// surprise totals the squares of the equity by which a look ahead changed a judgement.
	surprise [bgnet.Phases]float64
	// Of the throws in the sieve's lessons, lost totals the equity that it let slip, and
	// passed the plays that it let through.
	throws, lost, passed float64
}

// A turn is a position met in a game, as judged at a glance and a throw ahead.
type turn struct {
	position      backgammon.Position
	phase         bgnet.Phase
	glance, ahead bgnet.Chances
	// slip is the equity that the play which was made gave up.
	slip float32
}

func (t *turn) surprise() float64 {
	miss := float64(t.ahead.Equity() - t.glance.Equity())
	return miss * miss
}

// isRare reports whether a turn is of a phase that few games reach.
func isRare(t turn) bool {
	return t.phase == bgnet.Backgame || t.phase == bgnet.LateBackgame || t.phase == bgnet.Containment
}

// A player plays both sides.
type player struct {
	*bgnet.Evaluator
	harvest
	habits
	rng    *rand.Rand
	turns  []turn
	likely []backgammon.Position
	plays  []backgammon.Play
}

func (p *player) throw() backgammon.Dice {
	return backgammon.Dice{1 + p.rng.IntN(6), 1 + p.rng.IntN(6)}
}

// playGames plays from one start, and then perhaps from positions that the games have met.
func (p *player) playGames() {
	for start, again := p.start(), true; again; start, again = p.restart() {
		p.playGame(start)
		if !slices.ContainsFunc(p.turns, isRare) && p.rng.IntN(p.plainEvery) != 0 {
			return
		}
		p.study()
		p.remember()
	}
}

// restart sometimes goes back to the last game's late backgame, which is the rarest phase, and
// sometimes to where it understood least.
func (p *player) restart() (start backgammon.Position, again bool) {
	first := slices.IndexFunc(p.turns, func(t turn) bool { return t.phase == bgnet.LateBackgame })
	if first >= 0 && p.rng.IntN(5) < 3 {
		// Starting a little further on keeps one position from being learnt by heart.
		if at := first + p.rng.IntN(4); at < len(p.turns) {
			return p.turns[at].position, true
		}
	}
	if len(p.turns) == 0 || p.rng.IntN(p.againEvery) != 0 {
		return start, false
	}
	return slices.MaxFunc(p.turns, func(a, b turn) int { return cmp.Compare(a.surprise(), b.surprise()) }).position, true
}

// start is mostly the opening position. Otherwise a side has had more men sent back,
// which leads to the primes and back games that good play seldom reaches.
func (p *player) start() backgammon.Position {
	start := backgammon.Opening()
	for _, side := range [...]*backgammon.Side{&start.Mover, &start.Opponent} {
		if p.rng.IntN(p.sentBackEvery) != 0 {
			continue
		}
		for range 1 + p.rng.IntN(5) {
			if from := [...]int{13, 13, 8, 6}[p.rng.IntN(4)]; side[from] > 1 {
				side[from]--
				side[24-p.rng.IntN(5)]++
			}
		}
	}
	return start
}

// playGame only lists a game's turns, which costs a tenth of studying them.
func (p *player) playGame(at backgammon.Position) {
	p.turns = p.turns[:0]
	blur := [2]float32{blurs[p.rng.IntN(len(blurs))], blurs[p.rng.IntN(len(blurs))]}
	races := !p.settled[bgnet.Race] && p.rng.IntN(p.raceEvery) == 0
	for n := range longestGame {
		phase := bgnet.PhaseOf(&at)
		if _, over := bgnet.Finished(&at); over || phase == bgnet.Race && !races {
			return
		}
		p.turns = append(p.turns, turn{position: at, phase: phase})
		mesh := wildMesh
		if p.settled[phase] {
			mesh = passingMesh
		}
		p.SetMover(&at)
		at, _, p.turns[n].slip = p.best(p.throw(), mesh, blur[n%2])
	}
}

// study looks ahead from each turn that can be a lesson, and ranks the plays of some.
func (p *player) study() {
	for i := range p.turns {
		t := &p.turns[i]
		if p.settled[t.phase] {
			continue
		}
		p.SetMover(&t.position)
		if !bgnet.BearingOff(&t.position) {
			t.glance, t.ahead = p.Evaluate(&t.position), p.lookAhead()
		}
		if p.rng.IntN(p.siftEvery) == 0 || t.phase == bgnet.Race {
			p.rankPlays(&t.position, p.throw())
		}
	}
}

// best returns the position after the play that seems best, its chances for the side that
// throws next, and the equity that the blur has cost.
func (p *player) best(dice backgammon.Dice, mesh bgnet.Mesh, blur float32) (backgammon.Position, bgnet.Chances, float32) {
	p.likely = p.AppendLikely(p.likely[:0], dice, mesh)
	var chosen int
	var chances bgnet.Chances
	var least, truly float32
	for i := range p.likely {
		c := p.Evaluate(&p.likely[i])
		equity := c.Equity()
		if i == 0 || equity < truly {
			truly = equity
		}
		if blur > 0 {
			equity += blur * (p.rng.Float32() - p.rng.Float32())
		}
		if i == 0 || equity < least {
			chosen, chances, least = i, c, equity
		}
	}
	return p.likely[chosen], chances, chances.Equity() - truly
}

func (p *player) lookAhead() (mean bgnet.Chances) {
	for _, t := range bgnet.Throws {
		_, c, _ := p.best(t.Dice, labelMesh, 0)
		for outcome := range mean {
			mean[outcome] += c[outcome] * float32(t.Ways) / 36
		}
	}
	return mean.Swapped()
}

// rankPlays makes a throw's plays into lessons for the sieve.
func (p *player) rankPlays(at *backgammon.Position, dice backgammon.Dice) {
	p.plays = backgammon.AppendPlays(p.plays[:0], *at, dice)
	if len(p.plays) < 2 || len(p.plays) > chunk {
		return
	}
	phase := bgnet.PhaseOf(at)
	first, best := len(p.sifted[phase]), float32(-3)
	for i := range p.plays {
		next := p.plays[i].After.Swapped()
		equity := -p.Evaluate(&next).Equity()
		best = max(best, equity)
		p.sifted[phase] = append(p.sifted[phase], lesson{p.plays[i].After, bgnet.Chances{share: equity, following: float32(len(p.plays) - 1 - i)}})
	}
	lessons, total := p.sifted[phase][first:], float32(0)
	for i := range lessons {
		merit := &lessons[i].Target[share]
		*merit = exp((*merit - best) / sharpness[phase])
		total += *merit
	}
	for i := range lessons {
		lessons[i].Target[share] /= total
	}
	if phase != bgnet.Race {
		_, c, _ := p.best(dice, labelMesh, 0)
		p.throws, p.lost, p.passed = p.throws+1, p.lost+float64(best+c.Equity()), p.passed+float64(len(p.likely))
	}
}

// remember turns the game into lessons, working back from its end. A lesson is the look
// ahead, plus a share of the error that was found in the next position. That is
// TD(lambda) with the luck of the dice taken out.
func (p *player) remember() {
	var later bgnet.Chances // the next position's error, as this one's mover sees it
	for _, t := range slices.Backward(p.turns) {
		if p.settled[t.phase] || bgnet.BearingOff(&t.position) {
			later = bgnet.Chances{}
			continue
		}
		// After a bad play, the next position says little of what good play would have met.
		target, lambda := t.ahead, p.lambda*exp(-p.distrust*t.slip)
		for outcome := range target {
			target[outcome] = max(0, min(1, target[outcome]+lambda*later[outcome]))
		}
		right, guessed := target.Swapped(), t.glance.Swapped()
		for outcome := range later {
			later[outcome] = right[outcome] - guessed[outcome]
		}
		p.judged[t.phase] = append(p.judged[t.phase], lesson{t.position, target})
		p.surprise[t.phase] += t.surprise()
	}
}
