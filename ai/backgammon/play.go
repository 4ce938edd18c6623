package backgammon

import (
	"cmp"
	"slices"

	"github.com/parlor/parlor/ai"
	bg "github.com/parlor/parlor/rules/backgammon"
)

// A candidate is a play, its equity, and how much this level likes it.
type candidate struct {
	play          *bg.Play
	value, appeal float64
}

func rank(candidates []candidate) {
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.appeal, a.appeal) })
}

func (d *decision) play() ai.Choice {
	p := d.view.Position
	plays := bg.AppendPlays(nil, p, d.view.Dice)
	if len(plays) == 0 {
		return ai.Choice{Move: bg.Pass, Value: d.valueAfter(p, 0)}
	}
	// Nothing is gained by waiting, unless a hit could yet turn a gammon into more.
	canWait := p.Contact() && p.Opponent.Loss() != bg.Single
	for i := range plays {
		if after := plays[i].After; after.Mover[bg.Off] == bg.Men && !canWait {
			return ai.Choice{Move: plays[i].String(), Value: d.valueAfter(after, 0), Exact: true}
		}
	}
	candidates := d.glance(plays)
	for depth := 1; depth <= d.style.depth; depth++ {
		candidates = d.lookAhead(candidates, depth)
	}
	return ai.Choice{Move: candidates[0].play.String(), Value: candidates[0].value}
}

func (d *decision) valueAfter(after bg.Position, depth int) float64 {
	w := d.beforeThrow(after.Swapped(), them, depth)
	return w.now()
}

// glance ranks plays without looking ahead, and with the level's mistakes.
func (d *decision) glance(plays []bg.Play) []candidate {
	byHabit, blur := d.rng.IntN(100) < d.style.byHabit, d.style.blur
	if !d.view.Position.Contact() {
		// People's races are wasteful but not wild: nobody declines to bear a man off.
		byHabit, blur = d.style.byHabit > 0, 0
	}
	candidates := make([]candidate, len(plays))
	for i := range plays {
		after := &plays[i].After
		c := candidate{play: &plays[i], value: d.valueAfter(*after, 0)}
		if byHabit {
			c.appeal = float64(habit(after, d.style.blotBlind) + d.rng.IntN(whim))
		} else {
			c.appeal = c.value + progress(after) + d.slip(blur)
		}
		candidates[i] = c
	}
	rank(candidates)
	return candidates
}

// lookAhead ranks the best candidates again at a greater depth. It keeps the old
// ranking if one is clearly best, or if the budget runs out.
func (d *decision) lookAhead(ranked []candidate, depth int) []candidate {
	f := filters[depth]
	var rivals []candidate
	for _, c := range ranked[:min(len(ranked), f.most)] {
		if ranked[0].appeal-c.appeal <= f.within {
			rivals = append(rivals, c)
		}
	}
	if len(rivals) < 2 {
		return ranked
	}
	for i := range rivals {
		c := &rivals[i]
		c.value = d.valueAfter(c.play.After, depth)
		c.appeal = c.value + progress(&c.play.After)
	}
	if d.budget.Out() {
		return ranked
	}
	rank(rivals)
	return rivals
}

// slip is a misjudgement of at most the given size, with small ones the likeliest.
func (d *decision) slip(most float64) float64 {
	return float64(most * (float64(d.rng.Float64()) - float64(d.rng.Float64())))
}
