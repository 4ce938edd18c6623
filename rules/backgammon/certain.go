package backgammon

// CertainLoss is the heaviest loss that the mover can no longer escape, with the
// best of dice against an opponent who has the worst. onRoll says whether the mover
// is to throw first. While there is contact nothing is certain but a single.
func (p Position) CertainLoss(onRoll bool) Win {
	if p.Contact() || p.Mover[Off] > 0 {
		return Single
	}
	turns := slowestTurns(p.Swapped())
	if !onRoll {
		turns--
	}
	// Each turn brings the mover at most four sixes.
	toEscape, toBearOff := 0, 1
	for point := homePoints + 1; point <= Bar; point++ {
		men := int(p.Mover[point])
		toBearOff += men * ((point - 1) / 6)
		toEscape += men * max(0, (point-13)/6)
	}
	switch {
	case toEscape > 4*turns:
		return Backgammon
	case toBearOff > 4*turns:
		return Gammon
	}
	return Single
}

// slowestTurns counts the turns in which the mover wins a race that brings nothing
// but 2-1, playing to get men home and then off.
func slowestTurns(p Position) int {
	var plays []Play
	merit := func(s *Side) int {
		outside := 0
		for point := homePoints + 1; point <= Bar; point++ {
			outside += int(s[point]) * (point - homePoints)
		}
		return int(s[Off]) - 2*outside
	}
	turns := 0
	for ; p.Mover[Off] < Men; turns++ {
		plays = AppendPlays(plays[:0], p, Dice{2, 1})
		// Of equals the last, which moves the nearest men and so fills the low points.
		for i := range plays {
			if i == 0 || merit(&plays[i].After.Mover) >= merit(&p.Mover) {
				p = plays[i].After
			}
		}
	}
	return turns
}
