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

func (c candidate) choice() ai.Choice { return ai.Choice{Move: c.play.String(), Value: c.value} }

func rank(candidates []candidate) {
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.appeal, a.appeal) })
}

func (d *decision) play() ai.Choice {
	p := d.view.Position
	plays := bg.AppendPlays(nil, p, d.view.Dice)
	if len(plays) == 0 {
		return ai.Choice{Move: bg.Pass, Value: d.weigh(&bg.Play{After: p}, 0).value}
	}
	// Nothing is gained by waiting, unless a hit could yet turn a gammon into more.
	canWait := p.Contact() && p.Opponent.Loss() != bg.Single
	for i := range plays {
		if plays[i].After.Mover[bg.Off] == bg.Men && !canWait {
			return ai.Choice{Move: plays[i].String(), Value: d.weigh(&plays[i], 0).value, Exact: true}
		}
	}
	candidates := d.glance(plays)
	for depth := 1; depth <= d.style.depth; depth++ {
		candidates = d.lookAhead(candidates, depth)
	}
	return candidates[0].choice()
}

// weigh values a play. Where the other side could double us out, every play is worth the
// same, so its appeal allows for their failing to. Levels with habits expect no double.
func (d *decision) weigh(play *bg.Play, depth int) candidate {
	next := play.After.Swapped()
	w := d.beforeThrow(&next, them, depth)
	c := candidate{play: play, value: w.now(), appeal: w.now()}
	if play.After.Mover[bg.Off] < bg.Men {
		missed := 0.05
		if d.style.habit > 0 {
			missed = 1
		}
		w = d.throwing(&next, them, depth)
		c.appeal = mix(c.value, w.now(), missed)
	}
	c.appeal += progress(&play.After)
	return c
}

// glance ranks plays without looking ahead, and with the level's mistakes.
func (d *decision) glance(plays []bg.Play) []candidate {
	candidates := make([]candidate, len(plays))
	for i := range plays {
		c := d.weigh(&plays[i], 0)
		if d.style.habit > 0 {
			c.appeal += float64(d.style.habit * float64(habit(&plays[i].After, d.style.blotBlind)+d.rng.IntN(whim)))
		}
		candidates[i] = c
	}
	rank(candidates)
	return candidates
}

func (f filter) keep(ranked []candidate) (rivals []candidate) {
	for _, c := range ranked[:min(len(ranked), f.most)] {
		if ranked[0].appeal-c.appeal <= f.within {
			rivals = append(rivals, c)
		}
	}
	return rivals
}

// lookAhead ranks the best candidates again at a greater depth. It keeps the old
// ranking if one is clearly best, or if the budget runs out.
func (d *decision) lookAhead(ranked []candidate, depth int) []candidate {
	rivals := filters[depth].keep(ranked)
	if len(rivals) < 2 {
		return ranked
	}
	for i := range rivals {
		rivals[i] = d.weigh(rivals[i].play, depth)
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
