package main

import (
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/internal/bgnet"
	"github.com/parlor/parlor/rules/backgammon"
)

const (
	// Lessons are drawn at random from the last 300 games or so, since the
	// positions of one game are too alike to be learnt in a row.
	memory = 1 << 14
	// A step of learning costs much less than choosing a play, so each position gets several.
	stepsPerPosition = 3

	// The rate falls steadily, so that the luck of the last games leaves little mark.
	firstRate, lastRate = 0.02, 0.0001
	// Lambda is the share of a target that comes from further on in the game. It
	// spreads results quickly at first, and only adds noise once the network is good.
	firstLambda = 0.8

	// One play in this many is made at random, to meet what weak players leave.
	strayEvery = 60
)

// A lesson is a position and what its chances turned out to be.
type lesson struct {
	position backgammon.Position
	chances  bgnet.Chances
}

// A turn is a lesson from one throw's best play.
type turn struct {
	lesson
	strayed bool // another play was made, so what followed says nothing of this one
}

type trainer struct {
	nets    bgnet.Networks
	rng     *rand.Rand
	lessons []lesson
	seen    int
	plays   []backgammon.Play
	turns   []turn
}

func newTrainer(rng *rand.Rand) *trainer {
	t := &trainer{rng: rng}
	randomise(&t.nets.Contact, rng)
	randomise(&t.nets.Race, rng)
	return t
}

func (t *trainer) opening() bgnet.Chances { return t.nets.Evaluate(backgammon.Opening()) }

// learnFromGame plays one game, when the given share of the training is done.
func (t *trainer) learnFromGame(done float32) {
	t.playGame()
	left := 1 - done
	squared := float32(left * left)
	t.remember(firstLambda * squared)
	rate := lastRate + float32((firstRate-lastRate)*squared)
	for range stepsPerPosition * len(t.turns) {
		l := &t.lessons[t.rng.IntN(len(t.lessons))]
		learn(t.nets.For(&l.position), l, rate)
	}
}

func (t *trainer) playGame() {
	t.turns = t.turns[:0]
	for p := backgammon.Opening(); p.Opponent[backgammon.Off] < backgammon.Men; {
		t.plays = backgammon.AppendPlays(t.plays[:0], p, backgammon.Dice{1 + t.rng.IntN(6), 1 + t.rng.IntN(6)})
		if len(t.plays) == 0 {
			t.plays = append(t.plays, backgammon.Play{After: p})
		}
		best, chances := t.bestPlay()
		made := best
		if t.rng.IntN(strayEvery) == 0 {
			made = t.rng.IntN(len(t.plays))
		}
		t.turns = append(t.turns, turn{lesson{p, chances}, made != best})
		p = t.plays[made].After.Swapped()
	}
}

func (t *trainer) bestPlay() (best int, chances bgnet.Chances) {
	// One throw's plays differ in few inputs, so each network keeps its pass.
	var contact, race bgnet.Pass
	var in bgnet.Inputs
	for i := range t.plays {
		p := t.plays[i].After.Swapped()
		c, over := bgnet.Finished(&p)
		if !over {
			pass := &race
			if p.Contact() {
				pass = &contact
			}
			in.Set(&p)
			c = pass.Run(t.nets.For(&p), &in)
			c.Limit(&p)
		}
		if c = c.Swapped(); i == 0 || c.Equity() > chances.Equity() {
			best, chances = i, c
		}
	}
	return best, chances
}

// remember turns the game into lessons, working back from its end.
func (t *trainer) remember(lambda float32) {
	for i := range slices.Backward(t.turns) {
		now := &t.turns[i]
		if i+1 < len(t.turns) && !now.strayed {
			for outcome, later := range t.turns[i+1].chances.Swapped() {
				now.chances[outcome] += float32(lambda * (later - now.chances[outcome]))
			}
		}
		if len(t.lessons) < memory {
			t.lessons = append(t.lessons, now.lesson)
		} else {
			t.lessons[t.seen%memory] = now.lesson
		}
		t.seen++
	}
}
