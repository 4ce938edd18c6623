package backgammon

// A style is what a level sees, and how hard it looks.
type style struct {
	// depth is how many throws it looks ahead.
	depth int

	byHabit   int     // percent of throws that it plays as a beginner does
	blotBlind bool    // its habit does not mind leaving blots
	blur      float64 // the most equity by which it misjudges a play

	countsPips float64 // the share of its cube judgement that is the bare race, with no gammons
	cubeBlur   float64 // the most by which it misjudges an even chance of winning
	timid      float64 // the equity that a double must gain before it dares
	stubborn   float64 // the equity that it will give up rather than drop
}

var styles = [...]style{
	1: {byHabit: 100, blotBlind: true, countsPips: 0.9, cubeBlur: 0.14, timid: 0.10, stubborn: 0.50},
	2: {byHabit: 80, blur: 0.30, countsPips: 0.6, cubeBlur: 0.12, timid: 0.08, stubborn: 0.35},
	3: {byHabit: 40, blur: 0.24, countsPips: 0.4, cubeBlur: 0.10, timid: 0.06, stubborn: 0.25},
	4: {byHabit: 15, blur: 0.18, countsPips: 0.25, cubeBlur: 0.08, timid: 0.04, stubborn: 0.15},
	5: {blur: 0.14, countsPips: 0.15, cubeBlur: 0.07, timid: 0.02, stubborn: 0.05},
	6: {blur: 0.07, countsPips: 0.08, cubeBlur: 0.06},
	7: {},
	8: {depth: 1},
	9: {depth: deepest},
}

// A filter says which plays deserve a deeper look: the best few, if they are close.
type filter struct {
	most   int
	within float64
}

// filters has one for each depth. A throw deeper costs some twenty times as much.
var filters = [deepest + 1]filter{1: {most: 8, within: 0.16}, 2: {most: 3, within: 0.04}}
