package tilez

import (
	"math"
	"slices"
	"strconv"

	"github.com/parlor/parlor/internal/board"
	"github.com/parlor/parlor/internal/input"
	"github.com/parlor/parlor/internal/ui"
	"github.com/parlor/parlor/rules/tilez"
	"github.com/parlor/parlor/sounds"
)

const (
	rackArea = "rack"
	carpetID = "Carpet"

	doubleClickTicks = 22
)

func squareID(q tilez.Square) string { return string(rune('A'+q.Col)) + strconv.Itoa(q.Row+1) }
func slotID(slot int) string         { return "Slot " + strconv.Itoa(slot+1) }

// A grip is the tile in the player's hand, and where they last touched the table.
type grip struct {
	// held is the slot of a tile that was chosen, and waits to be told where to go.
	held    *int
	dragged *drag
	// pressedAt is where the pointer last went down.
	pressedAt ui.Point
	lastClick *click
}

type drag struct {
	id int
	at ui.Point
}

// A click on the rack keeps how things were before it, in case it is half of two.
type click struct {
	slot, when int
	rack       rack
	cursor     cursor
}

func (b *crossword) hold(slot int) {
	b.held = &slot
	b.table.Sound(sounds.Tap)
}

func (b *crossword) chooseSquare(q tilez.Square) {
	slot, empty := b.rack.on(squareSpot(q)), b.state.At(q) == tilez.Tile{}
	switch {
	case !b.myTurn():
	case b.held != nil && !empty:
		b.complain("That square is taken.")
	case b.held != nil && *b.held != slot:
		b.lay(*b.held, q, func() { b.placed(q) })
	case slot >= 0 && b.held == nil && !b.pointing:
		b.hold(slot)
	case slot >= 0:
		b.change(func(r *rack) { r.home(slot) })
	case b.device == input.Keyboard && !b.pointing && b.rack.count(onBoard) > 0 && b.fault == nil:
		b.commit()
	case !b.cursor.aimed || b.cursor.Square != q:
		b.aim(q, b.cursor.down && b.rack.count(onBoard) > 0)
	case b.cursor.down && b.pointing:
		b.cursor.aimed, b.cursor.down = false, false
	default:
		b.aim(q, !b.cursor.down)
	}
}

// secondOnSquare takes a tile back, or aims down.
func (b *crossword) secondOnSquare(q tilez.Square) {
	if slot := b.rack.on(squareSpot(q)); slot >= 0 {
		b.change(func(r *rack) { r.home(slot) })
	} else if b.myTurn() {
		b.aim(q, !b.cursor.aimed || b.cursor.Square != q || !b.cursor.down)
	}
}

// aim makes a square the start of a word. A pad goes on to the rack, to spell it.
func (b *crossword) aim(q tilez.Square, down bool) {
	if b.exchanging || b.rack.count(aside) > 0 {
		b.takeBack()
	}
	b.cursor, b.held, b.spelling = cursor{q, down, true}, nil, spelling{}
	b.table.Sound(sounds.Tap)
	b.zoomUnderFinger()
	if b.focus(squareID(q)); b.device == input.Gamepad {
		b.focus(slotID(b.rack.first()))
	}
}

// placed follows a tile being put on a square by hand.
func (b *crossword) placed(q tilez.Square) {
	b.cursor.Square, b.cursor.aimed = q, false
	b.zoomUnderFinger()
	if b.pointing {
		b.park()
	} else {
		b.focus(slotID(b.rack.first()))
	}
}

func (b *crossword) zoomUnderFinger() {
	if b.device == input.Touch && b.prefs.FingerZoom && b.tiny {
		b.view.ZoomAt(b.pressedAt)
		b.fingerZoom = true
	}
}

// clickRack reports whether a click on a slot, or on the rack's ledge, is the second
// of two. It then takes back what the first did, and commits.
func (b *crossword) clickRack(slot int) bool {
	now, first := b.table.Stack().Now(), b.lastClick
	b.lastClick = &click{slot, now, b.rack, b.cursor}
	if !b.pointing || first == nil || first.slot != slot || now-first.when > doubleClickTicks || first.rack.count(onBoard) == 0 {
		return false
	}
	b.lastClick, b.cursor = nil, first.cursor
	b.change(func(r *rack) { *r = first.rack })
	b.commit()
	return true
}

func (b *crossword) chooseSlot(slot int) {
	switch filled := b.rack[slot].at.zone == onRack; {
	case b.covered():
		b.reveal()
	case b.clickRack(slot):
	case b.held != nil && *b.held == slot && filled:
		b.held = nil
	case b.held != nil:
		b.bringBack(*b.held, slot)
	case !filled && b.rack[slot].laid > 0 && b.exchanging:
		b.bringBack(slot, slot)
	case !filled:
	case b.exchanging || b.rack.count(aside) > 0:
		b.layAside(slot)
	case b.cursor.aimed && b.myTurn():
		b.layAtCursor(slot, func() {
			if b.pointing || b.rack.count(onRack) == 0 {
				b.park()
			}
		})
	default:
		b.hold(slot)
	}
}

// secondOnSlot commits what is laid out, for keys and pads, and otherwise picks a
// tile up, wherever the cursor is.
func (b *crossword) secondOnSlot(slot int) {
	switch {
	case !b.pointing && b.rack.count(onBoard) > 0:
		b.commit()
	case !b.pointing && b.rack.count(aside) > 0:
		b.exchange()
	case b.rack[slot].at.zone == onRack:
		b.hold(slot)
	}
}

func (b *crossword) stepSlot(slot int, arrow input.Action) bool {
	way, _ := arrow.Direction()
	next := slot + int(way.X)
	if b.alphabet().RightToLeft() {
		next = slot - int(way.X)
	}
	switch onward := next >= 0 && next < len(b.rack); {
	case arrow == input.Up && b.myTurn():
		b.focus(squareID(b.cursor.Square))
	case arrow == input.Down && b.rack.latest() >= 0:
		b.park()
	case way.X != 0 && onward:
		b.focus(slotID(next))
	case arrow == input.Left:
		b.focus(carpetID)
	default:
		b.focus("Shuffle")
	}
	return true
}

// dragging returns what a drag does to the piece in a slot, or nil if it has none.
func (b *crossword) dragging(v view, slot int) func(ui.Point, bool) {
	if slot < 0 {
		return nil
	}
	return func(at ui.Point, dropped bool) {
		if b.dragged != nil {
			slot = slices.IndexFunc(b.rack[:], func(p piece) bool { return p.id == b.dragged.id })
		}
		b.held, b.dragged, b.lastClick = nil, &drag{b.rack[slot].id, at}, nil
		if !dropped {
			if b.rack[slot].at.zone == onRack && v.slot(v.slotAt(at)).Inset(0, v.tile/6).Contains(at) {
				b.makeWay(slot, v.slotAt(at))
			}
			return
		}
		q, overBoard := v.squareAt(at)
		switch b.pressedAt = at; {
		case !b.myTurn() && !v.overRack(at):
			b.letGo()
		case v.overCarpet(at, b.rack.count(aside) > 0):
			b.layAside(slot)
		case overBoard && b.state.At(q) == tilez.Tile{}:
			b.lay(slot, q, func() { b.placed(q) })
		case overBoard:
			b.letGo()
		case v.overRack(at):
			b.bringBack(slot, v.slotAt(at))
		case b.rack[slot].at.zone == aside:
			b.letGo()
		default:
			b.bringBack(slot, slot)
		}
	}
}

// makeWay opens a gap on the rack under a tile that is being dragged along it.
func (b *crossword) makeWay(from, to int) {
	if inHand := b.dragged; from != to {
		b.change(func(r *rack) { r.shift(from, to) })
		b.flights = slices.DeleteFunc(b.flights, func(f flight) bool { return f.from.zone == inAir })
		b.dragged = inHand
	}
}

// target adds one of the table's. A finger that rests on a tile is about to drag it,
// so that is no long press.
func target(v view, t ui.Target) ui.State {
	if t.Drag != nil && v.Device == input.Touch {
		t.Second = nil
	}
	return v.Target(t)
}

// buildSquares returns the square that is pointed at. Only the cursor's takes the focus.
func (b *crossword) buildSquares(v view) (lit tilez.Square, state ui.State) {
	for i := range tilez.Size * tilez.Size {
		q := tilez.Square{Row: i / tilez.Size, Col: i % tilez.Size}
		s := target(v, ui.Target{
			ID: squareID(q), Rect: v.square(q), Area: board.Area, PointerOnly: q != b.cursor.Square, Inert: !b.myTurn(),
			Default: b.myTurn() && b.language == nil && b.loading == nil && b.rack.latest() < 0 && !b.exchanging,
			Choose:  func() { b.chooseSquare(q) },
			Second:  func() { b.secondOnSquare(q) },
			Drag:    b.dragging(v, b.rack.on(squareSpot(q))),
			Step: func(arrow input.Action) bool {
				b.stepCursor(arrow)
				return true
			},
		})
		if s.Lit() {
			lit, state = q, s
		}
	}
	if state.Hover && !b.cursor.aimed && b.cursor.Square != lit {
		b.cursor.Square, b.spelling = lit, spelling{}
	}
	return lit, state
}

// buildSlots returns how each slot of the rack is pointed at.
func (b *crossword) buildSlots(v view) (states [tilez.RackSize]ui.State) {
	v.Target(ui.Target{ID: "Rack", Rect: v.rack, PointerOnly: true, Inert: true, Choose: func() { b.clickRack(-1) }})
	for slot, p := range b.rack {
		t := ui.Target{
			ID: slotID(slot), Rect: v.slot(slot).Inset(-v.tile/24, -v.tile/8), Area: rackArea, Inert: p.at.zone != onRack && !b.covered(),
			Choose: func() { b.chooseSlot(slot) },
			Second: func() { b.secondOnSlot(slot) },
			Step:   func(arrow input.Action) bool { return b.stepSlot(slot, arrow) },
		}
		if p.at.zone == onRack || b.dragged != nil {
			t.Drag = b.dragging(v, slot)
		}
		states[slot] = target(v, t)
	}
	return states
}

// buildCarpet returns the place in the heap that is pointed at, or -1.
func (b *crossword) buildCarpet(v view) (pointed int, state ui.State) {
	nearest := func(at ui.Point) int {
		best, least := -1, math.Inf(1)
		for i, n := range b.heap {
			// Of tiles that overlap there, the upper wins.
			if d := max(v.heapPlace(n).Sub(at).Len(), 0.5*v.small) - 1e-3*float64(i); d < least {
				best, least = n, d
			}
		}
		return best
	}
	drawing := b.rack.count(inHeap) > 0
	state = v.Target(ui.Target{
		ID: carpetID, Rect: v.rug, Area: rackArea, Default: drawing,
		Choose: func() {
			if b.pointing {
				b.useCarpet(nearest(b.pressedAt))
			} else {
				b.useCarpet(-1)
			}
		},
		Step: func(arrow input.Action) bool {
			if slot := b.rack.on(spot{zone: aside}); arrow == input.Down && slot >= 0 {
				b.focus(asideID(0))
			} else {
				b.focus(slotID(v.slotAt(v.rack.Corner())))
			}
			return true
		},
	})
	if !drawing || !state.Lit() {
		return -1, state
	}
	if at, ok := v.Pointer(); ok {
		return nearest(at), state
	}
	return b.heapTop(0).n, state
}

func asideID(n int) string { return "Aside " + strconv.Itoa(n+1) }

func (b *crossword) buildAside(v view, slot int) ui.State {
	n := b.rack[slot].at.n
	return v.Target(ui.Target{
		ID: asideID(n), Rect: v.asidePlace(n), Area: rackArea, Drag: b.dragging(v, slot), Choose: func() { b.bringBack(slot, slot) },
	})
}
