package backgammon

import bg "github.com/parlor/parlor/rules/backgammon"

const homePoints = 6

// What a beginner likes about a play, in no unit but each other.
const (
	likesManOff   = 30
	likesHit      = 12
	likesHomeward = 4 // for each quarter of the board that a man crosses
	likesPoint    = 3
	likesPile     = 1 // for each man put on a point that is made already
	fearsBlot     = 7 // wherever it is, and whether or not anything can hit it
	// whim is enough to vary the play, and too little to pass up a hit.
	whim = 4
)

// habit is a beginner's liking for a position just reached: hit what can be hit, run
// for home, and keep men together. It never counts the shots that it leaves.
func habit(p *bg.Position, blotBlind bool) int {
	liking := likesManOff*int(p.Mover[bg.Off]) + likesHit*int(p.Opponent[bg.Bar])
	contact := p.Contact()
	for point := 1; point <= bg.Bar; point++ {
		men := int(p.Mover[point])
		liking -= likesHomeward * men * ((point - 1) / homePoints)
		switch {
		case !contact:
		case men > 1:
			liking += likesPoint + likesPile*(men-2)
		case men == 1 && !blotBlind:
			liking -= fearsBlot
		}
	}
	return liking
}

// progress settles races in which the result is no longer in doubt, where the
// evaluator sees nothing to choose: bring men home, and take them off. It is too
// small to outweigh a real difference.
func progress(p *bg.Position) float64 {
	if p.Contact() {
		return 0
	}
	const equityPerMan = 0.001
	pips := homePoints * int(p.Mover[bg.Off])
	for point := homePoints + 1; point <= bg.Bar; point++ {
		pips -= int(p.Mover[point]) * (point - homePoints)
	}
	return float64(equityPerMan / homePoints * float64(pips))
}
