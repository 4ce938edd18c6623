package tilez

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/parlor/parlor/ai"
	"github.com/parlor/parlor/internal/games/tilez/lexicon"
	"github.com/parlor/parlor/internal/games/tilez/lexicon/crossword"
	"github.com/parlor/parlor/internal/play/coach"
	"github.com/parlor/parlor/internal/test/testenv"
	"github.com/parlor/parlor/internal/text/options"
	"github.com/parlor/parlor/rules"
	"github.com/parlor/parlor/rules/tilez"
)

var allFiles = flag.Bool("all-files", false, "check the coach's words on every turn of the real games")

// A deed is a move with what the rules say that it did.
type deed struct {
	before, after *tilez.State
	seat          rules.Seat
	notation      *crossword.Notation
}

func do(t *testing.T, before *tilez.State, move string) deed {
	after, _, err := before.Replay(move)
	testenv.OK(t, err)
	return deed{before, after.(*tilez.State), before.Turn(), crossword.NewNotation(before.Alphabet())}
}

func (d deed) score() string { return strconv.Itoa(d.after.Last().Score) }

func (d deed) leave() string {
	return strings.ReplaceAll(d.notation.Rack(d.after.Rack(d.seat)), "_", "")
}

func (d deed) carpet() int { return max(0, d.before.Carpet()-len(d.after.Last().Tiles)) }

func (d deed) covers(square string) bool {
	return slices.ContainsFunc(d.after.Last().Tiles, func(p tilez.Placement) bool { return fmt.Sprintf("%c%d", 'A'+p.Col, p.Row+1) == square })
}

func (d deed) reachesTriple() bool {
	return slices.ContainsFunc(d.after.Last().Tiles, func(p tilez.Placement) bool {
		_, word := p.Premium()
		return word == 3
	})
}

// holding is the board after the move, with racks of which the first is to play on it.
func (d deed) holding(t *testing.T, racks ...string) *tilez.State {
	board, _, _ := strings.Cut(strings.Trim(string(d.after.Position()), "\""), " ")
	position := fmt.Sprintf("%s %s 0%s 0", board, strings.Join(racks, "/"), strings.Repeat("/0", len(racks)-1))
	same := d.before.Options()
	same.Players, same.Seats, same.Imported, same.Lexicon = len(racks), nil, false, ""
	s, _, err := tilez.Game{}.Start(rules.Setup{Options: options.Encode(same), Position: options.Encode(position)})
	testenv.OK(t, err)
	return s.(*tilez.State)
}

func (d deed) unseen() []tilez.Letter { return crossword.Spread(d.before.Unseen(d.seat)) }

// allows reports whether a rack has some sort of play after the move.
func (d deed) allows(t *testing.T, rack string, wanted func(deed) bool) bool {
	s := d.holding(t, rack)
	return slices.ContainsFunc(s.Moves(), func(m rules.Move) bool { return m.Text[0] != '-' && wanted(do(t, s, m.Text)) })
}

// replies are the best by score and leave for racks dealt at random, with the words of the turn.
func (d deed) replies(t *testing.T) (all []deed) {
	unseen, rng := d.unseen(), rand.New(rand.NewPCG(1, 2))
	for range 120 {
		rng.Shuffle(len(unseen), func(i, j int) { unseen[i], unseen[j] = unseen[j], unseen[i] })
		// The mover's rack is filled too, since the size of the carpet decides whether a reply may exchange.
		theirs, drawn := unseen[:min(len(unseen), tilez.RackSize)], unseen[len(unseen)-(d.before.Carpet()-d.carpet()):]
		s := d.holding(t, d.notation.Rack(theirs), d.leave()+d.notation.Rack(drawn))
		view := s.View(0)
		if strings.Contains(string(d.before.View(d.seat)), `"lexicon"`) {
			view = append([]byte(`{"lexicon":"other",`), view[1:]...)
		}
		reply, err := Opponent{}.Choose(t.Context(), ai.Request{View: view, Level: 8})
		testenv.OK(t, err)
		all = append(all, do(t, s, reply.Move))
	}
	return all
}

func number(text string) float64 {
	n, _ := strconv.ParseFloat(strings.Replace(text, "−", "-", 1), 64) // the patterns match only numbers
	return n
}

func mean(replies []deed, of func(deed) float64) (sum float64) {
	for _, reply := range replies {
		sum += of(reply)
	}
	return sum / float64(len(replies))
}

// claims go by a pattern for a whole sentence. Each reports whether what the sentence says of
// the two moves is so, and whether it parts them.
func claims(t *testing.T, made, best deed, v ai.Verdict) map[string]func(s []string) bool {
	out := func(d deed) bool { return d.leave() == "" }
	theirs := func() string { return made.notation.Rack(made.unseen()) }
	spells := func(play, score string) func(deed) bool {
		return func(d deed) bool { return d.after.Last().Where+" "+d.after.Last().Word == play && d.score() == score }
	}
	scores := func(a, b string) bool { return a == made.score() && b == best.score() && number(a) < number(b) }
	leaveGap := func(points string) bool {
		p, err := readPosition(ai.Request{View: made.before.View(made.seat), Level: ai.Strongest})
		testenv.OK(t, err)
		worth := func(d deed) float64 {
			kept, err := p.notation.ReadRack(d.leave())
			testenv.OK(t, err)
			rest, _ := p.rack.Without(kept.Tiles())
			return inPoints(p.leaveValues()[p.rack.Others(rest)])
		}
		return number(points) >= 1 && math.Abs(worth(best)-worth(made)-number(points)) <= 0.5
	}
	// The replies here are to other racks than the coach dealt, so the figures can only be near.
	replies := func(uses func(deed) bool, share, score, instead string) bool {
		a, b := made.replies(t), best.replies(t)
		points := func(d deed) float64 { return number(d.score()) }
		used := func(d deed) float64 { return map[bool]float64{true: 100}[uses(d)] }
		t.Logf("other racks score %.0f and %.0f, and use the place in %.0f%% and %.0f%%", mean(a, points), mean(b, points), mean(a, used), mean(b, used))
		return mean(a, points) > mean(b, points) && math.Abs(mean(a, points)-number(score)) < 9 && math.Abs(mean(b, points)-number(instead)) < 9 &&
			math.Abs(mean(a, used)-number(share)) < 18 && mean(b, used) <= mean(a, used)/3
	}
	const averages = ` the reply averages (\d+) instead of (\d+)`
	return map[string]func(s []string) bool{
		`It was challenged off and scores nothing, where the best move scores (\d+)`: func(s []string) bool { return made.score() == "0" && s[1] == best.score() },
		`It scores (\d+), where the best move scores (\d+)`:                          func(s []string) bool { return scores(s[1], s[2]) },
		`It scores (\d+), where the best move plays all seven tiles for (\d+)`: func(s []string) bool {
			return scores(s[1], s[2]) && len(best.after.Last().Tiles) == 7 && len(made.after.Last().Tiles) < 7
		},
		`It scores (\d+), where the best move reaches the triple word at (\w+) for (\d+)`: func(s []string) bool {
			return scores(s[1], s[3]) && best.covers(s[2]) && best.reachesTriple() && !made.reachesTriple()
		},
		`It spends a blank that the best move saves, so its leave is worth (\d+) points less`: func(s []string) bool {
			return strings.Count(made.leave(), "?") < strings.Count(best.leave(), "?") && leaveGap(s[1])
		},
		`It keeps no tiles, where the best move keeps (\S+), a leave worth (\d+) points more`: func(s []string) bool { return out(made) && s[1] == best.leave() && leaveGap(s[2]) },
		`It keeps (\S+), a leave worth (\d+) points less than the best move's fresh rack`:     func(s []string) bool { return out(best) && s[1] == made.leave() && leaveGap(s[2]) },
		`It keeps (\S+), a leave worth (\d+) points less than the best move's (\S+)`:          func(s []string) bool { return s[1] == made.leave() && s[3] == best.leave() && leaveGap(s[2]) },
		`It leaves the \w+ \w+ at (\w+) open to (\d+)% of replies, so` + averages: func(s []string) bool {
			return replies(func(d deed) bool { return d.covers(s[1]) }, s[2], s[3], s[4])
		},
		`It leaves a lane in \w+ (\w+) open to (\d+)% of replies, so` + averages: func(s []string) bool {
			lane := regexp.MustCompile(`^(\d+|[A-O])`)
			return replies(func(d deed) bool { return lane.FindString(d.after.Last().Where) == s[1] }, s[2], s[3], s[4])
		},
		`It leaves a board on which` + averages:                                func(s []string) bool { return replies(func(deed) bool { return false }, "0", s[1], s[2]) },
		`It empties the carpet, where the best move leaves (\d+) tiles? there`: func(s []string) bool { return made.carpet() == 0 && float64(best.carpet()) == number(s[1]) },
		`It leaves (\d+) tiles? on the carpet, which the best move empties`:    func(s []string) bool { return best.carpet() == 0 && float64(made.carpet()) == number(s[1]) },
		`Its chance of winning is (\d+)%, against (\d+)% for the best move`: func(s []string) bool {
			return number(s[1]) < number(s[2]) && math.Abs(number(s[1])-100*v.Chances[made.seat]) <= 0.5
		},
		`(?:Over the turns that follow it changes the lead by|Played out, it ends with a lead of) (\S+)(?: on average)?, against (\S+) for the best move`: func(s []string) bool {
			return math.Abs(number(s[2])-number(s[1])-v.Loss) <= 1
		},
		`It keeps (\S+), where the best move goes out at once for (\d+)`:      func(s []string) bool { return s[1] == made.leave() && out(best) && s[2] == best.score() },
		`It goes out at once, where the best move keeps (\S+) to score again`: func(s []string) bool { return out(made) && s[1] == best.leave() },
		`It allows (\w+ \S+) for (\d+), which goes out, and the best move leaves no way out`: func(s []string) bool {
			return made.allows(t, theirs(), func(d deed) bool { return out(d) && spells(s[1], s[2])(d) }) && !best.allows(t, theirs(), out)
		},
		`It allows (\w+ \S+) for (\d+) in reply, which the best move does not`: func(s []string) bool {
			return made.allows(t, theirs(), spells(s[1], s[2])) && !best.allows(t, theirs(), spells(s[1], s[2]))
		},
		`It keeps (\S+) with no way to go out, where the best move keeps (\S+) and has one`: func(s []string) bool {
			return s[1] == made.leave() && s[2] == best.leave() && !made.allows(t, s[1], out) && best.allows(t, s[2], out)
		},
	}
}

// praises are what a reason may say of a move.
var praises = map[string]func(d deed, s []string) bool{
	`Scores (\d+)`:                       func(d deed, s []string) bool { return s[1] == d.score() },
	`all seven tiles`:                    func(d deed, _ []string) bool { return len(d.after.Last().Tiles) == 7 },
	`[Gg]oes out|[Cc]lears your rack`:    func(d deed, _ []string) bool { return d.leave() == "" },
	`[Gg]ets rid of the (\S+)\.`:         func(d deed, s []string) bool { return !strings.Contains(d.leave(), s[1]) },
	`[Ss]aves the blank`:                 func(d deed, _ []string) bool { return strings.Contains(d.leave(), "?") },
	`[Kk]eeps? (\S+) (?:for|and change)`: func(d deed, s []string) bool { return s[1] == d.leave() },
}

// checkWords holds a verdict's words against the rules, and counts the sentences of its Why.
func checkWords(t *testing.T, before *tilez.State, d ai.Decision, v ai.Verdict) (sentences int) {
	t.Helper()
	if (v.Why != "") != (v.Grade != ai.Sound) || (v.Kind != "") != (v.Why != "") {
		t.Errorf("%s gets %+v", d.Move, v)
	}
	if v.Best.Move == "" || v.Forced {
		return 0
	}
	move := d.Move
	if d.Annulled {
		move = tilez.Pass
	}
	made, best := do(t, before, move), do(t, before, v.Best.Move)
	if played, _, _ := strings.Cut(move, "*"); played == v.Best.Move {
		return 0
	}
	for pattern, holds := range praises {
		if s := regexp.MustCompile(pattern).FindStringSubmatch(v.Reason.String()); s != nil && (!holds(best, s) || holds(made, s)) {
			t.Errorf("%s: %q does not part %s from %s", before.Position(), v.Reason, v.Best.Move, move)
		}
	}
	if v.Why == "" {
		return 0
	}
	t.Logf("%s\n%s loses %.0f to %s [%s]: %s | %s", before.Position(), d.Move, v.Loss, v.Best.Move, v.Kind, v.Why, v.Reason)
	for sentence := range strings.SplitSeq(strings.TrimSuffix(v.Why.String(), "."), ". ") {
		holds := false
		for pattern, claim := range claims(t, made, best, v) {
			s := regexp.MustCompile("^" + pattern + "$").FindStringSubmatch(sentence)
			holds = holds || s != nil && claim(s)
		}
		if !holds {
			t.Errorf("%s: %q is not true of %s and %s", before.Position(), sentence, move, v.Best.Move)
		}
		sentences++
	}
	return sentences
}

func TestWhyNamesWhatWasGivenUp(t *testing.T) {
	ending := language(t, "A0101C0103T0101S0101Q0110O0101?0100\n1CAT\n1CATS\n1SO\n1AS\n1OS")
	for _, c := range []struct {
		ref            lexicon.Ref
		position, move string
		kind           ai.Kind
	}{
		{ref: ending, position: strings.Replace(catBoard, "CAT6", "CATs5", 1) + "OS/Q 0/20 0", move: "-", kind: Endgame},
		{position: catBoard + "AEINRST/ 0/0 0", move: "8G ...S", kind: Bonus},
		{position: catBoard + "DGOUVW?/ 0/0 0", move: "8G ...s", kind: Blank},
		{position: catBoard + "IIIUUVV/ 0/0 0", move: "I7 I.", kind: Exchanging},
	}[:testenv.Sample(2, 4)] {
		h := at(t, c.ref, c.position)
		v := judge(t, h, c.move)
		testenv.Equal(t, v.Why.String(), v.Kind, c.kind)
		checkWords(t, h.State().(*tilez.State), ai.Decision{Move: c.move}, v)
	}
}

func TestEachFactAboutARealGamePartsTheTwoMoves(t *testing.T) {
	names, err := filepath.Glob(filepath.Join(testenv.Shared(t, "files/gcg"), "*.gcg"))
	testenv.OK(t, err)
	turns, graded, explained, sentences := 0, 0, 0, 0
	for _, name := range names {
		for _, turn := range coach.Turns(imported(t, testenv.Read(t, name))) {
			turns++
			if !*allFiles && turns%96 >= testenv.Sample(1, 3) {
				continue
			}
			v, err := Opponent{}.Judge(t.Context(), turn.Decision())
			testenv.OK(t, err)
			n := checkWords(t, turn.Before().(*tilez.State), turn.Decision(), v)
			graded, explained, sentences = graded+min(1, int(v.Grade-ai.Sound)), explained+min(1, n), sentences+n
		}
	}
	t.Logf("%d files: %d moves graded, and %d explained in %d sentences", len(names), graded, explained, sentences)
	testenv.Equal(t, "some were explained", explained > 0, true)
}
