package main

import (
	"math"

	"github.com/parlor/parlor/internal/games/backgammon/bgnet"
)

// A plan is what is done in a round.
type plan struct {
	habits
	starts int
	// A judge learns batches of this size, until each new lesson has had so many uses on average.
	batch, uses int
	// They are drawn from the latest of this many parts of its lessons, since the older
	// ones came from weaker networks.
	parts int
	// rate is how far the typical weight moves in a step.
	rate float32
}

const firstRate = 0.002

// firstPlan is for networks that began at random. It hurries at first: results spread fast with a
// high lambda, and with few lessons learnt often. Later a judge would only learn those lessons' noise by heart.
func firstPlan(round, rounds int) plan {
	const hurriedRounds, firstLambda, lastHurriedLambda, lambdaRounds = 750, 0.95, 0.6, 150
	// The rate falls with the square root of the rounds, and to nothing over the last part of the course.
	const rateRounds, lastPart = 30, 0.35
	left := float64(rounds-round) / float64(rounds)
	p := plan{
		habits: habits{lambda: 0.4, raceEvery: 1, siftEvery: 10, againEvery: 3, sentBackEvery: 6, plainEvery: 1},
		starts: 96, batch: 4096, uses: 9, parts: 3,
		rate: float32(firstRate / math.Sqrt(1+float64(round)/rateRounds) * min(1, left/lastPart)),
	}
	if round < hurriedRounds {
		p.lambda = lastHurriedLambda + (firstLambda-lastHurriedLambda)/(1+float32(round)/lambdaRounds)
		p.raceEvery, p.siftEvery, p.againEvery, p.uses, p.parts = 3, 7, 2, 15, 5
	}
	return p
}

// furtherPlan is for networks that play well already, and dwells on backgames and what follows them.
// Those are settled dozens of throws later, so lambda is high, but for the turns that were played badly.
func furtherPlan(round, rounds int) plan {
	const highestRate, warmingRounds = 0.0003, 30
	return plan{
		habits: habits{
			lambda: 0.7, distrust: 12.5, siftEvery: 14, againEvery: 2, sentBackEvery: 4, plainEvery: 2,
			settled: [bgnet.Phases]bool{bgnet.Middle: true, bgnet.Race: true},
		},
		starts: 240, batch: 8192, uses: 6, parts: 2,
		rate: highestRate * min(1, float32(round+1)/warmingRounds) * float32(rounds-round) / float32(rounds),
	}
}
