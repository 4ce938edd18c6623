package bgnet

import "github.com/parlor/parlor/rules/backgammon"

// A network sees a position as a list of facts, such as "three men on the mover's six
// point" or "eleven throws hit". Each fact stands for a few inputs, so that like
// facts share what is learnt. For play, the first layer is worked out beforehand for
// every fact, and an evaluation only adds up rows.

// A Term is the value of one input.
type Term struct {
	Input uint32
	Value float32
}

// A Scheme says what inputs each fact stands for.
type Scheme struct {
	Terms  [][]Term
	Inputs int
	// first has the fact for the value zero of each feature.
	first []uint16
}

const (
	// places are where men can be: off, the points and the bar, for both sides.
	sidePlaces = backgammon.Bar + 1
	places     = 2 * sidePlaces
	// always is the fact that holds in every position. It follows the board's.
	always = places * (backgammon.Men + 1)
)

// boardFact is that a place has so many men. The common facts, of few men, lie together.
func boardFact(place int, men uint8) uint16 { return uint16(int(men)*places + place) }

// A feature is something that a player counts, and a network is slow to find for itself.
type feature struct {
	// values is how many it can take, from zero. Zero stands for no inputs.
	values int
	inputs func(value int) []float32
}

func newScheme(features ...feature) *Scheme {
	s := &Scheme{Terms: make([][]Term, always+1)}
	for place := range places {
		f := feature{backgammon.Men + 1, pointInputs}
		if place%sidePlaces == backgammon.Off {
			f.inputs = offInputs
		}
		for men, terms := range s.newInputs(f) {
			s.Terms[boardFact(place, uint8(men))] = terms
		}
	}
	s.Terms[always] = s.newInputs(scaled(1, 1))[1]
	for _, f := range features {
		s.first = append(s.first, uint16(len(s.Terms)))
		s.Terms = append(s.Terms, s.newInputs(f)...)
	}
	return s
}

// newInputs gives a feature inputs of its own, and returns the terms of each value.
func (s *Scheme) newInputs(f feature) [][]Term {
	terms := make([][]Term, f.values)
	for value := 1; value < f.values; value++ {
		for i, x := range f.inputs(value) {
			if x != 0 {
				terms[value] = append(terms[value], Term{uint32(s.Inputs + i), x})
			}
		}
	}
	s.Inputs += len(f.inputs(1))
	return terms
}

// pointInputs are for a blot, a made point, a spare, and a stack.
func pointInputs(men int) []float32 {
	return []float32{when(men == 1), when(men > 1), when(men > 2), ratio(max(0, men-3), 2)}
}

// offInputs are for the man who saves the gammon, and then for each third of the men.
func offInputs(men int) []float32 {
	return []float32{1, ratio(min(men, 5), 3), ratio(within(men-5, 0, 5), 3), ratio(max(0, men-10), 3)}
}

// scaled is a count up to most, as one input that reaches one at the given value.
func scaled(most, one int) feature {
	return feature{most + 1, func(value int) []float32 { return []float32{ratio(value, one)} }}
}

// oneOf is a choice among some kinds or none, with an input for each kind.
func oneOf(kinds int) feature {
	return feature{kinds + 1, func(value int) []float32 {
		inputs := make([]float32, kinds)
		inputs[value-1] = 1
		return inputs
	}}
}

// signed is a number within a limit either way, as one input. Its values come from
// signedValue.
func signed(limit, one int) feature {
	return feature{2*limit + 2, func(value int) []float32 { return []float32{ratio(value-limit-1, one)} }}
}

func signedValue(n, limit int) int { return within(n, -limit, limit) + limit + 1 }

func within(n, least, most int) int { return max(least, min(most, n)) }

func ratio(n, of int) float32 { return float32(n) / float32(of) }

func when(holds bool) float32 {
	if holds {
		return 1
	}
	return 0
}

// Facts describe a position. The zero value is ready for use.
type Facts struct {
	// A position has under eighty, but this length lets a byte index them unchecked.
	list  [256]uint16
	count uint8
}

// List returns the facts, as indexes of their scheme's terms.
func (f *Facts) List() []uint16 { return f.list[:f.count] }

// SetBoard describes where the men are and no more, as a sieve sees a position.
func (f *Facts) SetBoard(p *backgammon.Position) {
	f.setBoard(p, newArmy(&p.Mover).men, newArmy(&p.Opponent).men)
}

func (f *Facts) setBoard(p *backgammon.Position, ours, theirs pointSet) {
	ours |= occupied(&p.Mover, backgammon.Off)
	theirs |= occupied(&p.Opponent, backgammon.Off)
	f.list[0] = always
	count := uint8(1)
	for ; ours != 0; ours &= ours - 1 {
		f.list[count] = boardFact(ours.lowest(), p.Mover[ours.lowest()])
		count++
	}
	for ; theirs != 0; theirs &= theirs - 1 {
		f.list[count] = boardFact(sidePlaces+theirs.lowest(), p.Opponent[theirs.lowest()])
		count++
	}
	f.count = count
}

// add states the values of some features, whose first facts are given.
func (f *Facts) add(first []uint16, values []int) {
	count := f.count
	for i, value := range values {
		f.list[count] = first[i] + uint16(value)
		count += uint8(uint32(-value) >> 31)
	}
	f.count = count
}

// Set describes a position as its phase's judge sees it. The game is not over.
func (f *Facts) Set(p *backgammon.Position) {
	us, them := newArmy(&p.Mover), newArmy(&p.Opponent)
	f.setBoard(p, us.men, them.men)
	if phase(us, them) == Race {
		f.addRace(us, them)
	} else {
		f.addContact(us, them)
	}
}
