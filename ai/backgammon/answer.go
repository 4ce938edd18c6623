package backgammon

import (
	"math"

	"github.com/parlor/parlor/ai"
	bg "github.com/parlor/parlor/rules/backgammon"
)

const (
	// rounding is a difference between values that only arithmetic has made.
	rounding = 1e-9
	// worthPlayingOn is the least gain for which a won game is kept going.
	worthPlayingOn = 0.005
	// clearCut is a difference between two actions that a deeper look will hardly reverse.
	clearCut = 0.08
)

func isClose(a, b float64) bool { return math.Abs(a-b) < clearCut }

func (d *decision) rollOrDouble() ai.Choice {
	p, pay := &d.view.Position, &d.stakes.after[0]
	if !d.view.CanDouble || !pay.live[us] {
		w := d.throwing(p, us, 0)
		return ai.Choice{Move: bg.Roll, Value: w.now()}
	}
	cashed := pay.single(us)
	w := d.judgeCube(p, us, func(w *worth) bool { return isClose(w.now(), min(w[1][them], cashed)) })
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
	p, pay := d.view.Position.Swapped(), &d.stakes.after[0]
	// The doubled cube doubles any error too.
	w := d.judgeCube(&p, them, func(w *worth) bool { return isClose(w[1][us]/2, pay.single(them)/2) })
	taken, dropped := w[1][us], pay.single(them)
	dropLosesMatch := !pay.live[them] && d.view.Options.Length > 0
	if dropLosesMatch || taken+d.style.stubborn >= dropped {
		return ai.Choice{Move: bg.Take, Value: taken}
	}
	return ai.Choice{Move: bg.Drop, Value: dropped}
}

// judgeCube values a position before the throw as the level sees it.
func (d *decision) judgeCube(p *bg.Position, mover player, inDoubt func(*worth) bool) worth {
	if d.style.cubeBlur == 0 {
		most := d.style.depth
		if most == deepest && isEnding(p) {
			most = endingDepth
		}
		return d.deepen(most, func(depth int) worth { return d.throwing(p, mover, depth) }, inDoubt)
	}
	f := d.forecast(p, mover)
	// Anyone can see what is nearly certain, so mistakes shrink with the doubt.
	doubt := float64(4 * f.win * (1 - f.win))
	counted := raceChance(p)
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
	return d.stakes.estimate(&f, efficiency(p))
}

// raceChance is the club player's rule: the throw is worth four pips, and each one
// per cent of lead is two per cent of wins.
func raceChance(p *bg.Position) float64 {
	pips := p.Mover.Pips()
	return max(0, min(1, 0.5+float64(2*(p.Opponent.Pips()+4-pips))/float64(pips)))
}
