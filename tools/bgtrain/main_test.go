package main

import (
	"bytes"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"github.com/parlor/parlor/internal/games/backgammon/bgnet"
	"github.com/parlor/parlor/internal/test/testenv"
	"github.com/parlor/parlor/rules"
	"github.com/parlor/parlor/rules/backgammon"
)

// shortRound is small enough for a processor that has only the plain kernels.
func shortRound(p *Progress) {
	short := p.plan(10)
	short.starts, short.batch, short.uses = 1, 64, 2
	newCourse(p).runRound(short)
}

func TestResumingOnOtherCoresChangesNothing(t *testing.T) {
	s := settings{seed: 1, checkpoint: filepath.Join(t.TempDir(), "checkpoint"), out: filepath.Join(t.TempDir(), "weights")}
	whole, err := s.resume()
	testenv.OK(t, err)
	shortRound(whole)
	testenv.OK(t, s.save(whole))
	shortRound(whole)
	testenv.Equal(t, "a round changes nothing", bytes.Equal(testenv.Read(t, s.out), whole.finished().Encode()), false)

	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	resumed, err := s.resume()
	testenv.OK(t, err)
	shortRound(resumed)
	testenv.Equal(t, "the same weights", bytes.Equal(resumed.finished().Encode(), whole.finished().Encode()), true)

	s.seed = 2
	_, err = s.resume()
	testenv.Refused(t, err, "begun with the seed 1")
	data := testenv.Read(t, s.checkpoint)
	for cause, damaged := range map[string][]byte{"cut short": data[:len(data)-1], "not a checkpoint": []byte("weights")} {
		testenv.OK(t, os.WriteFile(s.checkpoint, damaged, 0o644))
		_, err = s.resume()
		testenv.Refused(t, err, cause)
	}
}

func TestAFurtherCourseLeavesTheSettledPhasesAlone(t *testing.T) {
	s := settings{seed: 1, from: filepath.Join(t.TempDir(), "from"), checkpoint: filepath.Join(t.TempDir(), "checkpoint"), out: filepath.Join(t.TempDir(), "weights")}
	testenv.OK(t, os.WriteFile(s.from, builtIn(t).Encode()[2:], 0o644))
	_, err := s.resume()
	testenv.Refused(t, err, "bytes long")

	before := builtIn(t)
	testenv.OK(t, os.WriteFile(s.from, before.Encode(), 0o644))
	p, err := s.resume()
	testenv.OK(t, err)
	short := p.plan(10)
	short.starts, short.batch, short.uses = 20, 128, 1
	newCourse(p).runRound(short)
	for phase, learns := range map[bgnet.Phase]bool{bgnet.Middle: false, bgnet.Race: false, bgnet.Containment: true} {
		testenv.Equal(t, phase.String()+" learns", !slices.Equal(p.Smoothed.Judges[phase][0].Values, before.Judges[phase][0].Values), learns)
	}

	testenv.OK(t, s.save(p))
	s.from = ""
	_, err = s.resume()
	testenv.Refused(t, err, "other kind of course")
}

func TestTheSeedDecidesTheFirstWeights(t *testing.T) {
	first := func(seed int64) []float32 { return begin(seed).Memories[0].Model[0].Values }
	testenv.Equal(t, "the same seed", slices.Equal(first(1), first(1)), true)
	testenv.Equal(t, "another seed", slices.Equal(first(1), first(2)), false)
}

func TestTheFastKernelsAgreeWithThePlainOnes(t *testing.T) {
	rng := rules.SeedOf(1).Rand()
	random := func(rows, columns int) matrix {
		m := bgnet.NewMatrix(rows, columns)
		for i := range m.Values {
			m.Values[i] = float32(rng.IntN(17) - 8) // whole numbers, so that no sum is rounded
		}
		return m
	}
	a, b, got := random(16, 16), random(16, 256), random(16, 256)
	want := matrix{Rows: 16, Columns: 256, Values: slices.Clone(got.Values)}
	terms := []bgnet.Term{{Input: 3, Value: 2}, {Input: 15, Value: -0.5}}
	for _, v := range []view{plain(a), transposed(a)} {
		addProduct(got, v, b)
		addProductPlain(want, v, b)
	}
	addRows(got.Row(1), b, terms)
	addRowsPlain(want.Row(1), b, terms)
	blend(got.Values, 0.5, b.Values, 3)
	blendPlain(want.Values, 0.5, b.Values, 3)
	gate(got.Values, b.Values)
	gatePlain(want.Values, b.Values)
	testenv.Equal(t, "the same results", slices.Equal(got.Values, want.Values), true)
}

func builtIn(t *testing.T) *bgnet.Weights {
	t.Helper()
	w, err := bgnet.Decode(testenv.Read(t, filepath.Join(testenv.Root(), "internal", "games", "backgammon", "bgnet", "weights.bin")))
	testenv.OK(t, err)
	return w
}

func someGames(nets *bgnet.Networks, starts int) harvest {
	p := player{Evaluator: nets.NewEvaluator(), habits: firstPlan(0, 1).habits, rng: rules.SeedOf(1).Rand()}
	for range starts {
		p.playGames()
	}
	return p.harvest
}

// This fails if a layer's sums outgrow their 16 bits.
func TestTheBuiltInJudgesPlayAsTheyWereTrained(t *testing.T) {
	w := builtIn(t)
	e, games := w.Networks().NewEvaluator(), someGames(w.Networks(), 60)
	for phase, lessons := range games.judged {
		s, d := judging(bgnet.Phase(phase)), newDesk(w.Judges[phase])
		testenv.Equal(t, "the phase has lessons", len(lessons) > 50, true)
		for some := range slices.Chunk(lessons, chunk) {
			outputs := d.forward(&s, w.Judges[phase], some, chunk)
			for i := range some {
				got, want := e.Evaluate(&some[i].Position)[bgnet.Win], 1/(1+exp(-outputs.Row(i)[bgnet.Win]))
				if math.Abs(float64(got-want)) > 0.005 && got != 0 && got != 1 {
					t.Fatalf("%s: %v in integers, and %v in floating point", some[i].Position.ID(), got, want)
				}
			}
		}
	}
}

func TestAPupilLearnsWhoLeadsARace(t *testing.T) {
	p := backgammon.Position{
		Mover:    backgammon.Side{backgammon.Off: 7, 2: 2, 3: 2, 4: 2, 5: 2},
		Opponent: backgammon.Side{backgammon.Off: 1, 3: 2, 4: 4, 5: 4, 9: 4},
	}
	c := newCourse(begin(1))
	for range 12 {
		c.judges[bgnet.Race].learn([]lesson{{p, bgnet.Won(backgammon.Single)}, {p.Swapped(), bgnet.Chances{}}}, 5*firstRate)
	}
	c.Smoothed.Judges[bgnet.Race] = c.judges[bgnet.Race].Model
	e, swapped := c.Smoothed.Networks().NewEvaluator(), p.Swapped()
	if ahead, behind := e.Evaluate(&p)[bgnet.Win], e.Evaluate(&swapped)[bgnet.Win]; ahead < 0.8 || behind > 0.2 {
		t.Errorf("the leader wins %v on roll, and the trailer %v", ahead, behind)
	}
}

func TestTheBuiltInSievesLoseLittle(t *testing.T) {
	// One bad miss in containment outweighs some hundreds of throws, so the sample is large.
	h := someGames(builtIn(t).Networks(), 200)
	if lost := 1000 * h.lost / h.throws; !(lost < 1.5) || h.passed > 3.5*h.throws {
		t.Errorf("the sieves lose %.2f thousandths a throw, passing %.1f plays", lost, h.passed/h.throws)
	}
}
