package bgnet

import (
	"math/bits"

	"github.com/parlor/parlor/rules/backgammon"
)

// A pointSet has a bit for each of one side's points, and for its bar.
type pointSet uint32

const (
	onBar     pointSet = 1 << backgammon.Bar
	allPoints pointSet = onBar - 2
	home      pointSet = 1<<(homePoints+1) - 2
)

func (s pointSet) count() int   { return bits.OnesCount32(uint32(s)) }
func (s pointSet) highest() int { return bits.Len32(uint32(s|1)) - 1 }

// mirrored is the same points as the other side numbers them.
func (s pointSet) mirrored() pointSet {
	return pointSet(bits.Reverse32(uint32(s))>>(31-backgammon.Bar)) & allPoints
}

// longestRun is the length of the longest prime.
func (s pointSet) longestRun() int {
	length := 0
	for ; s != 0; s &= s >> 1 {
		length++
	}
	return length
}

// shots counts, out of 36 throws, those that hit a blot and those that can hit
// two, and adds up the pips that each throw's best hit costs its victim.
func shots(men pointSet, barMen int, open, blots pointSet) (hits, twice, pips int) {
	if blots&(1<<men.highest()-1) == 0 {
		return 0, 0, 0
	}
	for high := uint(1); high <= 6; high++ {
		for low := uint(1); low <= high; low++ {
			var ways int
			var hit pointSet
			if low == high {
				ways, hit = 1, reachByDoubles(men, barMen, open, high)&blots
			} else {
				ways, hit = 2, reach(men, barMen, open, high, low)&blots
			}
			if hit != 0 {
				hits += ways
				pips += ways * hit.highest()
			}
			if hit&(hit-1) != 0 {
				twice += ways
			}
		}
	}
	return hits, twice, pips
}

// reach is where a man can land with two different dice.
func reach(men pointSet, barMen int, open pointSet, a, b uint) pointSet {
	if barMen == 0 {
		byA, byB := men>>a&open, men>>b&open
		return byA | byB | (byA>>b|byB>>a)&open
	}
	byA, byB := onBar>>a&open, onBar>>b&open
	landed := byA | byB
	if barMen == 1 && byA != 0 {
		landed |= (men | byA) >> b & open
	}
	if barMen == 1 && byB != 0 {
		landed |= (men | byB) >> a & open
	}
	return landed
}

func reachByDoubles(men pointSet, barMen int, open pointSet, die uint) pointSet {
	var landed pointSet
	if barMen > 0 {
		if landed = onBar >> die & open; landed == 0 {
			return 0
		}
		men |= landed
	}
	for range 4 - barMen {
		men = men >> die & open
		landed |= men
	}
	return landed
}

// longestThrow is how far two dice can take a man.
const longestThrow = 12

// escapeThrows gives, for each set of blocks on the twelve points before a man
// (the nearest is the highest bit), how many of the 36 pairs of dice he can play in full.
var escapeThrows = func() (table [1 << longestThrow]uint8) {
	for blocks := range table {
		open := func(pips int) bool { return blocks>>(longestThrow-pips)&1 == 0 }
		for throw := range 36 {
			if a, b := 1+throw/6, 1+throw%6; open(a+b) && (open(a) || open(b)) {
				table[blocks]++
			}
		}
	}
	return table
}()

func escapes(from int, blocks pointSet) int {
	return int(escapeThrows[uint64(blocks)<<longestThrow>>from&(1<<longestThrow-1)])
}
