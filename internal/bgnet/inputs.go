package bgnet

import "github.com/parlor/parlor/rules/backgammon"

const (
	// Each point, and the bar, has inputs for a blot, a made point, a spare and a stack.
	perPoint     = 4
	boardInputs  = perPoint * backgammon.Bar
	sideFeatures = 16
	sideInputs   = boardInputs + sideFeatures
	// InputCount is both sides, the lead in the race, and a bias.
	InputCount = 2*sideInputs + 2
)

// Inputs are a position as a network sees it. Most are zero, and the rest are
// scaled to be about one at most.
type Inputs [InputCount]float32

var pointInputs = func() (table [backgammon.Men + 1][perPoint]float32) {
	table[1][0] = 1
	for men := 2; men <= backgammon.Men; men++ {
		table[men] = [perPoint]float32{0, 1, float32(min(1, men-2)), float32(max(0, men-3)) / 2}
	}
	return table
}()

// An army is one side, with the points that it stands on and those that it has made.
type army struct {
	*backgammon.Side
	men, made pointSet
}

// Set describes a position in a game that is not over.
func (in *Inputs) Set(p *backgammon.Position) {
	first, second := (*[sideInputs]float32)(in[:]), (*[sideInputs]float32)(in[sideInputs:])
	mover, opponent := setBoard(first, &p.Mover), setBoard(second, &p.Opponent)
	ours, theirs := keithCount(&p.Mover), keithCount(&p.Opponent)
	if p.Contact() {
		*(*[sideFeatures]float32)(first[boardInputs:]) = contactFeatures(mover, opponent, ours)
		*(*[sideFeatures]float32)(second[boardInputs:]) = contactFeatures(opponent, mover, theirs)
	} else {
		*(*[sideFeatures]float32)(first[boardInputs:]) = raceFeatures(mover.Side, opponent.Side, ours, theirs)
		*(*[sideFeatures]float32)(second[boardInputs:]) = raceFeatures(opponent.Side, mover.Side, theirs, ours)
	}
	in[InputCount-2] = within(raceLead(ours, theirs), 4) / 2
	in[InputCount-1] = 1
}

func within(x, limit float32) float32 { return max(-limit, min(limit, x)) }

func ratio(n, of int) float32 { return float32(n) / float32(of) }

func setBoard(in *[sideInputs]float32, s *backgammon.Side) army {
	var men, made pointSet
	for point := 1; point <= backgammon.Bar; point++ {
		n := s[point]
		*(*[perPoint]float32)(in[perPoint*(point-1):]) = pointInputs[n]
		// These carry into the fifth bit from one man and from two, with no branch.
		men |= pointSet(n+15) >> 4 << point
		made |= pointSet(n+14) >> 4 << point
	}
	return army{s, men, made & allPoints}
}

// contactFeatures are what a player counts, and a small network is slow to find
// for itself.
func contactFeatures(us, them army, pips int) [sideFeatures]float32 {
	const midpoint, theirBarPoint = 13, 18
	blocks, blots := them.made.mirrored(), (them.men &^ them.made).mirrored()
	rearmost, barMen := us.men.highest(), int(us.Side[backgammon.Bar])
	hits, twice, pipsHit := shots(us.men, barMen, allPoints&^blocks, blots)
	closed := (them.made & home).count()
	anchors := us.made >> theirBarPoint << theirBarPoint

	// A man who is hit must pass the worst of the blockade.
	worstEscape := 36
	for from := theirBarPoint; from <= backgammon.Bar; from++ {
		worstEscape = min(worstEscape, escapes(from, blocks))
	}
	// Timing is the pips that can be played before the back men must run or the
	// board must break.
	timing, backMen := 0, 0
	for point := homePoints + 1; point < theirBarPoint; point++ {
		timing += int(us.Side[point]) * (point - homePoints + 1)
	}
	for point := theirBarPoint; point <= backgammon.Bar; point++ {
		backMen += int(us.Side[point])
	}
	lastOfTheirs := backgammon.Bar - them.men.highest()
	prime := (blocks & (1<<rearmost - 1)).longestRun()
	return [sideFeatures]float32{
		ratio(int(us.Side[backgammon.Off]), 5),
		ratio(pips-100, 100),
		ratio(hits, 24),
		ratio(twice, 24),
		ratio(pipsHit, 36*10),
		ratio(hits*(us.made&home).count(), 24*4),
		ratio(36-escapes(rearmost, blocks), 24),
		ratio(36-worstEscape, 24),
		ratio(prime*prime, 25),
		ratio(closed*closed, 25),
		ratio(min(barMen, 3)*closed*closed, 25),
		ratio(min(anchors.count(), 2), 2),
		ratio(rearmost-midpoint, 12),
		ratio(backMen, 4),
		ratio(timing, 60),
		ratio(pipsTo(us.Side, max(0, lastOfTheirs-1)), 150),
	}
}

// raceFeatures measure three races: to bear off, to save the gammon, and to leave
// the other side's home board.
func raceFeatures(us, them *backgammon.Side, pips, theirPips int) [sideFeatures]float32 {
	const lastSafePoint = backgammon.Bar - homePoints - 1
	left := backgammon.Men - int(us[backgammon.Off])
	theirsLeft := backgammon.Men - int(them[backgammon.Off])
	features := [sideFeatures]float32{
		ratio(left, 10),
		ratio((left+1)/2, 4),
		ratio(left%2, 2),
		ratio(max(0, 3-left), 2),
		ratio(max(0, 5-left), 4),
		ratio(pips, 60),
		ratio(crossings(us, homePoints), 10),
		ratio(pipsTo(us, homePoints), 50),
	}
	if left == backgammon.Men {
		// Bearing off the first man, and the waste in coming home, take about a throw.
		toSave := pipsTo(us, homePoints) + crossings(us, homePoints) + 4
		features[8] = 1
		features[9] = within(raceLead(toSave, theirPips+7), 4) / 2
		features[10] = within(ratio(crossings(us, homePoints)+1-theirsLeft-crossings(them, homePoints), 4), 2)
		features[11] = ratio(crossings(us, lastSafePoint), 2)
		features[12] = ratio(pipsTo(us, lastSafePoint), 12)
	}
	return features
}
