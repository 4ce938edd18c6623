package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/parlor/parlor/internal/games/backgammon/bgnet"
	"github.com/parlor/parlor/internal/test/testenv"
)

func TestPairingUnitsChangesNoJudgement(t *testing.T) {
	data, err := os.ReadFile(filepath.Join(testenv.Root(), "internal/games/backgammon/bgnet/weights.bin"))
	testenv.OK(t, err)
	w, err := bgnet.Decode(data)
	testenv.OK(t, err)
	c, now := newCourse(beginFrom(w, 1)), firstPlan(0, 1)
	now.starts = 8
	harvests := c.play(now)
	for _, h := range harvests {
		for phase, lessons := range h.judged {
			c.Shelves[phase].add(lessons)
		}
	}
	sorted := c.finished()
	testenv.Equal(t, "the order is the same", bytes.Equal(sorted.Encode(), data), false)
	before, after := w.Networks().NewEvaluator(), sorted.Networks().NewEvaluator()
	for _, shelf := range c.Shelves {
		for _, l := range shelf.lessons {
			testenv.Equal(t, "the chances", after.Evaluate(&l.Position), before.Evaluate(&l.Position))
		}
	}
}
