package backgammon

import (
	"sync"

	bg "github.com/parlor/parlor/rules/backgammon"
)

// newGame is the forecast between equals. The shares of gammons and backgammons are
// about what the network finds in the opening position.
var newGame = forecast{win: 0.5, kinds: [2][3]float64{{0.73, 0.26, 0.01}, {0.73, 0.26, 0.01}}}

// freeDrop is the share of the trailer's chances that is lost, after the Crawford
// game, when the leader can drop a bad start at no cost.
const freeDrop = 0.025

// A matchTable holds the chances of winning a match, by the points still needed.
type matchTable struct {
	// before is for the start of a game, which is the Crawford game if either needs one.
	before [bg.MaxLength + 1][bg.MaxLength + 1]float64
	// trailer is for the games after that, against a leader who needs one.
	trailer [bg.MaxLength + 1]float64
}

var (
	tableWithCube = sync.OnceValue(func() *matchTable { return newMatchTable(true) })
	tableWithout  = sync.OnceValue(func() *matchTable { return newMatchTable(false) })
)

func tableFor(cube bool) *matchTable {
	if cube {
		return tableWithCube()
	}
	return tableWithout()
}

// rolledOutAway is the furthest score whose chances come from the opponent's own games.
const rolledOutAway = 15

// newMatchTable values each score that has not been played out as one new game, played
// for the scores beyond it.
func newMatchTable(cube bool) *matchTable {
	t := new(matchTable)
	trailersCube := 1
	if cube {
		trailersCube = 2
	}
	for away := 1; away <= bg.MaxLength; away++ {
		s := t.stakes([2]int{away, 1}, trailersCube, false)
		t.trailer[away] = s.after[0].cubeless(&newGame)
		if cube && away%2 == 0 {
			t.trailer[away] *= 1 - freeDrop
		}
		if cube && away > 1 && away-2 < len(rolledOutTrailer) {
			t.trailer[away] = rolledOutTrailer[away-2]
		}
	}
	for ours := 1; ours <= bg.MaxLength; ours++ {
		for theirs := 1; theirs < ours; theirs++ {
			chance := t.trailing(ours, theirs, cube)
			t.before[ours][theirs], t.before[theirs][ours] = chance, 1-chance
		}
		t.before[ours][ours] = 0.5
	}
	return t
}

func (t *matchTable) trailing(ours, theirs int, cube bool) float64 {
	if cube && ours-2 < len(rolledOutBefore) {
		return rolledOutBefore[ours-2][theirs-1]
	}
	s := t.stakes([2]int{ours, theirs}, 1, cube && theirs > 1)
	// A whole game lies ahead, and in it the cube is almost sure to be turned.
	w := s.estimate(&newGame, 1)
	return w.now()
}

// stakes are those of a game at some score, as our chances of winning the match.
func (t *matchTable) stakes(away [2]int, cube int, doubling bool) stakes {
	s := stakes{access: [2]bool{true, true}}
	crawfordPlayed := min(away[us], away[them]) == 1
	for turns := range s.after {
		value, pay := cube<<turns, &s.after[turns]
		for winner := us; winner <= them; winner++ {
			pay.live[winner] = doubling && value < away[winner]
			for kind := range pay.wins[winner] {
				next := away
				next[winner] -= value * (kind + 1)
				pay.wins[winner][kind] = t.chance(next, crawfordPlayed)
			}
		}
	}
	return s
}

func (t *matchTable) chance(away [2]int, crawfordPlayed bool) float64 {
	switch {
	case away[us] <= 0:
		return 1
	case away[them] <= 0:
		return 0
	case !crawfordPlayed:
		return t.before[away[us]][away[them]]
	case away[them] == 1:
		return t.trailer[away[us]]
	}
	return 1 - t.trailer[away[them]]
}
