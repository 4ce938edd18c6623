package dominoes

import (
	"slices"
	"strconv"

	"github.com/parlor/parlor/internal/text/say"
	"github.com/parlor/parlor/internal/ui"
	"github.com/parlor/parlor/internal/ui/board"
	"github.com/parlor/parlor/internal/ui/paint"
	"github.com/parlor/parlor/rules"
	dom "github.com/parlor/parlor/rules/dominoes"
	"github.com/parlor/parlor/scenes/dominoes/internal/layout"
)

// mostPiled is the backs that the boneyard shows.
const mostPiled = 5

const partnerLabel, planLabel say.Text = "PARTNER", "{#of a train}Plan"

var partnerStyle, planStyle = ui.Caption.Sized(11).In(ui.Deep).Centred(), ui.Caption.In(ui.Ink).Centred()

var walnut = paint.RGB(0x6a3f1e)

func (b *gameBoard) Build(f *ui.Frame, r ui.Rect) {
	p := b.painter(f)
	b.measure(p, r)
	b.motion.begin(r)

	poses, slots := b.nearPoses()
	states := b.buildTargets(f, slots)
	b.buildOpponents(p, poses)
	b.buildBoneyard(p, states["Boneyard"])
	if b.planning() {
		b.buildDesk(p, states[planID])
	}
	if !b.swept {
		b.buildField(p, poses)
		b.buildReadables(f, states)
	}
	b.handle(poses, states)
	b.buildRails(p, false)
	b.buildBones(p, poses, states)
	if !b.swept {
		b.buildFolds(p)
		b.buildPoints(p)
	}
	b.buildBubbles(f)
}

// nearPoses sets out the hand and the plan.
func (b *gameBoard) nearPoses() (map[dom.Bone]pose, map[dom.Bone]ui.Rect) {
	g, poses, slots := &b.geometry, map[dom.Bone]pose{}, map[dom.Bone]ui.Rect{}
	for i, bone := range b.inHand() {
		slots[bone] = g.hand.slot(i)
		poses[bone] = pose{centre: slots[bone].Centre().Add(paint.Pt(0, -0.1*g.hand.step)), step: g.hand.step}
	}
	for i, bone := range b.others[b.near] {
		poses[bone] = pose{centre: g.hand.slot(i).Centre().Add(paint.Pt(0, -0.1*g.hand.step)), step: g.hand.step, down: 1}
	}
	for i, l := range b.plan() {
		slots[l.Bone] = g.plan.slot(i).Inset(0, -4)
		poses[l.Bone] = pose{centre: slots[l.Bone].Centre(), step: g.plan.step, turns: lyingFrom(l.Bone, l.Left)}
	}
	return poses, slots
}

// handle lifts the bones that the player is touching, and shades those that cannot be played.
func (b *gameBoard) handle(poses map[dom.Bone]pose, states map[string]ui.State) {
	g, round := &b.geometry, b.shown.Round()
	for bone := range round.Hand(b.near).All() {
		at := poses[bone]
		raise := func(steps float64) {
			if !at.lying() {
				at.centre.Y -= steps * at.step
			}
		}
		switch hinted := b.hint != nil && b.hint.Plays() && b.hint.Bone == bone; {
		case b.holds(bone):
			raise(0.8)
			if m, aimed := b.aimed(); aimed {
				at = g.grid.pose(layout.Piece{Spot: b.spotFor(bone, m.Place), Bone: bone, Back: int(m.First)})
				at.centre = at.centre.Sub(paint.Pt(0.3, 0.5).Mul(at.step))
			}
			at.lift = 1
			if b.held.carried {
				at.centre = b.held.at
			}
		case hinted, b.held == nil && states[bone.String()].Lit():
			raise(0.3)
		}
		if b.myTurn() && !round.Playable().Has(bone) && !b.holds(bone) {
			at.dim = unplayable
		}
		poses[bone] = at
	}
}

// buildBones draws the whole set, each bone on its way to its pose, or else to the boneyard.
func (b *gameBoard) buildBones(p painter, poses map[dom.Bone]pose, states map[string]ui.State) {
	var figures, last []figure
	away := b.geometry.piled(p, 0)
	away.gone = 1
	dealt := slices.Concat(append(b.others[:], b.inHand())...)
	order := slices.Concat(dealt, slices.DeleteFunc(slices.Collect(dom.FullSet(b.shown.Options().Set).All()),
		func(bone dom.Bone) bool { return slices.Contains(dealt, bone) }))
	for i, bone := range order {
		at, placed := poses[bone]
		if !placed || b.swept {
			at = away
		}
		if b.holds(bone) && b.held.carried {
			last = append(last, b.motion.carry(p.Frame, bone, at))
			continue
		}
		// A deal goes out one bone after another.
		fig := b.motion.follow(p.Frame, bone, at, b.dealtAt+b.Table.Stack().Ticks(dealTicks-travelTicks)*i/max(1, len(dealt)))
		fig.now.gone = paint.Clamp(5*fig.now.gone - 4) // it is solid for most of the way
		if b.holds(bone) {
			last = append(last, fig)
		} else if fig.now.gone < 1 {
			figures = append(figures, fig)
		}
	}
	p.bones(figures)
	b.buildRails(p, true)
	for _, fig := range figures {
		hinted := b.hint != nil && b.hint.Plays() && b.hint.Bone == fig.bone
		if m, ok := b.previewed(); ok {
			hinted = m.Plays() && m.Bone == fig.bone && b.showsHand(b.shown.Turn())
		}
		if state := states[fig.bone.String()]; state.Ring || hinted || b.held != nil && state.Hover {
			p.Ring(fig.now.bounds().Inset(1, 1), 0.24*fig.now.step)
		}
	}
	p.bones(last)
}

// buildRails draws the rack that the hand stands in: its back, or the lip in front.
func (b *gameBoard) buildRails(p painter, front bool) {
	g := &b.geometry
	for row := range g.hand.rows() {
		slot, step := g.hand.slot(row*g.hand.across), g.hand.step
		r := ui.Around(g.hand.rect.Centre(), max(g.hand.rect.W+0.9*step, min(17*step, g.tray.W-20)), 0)
		r.X = max(g.tray.X-4, min(r.X, g.tray.Right()-r.W-2))
		r.Y, r.H = slot.Bottom()-0.42*step, 0.5*step
		if p.HighContrast {
			// Only a shelf, which hides none of a bone's edge.
			if !front {
				p.Fill(ui.Rect{X: r.X, Y: r.Bottom() - 0.2*step, W: r.W, H: 0.2 * step}, 0, ui.Dormant)
			}
			continue
		}
		if front {
			p.wood(r, 0.18*step, walnut)
			continue
		}
		r.Y, r.H = r.Y-0.9*step, r.H+0.9*step
		p.Shadow(r, 0.2*step, 0.15*step)
		p.wood(r.Inset(0.12*step, 0), 0.18*step, paint.Light(walnut, -0.35))
	}
}

func (b *gameBoard) buildOpponents(p painter, poses map[dom.Bone]pose) {
	g := &b.geometry
	for seat := range rules.Seat(len(b.seats)) {
		if seat == b.near {
			continue
		}
		hand := b.others[seat]
		for i, bone := range hand {
			poses[bone] = g.hidden(p, seat, i, len(hand), b.showsHand(seat))
		}
		if b.isPartner(seat) {
			markPartner(p.Frame, g.sides[seat].role)
		}
		b.buildName(p.Frame, seat)
	}
}

func (b *gameBoard) buildName(f *ui.Frame, seat rules.Seat) {
	g, name, style := &b.geometry, b.called(seat), ui.Strong.Sized(13).Elided()
	if b.shown.Turn() == seat {
		style = style.In(paint.RGB(0xffd985))
	}
	s := g.sides[seat]
	r, radius := s.name, min(f.Grown(9), 13)
	switch {
	case s.facing != layout.North:
		board.Badge(f, r.CutTop(g.nameHeight).Centre(), radius, board.SeatColours[seat], b.initial(seat))
		f.Text(r, name, style.Centred())
		return
	case s.nameless:
		// The seat's card has the name.
		r = ui.Around(r.Centre(), min(r.W, 2*radius+f.Width(say.Number(b.shown.Held(seat)), style)+6), r.H)
		board.Badge(f, r.CutLeft(2*radius-2).Centre(), radius-1, board.SeatColours[seat], b.initial(seat))
		f.Text(r, say.Number(b.shown.Held(seat)), style.Right())
		return
	case g.inRow:
		radius -= 1.5
		r = ui.Around(r.Centre(), min(r.W, f.Width(name, style)+2.5*radius+1), r.H)
		f.Text(s.count, say.Number(b.shown.Held(seat)), style.Right())
	default:
		style = style.Sized(14)
		r = r.CutRight(min(r.W, f.Width(name, style)+2.5*radius+1))
	}
	board.Badge(f, r.CutLeft(2*radius).Centre(), radius, board.SeatColours[seat], b.initial(seat))
	r.CutLeft(0.5 * radius)
	f.Text(r, name, style)
}

func markPartner(f *ui.Frame, r ui.Rect) {
	r = ui.Around(r.Centre(), min(r.W, f.Width(partnerLabel, partnerStyle)+16), r.H)
	f.Plate(r, r.H/2, ui.Brass)
	f.Text(r.Inset(3, 0), partnerLabel, partnerStyle)
}

// firstFitting picks the first of some wordings that fits a width at nearly its size, or none.
func firstFitting(f *ui.Frame, width float64, style ui.Style, wordings ...say.Text) say.Text {
	for _, text := range wordings {
		if ui.Squeeze*f.Width(text, style)+2 <= width {
			return text
		}
	}
	return ""
}

// boneyardLabels go from the longest to the shortest.
func boneyardLabels(left int) []say.Text {
	return []say.Text{
		say.Fill("Boneyard {count}", say.Number(left)), say.Count(left, "{#bones in the boneyard}{n} left", "{#bones in the boneyard}{n} left"), say.Number(left),
	}
}

func (b *gameBoard) buildBoneyard(p painter, state ui.State) {
	g, left := &b.geometry, b.shown.Round().Boneyard()
	if b.swept {
		left = dom.FullSet(b.shown.Options().Set).Len()
	} else if !b.hasBoneyard() {
		return
	}
	top := g.piled(p, 0)
	pile := top.bounds().Union(g.piled(p, max(0, min(left, mostPiled)-1)).bounds())
	if left == 0 {
		p.put(still(0, g.piled(p, 2)), part{kind: dashes}, 0, p.faint(0.3))
	} else if b.mayDraw() && (state.Hover || !b.legal()[0].Plays()) {
		p.halo(pile, top.step, paint.Fade(ui.Brass, 0.75))
	}
	for depth := min(left, mostPiled) - 1; depth >= 0; depth-- {
		p.bones([]figure{still(0, g.piled(p, depth))})
	}
	if m, ok := b.previewed(); ok && m.Place == dom.Boneyard {
		p.Ring(pile, 0.24*top.step)
	}
	r := g.boneyard
	p.Text(r.CutBottom(g.captionHeight), firstFitting(p.Frame, r.W, labelStyle, boneyardLabels(left)...), labelStyle)
}

// deskLabel is the room at the left of the plan, for its name and the number that it should start from.
func deskLabel(f *ui.Frame) float64 { return f.Width(planLabel, planStyle) + 2*deskBadge(f) + 18 }

func deskBadge(f *ui.Frame) float64 { return min(f.Grown(9), 14) }

func (b *gameBoard) buildDesk(p painter, state ui.State) {
	g, r := &b.geometry, b.geometry.desk
	p.Fill(r, ui.Radius, paint.Fade(ui.Deep, 0.5))
	if state.Lit() || b.held != nil && b.held.carried && r.Contains(b.held.at) {
		p.Outline(r, ui.Radius, 2, ui.Brass)
	} else {
		p.Outline(r, ui.Radius, 1, p.faint(0.12))
	}
	end, _ := b.shown.Round().End(dom.TrainOf(b.near))
	label := r.CutLeft(deskLabel(p.Frame)).Inset(5, 0)
	board.Badge(p.Frame, label.CutRight(2*deskBadge(p.Frame)+2).Centre(), deskBadge(p.Frame), board.SeatColours[b.near], strconv.Itoa(int(end.Shows)))
	p.Text(label, planLabel, planStyle)
	if !b.handy() {
		return
	}
	next, e := g.plan.slot(len(b.plan())), faint
	if b.held != nil && !b.plan().bones().Has(b.held.bone) {
		if _, fits := b.plan().with(b.held.bone); fits {
			e = marked
		}
	}
	p.place(grid{next.Centre(), g.plan.step}, layout.Spot{Heading: layout.East}, e, 0)
	r.CutLeft(next.W + 10)
	if len(b.plan()) == 0 {
		style := ui.Small.Sized(13).In(paint.Light(ui.Quiet, 0.4))
		p.Text(r.Inset(4, 0), firstFitting(p.Frame, r.W-8, style, "Lay out your train here first.", "Lay out a train."), style)
	}
}
