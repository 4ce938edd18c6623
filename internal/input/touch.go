package input

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/parlor/parlor/internal/paint"
)

// touches follows the fingers: one is a pointer, and two are a pinch.
type touches struct {
	ids []ebiten.TouchID
	// pointing is set while finger is down alone.
	pointing bool
	finger   ebiten.TouchID
	// pinched lasts until every finger has lifted, so that the last one to go
	// presses nothing.
	pinched bool
	at      paint.Point
	spread  float64
}

func (p *Poller) pollTouches() {
	t := &p.touches
	t.ids = ebiten.AppendTouchIDs(t.ids[:0])
	if t.pointing && (len(t.ids) != 1 || t.ids[0] != t.finger) {
		t.pointing = false
		kind := Release
		if len(t.ids) > 1 {
			kind = Abort
		}
		p.emit(Event{Kind: kind, Device: Touch, Action: Choose, At: t.at})
	}
	switch len(t.ids) {
	case 0:
		t.pinched, t.spread = false, 0
	case 1:
		at := paint.Pt(ebiten.TouchPositionF(t.ids[0]))
		if !t.pointing && !t.pinched {
			t.pointing, t.finger = true, t.ids[0]
			p.emit(Event{Kind: Press, Device: Touch, Action: Choose, At: at})
		} else if t.pointing && at != t.at {
			p.emit(Event{Kind: Point, Device: Touch, At: at})
		}
		t.at, t.spread = at, 0
	default:
		a, b := paint.Pt(ebiten.TouchPositionF(t.ids[0])), paint.Pt(ebiten.TouchPositionF(t.ids[1]))
		at, spread := a.Toward(b, 0.5), a.Sub(b).Len()
		if t.spread > 0 && spread > 0 && (at != t.at || spread != t.spread) {
			p.emit(Event{Kind: Pinch, Device: Touch, At: at, By: at.Sub(t.at), Zoom: spread / t.spread})
		}
		t.pinched, t.at, t.spread = true, at, spread
	}
}
