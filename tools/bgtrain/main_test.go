package main

import (
	"bytes"
	"testing"

	"github.com/parlor/parlor/internal/bgnet"
	"github.com/parlor/parlor/internal/testenv"
	"github.com/parlor/parlor/rules"
	"github.com/parlor/parlor/rules/backgammon"
)

func trained(seed int64, games int) *bgnet.Networks {
	t := newTrainer(rules.SeedOf(seed).Rand())
	for game := range games {
		t.learnFromGame(float32(game) / float32(games))
	}
	return &t.nets
}

func TestTheSeedDecidesTheWeights(t *testing.T) {
	first := trained(1, 5).Encode()
	testenv.Equal(t, "the same seed", bytes.Equal(first, trained(1, 5).Encode()), true)
	testenv.Equal(t, "another seed", bytes.Equal(first, trained(2, 5).Encode()), false)
}

func TestAFewGamesTeachWhoLeadsARace(t *testing.T) {
	nets := trained(1, 300)
	p := backgammon.Position{
		Mover:    backgammon.Side{backgammon.Off: 7, 2: 2, 3: 2, 4: 2, 5: 2},
		Opponent: backgammon.Side{backgammon.Off: 1, 3: 2, 4: 4, 5: 4, 6: 4},
	}
	if ahead, behind := nets.Evaluate(p)[bgnet.Win], nets.Evaluate(p.Swapped())[bgnet.Win]; ahead < 0.8 || behind > 0.2 {
		t.Errorf("the leader wins %v on roll, and the trailer %v", ahead, behind)
	}
}
