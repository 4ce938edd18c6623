package tilez

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"

	"github.com/parlor/parlor/internal/input"
	"github.com/parlor/parlor/internal/paint"
	"github.com/parlor/parlor/internal/ui"
	"github.com/parlor/parlor/rules"
	"github.com/parlor/parlor/rules/tilez"
	"github.com/parlor/parlor/sprites"
)

// tinyCell is the square below which a finger needs the board zoomed.
const tinyCell = 30

func (b *crossword) Build(f *ui.Frame, r ui.Rect) {
	near := b.state.Place(b.viewer)
	_, opposite := b.state.Sitter(places[(int(near)+2)%len(places)])
	v := newView(f, r, b.alphabet().RightToLeft(), opposite || len(seated(b.state)) > 2)
	v.near, b.tiny = near, v.cell < tinyCell

	for _, seat := range seated(b.state) {
		if seat != b.viewer {
			b.drawSeat(v, seat)
		}
	}
	f.Shadow(v.frame, 0.25*v.cell, 0.16*v.cell)
	f.Fill(v.frame.Moved(0.03*v.cell, 0.09*v.cell), 0.25*v.cell, paint.Light(walnut, -0.55))
	f.Zooming(&b.view, v.window, paint.Pt(v.window.W, v.window.H), v.cell, func(whole ui.Rect) {
		v.grid = newGrid(f, whole, rimOf(v.window.W), v.mirrored)
		drawBoard(f, v.grid)
		b.drawField(v)
	})
	if v.frame.W > v.window.W+1 {
		f.Outline(v.window.Inset(-1, -1), 3, 2, paint.Light(walnut, -0.3))
	}
	b.drawRack(v)
	b.drawCarpet(v)
	b.drawFlights(v)
}

// away reports whether the tile that belongs at a spot is in the air.
func (b *crossword) away(f *ui.Frame, s spot) bool {
	if slot := b.rack.on(s); slot >= 0 && b.dragged != nil && b.dragged.id == b.rack[slot].id {
		return true
	}
	return slices.ContainsFunc(b.flights, func(fl flight) bool { return fl.to == s && f.Progress(fl.began, fl.ticks) < 1 })
}

// drawField draws all that lies on the squares.
func (b *crossword) drawField(v view) {
	var lit tilez.Square
	var state ui.State
	if b.live && b.state.Turn() != rules.Nobody {
		lit, state = b.buildSquares(v)
	}
	var tiles []tilez.Placement
	for i := range tilez.Size * tilez.Size {
		q := tilez.Square{Row: i / tilez.Size, Col: i % tilez.Size}
		if t := b.state.At(q); t != (tilez.Tile{}) && !b.away(v.Frame, squareSpot(q)) {
			tiles = append(tiles, tilez.Placement{Square: q, Tile: t})
		}
	}
	b.drawTiles(v, tiles, 0)

	laid := b.rack.placements()
	preview, score := b.preview()
	switch last, played := b.lastPlay(); {
	case preview != nil:
		b.drawLaid(v, preview)
		b.drawBadge(v, preview, strconv.Itoa(score), ui.Brass)
	case laid != nil:
		b.drawLaid(v, slices.DeleteFunc(slices.Clone(laid), func(p tilez.Placement) bool { return b.away(v.Frame, squareSpot(p.Square)) }))
		if b.fault == nil && b.verdict.Questioned() {
			b.drawBadge(v, laid, strconv.Itoa(b.verdict.Score)+"?", ui.Bad)
		} else if b.fault == nil {
			b.drawBadge(v, laid, strconv.Itoa(b.verdict.Score), ui.Brass)
		}
	case played && !b.away(v.Frame, squareSpot(last.Tiles[len(last.Tiles)-1].Square)):
		colour := paint.Light(seatColours[b.state.Place(last.Seat)], -0.12)
		for _, p := range last.Tiles {
			v.Outline(v.square(p.Square), 0.14*v.cell, max(1.5, v.cell/18), colour)
		}
		b.drawBadge(v, last.Tiles, strconv.Itoa(last.Score), colour)
	}
	if preview == nil {
		b.drawCursor(v, lit, state)
	}
}

// drawTiles goes by layers, so that no shadow falls on a tile, and each is one batch.
func (b *crossword) drawTiles(v view, tiles []tilez.Placement, lift float64) {
	place := func(p tilez.Placement) ui.Rect { return v.square(p.Square).Moved(-0.1*lift*v.cell, -0.2*lift*v.cell) }
	for _, p := range tiles {
		drawShadow(v.Frame, place(p), lift)
	}
	for _, p := range tiles {
		v.Draw(tileSprite(v.Frame, v.cell), place(p).Corner(), paint.White)
	}
	for _, p := range tiles {
		drawFace(v.Frame, b.alphabet(), place(p), p.Tile)
	}
}

// drawLaid draws tiles that are not yet played, which stand a little proud and glow.
func (b *crossword) drawLaid(v view, tiles []tilez.Placement) {
	for _, p := range tiles {
		v.Glow(v.square(p.Square).Inset(-0.07*v.cell, -0.07*v.cell), 0.1*v.cell, 0.14*v.cell, paint.RGB(0xffb820))
	}
	b.drawTiles(v, tiles, 0.2)
	for _, p := range tiles {
		r := v.square(p.Square).Moved(-0.02*v.cell, -0.04*v.cell)
		if b.held != nil && b.rack[*b.held].at == squareSpot(p.Square) {
			v.Fill(r, 0.14*v.cell, paint.Fade(paint.White, 0.45))
		}
		v.Outline(r, 0.14*v.cell, max(1.5, v.cell/20), paint.RGB(0xd98a00))
	}
}

// drawBadge writes a score at the corner of a play where it hides the least.
func (b *crossword) drawBadge(v view, tiles []tilez.Placement, text string, plate color.NRGBA) {
	style := engraved(max(0.36*v.cell, 11), sprites.InkOn(plate))
	height, span := 1.55*style.Size, v.span(tiles)
	width := max(height, v.Width(text, style)+0.6*height)
	var best ui.Rect
	least := math.MaxInt
	for _, way := range []ui.Point{{X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: -1}, {X: -1, Y: 1}} {
		r := ui.Around(span.Centre().Add(paint.Pt(way.X*(span.W+0.4*width)/2, way.Y*(span.H+0.4*height)/2)), width, height)
		hidden := 0
		for _, corner := range []ui.Point{r.Corner(), {X: r.Right(), Y: r.Y}, {X: r.X, Y: r.Bottom()}, {X: r.Right(), Y: r.Bottom()}} {
			if q, ok := v.squareAt(corner); !ok || !span.Contains(corner) && b.state.At(q) != (tilez.Tile{}) {
				hidden++
			}
		}
		if hidden < least {
			best, least = r, hidden
		}
	}
	best.X = min(max(best.X, v.frame.X), v.frame.Right()-best.W)
	best.Y = min(max(best.Y, v.frame.Y), v.frame.Bottom()-best.H)
	v.Shadow(best, height/2, 1.5)
	v.Plate(best, height/2, plate)
	v.Text(best, text, style)
}

// lastPlay returns the latest move, if that was a play.
func (b *crossword) lastPlay() (tilez.Event, bool) {
	last, ok := b.lastTurn()
	return last.Event, ok && last.Kind == tilez.Played && len(last.Tiles) > 0
}

// mark rings a square or a tile, with a dark line so that it shows on any colour.
func mark(f *ui.Frame, r ui.Rect) {
	line := max(2, r.W/16)
	f.Outline(r.Inset(-line, -line), 0.2*r.W, line+2, paint.Fade(ui.Deep, 0.85))
	f.Outline(r.Inset(1-line, 1-line), 0.2*r.W-1, line, ui.Brass)
}

func (b *crossword) drawCursor(v view, lit tilez.Square, state ui.State) {
	if !b.myTurn() {
		return
	}
	if b.dragged != nil {
		if q, ok := v.squareAt(b.dragged.at); ok && b.state.At(q) == (tilez.Tile{}) {
			v.Fill(v.square(q), 0.1*v.cell, paint.Fade(ui.Brass, 0.6))
			mark(v.Frame, v.square(q))
		}
		return
	}
	at, _ := b.free(b.cursor)
	if r := v.square(at.Square); inside(at.Square) && b.cursor.aimed && b.held == nil && b.rack.count(onRack) > 0 {
		v.Fill(r.Inset(1, 1), 0.1*v.cell, ui.Raised)
		b.drawArrow(v, r)
	}
	if state.Ring {
		mark(v.Frame, v.square(lit))
	} else if state.Hover {
		v.Outline(v.square(lit), 0.12*v.cell, 2, paint.Fade(ui.Deep, 0.55))
	}
	if b.held != nil && state.Lit() && b.state.At(lit) == (tilez.Tile{}) && b.rack.on(squareSpot(lit)) < 0 {
		v.Faded(0.7, func() { drawTile(v.Frame, b.alphabet(), v.square(lit), b.rack[*b.held].tile()) })
	}
}

func (b *crossword) drawArrow(v view, r ui.Rect) {
	type arrow int
	side, turns := v.Pixels(r.W), 0.0
	if b.cursor.down {
		turns = 0.25
	} else if v.mirrored {
		turns = 0.5
	}
	v.Turn(ui.Cached(v.Frame, arrow(side), func() *image.RGBA {
		c := paint.New(side, side)
		c.Scale = float64(side) / 24
		c.Fill(paint.Stroke(2.4, paint.Pt(6, 12), paint.Pt(18, 12)), paint.White)
		c.Fill(paint.Stroke(2.4, paint.Pt(13, 7), paint.Pt(18, 12), paint.Pt(13, 17)), paint.White)
		return c.RGBA
	}), r.Centre(), 1, turns, ui.Brass)
}

// drawSeat draws another player's rack, with their counter at its head.
func (b *crossword) drawSeat(v view, seat rules.Seat) {
	p := b.state.Place(seat)
	r := v.rackOf(p)
	if r.Empty() {
		return
	}
	thick := min(r.W, r.H)
	cell := func(i int) ui.Rect {
		if r.W > r.H {
			return r.Column(i, tilez.RackSize+1, 0)
		}
		return r.Row(i, tilez.RackSize+1, 0)
	}
	ledge := r.Inset(-0.1*thick, -0.1*thick)
	if r.W > r.H {
		ledge = r.Inset(-0.1*thick, 0)
	}
	v.Shadow(ledge, 0.2*thick, 2)
	plank(v.Frame, ledge, 0.2*thick, -0.1)
	if b.state.Turn() == seat {
		v.Outline(ledge.Inset(-2, -2), 0.2*thick+2, 1.5, ui.Brass)
	}
	v.Counter(cell(0).Centre(), 0.4*thick, seatColours[p])
	v.Text(cell(0), placeName(p)[:1], engraved(0.46*thick, sprites.InkOn(seatColours[p])))

	letters := b.state.Rack(seat)
	count := min(len(letters), tilez.RackSize)
	for _, f := range b.flights {
		if t := v.Progress(f.began, f.ticks); f.to == b.seatSpot(seat) && t < 1 {
			count--
		} else if f.from == b.seatSpot(seat) && t == 0 {
			count++
		}
	}
	for i := range min(count, tilez.RackSize) {
		tile, place := faceDown, ui.Around(cell(i+1).Centre(), 0.88*thick, 0.88*thick)
		if b.state.Turn() == rules.Nobody && i < len(letters) {
			tile = piece{letter: letters[i]}.tile()
		}
		drawTile(v.Frame, b.alphabet(), place, tile)
	}
}

func (b *crossword) drawRack(v view) {
	var states [tilez.RackSize]ui.State
	if b.live && b.state.Turn() != rules.Nobody {
		states = b.buildSlots(v)
	}
	back, radius := v.rack, 0.14*v.tile
	back.CutTop(0.42 * v.tile)
	v.Shadow(back, radius, 0.08*v.tile)
	plank(v.Frame, back, radius, -0.3)
	for slot, p := range b.rack {
		r, tile, there := v.slot(slot), p.tile(), p.at.zone == onRack && !b.away(v.Frame, slotSpot(slot))
		if !b.open {
			tile, there = faceDown, slot < len(b.state.Rack(b.viewer))
		}
		lift := 0.0
		if b.held != nil && *b.held == slot {
			lift = 1
		} else if states[slot].Hover && b.dragged == nil && v.Device != input.Touch {
			lift = 0.25
		}
		if there {
			r = r.Moved(0, -0.24*lift*v.tile)
			drawShadow(v.Frame, r, lift/2)
			drawTile(v.Frame, b.alphabet(), r, tile)
		}
		if states[slot].Ring || there && lift == 1 {
			mark(v.Frame, r)
		}
	}
	lip := back.CutBottom(0.27 * v.tile)
	plank(v.Frame, lip, 0.7*radius, 0.04)
	v.Fill(ui.Around(lip.Centre(), 0.9*v.tile, max(2, 0.06*v.tile)), 2, paint.Light(seatColours[v.near], 0.15))
}

func (b *crossword) drawCarpet(v view) {
	pointed, state := -1, ui.State{}
	if b.live {
		pointed, state = b.buildCarpet(v)
	}
	drawRug(v.Frame, v.rug)
	heap := b.heap
	if v.rug.W <= ui.TouchSize {
		heap = heap[:min(len(heap), 9)]
	}
	for i, n := range heap {
		// The lower a tile lies, the less light it gets.
		tint := paint.Light(paint.White, -0.03-0.3*float64(len(heap)-1-i)/mostInHeap)
		drawLoose(v.Frame, v.heapPlace(n), v.small, 0.125*paint.Noise(n, 3), tint)
	}
	if pointed >= 0 {
		v.Glow(ui.Around(v.heapPlace(pointed), 1.4*v.small, 1.4*v.small), v.small/2, v.small/4, ui.Brass)
		drawLoose(v.Frame, v.heapPlace(pointed), 1.15*v.small, 0.125*paint.Noise(pointed, 3), paint.White)
	}
	inUse := b.rack.count(aside) > 0 || b.exchanging
	if state.Ring || b.rack.count(inHeap) > 0 || b.dragged != nil && b.myTurn() && v.overCarpet(b.dragged.at, inUse) {
		v.Ring(v.rug, 4)
	}
	count := strconv.Itoa(b.onCarpet())
	label, style := v.label, ui.Strong.Sized(15).Centred()
	if label.Empty() {
		label, style = ui.Around(v.rug.Centre(), 2*v.small, 1.3*v.small), engraved(0.85*v.small, ui.Ink)
	} else {
		count = "Carpet " + count
		label = ui.Around(label.Centre(), min(label.W, v.Width(count, style)+20), 24)
	}
	// The cloth may be a picture of any colour.
	v.Fill(label, label.H/2, paint.Fade(ui.Deep, 0.8))
	v.Text(label.Inset(2, 0), count, style)

	if inUse && v.afloat {
		v.Shadow(v.tray, 8, 4)
		v.Plate(v.tray, 8, paint.RGB(0x6b2026))
	}
	for slot, p := range b.rack {
		if p.at.zone != aside {
			continue
		}
		r, state := v.asidePlace(p.at.n), b.buildAside(v, slot)
		if !b.away(v.Frame, p.at) {
			drawShadow(v.Frame, r, 0)
			drawTile(v.Frame, b.alphabet(), r, p.tile())
		}
		if state.Ring {
			mark(v.Frame, r)
		}
	}
}

func (b *crossword) drawFlights(v view) {
	carry := func(r ui.Rect, lift float64, tile tilez.Tile) {
		// Sizes go in steps, so that few faces of the font are needed.
		side := 2 * math.Round(r.W/2)
		r = ui.Around(r.Centre(), side, side)
		drawShadow(v.Frame, r, lift)
		v.Stretch(tileSprite(v.Frame, 1.25*v.tile), r, paint.White)
		drawFace(v.Frame, b.alphabet(), r, tile)
	}
	for _, f := range b.flights {
		t := v.Progress(f.began, f.ticks)
		if t == 1 || t == 0 && (f.from.zone == atSeat || f.from.zone == inHeap) {
			continue
		}
		from, to, eased, tile := v.locate(f.from), v.locate(f.to), ui.EaseOut(t), f.tile
		lift := math.Sin(math.Pi*eased) * float64(f.ticks) / flightTicks
		side := (from.W + (to.W-from.W)*eased) * (1 + 0.2*lift)
		if f.from.zone == inHeap && eased < 0.5 {
			tile = faceDown
		}
		carry(ui.Around(from.Centre().Toward(to.Centre(), eased), side, side), lift, tile)
	}
	for _, p := range b.rack {
		if b.dragged != nil && b.dragged.id == p.id {
			r := v.locate(spot{zone: inAir, point: b.dragged.at})
			if v.Device == input.Touch {
				r = r.Moved(0, -r.H) // clear of the finger
			}
			carry(r, 1, p.tile())
		}
	}
}
