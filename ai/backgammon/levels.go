package backgammon

// A style is what a level sees, and how hard it looks.
type style struct {
	// depth is how many throws it looks ahead.
	depth int

	habit     float64 // the equity that it will give up for each point of a beginner's liking
	blotBlind bool    // its habit does not mind leaving blots

	countsPips float64 // the share of its cube judgement that is the bare race, with no gammons
	cubeBlur   float64 // the most by which it misjudges an even chance of winning
	timid      float64 // the equity that a double must gain before it dares
	stubborn   float64 // the equity that it will give up rather than drop
}

var styles = [...]style{
	1: {habit: 1, blotBlind: true, countsPips: 0.9, cubeBlur: 0.14, timid: 0.10, stubborn: 0.50},
	2: {habit: 0.2, countsPips: 0.6, cubeBlur: 0.12, timid: 0.08, stubborn: 0.35},
	3: {habit: 0.03, countsPips: 0.4, cubeBlur: 0.10, timid: 0.06, stubborn: 0.25},
	4: {habit: 0.015, countsPips: 0.25, cubeBlur: 0.08, timid: 0.04, stubborn: 0.15},
	5: {habit: 0.008, countsPips: 0.15, cubeBlur: 0.07, timid: 0.02, stubborn: 0.05},
	6: {habit: 0.004, countsPips: 0.08, cubeBlur: 0.06},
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
var filters = [deepest + 1]filter{1: {most: 12, within: 0.2}, 2: {most: 6, within: 0.08}, 3: {most: 3, within: 0.025}}
