package dominoes

import (
	"slices"

	"github.com/parlor/parlor/internal/text/say"
	"github.com/parlor/parlor/internal/ui"
	"github.com/parlor/parlor/internal/ui/board"
	"github.com/parlor/parlor/internal/ui/input"
	"github.com/parlor/parlor/rules"
	dom "github.com/parlor/parlor/rules/dominoes"
)

const planID = "Plan"

// A stop is a target that the arrows lead to.
type stop struct {
	id string
	at ui.Point
}

// buildTargets adds all that can be chosen on the cloth, and returns the state of each by its ID.
func (b *gameBoard) buildTargets(f *ui.Frame, slots map[dom.Bone]ui.Rect) map[string]ui.State {
	g, states := &b.geometry, map[string]ui.State{}
	b.considered, b.touching = nil, f.Device == input.Touch
	if !b.handy() {
		// A click or Enter cuts short the pauses at the end of a round.
		if b.covered() {
			f.Target(ui.Target{ID: "Covered hand", Name: showLabel, Rect: g.tray, Area: board.Area, Default: true, Choose: b.uncover})
		} else if b.Table.Live() && b.performing {
			f.Target(ui.Target{ID: "Go on", Name: "{#cut a pause short}Go on", Rect: g.screen, Area: board.Area, Default: true, Inert: true, Choose: b.hurry})
		}
		return states
	}

	// The arrows keep to a bone's places while any lies their way, and then go on to the rest.
	var places, others []stop
	add := func(t ui.Target, group *[]stop) ui.State {
		t.Area, t.Step = board.Area, func(arrow input.Action) bool {
			return group == &places && b.step(t.Rect.Centre(), arrow, places) || b.step(t.Rect.Centre(), arrow, slices.Concat(places, others))
		}
		*group, states[t.ID] = append(*group, stop{t.ID, t.Rect.Centre()}), f.Target(t)
		return states[t.ID]
	}
	if b.held != nil {
		b.held.at, b.held.carried = f.Pointer()
		f.Target(ui.Target{ID: "Cloth", Rect: g.screen, PointerOnly: true, Inert: true, Choose: func() { b.drop(b.held.at) }, Second: b.putDown})
		if b.planning() {
			add(ui.Target{ID: planID, Name: say.Fill("Put {bone} in the plan", b.held.bone.Text()), Rect: g.desk, Choose: b.dropOnPlan}, &others)
		}
	} else if b.shown.Round().Boneyard() > 0 {
		states["Boneyard"] = f.Target(ui.Target{
			ID: "Boneyard", Name: b.boneyardName(), Rect: g.boneyard, PointerOnly: true, Inert: !b.mayDraw(),
			Choose: func() { b.play(dom.Move{Place: dom.Boneyard}) },
		})
	}

	// The head of the plan comes first, since that is what the player means to play.
	bones, resting := b.inHand(), false
	for _, l := range slices.Backward(b.plan()) {
		bones = slices.Insert(bones, 0, l.Bone)
	}
	for _, bone := range bones {
		rests := !resting && b.held == nil && len(b.playsOf(bone)) > 0
		resting = resting || rests
		if add(ui.Target{
			ID: bone.String(), Name: b.boneName(bone), Role: ui.RolePiece, On: b.holds(bone), Rect: slots[bone], Default: rests,
			Choose: func() { b.choose(bone) }, Second: func() { b.second(bone) },
			Drag: func(at ui.Point, dropped bool) { b.drag(bone, at, dropped) },
		}, &others).Lit() {
			b.considered = &bone
		}
	}
	if b.held == nil {
		return states
	}

	aim := dom.Nowhere
	for _, m := range b.playsOf(b.held.bone) {
		r := g.grid.bounds(b.spotFor(m.Bone, m.Place))
		r = ui.Around(r.Centre(), max(r.W, ui.TouchSize), max(r.H, ui.TouchSize))
		t := ui.Target{ID: m.Place.String(), Name: b.playName(m), Rect: r, Default: true, Choose: func() { b.dropAt(m.Place) }}
		// Places grown to a finger's size may overlap, and then the nearer is meant.
		t.Hit = func(at ui.Point) bool { return b.held != nil && b.aimAt(at) == m.Place }
		if add(t, &places).Ring {
			aim = m.Place
		}
	}
	if b.held.carried {
		aim = b.aimAt(b.held.at)
	}
	if aim != b.held.aim {
		b.held.aim = aim
		b.Table.Stack().Refresh() // the prompt has been written already
	}
	return states
}

// buildReadables names what is on the cloth and is not among the targets.
func (b *gameBoard) buildReadables(f *ui.Frame, targets map[string]ui.State) {
	g := &b.geometry
	for _, end := range g.laid.Ends {
		first, _ := g.laid.End(end.Place)
		if _, named := targets[end.Place.String()]; !named && first == end && b.shown.Round().Outcome() == dom.UnderWay {
			f.Readable(g.grid.bounds(end.Plain), b.endName(end.Place))
		}
	}
	for seat := range rules.Seat(len(b.seats)) {
		if seat != b.near {
			f.Readable(g.sides[seat].bones, b.handName(seat))
		} else if !b.handy() {
			f.Readable(g.tray, b.handName(seat))
		}
	}
	if _, named := targets["Boneyard"]; !named && b.hasBoneyard() {
		f.Readable(g.boneyard, b.boneyardName())
	}
}

// hasBoneyard reports whether the deal leaves any bones over, or a position that was set up has some.
func (b *gameBoard) hasBoneyard() bool {
	o := b.shown.Options()
	return b.shown.Round().Boneyard() > 0 || o.Players*o.HandSize() < dom.FullSet(o.Set).Len()
}

func (b *gameBoard) mayDraw() bool { return slices.Contains(b.legal(), dom.Move{Place: dom.Boneyard}) }

func (b *gameBoard) step(from ui.Point, arrow input.Action, stops []stop) bool {
	next, ok := ui.Toward(from, arrow, stops, func(s stop) ui.Point { return s.at })
	if ok {
		b.Table.Focus(next.id)
	}
	return ok
}
