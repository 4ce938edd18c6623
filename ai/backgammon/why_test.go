package backgammon

import (
	"fmt"
	"math"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/parlor/parlor/ai"
	"github.com/parlor/parlor/internal/games/backgammon/mat"
	"github.com/parlor/parlor/internal/games/backgammon/sgf"
	"github.com/parlor/parlor/internal/games/backgammon/xg"
	"github.com/parlor/parlor/internal/play/coach"
	"github.com/parlor/parlor/internal/test/testenv"
	"github.com/parlor/parlor/internal/text/charset"
	"github.com/parlor/parlor/rules"
	bg "github.com/parlor/parlor/rules/backgammon"
)

// These count from the board and the public rules, and share nothing with the coach.

func (s sight) men(low, high int) (n int) {
	for _, men := range s.after.Mover[low : high+1] {
		n += int(men)
	}
	return n
}

func (s sight) blots(high int) int { return strings.Count(string(s.after.Mover[1:high+1]), "\x01") }

func (s sight) pipsTo(goal int) (pips int) {
	for point := goal + 1; point <= bg.Bar; point++ {
		pips += s.men(point, bg.Bar)
	}
	return pips
}

func (s sight) lead() int { return s.after.Opponent.Pips() - s.after.Mover.Pips() }

func (s sight) holds(point int) bool { return s.after.Mover[point] >= 2 }

func (s sight) hitsOn(point int) bool {
	return s.before.Opponent[bg.Bar-point] == 1 && s.after.Opponent[bg.Bar-point] == 0
}

func (s sight) outsideShots() (ways int) {
	for throw := range 36 {
		if slices.ContainsFunc(bg.AppendPlays(nil, s.after.Swapped(), bg.Dice{throw/6 + 1, throw%6 + 1}), func(p bg.Play) bool {
			return slices.ContainsFunc(p.Steps(), func(step bg.Step) bool { return step.Hit && step.To > 6 })
		}) {
			ways++
		}
	}
	return ways
}

func (s sight) blottingThrows() (ways int) {
	for throw := range 36 {
		plays, blotting := bg.AppendPlays(nil, s.after, bg.Dice{throw/6 + 1, throw%6 + 1}), 0
		for _, p := range plays {
			if next := (sight{after: p.After}); next.blots(24) > next.blots(min(24, bg.Bar-p.After.Opponent.Rearmost())) {
				blotting++
			}
		}
		if blotting > 0 && blotting == len(plays) {
			ways++
		}
	}
	return ways
}

func (s sight) inARow() (longest int) {
	for low := bg.Bar + 1 - s.after.Opponent.Rearmost(); low <= 13; low++ {
		for high := low; high <= 13 && s.holds(high); high++ {
			longest = max(longest, min(6, high-low+1))
		}
	}
	return longest
}

func sparesAimedAt(side bg.Side, point int) (n int) {
	for _, men := range side[point+1 : point+7] {
		if men == 1 || men > 2 {
			n++
		}
	}
	return n
}

// A fact checks the numbers of a sentence against the play made and the best one.
type fact func(made, best sight, n []int) bool

// counted is a fact whose sentence gives some count for each play.
func counted(count func(sight) int) fact {
	return func(made, best sight, n []int) bool {
		return count(made) == n[0] && count(best) == n[1] && n[0] != n[1]
	}
}

func keeps(made, best sight, n []int) bool {
	return made.before.Mover[n[0]] >= 2 && !made.holds(n[0]) && best.holds(n[0])
}

func makes(made, best sight, n []int) bool {
	return made.before.Mover[n[0]] < 2 && !made.holds(n[0]) && best.holds(n[0])
}

// facts have # for a number, @ for a point and PLAY for the best play.
var facts = map[string]fact{
	"It puts # m[ae]n on the bar, where PLAY puts # there":            counted(sight.hits),
	"It leaves # shots? in 36, where PLAY leaves #":                   counted(sight.shots),
	"It leaves # shots? in 36 outside their .*, where PLAY leaves #":  counted(sight.outsideShots),
	"It has # points? in a row in front of them, where PLAY has #":    counted(sight.inARow),
	"It leaves # blots?, where PLAY leaves #":                         counted(func(s sight) int { return s.blots(24) }),
	"It leaves # blots? in your home board, where PLAY leaves #":      counted(func(s sight) int { return s.blots(6) }),
	"It leaves # m[ae]n in their home board, where PLAY leaves #":     counted(func(s sight) int { return s.men(19, 25) }),
	"It leaves # m[ae]n outside your home board, where PLAY leaves #": counted(func(s sight) int { return s.men(7, 25) }),
	"It has # m[ae]n deep on your two lowest .*, where PLAY has #":    counted(func(s sight) int { return s.men(1, 2) }),
	"It has # m[ae]n off, where PLAY has #":                           counted(func(s sight) int { return s.men(0, 0) }),
	"It has # m[ae]n on your 1-point, where PLAY has #":               counted(func(s sight) int { return s.men(1, 1) }),
	"It leaves @ open, where PLAY has your board closed": func(m, b sight, n []int) bool {
		return n[0] <= 6 && !m.holds(n[0]) && slices.Min(b.after.Mover[1:7]) >= 2
	},
	"It leaves # pips? to play before you are out .*, where PLAY leaves #": counted(func(s sight) int { return s.pipsTo(18) }),
	"It leaves # pips? to play before all .*, where PLAY leaves #":         counted(func(s sight) int { return s.pipsTo(6) }),
	"It gives up (?:your anchor on )?@, which PLAY keeps":                  keeps,
	"It passes up (?:the anchor on )?@, which PLAY makes":                  makes,
	"It leaves a blot on @, which PLAY covers":                             func(m, b sight, n []int) bool { return makes(m, b, n) && m.men(n[0], n[0]) == 1 },
	"It makes @, where PLAY makes @":                                       func(m, b sight, n []int) bool { return makes(b, m, n) && makes(m, b, n[1:]) },
	"It leaves their blot on @ alone, where PLAY puts .*":                  func(m, b sight, n []int) bool { return b.hitsOn(n[0]) && !m.hitsOn(n[0]) },
	"It leaves # m[ae]n on @, which PLAY clears":                           func(m, b sight, n []int) bool { return m.men(n[1], n[1]) == n[0] && b.men(n[1], n[1]) == 0 },
	"It leaves # m[ae]n in their home .*, where PLAY gets out":             func(m, b sight, n []int) bool { return m.men(19, 25) == n[0] && b.men(19, 25) == 0 },
	"It leaves @ empty, where PLAY starts it":                              func(m, b sight, n []int) bool { return m.men(n[0], n[0]) == 0 && b.men(n[0], n[0]) == 1 },
	"It leaves a gap on @, where PLAY has a man":                           func(m, b sight, n []int) bool { return m.men(n[0], n[0]) == 0 && b.men(n[0], n[0]) > 0 },
	"It passes up the hit on @, which sets them back # pips?": func(m, b sight, n []int) bool {
		return b.hitsOn(n[0]) && !m.hitsOn(n[0]) && n[1] == n[0]
	},
	"Its hit sets them back # pips?, where hitting on @ makes that #": func(m, b sight, n []int) bool {
		was := m.before.Opponent.Pips()
		return m.after.Opponent.Pips()-was == n[0] && b.hitsOn(n[1]) && !m.hitsOn(n[1]) && b.after.Opponent.Pips()-was == n[2]
	},
	"It stays in contact, where PLAY gets clear with a lead of # pips?": func(m, b sight, n []int) bool {
		return m.after.Contact() && !b.after.Contact() && b.lead() == n[0]
	},
	"It breaks contact # pips? behind in the race, where PLAY stays for a shot": func(m, b sight, n []int) bool {
		return !m.after.Contact() && b.after.Contact() && m.lead() == -n[0]
	},
	"It runs while behind in the race, where PLAY keeps # m[ae]n in their home board": func(m, b sight, n []int) bool {
		return m.lead() < 0 && m.men(19, 25) < n[0] && b.men(19, 25) == n[0]
	},
	"It stays further back, where PLAY takes a man up to @": func(m, b sight, n []int) bool {
		return m.men(n[0], n[0]) == 0 && b.men(n[0], n[0]) > 0 && m.men(n[0]+1, 25) > b.men(n[0]+1, 25)
	},
	"It leaves a man on @ with # builders aimed at him, where PLAY has nobody there": func(m, b sight, n []int) bool {
		return m.men(n[0], n[0]) == 1 && b.men(n[0], n[0]) == 0 && sparesAimedAt(m.after.Opponent, bg.Bar-n[0]) == n[1]
	},
	"It aims # builders? at @, where PLAY aims #": func(m, b sight, n []int) bool {
		return sparesAimedAt(m.after.Mover, n[1]) == n[0] && sparesAimedAt(b.after.Mover, n[1]) == n[2] && n[0] < n[2]
	},
	"It aims no builder at @, where PLAY aims #": func(m, b sight, n []int) bool {
		return sparesAimedAt(m.after.Mover, n[0]) == 0 && sparesAimedAt(b.after.Mover, n[0]) == n[1]
	},
	"It has # spare m[ae]n within one die of covering @, where PLAY has #": func(m, b sight, n []int) bool {
		return m.men(n[1], n[1]) == 1 && sparesAimedAt(m.after.Mover, n[1]) == n[0] && sparesAimedAt(b.after.Mover, n[1]) == n[2] && n[0] < n[2]
	},
	"It hits loose on @, where PLAY leaves their blot alone": func(m, b sight, n []int) bool {
		return m.hitsOn(n[0]) && !m.holds(n[0]) && !b.hitsOn(n[0])
	},
	"It has # m[ae]n in the attacking zone, .*, where PLAY has #":                            counted(func(s sight) int { return s.men(1, 11) }),
	"As the board stands, # throws? in 36 must leave a blot next turn, against # after PLAY": counted(sight.blottingThrows),
	"It leaves # men (?:stacked on|to clear from) @, where PLAY leaves #": func(m, b sight, n []int) bool {
		return m.men(n[1], n[1]) == n[0] && b.men(n[1], n[1]) == n[2] && n[0] > n[2]
	},
}

var (
	asNumbers = strings.NewReplacer("ace point", "1-point", "bar point", "7-point", "midpoint", "13-point", "leaves none", "leaves 0")
	asPattern = strings.NewReplacer("#", `(\d+)`, "@", `(?:your|the) (\d+)-point`)
	figures   = regexp.MustCompile(`It (wins|loses|is worth) [a-z ]*([-−+\d.]+)%?,? [a-z ]*([-−+\d.]+?)%?\.$`)
)

// checkWhy returns the fact that a play's explanation states, or "" if it has only figures.
func checkWhy(t *testing.T, before *bg.State, move string, v ai.Verdict) (stated string) {
	t.Helper()
	see := func(move string) sight {
		after, _, err := before.Play(move)
		testenv.OK(t, err)
		return sight{before: before.Board(before.Turn()), after: after.(*bg.State).Board(before.Turn())}
	}
	made, best, fail := see(move), see(v.Best.Move), func(what string) {
		t.Helper()
		t.Errorf("%s for %s in %s: %s: %q, %q", move, v.Best.Move, before.ID(), what, v.Why, v.Reason)
	}
	for pattern, holds := range claims {
		if found := regexp.MustCompile(pattern).FindStringSubmatch(strings.ToLower(asNumbers.Replace(v.Reason.String()))); found != nil {
			best.n, _ = strconv.Atoi(found[len(found)-1])
			made.n = best.n
			if !holds(best) || holds(made) {
				fail("the reason does not tell them apart")
			}
		}
	}

	why := asNumbers.Replace(strings.Replace(v.Why.String(), " "+bg.Brief(v.Best.Move), " PLAY", 1))
	found := figures.FindStringSubmatch(why)
	if found == nil {
		fail("it has no figures")
		return ""
	}
	ours, theirs := figure(found[2]), figure(found[3])
	if ours == theirs || ours > theirs != (found[1] == "loses") {
		fail("its figures favour the play made")
	}
	if why = strings.TrimSuffix(why, found[0]); why == "" {
		return ""
	}
	for pattern, holds := range facts {
		if parts := regexp.MustCompile("^" + asPattern.Replace(pattern) + `\. $`).FindStringSubmatch(why); parts != nil {
			var numbers []int
			for _, part := range parts[1:] {
				n, _ := strconv.Atoi(part)
				numbers = append(numbers, n)
			}
			if !holds(made, best, numbers) {
				fail("it is not true")
			}
			return pattern
		}
	}
	fail("this test does not know its fact")
	return ""
}

// The weakest levels make every sort of mistake, and a glance is enough to find the better play.
func TestEachStatedFactSeparatesTwoPlays(t *testing.T) {
	met := map[string]bool{}
	for seed := range int64(testenv.Sample(3, 6)) {
		h, err := rules.Begin(bg.Game{}, rules.Setup{Options: []byte(`{"cube":false}`)}, nil, rules.SeedOf(seed))
		for testenv.OK(t, err); h.State().Turn() != rules.Nobody; {
			made, best := choose(t, h, ai.Level(1+seed%3)), choose(t, h, 7)
			if best.Value-made.Value >= slipLoss {
				d, err := newDecision(t.Context(), ai.NewRequest(h, ai.Strongest))
				testenv.OK(t, err)
				v := ai.Verdict{Best: best, Reason: d.reason(best, made.Move)}
				v.Why, v.Kind = d.why(best, made, ai.Cube{})
				d.close()
				met[checkWhy(t, h.State().(*bg.State), made.Move, v)] = true
			}
			testenv.OK(t, h.Play(made.Move))
		}
	}
	if len(met) < len(facts)/2 {
		t.Errorf("only %d sorts of fact were met", len(met))
	}
}

func realMatch(t *testing.T, path string) *rules.History {
	t.Helper()
	read, data := mat.Read, testenv.Read(t, path)
	switch {
	case filepath.Ext(path) == ".xg":
		read = xg.Read
	case filepath.Ext(path) == ".sgf":
		read = sgf.Read
	case strings.Contains(path, "latin1"):
		var err error
		data, err = charset.ToUTF8(data, "windows-1252")
		testenv.OK(t, err)
	}
	record, _, err := read(data)
	testenv.OK(t, err)
	h, err := rules.Replay(bg.Game{}, record)
	testenv.OK(t, err)
	return h
}

var (
	cubeFigures = regexp.MustCompile(`is worth ([-−+\d.]+), and [a-z ]+ ([-−+\d.]+)\.$`)
	// cubeFacts go by the move that each may be said of, and give its share from the mover's chances.
	cubeFacts = []struct {
		move, pattern string
		share         func(chances []float64) float64
	}{
		{bg.Double, `^Doubling lets them drop, and gives up a gammon in (\d+)%`, func(c []float64) float64 { return c[1] }},
		{bg.Double, `^Doubling hands them the cube while they still win about (\d+)%`, func(c []float64) float64 { return 1 - c[0] }},
		{bg.Drop, `^Dropping gives up a game that you still win about (\d+)%`, func(c []float64) float64 { return c[0] }},
		{bg.Take, `^Taking risks a gammon at twice the stake in (\d+)%`, func(c []float64) float64 { return c[3] }},
		{bg.Take, `^Taking doubles the stake in a game that you lose about (\d+)%`, func(c []float64) float64 { return 1 - c[0] }},
	}
)

func figure(text string) float64 {
	n, _ := strconv.ParseFloat(strings.Replace(text, "−", "-", 1), 64) // the patterns match only numbers
	return n
}

// checkCube holds the words on a cube error against the analysis board's figures for the position.
func checkCube(t *testing.T, turn coach.Turn, v ai.Verdict) {
	t.Helper()
	why := v.Why.String()
	worths := cubeFigures.FindStringSubmatch(why)
	if worths == nil || math.Abs(figure(worths[2])-figure(worths[1])-v.Loss) > 0.0011 {
		t.Errorf("%q does not come to %.3f", why, v.Loss)
	}
	if turn.Before().(*bg.State).Phase() == bg.Resigning {
		return
	}
	a, err := Opponent{}.Analyse(t.Context(), ai.Query{Request: turn.Decision().Request, Seat: turn.Seat, Effort: ai.Normal, Count: 2})
	testenv.OK(t, err)
	holds := turn.Move == bg.Roll && strings.HasPrefix(why, "Waiting") && strings.Contains(why, "should drop") == (a.Cube.DoubleTake > a.Cube.DoublePass)
	for _, f := range cubeFacts {
		if found := regexp.MustCompile(f.pattern).FindStringSubmatch(why); found != nil {
			holds = turn.Move == f.move && math.Abs(figure(found[1])-100*f.share(a.Chances)) < 1
		}
	}
	if !holds || a.Candidates[0].Move != v.Best.Move {
		t.Errorf("%s in %s: %q is not borne out by %v and %+v", turn.Move, turn.Before().(*bg.State).ID(), why, a.Chances, *a.Cube)
	}
}

func TestEveryMistakeInRealMatchesIsExplained(t *testing.T) {
	var all, turns []coach.Turn
	counts := map[string]int{}
	for _, kind := range []string{"mat", "sgf", "xg"} {
		paths, err := filepath.Glob(filepath.Join(testenv.Shared(t, "files/"+kind), "*."+kind))
		testenv.OK(t, err)
		for _, path := range paths {
			all = append(all, coach.Turns(realMatch(t, path))...)
			counts["files"]++
		}
	}
	for i, turn := range all {
		if *full || i%97 < testenv.Sample(2, 20) {
			turns = append(turns, turn)
		}
	}
	verdicts := make([]ai.Verdict, len(turns))
	testenv.OK(t, coach.Judge(t.Context(), Opponent{}, turns, runtime.GOMAXPROCS(0), func(i int, v ai.Verdict) { verdicts[i] = v }))
	for i, v := range verdicts {
		move, before := turns[i].Move, turns[i].Before().(*bg.State)
		if graded := v.Grade != ai.Sound; graded != (v.Why != "") || graded != (v.Kind != "") {
			t.Errorf("%s in %s has the grade %d, the kind %q and the explanation %q", move, before.ID(), v.Grade, v.Kind, v.Why)
		}
		switch {
		case v.Grade == ai.Sound:
			continue
		case before.Phase() != bg.Moving:
			checkCube(t, turns[i], v)
			counts["cube errors"]++
		case checkWhy(t, before, move, v) == "":
			counts["plays with only figures"]++
		default:
			counts["plays with a fact"]++
		}
		t.Logf("%s, %s for %s (%.3f, %s): %s | %s", drawn(before), bg.Brief(move), bg.Brief(v.Best.Move), v.Loss, v.Kind, v.Why, v.Reason)
	}
	t.Log(len(turns), "turns:", counts)
	if counts["plays with a fact"] < 4*counts["plays with only figures"] || counts["plays with a fact"] == 0 {
		t.Error("too few explanations name something on the board")
	}
}

// Both plays enter on the 24-point at the first of these turns, and neither hits at the second.
func TestWhatBothPlaysDoIsNotTheReason(t *testing.T) {
	turns := coach.Turns(realMatch(t, testenv.Shared(t, "files/mat/japan-open.mat")))
	for number, c := range map[int]struct{ better, want string }{
		41: {"bar/24 23/18", "It leaves 6 men in their home board, where bar/24 23/18 leaves 5."},
		51: {"13/7 13/11", "It leaves 2 men on your midpoint, which 13/7 13/11 clears."},
	} {
		turn := turns[number-1]
		v, err := Opponent{}.Judge(t.Context(), turn.Decision())
		testenv.OK(t, err)
		checkWhy(t, turn.Before().(*bg.State), turn.Move, v)

		// The better play is named, since which is the very best depends on the networks.
		d, err := newDecision(t.Context(), turn.Decision().Request)
		testenv.OK(t, err)
		why, _ := d.whyWorse(ai.Choice{Move: c.better}, ai.Choice{Move: turn.Move})
		d.close()
		testenv.Equal(t, why.String(), strings.HasPrefix(why.String(), c.want), true)
	}
}

// drawn lists the men by the mover's points, with the opponent's as negative numbers.
func drawn(s *bg.State) string {
	p := s.Board(s.Turn())
	var places []string
	for point := bg.Bar; point >= 0; point-- {
		if point > 0 && p.Mover[point] > 0 {
			places = append(places, fmt.Sprintf("%d:%d", point, p.Mover[point]))
		}
		if point < bg.Bar && p.Opponent[bg.Bar-point] > 0 {
			places = append(places, fmt.Sprintf("%d:-%d", point, p.Opponent[bg.Bar-point]))
		}
	}
	return fmt.Sprint(places)
}

func TestCubeErrorsAreExplained(t *testing.T) {
	// The last throw wins 19 times in 36, and each of those ends the game before another double.
	lastThrow := position(bg.Side{2: 1, 5: 1}, bg.Side{1: 2})
	for _, c := range []struct {
		view       bg.View
		move, want string
		kind       ai.Kind
	}{
		{moneyView(bg.BeforeThrow, lastThrow), bg.Roll, "about 53% of the time: after a throw each, they could no longer take. Waiting is worth +0.056, and doubling +0.111.", Doubling},
		{moneyView(bg.BeforeThrow, bg.Opening()), bg.Double, "Doubling hands them the cube", Doubling},
		{moneyView(bg.BeforeThrow, closedOut), bg.Double, "gives up a gammon", Doubling},
		{moneyView(bg.Doubled, lastThrow.Swapped()), bg.Drop, "about 47% of the time. It is worth −1.000, and taking −0.111.", Taking},
		{moneyView(bg.Doubled, farAhead.Swapped()), bg.Take, "Taking doubles the stake", Taking},
	} {
		v := judged(t, c.view, c.move)
		if !strings.Contains(v.Why.String(), c.want) || v.Kind != c.kind {
			t.Errorf("%s is explained as %s: %q, and not with %q", c.move, v.Kind, v.Why, c.want)
		}
	}
}

func TestObviousDecisionsAreThoseThatPRLeavesOut(t *testing.T) {
	won := moneyView(bg.Moving, position(bg.Side{2: 2, 3: 1}, bg.Side{6: 9}))
	opening := moneyView(bg.Moving, bg.Opening())
	won.Dice, opening.Dice = bg.Dice{2, 1}, bg.Dice{3, 1}
	for _, c := range []struct {
		what    string
		view    bg.View
		move    string
		skill   ai.Skill
		obvious bool
	}{
		{"a play that cannot matter", won, "3/1 2/1", PlaySkill, true},
		{"a play that does", opening, "8/5 6/5", PlaySkill, false},
		{"no double at the start", moneyView(bg.BeforeThrow, bg.Opening()), bg.Roll, CubeSkill, true},
		{"a double at the start", moneyView(bg.BeforeThrow, bg.Opening()), bg.Double, CubeSkill, false},
		{"far too good to double", moneyView(bg.BeforeThrow, closedOut), bg.Roll, CubeSkill, true},
		{"a missed double", moneyView(bg.BeforeThrow, position(bg.Side{2: 1, 5: 1}, bg.Side{1: 2})), bg.Roll, CubeSkill, false},
		{"a plain drop", moneyView(bg.Doubled, farAhead.Swapped()), bg.Drop, CubeSkill, false},
	} {
		v := judged(t, c.view, c.move)
		testenv.Equal(t, c.what, []any{v.Skill, v.Obvious}, []any{c.skill, c.obvious})
	}
}
