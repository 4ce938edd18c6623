package bgnet

import "github.com/parlor/parlor/rules/backgammon"

// A volley totals, over some throws, those that hit a blot, those that can hit two,
// and the pips that each one's best hit costs its victim. It is one word, so that
// a throw takes one addition.
type volley int

func newVolley(hit pointSet) volley {
	return volley(hit.some() | (hit&(hit-1)).some()<<8 | hit.highest()<<16)
}

// shots returns the volley of all 36 throws.
func shots(men pointSet, barMen int, open, blots pointSet) (hits, twice, pips int) {
	var v volley
	switch {
	case blots&(1<<men.highest()-1) == 0:
	case barMen == 0:
		v = freeShots(men, open, blots)
	default:
		v = shotsFromBar(men, barMen, open, blots)
	}
	return int(v & 0xff), int(v >> 8 & 0xff), int(v >> 16)
}

// freeShots is the usual case, with no man on the bar. It is written out so that every
// shift is by a constant.
func freeShots(men, open, blots pointSet) volley {
	by1, by2, by3, by4, by5, by6 := men>>1&open, men>>2&open, men>>3&open, men>>4&open, men>>5&open, men>>6&open
	mixed := func(byA, byB pointSet, a, b uint) volley { return newVolley((byA | byB | byA>>b | byB>>a) & blots) }
	doubles := func(once pointSet, die uint) volley {
		twice := once >> die & open
		thrice := twice >> die & open
		return newVolley((once | twice | thrice | thrice>>die) & blots)
	}
	v := mixed(by1, by2, 1, 2) + mixed(by1, by3, 1, 3) + mixed(by1, by4, 1, 4) + mixed(by1, by5, 1, 5) + mixed(by1, by6, 1, 6)
	v += mixed(by2, by3, 2, 3) + mixed(by2, by4, 2, 4) + mixed(by2, by5, 2, 5) + mixed(by2, by6, 2, 6)
	v += mixed(by3, by4, 3, 4) + mixed(by3, by5, 3, 5) + mixed(by3, by6, 3, 6)
	v += mixed(by4, by5, 4, 5) + mixed(by4, by6, 4, 6) + mixed(by5, by6, 5, 6)
	return 2*v + doubles(by1, 1) + doubles(by2, 2) + doubles(by3, 3) + doubles(by4, 4) + doubles(by5, 5) + doubles(by6, 6)
}

func shotsFromBar(men pointSet, barMen int, open, blots pointSet) (v volley) {
	// A lone man who enters with one die leaves the other free for any man.
	var entered, free [7]pointSet
	for die := uint(1); die <= 6; die++ {
		entered[die] = onBar >> die & open
		if barMen == 1 {
			free[die] = (men | entered[die]) & -pointSet(entered[die].some())
		}
		for low := uint(1); low < die; low++ {
			v += 2 * newVolley((entered[die]|entered[low]|free[die]>>low|free[low]>>die)&blots)
		}
		v += newVolley(reachByDoubles(men, barMen, open, die) & blots)
	}
	return v
}

func reachByDoubles(men pointSet, barMen int, open pointSet, die uint) pointSet {
	landed := onBar >> die & open
	if landed == 0 {
		return 0
	}
	men |= landed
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

// A man who is hit must pass the worst of the blockade, which stands on these points.
const worstFrom, worstPoints = 13, 12

// worstEscapes gives, for each set of blocks there, the fewest escapes that he will have.
var worstEscapes = func() (table [1 << worstPoints]uint8) {
	for blocks := range table {
		worst := 36
		for from := theirBarPoint; from <= backgammon.Bar; from++ {
			worst = min(worst, escapes(from, pointSet(blocks)<<worstFrom))
		}
		table[blocks] = uint8(worst)
	}
	return table
}()
