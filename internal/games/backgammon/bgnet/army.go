package bgnet

import (
	"encoding/binary"
	"math"
	"math/bits"

	"github.com/parlor/parlor/rules/backgammon"
)

// A pointSet has a bit for each of one side's points, and for its bar.
type pointSet uint32

const (
	homePoints = 6

	onBar     pointSet = 1 << backgammon.Bar
	allPoints pointSet = onBar - 2
	home      pointSet = 1<<(homePoints+1) - 2
)

func (s pointSet) count() int  { return bits.OnesCount32(uint32(s)) }
func (s pointSet) lowest() int { return bits.TrailingZeros32(uint32(s)) }

// highest reads a float's exponent, since bits.Len32 compiles to an instruction that is slow on AMD's processors.
func (s pointSet) highest() int { return int(math.Float64bits(float64(int32(s|1)))>>52) - 1023 }

// some is 1 unless the set is empty.
func (s pointSet) some() int { return int(-s >> 31) }

// mirrored is the same points as the other side numbers them.
func (s pointSet) mirrored() pointSet {
	return pointSet(bits.Reverse32(uint32(s))>>(31-backgammon.Bar)) & allPoints
}

// longestRun is the length of the longest prime, up to a full one.
func (s pointSet) longestRun() int {
	two := s & (s >> 1)
	four := two & (two >> 2)
	return s.some() + two.some() + (two & (s >> 2)).some() + four.some() + (four & (s >> 4)).some() + (four & (two >> 4)).some()
}

// An army is one side, with the places that it stands on and the points that it has made.
type army struct {
	*backgammon.Side
	men, made pointSet
}

const eachByte = 0x0101010101010101

// eights returns the counts of the points, eight to a word.
func eights(s *backgammon.Side) (low, middle, high uint64) {
	return binary.LittleEndian.Uint64(s[1:]), binary.LittleEndian.Uint64(s[9:]), binary.LittleEndian.Uint64(s[17:])
}

// atLeast has a bit for each of a word's counts that is so many or more: the sum
// carries into the count's fifth bit, and the product gathers those in the top byte.
func atLeast(men, counts uint64) pointSet {
	return pointSet((counts + (16-men)*eachByte) >> 4 & eachByte * 0x0102040810204080 >> 56)
}

// occupied has a place's bit if any man is there, and takes no branch.
func occupied(s *backgammon.Side, place int) pointSet { return pointSet(s[place]+15) >> 4 << place }

func newArmy(s *backgammon.Side) army {
	low, middle, high := eights(s)
	return army{
		Side: s,
		men:  atLeast(1, low)<<1 | atLeast(1, middle)<<9 | atLeast(1, high)<<17 | occupied(s, backgammon.Bar),
		made: atLeast(2, low)<<1 | atLeast(2, middle)<<9 | atLeast(2, high)<<17,
	}
}

// A tally answers sums over an army's men without a loop. Each byte has the number of
// men on a point or behind it, eight points to a word.
type tally struct {
	words [3]uint64
	bar   int
}

func (a army) tally() tally {
	low, middle, high := eights(a.Side)
	bar := uint64(a.Side[backgammon.Bar])
	// With the bytes reversed, the product sums from the highest point down.
	high = (bits.ReverseBytes64(high) + bar) * eachByte
	middle = (bits.ReverseBytes64(middle) + high>>56) * eachByte
	low = (bits.ReverseBytes64(low) + middle>>56) * eachByte
	return tally{[3]uint64{low, middle, high}, int(bar)}
}

// from counts the men on a point or behind it.
func (t *tally) from(point int) int {
	return int(uint8(t.words[(point-1)/8] >> (56 - 8*((point-1)%8))))
}

// above masks a tally's words to the points above each point.
var above = func() (masks [backgammon.Bar][3]uint64) {
	for point := range masks {
		for i := point; i < backgammon.Bar-1; i++ {
			masks[point][i/8] |= 0xff << (56 - 8*(i%8))
		}
	}
	return masks
}()

// pipsTo counts the pips that bring every man to a point or past it.
func (t *tally) pipsTo(point int) int {
	m := &above[point]
	return t.bar + int(t.words[0]&m[0]*eachByte>>56+t.words[1]&m[1]*eachByte>>56+t.words[2]&m[2]*eachByte>>56)
}

// crossings counts the sixes that bring every man to the end of a quarter or past it.
func (t *tally) crossings(to int) int {
	sixes := t.bar
	for point := to + 1; point < backgammon.Bar; point += 6 {
		sixes += t.from(point)
	}
	return sixes
}
