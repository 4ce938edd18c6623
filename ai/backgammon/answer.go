package backgammon

import (
	"github.com/parlor/parlor/ai"
	bg "github.com/parlor/parlor/rules/backgammon"
)

const (
	// rounding is a difference between values that only arithmetic has made.
	rounding = 1e-9
	// negligible is the equity that an evaluator leaves on gammons that cannot
	// really happen, since it never quite says zero.
	negligible = 1e-3
	// worthPlayingOn is the least gain for which a won game is kept going.
	worthPlayingOn = 0.005
	// clearCut is how far from a double a position must look to need no deeper look.
	clearCut = 0.25
)

func (d *decision) rollOrDouble() ai.Choice {
	p, pay := d.view.Position, &d.stakes.after[0]
	w := d.throwing(p, us, 0)
	if !d.view.CanDouble || !pay.live[us] {
		return ai.Choice{Move: bg.Roll, Value: w.now()}
	}
	cashed := pay.single(us)
	// In a race's last throws a glance can be far out, and looking ahead is cheap.
	if !p.Contact() || w.now()-min(w[1][them], cashed) < clearCut {
		w = d.judgeCube(p, us)
	}
	doubled := min(w[1][them], cashed)
	gain := doubled - w.now()
	var double bool
	switch {
	case d.view.Options.Length > 0 && d.view.Scores[them] == d.view.Options.Length-1:
		// After the Crawford game the trailer has nothing more to lose.
		double = true
	case w[1][them] > cashed+d.style.stubborn:
		// Even the timid cash a game, unless it is too good to give up the gammon.
		double = gain > -worthPlayingOn
	default:
		double = gain > d.style.timid+rounding
	}
	if double {
		return ai.Choice{Move: bg.Double, Value: doubled}
	}
	return ai.Choice{Move: bg.Roll, Value: w.now()}
}

func (d *decision) takeOrDrop() ai.Choice {
	w, pay := d.judgeCube(d.view.Position.Swapped(), them), &d.stakes.after[0]
	taken, dropped := w[1][us], pay.single(them)
	dropLosesMatch := !pay.live[them] && d.view.Options.Length > 0
	if dropLosesMatch || taken+d.style.stubborn >= dropped {
		return ai.Choice{Move: bg.Take, Value: taken}
	}
	return ai.Choice{Move: bg.Drop, Value: dropped}
}

// judgeCube values a position before the throw as the level sees it.
func (d *decision) judgeCube(p bg.Position, mover player) worth {
	if d.style.cubeBlur == 0 {
		return d.deepen(d.style.depth, func(depth int) worth { return d.throwing(p, mover, depth) })
	}
	f := d.forecast(p, mover)
	// Anyone can see what is nearly certain, so mistakes shrink with the doubt.
	doubt := float64(4 * f.win * (1 - f.win))
	counted := raceChance(&p)
	if mover == them {
		counted = 1 - counted
	}
	f.win = mix(f.win, counted, d.style.countsPips*min(1, 2*doubt))
	f.win = max(0, min(1, f.win+d.slip(d.style.cubeBlur*doubt)))
	for winner := range f.kinds {
		for kind, plain := range [3]float64{1, 0, 0} {
			f.kinds[winner][kind] = mix(f.kinds[winner][kind], plain, d.style.countsPips)
		}
	}
	return d.stakes.estimate(&f, efficiency(&p))
}

// raceChance is the club player's rule: the throw is worth four pips, and each one
// per cent of lead is two per cent of wins.
func raceChance(p *bg.Position) float64 {
	pips := p.Mover.Pips()
	return max(0, min(1, 0.5+float64(2*(p.Opponent.Pips()+4-pips))/float64(pips)))
}

// acceptOrReject is the same at every level, so that none can be talked out of a gammon.
func (d *decision) acceptOrReject() ai.Choice {
	p := d.view.Position.Swapped()
	w := d.deepen(1, func(depth int) worth {
		if d.view.Dice == (bg.Dice{}) {
			return d.beforeThrow(p, them, depth)
		}
		return d.thrown(p, them, d.view.Dice, depth)
	})
	offered := d.stakes.after[0].wins[us][d.view.Offer-bg.Single]
	if offered >= w.now()-negligible {
		return ai.Choice{Move: bg.Accept, Value: offered}
	}
	return ai.Choice{Move: bg.Reject, Value: w.now()}
}
