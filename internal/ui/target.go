package ui

import (
	"math"
	"slices"

	"github.com/parlor/parlor/internal/input"
)

// A Target is something that can be chosen: a button, a tile, a line.
type Target struct {
	// ID names the target in words, and is unique within its scene.
	ID   string
	Rect Rect
	// Area groups targets. Arrows look within the area first, and Tab moves on
	// to the next.
	Area string
	// Default asks for the focus whenever it has nowhere else to be.
	Default bool
	// PointerOnly keeps the focus off the target.
	PointerOnly bool
	// Inert targets do not light up under the pointer, though they can be pressed.
	Inert bool

	// Hit narrows where the pointer counts as over the target.
	Hit func(Point) bool
	// Choose and Second are the two actions.
	Choose, Second func()
	// Step sees an arrow first, and reports whether it has dealt with it.
	Step func(input.Action) bool
	// Drag follows a press that moves, until it is dropped. Without it, such a
	// press scrolls whatever the target is in.
	Drag func(at Point, dropped bool)

	// visible is the part of Rect that is not clipped away.
	visible Rect
	// widget is set on those that are no part of a board.
	widget bool
}

// State is how a target should look.
type State struct {
	// Focused is set if Enter would choose it, and Ring if that should be shown.
	Focused, Ring  bool
	Hover, Pressed bool
}

// Lit reports whether the player is pointing at the target by any means.
func (s State) Lit() bool { return s.Ring || s.Hover }

// Target adds a target. Of two under the pointer, the later wins.
func (f *Frame) Target(t Target) State {
	t.visible = t.Rect.Intersect(f.clip)
	f.layer.targets = append(f.layer.targets, t)
	if f.layer != f.stack.top() {
		return State{}
	}
	p := &f.stack.pointer
	focused := f.layer.focus == t.ID
	return State{
		Focused: focused, Ring: focused && f.Keys() && !p.free,
		Hover: p.hover == t.ID && !t.Inert, Pressed: p.pressed == t.ID && p.hover == t.ID,
	}
}

func (l *layer) find(id string) *Target {
	if i := slices.IndexFunc(l.targets, func(t Target) bool { return t.ID == id }); i >= 0 {
		return &l.targets[i]
	}
	return nil
}

func (l *layer) at(p Point) *Target {
	for i := len(l.targets) - 1; i >= 0; i-- {
		if t := &l.targets[i]; t.visible.Contains(p) && (t.Hit == nil || t.Hit(p)) {
			return t
		}
	}
	return nil
}

// entry returns where the focus goes on coming to an area: where it last was
// there, or else the default, or else the first target.
func (l *layer) entry(area string) *Target {
	if t := l.find(l.lastIn[area]); t != nil && !t.PointerOnly {
		return t
	}
	return l.preferred(func(t *Target) bool { return t.Area == area })
}

func (l *layer) preferred(among func(*Target) bool) *Target {
	var first *Target
	for i := range l.targets {
		switch t := &l.targets[i]; {
		case t.PointerOnly || !among(t):
		case t.Default:
			return t
		case first == nil:
			first = t
		}
	}
	return first
}

func (l *layer) focusOn(t *Target) {
	l.focus, l.lastIn[t.Area] = t.ID, t.ID
}

// refocus gives the focus a home if it has lost its own, and reports whether it
// moved.
func (l *layer) refocus() bool {
	if t := l.find(l.focus); t != nil && !t.PointerOnly {
		return false
	}
	t := l.preferred(func(*Target) bool { return true })
	if t != nil {
		l.focusOn(t)
	}
	return t != nil
}

// cycle moves the focus to the next area, or the previous.
func (l *layer) cycle(from *Target, by int) {
	var areas []string
	for _, t := range l.targets {
		if !t.PointerOnly && !slices.Contains(areas, t.Area) {
			areas = append(areas, t.Area)
		}
	}
	l.focusOn(l.entry(areas[(slices.Index(areas, from.Area)+by+len(areas))%len(areas)]))
}

// neighbour returns the nearest target in a direction, preferring the same area.
func (l *layer) neighbour(from *Target, step Point) *Target {
	var best *Target
	least := math.Inf(1)
	for i := range l.targets {
		t := &l.targets[i]
		if t.PointerOnly || t.Area != from.Area && t.visible.Empty() {
			continue
		}
		a, b, forward := from.Rect, t.Rect, step.X+step.Y
		if step.Y != 0 {
			a, b = Rect{a.Y, a.X, a.H, a.W}, Rect{b.Y, b.X, b.H, b.W}
		}
		ahead := b.X - a.Right()
		if forward < 0 {
			ahead = a.X - b.Right()
		}
		aside := max(0, b.Y-a.Bottom(), a.Y-b.Bottom())
		// Sideways, the focus keeps to its row.
		if ahead < -2 || step.X != 0 && aside > 0 {
			continue
		}
		cost := ahead + aside/4 + math.Abs(b.Centre().Y-a.Centre().Y)/50
		if t.Area != from.Area {
			cost += 1e6
		}
		if cost < least {
			best, least = t, cost
		}
	}
	return best
}

// Toward returns the index of the place to which an arrow leads from a point,
// among places scattered over a board, or -1 if none lies that way. Each place
// belongs to the quarter of one arrow and the nearest in it is taken, which is
// what lets every place be reached. An empty quarter gives way to its half.
func Toward(from Point, arrow input.Action, places []Point) int {
	step, _ := arrow.Direction()
	best, least := -1, math.Inf(1)
	for i, p := range places {
		d := p.Sub(from)
		ahead, aside := d.Dot(step), d.Y*step.X-d.X*step.Y
		// A quarter has one of its two diagonals, and that wins a tie.
		cost := ahead + 0.99*math.Abs(aside)
		if aside > ahead || aside <= -ahead {
			cost += 1e6
		}
		if ahead > 0 && cost < least {
			best, least = i, cost
		}
	}
	return best
}
