package dominoes

import (
	"errors"
	"fmt"
	"slices"
)

// check says why a move is illegal, if it is.
func (r *Round) check(m Move) error {
	if m.Plays() {
		return r.checkPlay(m.Place, m.Bone)
	}
	legal, traits := r.AppendMoves(nil), r.terms.traits
	switch {
	case slices.Contains(legal, m):
		return nil
	case m.Place == Nowhere && legal[0].Plays():
		return fmt.Errorf("you may not pass, since you can play %s", legal[0].Bone)
	case m.Place == Nowhere:
		return errors.New("you must draw before you may pass")
	case traits.NoDrawing:
		return fmt.Errorf("nobody draws in %s", traits.Title)
	case len(r.boneyard) == 0:
		return errors.New("the boneyard is empty")
	case r.drew:
		return errors.New("you may draw only one bone in a turn")
	}
	return fmt.Errorf("you may not draw, since you can play %s", legal[0].Bone)
}

func (r *Round) checkPlay(p Place, b Bone) error {
	t, end := r.terms, r.ends[p]
	switch {
	case !r.hands[r.turn].Has(b):
		return fmt.Errorf("%s is not in your hand", b)
	case !r.usable().has(p):
		return r.whyClosed(p)
	case r.fitting(p).Has(b):
		return nil
	case p == Lead:
		return fmt.Errorf("the lead must be a double in %s", t.traits.Title)
	case t.matadors.Has(end.Bone):
		return fmt.Errorf("after the matador %s, a bone must have one of its numbers", end.Bone)
	case t.traits.Matadors && end.Shows == 0:
		return errors.New("a blank end takes only a matador")
	case t.traits.Matadors:
		return fmt.Errorf("that end shows %d, so it takes a %d or a matador", end.Shows, t.sum-int(end.Shows))
	case suits[end.Shows].Has(b):
		return fmt.Errorf("that end takes only %d-%[1]d, until that is on the table", end.Shows)
	}
	return fmt.Errorf("that end shows %d, which %s does not have", end.Shows, b)
}

func (r *Round) whyClosed(p Place) error {
	traits := r.terms.traits
	switch {
	case r.table == 0:
		return errors.New("the first bone of a round goes to lead")
	case p == Lead:
		return errors.New("the round has been led already")
	case crosses.has(p) && traits.Spinner && !r.spun:
		return errors.New("there is no spinner yet")
	case crosses.has(p) && traits.Spinner && !r.live.has(p):
		return errors.New("both sides of the spinner must be covered first")
	case !r.live.has(p):
		return fmt.Errorf("this game has no place %s", p)
	case r.uncovered != Nowhere:
		return fmt.Errorf("the double %s must be covered first", r.ends[r.uncovered].Bone)
	case traits.Trains:
		return errors.New("that train is not open")
	}
	return fmt.Errorf("all %d arms of the lead must be started first", traits.Arms)
}
