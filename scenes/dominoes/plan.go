package dominoes

import (
	"slices"

	dom "github.com/parlor/parlor/rules/dominoes"
)

// A link is a bone in the planning panel, with the half that is on its left.
type link struct {
	Bone dom.Bone `json:"bone"`
	Left int      `json:"left"`
}

func (l link) right() int { return l.Bone.Other(l.Left) }

// A chain is a plan for a train: bones whose halves match.
type chain []link

func (c chain) bones() (bones dom.Bones) {
	for _, l := range c {
		bones = bones.With(l.Bone)
	}
	return bones
}

// with returns the chain with a bone in it, and whether it fits.
func (c chain) with(b dom.Bone) (chain, bool) {
	has := func(number int) bool { return dom.Suit(number).Has(b) }
	switch {
	case c.bones().Has(b):
		return c, true
	case len(c) == 0:
		return chain{{b, b.High()}}, true
	case has(c[len(c)-1].right()):
		return append(slices.Clone(c), link{b, c[len(c)-1].right()}), true
	}
	// A double goes in at any joint of its number, and any bone may go in front.
	for i, l := range c {
		if has(l.Left) && (i == 0 || b.Double()) {
			return slices.Insert(slices.Clone(c), i, link{b, b.Other(l.Left)}), true
		}
	}
	return c, false
}

// facing turns the chain round if only its far end has the number that the player's train shows.
func (c chain) facing(train int) chain {
	if len(c) == 0 || c[0].Left == train || c[len(c)-1].right() != train {
		return c
	}
	var turned chain
	for _, l := range slices.Backward(c) {
		turned = append(turned, link{l.Bone, l.right()})
	}
	return turned
}

// without takes a bone out. If that breaks the chain, what came after it goes too.
func (c chain) without(b dom.Bone) chain { return c.within(c.bones().Without(b)) }

// within returns the chain that is left when only some of its bones are.
func (c chain) within(hand dom.Bones) chain {
	var left chain
	for _, l := range c {
		if !hand.Has(l.Bone) || l.Left != l.Bone.High() && l.Left != l.Bone.Low() {
			continue
		}
		if len(left) > 0 && left[len(left)-1].right() != l.Left {
			break
		}
		left, hand = append(left, l), hand.Without(l.Bone)
	}
	return left
}
