package bgnet

import (
	"math"

	"github.com/parlor/parlor/rules/backgammon"
)

const (
	homePoints = 6
	// meanThrow is the pips in an average throw, with doubles played four times.
	meanThrow = 49.0 / 6
)

// mostTurns bounds the turns that a side needs to end a race: every die is a one.
func mostTurns(s *backgammon.Side) int { return (s.Pips() + 1) / 2 }

// fewestTurns bounds them from below: every throw is double six.
func fewestTurns(s *backgammon.Side) int { return (crossings(s, backgammon.Off) + 3) / 4 }

// crossings counts the sixes that bring every man to a point or past it.
func crossings(s *backgammon.Side, to int) int {
	sixes := 0
	for point := to + 1; point <= backgammon.Bar; point++ {
		sixes += int(s[point]) * ((point - to + 5) / 6)
	}
	return sixes
}

// pipsTo counts the pips that bring every man to a point or past it.
func pipsTo(s *backgammon.Side, to int) int {
	pips := 0
	for point := to + 1; point <= backgammon.Bar; point++ {
		pips += int(s[point]) * (point - to)
	}
	return pips
}

// keithCount is Tom Keith's pip count, which adds what stacks on the low points and
// gaps on the high ones will waste.
func keithCount(s *backgammon.Side) int {
	pips := s.Pips() + 2*max(0, int(s[1])-1) + max(0, int(s[2])-1) + max(0, int(s[3])-3)
	for point := 4; point <= homePoints; point++ {
		if s[point] == 0 {
			pips++
		}
	}
	return pips
}

// raceLead is the mover's lead between two distances in pips, in standard
// deviations. The throw is worth half a turn, and the variance is about two for
// each pip that is still to run.
func raceLead(mover, opponent int) float32 {
	return (float32(opponent-mover) + meanThrow/2) / float32(math.Sqrt(float64(2*(mover+opponent)+1)))
}
