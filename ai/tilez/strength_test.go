package tilez

import (
	"flag"
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/ai"
	"github.com/parlor/parlor/internal/lexicon"
	"github.com/parlor/parlor/internal/lexicon/crossword"
	"github.com/parlor/parlor/internal/lexicon/playout"
	"github.com/parlor/parlor/internal/options"
	"github.com/parlor/parlor/internal/testenv"
	"github.com/parlor/parlor/rules"
	"github.com/parlor/parlor/rules/tilez"
)

var (
	contest = flag.String("contest", "", "two players for TestContest, such as 9,top: levels, top or beginner")
	games   = flag.Int("games", 1000, "how many games TestContest plays")
	tongue  = flag.String("language", "enable", "a built-in language for TestContest, or enable or unlearned")
	from    = flag.Int("from", 0, "the first seed of TestContest")
)

// A player chooses a move.
type player func(t testing.TB, h *rules.History) string

func atLevel(level ai.Level) player {
	return func(t testing.TB, h *rules.History) string { return choose(t, h, level).Move }
}

// topScore takes the highest score among the plays that it is allowed. With none,
// it exchanges all that it can.
func topScore(level ai.Level, mostTiles int) player {
	return func(t testing.TB, h *rules.History) string {
		p, err := readPosition(ai.NewRequest(h, level))
		testenv.OK(t, err)
		noLeaves := new(crossword.Leaves)
		options := slices.DeleteFunc(p.plays(noLeaves), func(m playout.Move) bool { return bits.OnesCount16(m.Placed) > mostTiles })
		options = append(append(options, p.exchanges(noLeaves)...), p.pass(noLeaves))
		return p.write(new(slices.MinFunc(options, byEquity)))
	}
}

// beginner knows the commonest words, thinks of ten plays of up to four tiles, and
// takes the one that scores most.
func beginner(t testing.TB, h *rules.History) string {
	req := ai.NewRequest(h, ai.Weakest)
	p, err := readPosition(req)
	testenv.OK(t, err)
	plays := slices.DeleteFunc(p.plays(new(crossword.Leaves)), func(m playout.Move) bool { return bits.OnesCount16(m.Placed) > 4 })
	if len(plays) == 0 {
		return topScore(ai.Weakest, 0)(t, h)
	}
	req.Rand().Shuffle(len(plays), func(i, j int) { plays[i], plays[j] = plays[j], plays[i] })
	return p.write(new(slices.MinFunc(plays[:min(len(plays), 10)], byEquity)))
}

// A result is the first player's.
type result struct {
	games  int
	won    float64
	scores [2]float64
	// spreads is the sum of the squares of each pair of games' mean spread.
	spreads float64
}

func (r result) share() float64 { return r.won / float64(r.games) }

func (r result) String() string {
	n := float64(r.games)
	spread := (r.scores[0] - r.scores[1]) / n
	return fmt.Sprintf("%.1f%% ± %.1f of %d games, %.0f to %.0f, spread %+.1f ± %.1f", 100*r.share(), 100*math.Sqrt(r.share()*(1-r.share())/n),
		r.games, r.scores[0]/n, r.scores[1]/n, spread, math.Sqrt((r.spreads/(n/2)-spread*spread)/(n/2)))
}

// playPair plays one deal from both sides. A draw counts half.
func (r *result) playPair(t testing.TB, setup rules.Setup, seed int, players [2]player) {
	spread := 0.0
	for side := range 2 {
		h, err := rules.Begin(tilez.Game{}, setup, nil, rules.SeedOf(int64(seed)))
		for err == nil && h.State().Turn() != rules.Nobody {
			err = h.Play(players[int(h.State().Turn())^side](t, h))
		}
		testenv.OK(t, err)
		scores, winners := h.State().Scores(), h.State().Winners()
		if slices.Contains(winners, rules.Seat(side)) {
			r.won += 1 / float64(len(winners))
		}
		r.games++
		r.scores[0] += float64(scores[side])
		r.scores[1] += float64(scores[1-side])
		spread += float64(scores[side]-scores[1-side]) / 2
	}
	r.spreads += spread * spread
}

func meet(t testing.TB, setup rules.Setup, games int, players ...player) (r result) {
	for seed := range games / 2 {
		r.playPair(t, setup, seed, [2]player(players))
	}
	return r
}

// enable is the ENABLE list, all of level 1, with the classic tiles.
func enable(t testing.TB) rules.Setup { return enableWith(t, classicTiles) }

func enableWith(t testing.TB, tiles string) rules.Setup {
	words := strings.Fields(string(testenv.Read(t, testenv.Shared(t, "files/words/enable.txt"))))
	return rules.Setup{Options: options.Encode(language(t, tiles+"\n1"+strings.Join(words, "\n1")))}
}

func language(t testing.TB, dic string) lexicon.Ref {
	l, err := lexicon.Read(t.Context(), []byte(dic), t.Name(), nil)
	testenv.OK(t, err)
	lexicon.Register(l)
	return l.Ref()
}

func TestEachLevelBeatsTheOneTwoBelow(t *testing.T) {
	for _, setup := range []rules.Setup{{}, enable(t)} {
		for level := ai.Level(3); level < ai.Strongest; level++ {
			if r := meet(t, setup, 30, atLevel(level), atLevel(level-2)); r.share() < 0.65 {
				t.Errorf("level %d won %v", level, r)
			}
		}
	}
}

func TestBeginnerBeatsLevel1(t *testing.T) {
	if r := meet(t, rules.Setup{}, 50, beginner, atLevel(1)); r.share() < 0.65 || r.scores[1] < 100*float64(r.games) {
		t.Errorf("the beginner won %v", r)
	}
}

func TestLeavesBeatTheTopScore(t *testing.T) {
	if r := meet(t, enable(t), 400, atLevel(8), topScore(8, tilez.RackSize)); r.share() < 0.58 {
		t.Errorf("level 8 won %v", r)
	}
}

func TestContest(t *testing.T) {
	if *contest == "" {
		t.Skip("it measures what -contest names")
	}
	setup := rules.Setup{Options: options.Encode(tilez.Options{Language: *tongue})}
	switch *tongue {
	case "enable":
		setup = enable(t)
	case "unlearned": // no lesson is for the tiles in this order, so leaves are only estimated
		setup = enableWith(t, "Z0110"+strings.Replace(classicTiles, "Z0110", "", 1))
	}
	named := map[string]player{"top": topScore(ai.Strongest, tilez.RackSize), "beginner": beginner}
	for level := ai.Weakest; level <= ai.Strongest; level++ {
		named[fmt.Sprint(level)] = atLevel(level)
	}
	for pair := range strings.FieldsSeq(*contest) {
		a, b, _ := strings.Cut(pair, ",")
		if named[a] == nil || named[b] == nil {
			t.Fatalf("%q is not two players", pair)
		}
		var r result
		for seed := range *games / 2 {
			if r.playPair(t, setup, *from+seed, [2]player{named[a], named[b]}); a == "9" && r.games%100 == 0 || r.games >= *games-1 {
				t.Logf("%s against %s: %v", a, b, r)
			}
		}
	}
}
