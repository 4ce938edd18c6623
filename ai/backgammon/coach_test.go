package backgammon

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/parlor/parlor/ai"
	"github.com/parlor/parlor/internal/games/backgammon/mat"
	"github.com/parlor/parlor/internal/play/coach"
	"github.com/parlor/parlor/internal/test/testenv"
	"github.com/parlor/parlor/rules"
	bg "github.com/parlor/parlor/rules/backgammon"
)

func judged(t *testing.T, v bg.View, move string) ai.Verdict {
	t.Helper()
	verdict, err := Opponent{}.Judge(t.Context(), ai.Decision{Request: request(v, ai.Strongest), Move: move})
	testenv.OK(t, err)
	return verdict
}

func TestTheOpeningThreeOneMakesTheFivePoint(t *testing.T) {
	view := moneyView(bg.Moving, bg.Opening())
	view.Dice = bg.Dice{3, 1}
	hint := judged(t, view, "")
	testenv.Equal(t, "the reason", strings.HasPrefix(hint.Reason.String(), "Makes your 5-point"), true)
	best, run := judged(t, view, hint.Best.Move), judged(t, view, "24/21 24/23")
	testenv.Equal(t, "grades", []ai.Grade{best.Grade, run.Grade}, []ai.Grade{ai.Sound, ai.Blunder})
	testenv.Equal(t, "the same throw is as lucky, and more than most", best.Luck == run.Luck && best.Luck > 0.1, true)
}

func TestCubeErrorsAreMarked(t *testing.T) {
	// The last throw wins 19 times in 36, so a double gains what the game is worth.
	missed := judged(t, moneyView(bg.BeforeThrow, position(bg.Side{2: 1, 5: 1}, bg.Side{1: 2})), bg.Roll)
	testenv.Equal(t, "a missed double", missed.Best.Move, bg.Double)
	near(t, "its cost", missed.Loss, 2.0/36, 0.001)
	testenv.Equal(t, "an opening double", judged(t, moneyView(bg.BeforeThrow, bg.Opening()), bg.Double).Grade, ai.Blunder)
	testenv.Equal(t, "a hopeless take", judged(t, moneyView(bg.Doubled, farAhead.Swapped()), bg.Take).Grade, ai.Blunder)
}

// A sight is a play as an onlooker sees it, with the point or the count that a reason names.
type sight struct {
	before, after bg.Position
	n             int
}

func (s sight) hits() int { return int(s.after.Opponent[bg.Bar] - s.before.Opponent[bg.Bar]) }

// shots counts throws that hit by playing each through the public rules.
func (s sight) shots() (ways int) {
	for throw := range 36 {
		plays := bg.AppendPlays(nil, s.after.Swapped(), bg.Dice{throw/6 + 1, throw%6 + 1})
		if slices.ContainsFunc(plays, func(p bg.Play) bool { return p.After.Opponent[bg.Bar] > s.after.Mover[bg.Bar] }) {
			ways++
		}
	}
	return ways
}

var claims = map[string]func(s sight) bool{
	`(?:makes|anchor on|covers the blot on) your (\d+)-point`: func(s sight) bool { return s.before.Mover[s.n] < 2 && s.after.Mover[s.n] >= 2 },
	`hits on your (\d+)-point`:                                func(s sight) bool { return s.hitsOn(s.n) && s.hits() == 1 },
	`hits 2 men`:                                              func(s sight) bool { return s.hits() == 2 },
	`breaks contact`:                                          func(s sight) bool { return s.before.Contact() && !s.after.Contact() },
	`leaves no shot`:                                          func(s sight) bool { return s.shots() == 0 },
	`shots down to (\d+) in`:                                  func(s sight) bool { return s.shots() == s.n },
	`clears your (\d+)-point`:                                 func(s sight) bool { return s.before.Mover[s.n] >= 2 && s.after.Mover[s.n] == 0 },
	`starts your (\d+)-point`:                                 func(s sight) bool { return s.before.Mover[s.n] == 0 && s.after.Mover[s.n] == 1 },
	`builder to your (\d+)-point`:                             func(s sight) bool { return s.after.Mover[s.n] > s.before.Mover[s.n] },
	`bears off .*with (\d+) to go`:                            func(s sight) bool { return int(s.after.Mover[bg.Off]) == bg.Men-s.n },
	`gets all your men home`:                                  func(s sight) bool { return s.before.Mover.Rearmost() > 6 && s.after.Mover.Rearmost() <= 6 },
	`runs your last back`:                                     func(s sight) bool { return s.before.Mover.Rearmost() > 18 && s.after.Mover.Rearmost() <= 18 },
	`comes out of their home`:                                 func(s sight) bool { return s.men(19, 25) < (sight{after: s.before}).men(19, 25) },
	`four points in a row`: func(s sight) bool {
		var held strings.Builder
		for _, men := range s.after.Mover[1:bg.Bar] {
			held.WriteString(strconv.Itoa(min(2, int(men))))
		}
		return strings.Contains(held.String(), "2222")
	},
}

func TestReasonsAreTrueOfThePosition(t *testing.T) {
	met := map[string]bool{}
	for seed := range int64(40) {
		h, err := rules.Begin(bg.Game{}, rules.Setup{Options: []byte(`{"length":1}`)}, nil, rules.SeedOf(seed))
		for testenv.OK(t, err); h.State().Turn() != rules.Nobody; {
			before, move := h.State().(*bg.State), choose(t, h, 6).Move
			d, err := newDecision(t.Context(), ai.NewRequest(h, ai.Strongest))
			testenv.OK(t, err)
			reason := strings.ToLower(d.reason(ai.Choice{Move: move}, "").String())
			d.close()
			after, _, err := before.Play(move)
			testenv.OK(t, err)
			for pattern, holds := range claims {
				if found := regexp.MustCompile(pattern).FindStringSubmatch(reason); found != nil {
					n, _ := strconv.Atoi(found[len(found)-1])
					met[pattern] = true
					if !holds(sight{before.Board(before.Turn()), after.(*bg.State).Board(before.Turn()), n}) {
						t.Errorf("%s in %s: %q is not true", move, before.ID(), reason)
					}
				}
			}
			testenv.OK(t, h.Play(move))
		}
	}
	testenv.Equal(t, fmt.Sprint("kinds of reason among ", met), len(met), len(claims))
}

// A lapse is a decision in a position, named by the ID of the player on roll's board.
type lapse struct{ position, kind string }

var analysisLine = regexp.MustCompile(`Position ID: (\S+)|Alert: (.*?) \( *-(\d\.\d+)\)`)

// gnubgsBlunders has it analyse a match at its usual two plies.
func gnubgsBlunders(t *testing.T, path string) (blunders []lapse, err error) {
	home := t.TempDir()
	cmd := exec.CommandContext(t.Context(), testenv.Program(t, "gnubg", "/usr/games/gnubg"), "--tty", "--quiet", "--no-rc")
	cmd.Dir, cmd.Env = home, append(os.Environ(), "HOME="+home, "LC_ALL=C")
	cmd.Stdin = strings.NewReader(fmt.Sprintf("import mat %q\nanalyse match\nexport match text game.txt\n", path))
	if err := cmd.Run(); err != nil {
		return nil, err
	}
	games, err := filepath.Glob(filepath.Join(home, "game*.txt"))
	testenv.OK(t, err)
	for _, game := range games {
		position := ""
		for _, found := range analysisLine.FindAllStringSubmatch(string(testenv.Read(t, game)), -1) {
			loss, _ := strconv.ParseFloat(found[3], 64)
			switch alert := found[2]; {
			case found[1] != "":
				position = found[1]
			case loss < blunderLoss || strings.HasSuffix(alert, "roll!"):
			case strings.HasSuffix(alert, "move"):
				blunders = append(blunders, lapse{position, "play"})
			case strings.HasSuffix(alert, "double"):
				blunders = append(blunders, lapse{position, "double"})
			default:
				blunders = append(blunders, lapse{position, "answer"})
			}
		}
	}
	return blunders, nil
}

var all = flag.Bool("all", false, "compare the review with GNU Backgammon's on every real match, which takes minutes")

func TestReviewMarksGNUBackgammonsBlunders(t *testing.T) {
	testenv.Slow(t)
	paths := []string{testenv.Shared(t, "files/mat/studio.mat")}
	if *all {
		paths, _ = filepath.Glob(filepath.Join(testenv.Shared(t, "files/mat"), "*.mat"))
	}
	var theirs, ours int
	var agreed [ai.Blunder + 1]int
	for _, path := range paths {
		h := realMatch(t, path)
		blunders, err := gnubgsBlunders(t, path)
		if err != nil { // it crashes on some files, and can read them as Parlor writes them
			data, unwritten := mat.Write(h)
			testenv.OK(t, unwritten)
			path = filepath.Join(t.TempDir(), filepath.Base(path))
			testenv.OK(t, os.WriteFile(path, data, 0o644))
			blunders, err = gnubgsBlunders(t, path)
		}
		if err != nil {
			t.Logf("gnubg cannot analyse %s: %v", filepath.Base(path), err)
			continue
		}
		// gnubg takes no notice of a file's saying that there was no cube.
		if !h.State().(*bg.State).Options().Cube {
			all := len(blunders)
			blunders = slices.DeleteFunc(blunders, func(l lapse) bool { return l.kind != "play" })
			t.Logf("%s has no cube, so %d missed doubles are left out", filepath.Base(path), all-len(blunders))
		}
		report, err := coach.Review(t.Context(), Opponent{}, h, nil)
		testenv.OK(t, err)
		grades := map[lapse]ai.Grade{}
		for _, remark := range report {
			s := remark.Before().(*bg.State)
			kind := map[bg.Phase]string{bg.Moving: "play", bg.BeforeThrow: "double", bg.Doubled: "answer"}[s.Phase()]
			// gnubg may show an answer from either side.
			for _, seat := range []rules.Seat{0, 1} {
				if seat == s.OnRoll() || kind == "answer" {
					at := lapse{s.Board(seat).ID(), kind}
					grades[at] = max(grades[at], remark.Grade)
				}
			}
			if remark.Grade == ai.Blunder {
				ours++
			}
		}
		for _, blunder := range blunders {
			theirs++
			agreed[grades[blunder]]++
		}
	}
	t.Logf("of gnubg's %d blunders, %v are graded sound, slip, mistake and blunder; Parlor finds %d in all", theirs, agreed, ours)
	if theirs == 0 || agreed[ai.Blunder]*100 < 80*theirs {
		t.Error("that is fewer than four in five")
	}
}
