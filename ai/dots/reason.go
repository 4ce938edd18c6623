package dots

import (
	"fmt"
	"slices"
	"strconv"

	rulesdots "github.com/parlor/parlor/rules/dots"
)

const mustOpenFirst = "they must be the first to open a long chain or a loop"

// reason says why a line is good. Each sentence claims only what can be counted
// on the board, or what the search has proved.
func reason(view rulesdots.View, a appraisal) string {
	before := newBoard(view)
	first, last := before.nextCapture()
	switch {
	case a.closed > 0:
		return a.whyTake(first == noLine, last)
	case last.boxes > 0:
		return a.whyLeave()
	case a.given.boxes() == 0:
		return a.whySafe(view.Lead)
	}
	g, _ := before.graph()
	if g.hasSafeLine() {
		return a.whySacrifice(view.Lead)
	}
	return a.whyOpen(g, view.Lead)
}

// whyTake is told whether the mover might have double-dealt, and of what.
func (a appraisal) whyTake(mightLeave bool, o offer) string {
	switch {
	case a.boxes == 0 && a.haul() == 1:
		return "Takes the last box."
	case a.boxes == 0:
		return fmt.Sprintf("Takes the last %s, as nothing is left to open afterwards.", counted(a.haul()))
	case mightLeave && a.winsControl():
		return fmt.Sprintf("Takes all that is offered, and still %s.", mustOpenFirst)
	case mightLeave && a.rest.hasSafeLine():
		return "Takes all that is offered, with a safe line to draw afterwards."
	case mightLeave:
		return fmt.Sprintf("Takes all that is offered, as control of the rest is not worth %s.", counted(o.boxes))
	case a.given.offered > 0:
		return fmt.Sprintf("Takes %s, and keeps the choice of leaving the last %s.", counted(a.closed), number(a.given.offered))
	case a.closed == 2:
		return "Takes two boxes with one line, and earns another."
	}
	return "Takes a free box, and earns another line."
}

func (a appraisal) whyLeave() string {
	leaves := "Leaves " + counted(a.given.boxes())
	loops := 0
	for _, s := range a.rest {
		if s.loop() {
			loops++
		}
	}
	if slices.Min(a.rest).length() < long {
		if a.winsControl() {
			return leaves + " to keep control: " + mustOpenFirst + "."
		}
		return leaves + ", so they must move first in what is left."
	}
	next := "a long chain or a loop"
	switch {
	case len(a.rest) == 1 && loops == 0:
		next = "the long chain"
	case len(a.rest) == 1:
		next = "the loop"
	case loops == 0:
		next = "a long chain"
	case loops == len(a.rest):
		next = "a loop"
	}
	return leaves + ", so they must open " + next + "."
}

func (a appraisal) whySafe(lead int) string {
	switch {
	case !a.rest.hasSafeLine():
		return "Draws the last safe line, so they must give boxes away."
	case a.winsControl():
		return "Gives nothing away, and wins control: " + mustOpenFirst + "."
	case a.promise(lead) != "":
		return "Gives nothing away, and " + a.promise(lead) + "."
	}
	return "Gives nothing away, as no box gets its third side."
}

func (a appraisal) whySacrifice(lead int) string {
	gives := "Gives up " + counted(a.given.boxes())
	switch {
	case a.winsControl():
		return gives + " to win control: " + mustOpenFirst + "."
	case a.promise(lead) != "":
		return gives + " before the safe lines run out, and " + a.promise(lead) + "."
	}
	return gives + " now, which looks better than any safe line."
}

// whyOpen explains a choice among the strands of a graph with no safe line.
func (a appraisal) whyOpen(g graph, lead int) string {
	least := infinity
	for i := range g {
		_, given := slices.Clone(g).open(i)
		least = min(least, given.boxes())
	}
	gives := counted(a.given.boxes())
	switch {
	case len(g) == 1:
		return "Every line that is left gives away " + gives + "."
	case a.given == gift{sure: 2}:
		return "Opens a chain of two in the middle, so they cannot hand it back."
	case a.given.offered == 4:
		return "Opens a loop, where keeping control costs them four boxes and not two."
	case a.given.boxes() == least:
		return "No line is safe, and this gives away the least: " + gives + "."
	case a.winsControl():
		return "Gives up " + gives + " to win control: " + mustOpenFirst + "."
	case a.promise(lead) != "":
		return "Gives up " + gives + ", though not the fewest, and " + a.promise(lead) + "."
	}
	return "Gives up " + gives + ", which looks better for the rest than giving the fewest."
}

// winsControl reports whether control is won, with something there to win by it.
func (a appraisal) winsControl() bool {
	return a.control == held && len(a.rest) > 0 && slices.Max(a.rest).length() >= long
}

// promise is what has been proved of the result, if anything.
func (a appraisal) promise(lead int) string {
	switch margin := lead + a.proved.lower; {
	case !a.exact && margin > 0:
		return "wins with best play"
	case !a.exact:
		return ""
	case margin > 0:
		return "wins by " + counted(margin) + " with best play"
	case margin < 0:
		return "holds the loss to " + counted(-margin) + " against best play"
	}
	return "draws with best play"
}

func (g graph) hasSafeLine() bool { return len(g) > 0 && slices.Min(g).length() == 0 }

func number(n int) string {
	if words := [...]string{"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}; n < len(words) {
		return words[n]
	}
	return strconv.Itoa(n)
}

func counted(n int) string {
	if n == 1 {
		return "one box"
	}
	return number(n) + " boxes"
}
