package dominoes

import (
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/rules"
)

// Disguise shuffles all the bones that a seat cannot see.
func Disguise(state rules.State, seat rules.Seat, rng *rand.Rand) rules.State {
	s := *state.(*State)
	r := &s.round
	hidden := slices.Collect((r.terms.set &^ r.table &^ r.hands[seat]).All())
	rng.Shuffle(len(hidden), func(i, j int) { hidden[i], hidden[j] = hidden[j], hidden[i] })
	for other, hand := range r.hands {
		if rules.Seat(other) != seat {
			r.hands[other], hidden = setOf(hidden[:hand.Len()]), hidden[hand.Len():]
		}
	}
	r.boneyard, s.deal.Hands, s.deal.Boneyard = hidden[:len(r.boneyard)], nil, nil
	return &s
}
