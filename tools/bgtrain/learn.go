package main

import (
	"math/rand/v2"

	"github.com/parlor/parlor/internal/bgnet"
)

// firstSpread is the range of the first weights. With some fifty inputs lit, it
// starts a hidden unit's sum well under one.
const firstSpread = 0.3

func randomise(n *bgnet.Network, rng *rand.Rand) {
	for _, layers := range [][]bgnet.Layer{n.In[:], n.Out[:]} {
		for i := range layers {
			for h := range layers[i] {
				layers[i][h] = firstSpread * (float32(rng.Float32()) - 0.5)
			}
		}
	}
}

// learn takes one step down the gradient of a lesson's cross-entropy.
func learn(n *bgnet.Network, l *lesson, rate float32) {
	var in bgnet.Inputs
	var pass bgnet.Pass
	in.Set(&l.position)
	var miss bgnet.Chances
	for outcome, guess := range pass.Run(n, &in) {
		miss[outcome] = float32(rate * (l.chances[outcome] - guess))
		n.Bias[outcome] += miss[outcome]
	}

	// Only the hidden units that fired had a part in the guess.
	var fired [bgnet.Hidden]uint8
	var blame bgnet.Layer
	count := 0
	for h, sum := range &pass.Sums {
		if sum <= 0 {
			continue
		}
		for outcome, m := range &miss {
			blame[count] += float32(m * n.Out[outcome][h])
			n.Out[outcome][h] += float32(m * sum)
		}
		fired[count] = uint8(h)
		count++
	}
	for i, x := range &in {
		if x == 0 {
			continue
		}
		row := &n.In[i]
		for k, h := range fired[:count] {
			row[h%bgnet.Hidden] += float32(x * blame[k])
		}
	}
}
