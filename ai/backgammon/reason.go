package backgammon

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/parlor/parlor/ai"
	bg "github.com/parlor/parlor/rules/backgammon"
)

const (
	// shortReason is the most characters in a sentence that names two merits.
	shortReason = 64
	// manyGammons is a share of all games that weighs in a cube decision.
	manyGammons = 0.2
)

// reason says why a choice is best. made is the move that was made instead, if any.
func (d *decision) reason(best ai.Choice, made string) string {
	switch {
	case d.view.Phase == bg.Moving:
		return d.whyPlay(best.Move, made)
	case best.Move == bg.Roll:
		return d.whyRoll(best.Value)
	case best.Move == bg.Double:
		return d.whyDouble(best.Value)
	case best.Move == bg.Take, best.Move == bg.Drop:
		return d.whyAnswer(best.Move == bg.Take)
	case best.Move == bg.Accept:
		return "Playing on is worth no more than they offer."
	case best.Move == bg.Reject:
		return "Playing on is worth more than they offer."
	}
	return "No dice can change what you lose."
}

// whyPlay names a play's chief merits, and first those that the play made lacked.
func (d *decision) whyPlay(move, made string) string {
	p, plays := &d.view.Position, d.plays()
	best, played := findPlay(plays, move), findPlay(plays, made)
	switch {
	case best == nil && p.Mover[bg.Bar] > 0:
		return "The dice are blocked, so no man can enter."
	case best == nil:
		return "No man can move with this throw."
	case best.After.Mover[bg.Off] == bg.Men:
		return "Bears off the last man, and wins."
	case len(plays) == 1:
		return "This is the only legal play."
	}

	f := d.prospect()
	c := change{before: p, after: &best.After, gammonRisk: gammons(&f, them)}
	var shared []merit
	if played != nil && played != best {
		c.rivals = []*bg.Position{&played.After}
		shared = change{before: p, after: &played.After, gammonRisk: c.gammonRisk}.merits()
	} else {
		const closest = 3
		for _, rival := range d.glance(plays)[:min(closest, len(plays))] {
			c.rivals = append(c.rivals, &rival.play.After)
		}
	}
	merits := c.merits()
	own := slices.DeleteFunc(slices.Clone(merits), func(m merit) bool { return slices.Contains(shared, m) })
	switch {
	case len(own) > 0:
		return sentence(own)
	case len(merits) > 0:
		return sentence(merits)
	}
	return "Keeps the best chances of any play."
}

func sentence(merits []merit) string {
	text := merits[0].deed + merits[0].why
	if len(merits) > 1 && !merits[1].slight {
		if both := merits[0].deed + " and " + merits[1].deed; len(both) < shortReason && strings.Count(both, " and ") == 1 {
			text = both
		}
	}
	return strings.ToUpper(text[:1]) + text[1:] + "."
}

// gammons is the share of all games that a player wins by a gammon or more.
func gammons(f *forecast, winner player) float64 {
	wins := f.win
	if winner == them {
		wins = 1 - f.win
	}
	return wins * (1 - f.kinds[winner][0])
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", math.Round(100*share)) }

// gammonsCount reports whether a player's gammons are many, and worth more than single
// games, after so many doubles.
func (d *decision) gammonsCount(f *forecast, winner player, turns int) bool {
	wins := &d.stakes.after[turns].wins[winner]
	return gammons(f, winner) >= manyGammons && wins[1] != wins[0]
}

// atThisScore warns that the figures which serve for money may not serve here.
func (d *decision) atThisScore() string {
	if d.view.Options.Length > 0 {
		return " at this score"
	}
	return ""
}

func (d *decision) whyRoll(value float64) string {
	f, v := d.prospect(), &d.view
	switch {
	case !v.Options.Cube:
		return "This game has no cube, so just throw."
	case v.Crawford:
		return "The Crawford game has no cube, so just throw."
	case v.Owns[them]:
		return "They own the cube, so just throw."
	case !v.CanDouble:
		return "The cube goes no higher, so just throw."
	case !d.cubeIsLive():
		return "A win takes the match already, so a double gains nothing."
	case value > d.stakes.after[0].single(us)+rounding:
		return "Too good to double: about " + percent(gammons(&f, us)) + " of games end in your gammon."
	case f.win < 0.5:
		return "You win only about " + percent(f.win) + ", so leave the cube alone."
	case v.Owns[us]:
		return "You win about " + percent(f.win) + ": keep the cube for now" + d.atThisScore() + "."
	}
	return "You win about " + percent(f.win) + ", not yet a double" + d.atThisScore() + "."
}

func (d *decision) whyDouble(value float64) string {
	f, p := d.prospect(), &d.view.Position
	wins := "You win about " + percent(f.win)
	switch {
	case d.theyNeedOne():
		return "They need only one point, so a double risks nothing."
	case value >= d.stakes.after[0].single(us):
		return wins + ": double, and they should drop."
	case d.gammonsCount(&f, us, 1):
		return wins + ", and " + percent(gammons(&f, us)) + " by a gammon: time to double."
	case !p.Contact() && p.Mover.Pips() < p.Opponent.Pips():
		return fmt.Sprintf("You lead the race %d to %d and win about %s: time to double.", p.Mover.Pips(), p.Opponent.Pips(), percent(f.win))
	}
	return wins + ": double while they can still take."
}

func (d *decision) whyAnswer(take bool) string {
	f := d.prospect()
	switch {
	case take && d.dropLosesMatch():
		return "A drop loses the match, so take."
	case take:
		return "You still win about " + percent(f.win) + ", enough to take" + d.atThisScore() + "."
	case d.gammonsCount(&f, them, 1):
		return "You win about " + percent(f.win) + ", but lose a gammon in " + percent(gammons(&f, them)) + " of games."
	}
	return "You win about " + percent(f.win) + ", too few to take" + d.atThisScore() + "."
}
