package backgammon

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"maps"
	"math"
	"slices"
	"testing"

	"github.com/parlor/parlor/ai"
	"github.com/parlor/parlor/ai/internal/budget"
	"github.com/parlor/parlor/internal/test/testenv"
	"github.com/parlor/parlor/internal/text/options"
	"github.com/parlor/parlor/rules"
	bg "github.com/parlor/parlor/rules/backgammon"
)

// position counts the men who are not on the board as off.
func position(mover, opponent bg.Side) bg.Position {
	for _, side := range []*bg.Side{&mover, &opponent} {
		side[bg.Off] = bg.Men
		for _, men := range side[1:] {
			side[bg.Off] -= men
		}
	}
	return bg.Position{Mover: mover, Opponent: opponent}
}

var (
	// closedOut has three of the opponent's men on the bar against a perfect board.
	closedOut = position(bg.Side{1: 2, 2: 2, 3: 2, 4: 3, 5: 3, 6: 3}, bg.Side{bg.Bar: 3, 13: 4, 8: 3, 6: 5})
	// farAhead is a race that the mover wins some nineteen times in twenty.
	farAhead = position(bg.Side{3: 3, 4: 4, 5: 4, 6: 4}, bg.Side{5: 4, 6: 5, 7: 3, 8: 3})
)

// moneyView is a game for money with the cube in the centre.
func moneyView(phase bg.Phase, p bg.Position) bg.View {
	return bg.View{
		Options: bg.Options{Cube: true}, Phase: phase, Position: p, Cube: 1,
		OnRoll: phase == bg.BeforeThrow || phase == bg.Moving, CanDouble: phase == bg.BeforeThrow,
	}
}

func request(v bg.View, level ai.Level) ai.Request {
	return ai.Request{View: rules.View(options.Encode(v)), Level: level, Seed: rules.SeedOf(1)}
}

func answer(t testing.TB, v bg.View, level ai.Level) ai.Choice {
	t.Helper()
	choice, err := Opponent{}.Choose(t.Context(), request(v, level))
	testenv.OK(t, err)
	return choice
}

func atEveryLevel(t *testing.T, what string, v bg.View, want string) {
	t.Helper()
	for level := ai.Weakest; level <= ai.Strongest; level++ {
		testenv.Equal(t, fmt.Sprint(what, " at level ", level), answer(t, v, level).Move, want)
	}
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s: got %v, want %v to within %v", what, got, want, within)
	}
}

func TestEveryLevelPlaysListedMovesRepeatably(t *testing.T) {
	for level := ai.Weakest; level <= ai.Strongest; level++ {
		opts := []string{`{"jacoby":true}`, `{"length":3}`, `{"length":2,"cube":false}`}[level%3]
		for h := testenv.Played(t, bg.Game{}, opts); h.State().Turn() != rules.Nobody; {
			choice := choose(t, h, level)
			testenv.Equal(t, "asked again", choose(t, h, level), choice)
			if !slices.ContainsFunc(h.State().Moves(), func(m rules.Move) bool { return m.Text == choice.Move }) || math.IsNaN(choice.Value) {
				t.Fatalf("level %d chose %+v after %v", level, choice, h.Record().Moves)
			}
			testenv.OK(t, h.Play(choice.Move))
		}
	}
}

// The signature covers every bit of every value. It changes only when play does, and is
// the same on every processor and in a browser.
func TestTheSignatureOfAGame(t *testing.T) {
	signature := fnv.New32()
	for _, opts := range []string{`{"length":5}`, `{"cube":false}`} {
		h, err := rules.Begin(bg.Game{}, rules.Setup{Options: []byte(opts)}, nil, rules.SeedOf(1))
		testenv.OK(t, err)
		for turn := 0; h.State().Turn() != rules.Nobody; turn++ {
			level := ai.Level(4 + turn%5)
			if turn%41 == 0 {
				level = ai.Strongest // seldom, so that an emulator can keep up
			}
			choice := choose(t, h, level)
			_, _ = fmt.Fprintln(signature, choice.Move, math.Float64bits(choice.Value))
			testenv.OK(t, h.Play(choice.Move))
		}
	}
	testenv.Equal(t, "the signature", signature.Sum32(), 548850930)
}

func TestTheTopLevelMakesTheOpeningPoints(t *testing.T) {
	for dice, want := range map[bg.Dice]string{{3, 1}: "8/5 6/5", {4, 2}: "8/4 6/4", {6, 1}: "13/7 8/7"} {
		v := moneyView(bg.Moving, bg.Opening())
		v.Dice = dice
		testenv.Equal(t, dice.String(), answer(t, v, ai.Strongest).Move, want)
	}
}

func TestMenAreBorneOffWhenTheRaceIsSettled(t *testing.T) {
	for what, p := range map[string]bg.Position{
		"won":  position(bg.Side{1: 1, 2: 1, 6: 2}, bg.Side{6: 14}),
		"lost": position(bg.Side{1: 1, 2: 1, 6: 12}, bg.Side{1: 1}),
	} {
		v := moneyView(bg.Moving, p)
		v.Dice = bg.Dice{2, 1}
		atEveryLevel(t, what, v, "2/off 1/off")
	}
}

func TestAPlayIsMadeWithCareThoughADoubleShouldFollow(t *testing.T) {
	// The other side has got home far ahead, and is sure to cash whatever is played.
	v := moneyView(bg.Moving, position(bg.Side{24: 1, 13: 2, 8: 3, 6: 5, 4: 2, 3: 2}, bg.Side{6: 3, 5: 3, 4: 3, 3: 2, 7: 2, 8: 2}))
	v.Options.Jacoby = true
	for _, v.Dice = range []bg.Dice{{3, 1}, {2, 1}, {1, 1}, {6, 2}} {
		chances := map[string]float64{}
		for _, play := range bg.AppendPlays(nil, v.Position, v.Dice) {
			chances[play.String()] = 1 - WinChance(play.After.Swapped())
		}
		choice := answer(t, v, 7)
		testenv.Equal(t, "the value", choice.Value, -1)
		near(t, choice.Move, chances[choice.Move], slices.Max(slices.Collect(maps.Values(chances))), 0.002)
	}
}

func TestOnlyAPlayThatEndsTheGameIsExact(t *testing.T) {
	v := moneyView(bg.Moving, position(bg.Side{1: 1, 2: 1}, bg.Side{8: 15}))
	v.Dice, v.Cube, v.Owns = bg.Dice{2, 1}, 2, [2]bool{us: true}
	testenv.Equal(t, "a gammon", answer(t, v, 1), ai.Choice{Move: "2/off 1/off", Value: 2, Exact: true})
	v.Cube, v.Owns, v.Options.Jacoby = 1, [2]bool{}, true
	testenv.Equal(t, "under the Jacoby rule", answer(t, v, 1).Value, 1)
	v.Position = farAhead
	testenv.Equal(t, "a long race", answer(t, v, 9).Exact, false)
}

func TestLastThrowCubesFollowTheCount(t *testing.T) {
	// The opponent is sure to finish, so the mover has one throw for two men.
	for _, c := range []struct {
		men            bg.Side
		winning        float64
		double, answer string
	}{
		{bg.Side{4: 1, 3: 1}, 17, bg.Roll, bg.Take},
		{bg.Side{5: 1, 2: 1}, 19, bg.Double, bg.Take},
		{bg.Side{2: 2}, 26, bg.Double, bg.Take},
		{bg.Side{4: 1, 1: 1}, 29, bg.Double, bg.Drop},
	} {
		p, what := position(c.men, bg.Side{1: 1}), fmt.Sprint(c.winning, " winning throws")
		testenv.Equal(t, what, answer(t, moneyView(bg.BeforeThrow, p), 9).Move, c.double)
		got := answer(t, moneyView(bg.Doubled, p.Swapped()), 9)
		testenv.Equal(t, what, got.Move, c.answer)
		near(t, what, got.Value, max(-1, 2*(36-2*c.winning)/36), 1e-6)
	}
}

func TestAnEndingForMoneyHasItsExactValuesAtEveryPlaceOfTheCube(t *testing.T) {
	p := position(bg.Side{5: 1, 3: 1, 2: 1}, bg.Side{4: 2, 1: 1})
	for _, access := range [][2]bool{{true, true}, {us: true}, {them: true}, {}} {
		for mover := us; mover <= them; mover++ {
			s := newSearch(moneyStakes(true), budget.New(t.Context(), mostWork, nil))
			s.stakes.access = access
			got := s.throwing(&p, mover, 0)
			// Without the table, a search sees to the end of so short a game. It makes one play for every cube.
			s.stakes.money = false
			want := s.throwing(&p, mover, 6)
			near(t, fmt.Sprint("as it stands, with ", access, mover), got.now(), want.now(), 1e-3)
			near(t, "after our double", got[1][them], want[1][them], 2e-3)
			near(t, "after theirs", got[1][us], want[1][us], 2e-3)
			s.close()
		}
	}
}

func TestTheJacobyRuleCashesWhatIsOtherwiseTooGood(t *testing.T) {
	v := moneyView(bg.BeforeThrow, closedOut)
	testenv.Equal(t, "when gammons count", answer(t, v, 9).Move, bg.Roll)
	v.Options.Jacoby = true
	testenv.Equal(t, "when they do not", answer(t, v, 9).Move, bg.Double)
}

func TestAWonRaceIsCashedUnlessThereIsAGammonToPlayFor(t *testing.T) {
	ours := bg.Side{1: 2, 2: 3, 3: 3}
	atEveryLevel(t, "against men who are home", moneyView(bg.BeforeThrow, position(ours, bg.Side{4: 5, 5: 5, 6: 5})), bg.Double)
	atEveryLevel(t, "against men who are not", moneyView(bg.BeforeThrow, position(ours, bg.Side{4: 5, 5: 5, 9: 5})), bg.Roll)
}

func TestTheScoreGovernsTheCube(t *testing.T) {
	v := moneyView(bg.BeforeThrow, farAhead)
	testenv.Equal(t, "for money", answer(t, v, 9).Move, bg.Double)
	v.Options.Length, v.Scores, v.Cube, v.Owns = 7, [2]int{5, 0}, 2, [2]bool{us: true}
	atEveryLevel(t, "a dead cube", v, bg.Roll)

	v = moneyView(bg.BeforeThrow, bg.Opening())
	v.Options.Length, v.Scores = 7, [2]int{2, 6}
	atEveryLevel(t, "trailing after the Crawford game", v, bg.Double)
	v.Crawford, v.CanDouble = true, false
	atEveryLevel(t, "in the Crawford game", v, bg.Roll)

	v = moneyView(bg.Doubled, closedOut.Swapped())
	atEveryLevel(t, "closed out for money", v, bg.Drop)
	v.Options.Length, v.Scores, v.Cube, v.Owns = 7, [2]int{0, 5}, 2, [2]bool{them: true}
	atEveryLevel(t, "when a drop loses the match", v, bg.Take)
}

func TestGammonsAreValuedByTheScore(t *testing.T) {
	wins := func(scores [2]int) [2][3]float64 {
		v := bg.View{Options: bg.Options{Length: 5, Cube: true}, Cube: 1, Scores: scores, Crawford: true}
		return newStakes(&v).after[0].wins
	}
	testenv.Equal(t, "at double match point", wins([2]int{4, 4}), [2][3]float64{{1, 1, 1}, {-1, -1, -1}})
	testenv.Equal(t, "two away in the Crawford game", wins([2]int{3, 4}), [2][3]float64{{1, 3, 3}, {-1, -1, -1}})

	// The trailer gains by a gammon and the leader cannot, so the same throw is worth more.
	v := moneyView(bg.Moving, closedOut)
	v.Dice, v.Options.Length, v.Scores, v.Crawford = bg.Dice{6, 5}, 5, [2]int{3, 4}, true
	trailing := answer(t, v, 7).Value
	v.Scores = [2]int{4, 3}
	if leading := answer(t, v, 7).Value; leading > 1 || trailing < 2 {
		t.Errorf("closing out is worth %v to the leader and %v to the trailer", leading, trailing)
	}
}

func TestTheMatchTableAgreesWithWhatPlayersKnow(t *testing.T) {
	// These are the whole percentages that match players learn by heart.
	for away, want := range map[[2]int]float64{
		{1, 2}: 68, {1, 3}: 75, {1, 4}: 81, {1, 5}: 84, {2, 3}: 60, {2, 4}: 67, {2, 5}: 74, {3, 4}: 57, {3, 5}: 65, {5, 7}: 62,
	} {
		near(t, fmt.Sprint(away), 100*tableFor(true).before[away[us]][away[them]], want, 1.5)
	}
	for _, table := range []*matchTable{tableFor(true), tableFor(false)} {
		for a := 1; a <= bg.MaxLength; a++ {
			for b := 1; b <= bg.MaxLength; b++ {
				near(t, fmt.Sprint("both sides at ", a, b), table.before[a][b]+table.before[b][a], 1, 1e-9)
				if b > 1 && table.before[a][b] <= table.before[a][b-1] {
					t.Errorf("%d away is no better against %d than against %d", a, b, b-1)
				}
			}
		}
	}
}

func TestLopsidedScoresAndHighCubesHaveValues(t *testing.T) {
	for _, scores := range [][2]int{{0, 63}, {63, 0}, {0, 62}, {62, 0}, {0, 0}} {
		for cube := 1; cube <= highestCube; cube *= 2 {
			v := moneyView(bg.Moving, bg.Opening())
			v.Dice, v.Options.Length, v.Scores, v.Cube = bg.Dice{3, 1}, bg.MaxLength, scores, cube
			if value := answer(t, v, 7).Value; math.IsNaN(value) || math.IsInf(value, 0) {
				t.Errorf("at %v with the cube on %d the value is %v", scores, cube, value)
			}
		}
	}
}

func TestAResignationMustBeWorthPlayingOn(t *testing.T) {
	offer := func(p bg.Position, w bg.Win) bg.View {
		v := moneyView(bg.Resigning, p)
		v.Offer = w
		return v
	}
	atEveryLevel(t, "a single at the start", offer(bg.Opening(), bg.Single), bg.Accept)
	atEveryLevel(t, "a single in a won race", offer(position(bg.Side{1: 2}, bg.Side{6: 14}), bg.Single), bg.Accept)
	atEveryLevel(t, "a single when closed out", offer(closedOut, bg.Single), bg.Reject)
	atEveryLevel(t, "a gammon when closed out", offer(closedOut, bg.Gammon), bg.Accept)
	atEveryLevel(t, "a gammon for a backgammon", offer(position(bg.Side{1: 1}, bg.Side{23: 5, 6: 10}), bg.Gammon), bg.Reject)

	v := offer(closedOut, bg.Single)
	v.Options.Length, v.Scores = 3, [2]int{2, 0}
	atEveryLevel(t, "a single that wins the match", v, bg.Accept)

	// The last man outside needs a six to come home, and then any die takes one off.
	v = offer(position(bg.Side{1: 1}, bg.Side{12: 1, 1: 14}), bg.Single)
	v.Dice = bg.Dice{6, 1}
	atEveryLevel(t, "after a throw that saves the gammon", v, bg.Accept)
	v.Dice = bg.Dice{2, 1}
	atEveryLevel(t, "after one that does not", v, bg.Reject)
}

func TestAMalformedViewIsRefused(t *testing.T) {
	for cause, spoil := range map[string]func(*bg.View){
		"not a throw":        func(v *bg.View) { v.Dice = bg.Dice{7, 0} },
		"215 men":            func(v *bg.View) { v.Position.Mover[5] = 200 },
		"both sides":         func(v *bg.View) { v.Position.Mover[24], v.Position.Mover[1] = 0, 2 },
		"power of two":       func(v *bg.View) { v.Cube = 0 },
		"both players":       func(v *bg.View) { v.Owns = [2]bool{true, true} },
		"a length of 3":      func(v *bg.View) { v.Options.Length, v.Scores[1] = 3, 3 },
		"a length of 99":     func(v *bg.View) { v.Options.Length = 99 },
		"resignation":        func(v *bg.View) { v.Phase, v.OnRoll = bg.Resigning, false },
		"no move":            func(v *bg.View) { v.Phase = bg.Over },
		ai.ErrNoMove.Error(): func(v *bg.View) { v.OnRoll = false },
	} {
		v := moneyView(bg.Moving, bg.Opening())
		v.Dice = bg.Dice{3, 1}
		spoil(&v)
		_, err := Opponent{}.Choose(t.Context(), request(v, 9))
		testenv.Refused(t, err, cause)
	}
	_, err := Opponent{}.Choose(t.Context(), ai.Request{View: rules.View(`[]`), Level: 9})
	testenv.Refused(t, err, "not one of this game")
}

func TestCancellingStopsTheSearch(t *testing.T) {
	v := moneyView(bg.Moving, bg.Opening())
	v.Dice = bg.Dice{4, 3}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	req, reports := request(v, ai.Strongest), 0
	req.Progress = func(float64) {
		if reports++; reports == 3 {
			cancel()
		}
	}
	if _, err := (Opponent{}).Choose(ctx, req); !errors.Is(err, context.Canceled) || reports > 4 {
		t.Errorf("got %v after %d reports of progress", err, reports)
	}
}

func TestWinChance(t *testing.T) {
	near(t, "having the first throw", WinChance(bg.Opening()), 0.525, 0.015)
	near(t, "closing out", WinChance(closedOut), 0.97, 0.03)
	testenv.Equal(t, "with one man left", WinChance(position(bg.Side{1: 1}, bg.Side{1: 1})), 1)
	testenv.Equal(t, "after the end", WinChance(position(bg.Side{1: 1}, bg.Side{})), 0)
}

func TestTheBenchPositionsAreVariedAndInContact(t *testing.T) {
	distinct := map[bg.Position]bool{}
	for _, p := range contactPositions(1000) {
		distinct[p] = p.Contact()
		testenv.Equal(t, p.ID()+" has contact", distinct[p], true)
	}
	testenv.Equal(t, "nearly all differ", len(distinct) > 990, true)
}

func lookAhead(ctx context.Context) func() {
	s, p := newSearch(moneyStakes(true), budget.New(ctx, 1<<50, nil)), bg.Opening()
	return func() {
		s.searches++
		s.throwing(&p, us, deepest)
	}
}

func TestEvaluatingAndLookingAheadAllocateNothing(t *testing.T) {
	testenv.Equal(t, "evaluating", testing.AllocsPerRun(5, Evaluations(100)), 0)
	testenv.Equal(t, "looking ahead", testing.AllocsPerRun(5, lookAhead(t.Context())), 0)
}

func BenchmarkEvaluate(b *testing.B) {
	const positions = 1000
	run := Evaluations(positions)
	b.ReportAllocs()
	for b.Loop() {
		run()
	}
	b.ReportMetric(float64(b.N*positions)/b.Elapsed().Seconds(), "evaluations/s")
}

func BenchmarkLookAhead(b *testing.B) {
	run := lookAhead(b.Context())
	b.ReportAllocs()
	for b.Loop() {
		run()
	}
}

// BenchmarkTopLevel averages over the throws of games that level 9 plays itself.
func BenchmarkTopLevel(b *testing.B) {
	h := testenv.Played(b, bg.Game{}, `{"length":64}`)
	for b.Loop() {
		for played := false; !played; {
			played = h.State().(*bg.State).Phase() == bg.Moving
			testenv.OK(b, h.Play(choose(b, h, ai.Strongest).Move))
		}
	}
}
