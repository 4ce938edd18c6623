package main

import (
	"math/rand/v2"

	"github.com/parlor/parlor/ai/backgammon/eval"
)

// firstSpread is the range of the first weights. With some fifty inputs lit, it
// starts a hidden unit's sum well under one.
const firstSpread = 0.3

func randomise(n *eval.Network, rng *rand.Rand) {
	for _, layers := range [][]eval.Layer{n.In[:], n.Out[:]} {
		for i := range layers {
			for h := range layers[i] {
				layers[i][h] = firstSpread * (float32(rng.Float32()) - 0.5)
			}
		}
	}
}

// learn takes one step down the gradient of a lesson's cross-entropy.
func learn(n *eval.Network, l *lesson, rate float32) {
	var in eval.Inputs
	var pass eval.Pass
	in.Set(&l.position)
	var miss eval.Chances
	for outcome, guess := range pass.Run(n, &in) {
		miss[outcome] = float32(rate * (l.chances[outcome] - guess))
		n.Bias[outcome] += miss[outcome]
	}

	// Only the hidden units that fired had a part in the guess.
	var fired [eval.Hidden]uint8
	var blame eval.Layer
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
			row[h%eval.Hidden] += float32(x * blame[k])
		}
	}
}
