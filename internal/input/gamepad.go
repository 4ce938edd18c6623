package input

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/parlor/parlor/internal/paint"
)

// padButtons gives each action its standard button, and the button that has that
// place on most pads that report no standard layout.
var padButtons = [...]struct {
	action   Action
	standard ebiten.StandardGamepadButton
	raw      ebiten.GamepadButton
}{
	{Up, ebiten.StandardGamepadButtonLeftTop, noButton},
	{Down, ebiten.StandardGamepadButtonLeftBottom, noButton},
	{Left, ebiten.StandardGamepadButtonLeftLeft, noButton},
	{Right, ebiten.StandardGamepadButtonLeftRight, noButton},
	{Choose, ebiten.StandardGamepadButtonRightBottom, 0},
	{Cancel, ebiten.StandardGamepadButtonRightRight, 1},
	{Second, ebiten.StandardGamepadButtonRightLeft, 2},
	{Hint, ebiten.StandardGamepadButtonRightTop, 3},
	{PreviousArea, ebiten.StandardGamepadButtonFrontTopLeft, 4},
	{NextArea, ebiten.StandardGamepadButtonFrontTopRight, 5},
	{Undo, ebiten.StandardGamepadButtonCenterLeft, 6},
	{Menu, ebiten.StandardGamepadButtonCenterRight, 7},
	{ZoomOut, ebiten.StandardGamepadButtonFrontBottomLeft, noButton},
	{ZoomIn, ebiten.StandardGamepadButtonFrontBottomRight, noButton},
}

const (
	noButton = -1

	// A stick must be pushed further to start a step than to keep it going, or it
	// would chatter at the threshold.
	stickPush, stickHold = 0.55, 0.35
	cursorDeadZone       = 0.2
)

const mostPads = 8

type gamepads struct {
	ids []ebiten.GamepadID
	// polled is the index of the pad being read.
	polled int
	held   [mostPads][len(padButtons)]int
}

func (p *Poller) pollGamepads() {
	g := &p.pads
	g.ids = ebiten.AppendGamepadIDs(g.ids[:0])
	for g.polled = range mostPads {
		// A pad that is not there has let go of everything.
		present := g.polled < len(g.ids)
		if present {
			tilt := stick(g.ids[g.polled], ebiten.StandardGamepadAxisRightStickHorizontal, ebiten.StandardGamepadAxisRightStickVertical)
			if reach := tilt.Len(); reach > cursorDeadZone {
				p.steer(Gamepad, tilt.Mul(0.018*(reach-cursorDeadZone)))
			}
		}
		for i, b := range padButtons {
			held := &g.held[g.polled][i]
			if present && g.pressed(g.ids[g.polled], i) {
				if *held++; fires(b.action, *held) {
					p.act(Gamepad, b.action)
				}
				continue
			}
			if *held > 0 && (b.action == Choose || b.action == Second) {
				p.letGo(Gamepad)
			}
			*held = 0
		}
	}
}

func (g *gamepads) pressed(id ebiten.GamepadID, i int) bool {
	b, standard := padButtons[i], ebiten.IsStandardGamepadLayoutAvailable(id)
	if standard && ebiten.IsStandardGamepadButtonPressed(id, b.standard) ||
		!standard && b.raw != noButton && ebiten.IsGamepadButtonPressed(id, b.raw) {
		return true
	}
	step, ok := b.action.Direction()
	if !ok {
		return false
	}
	tilt := stick(id, ebiten.StandardGamepadAxisLeftStickHorizontal, ebiten.StandardGamepadAxisLeftStickVertical)
	if !standard {
		tilt = paint.Pt(ebiten.GamepadAxisValue(id, 0), ebiten.GamepadAxisValue(id, 1))
	}
	along, aside := tilt.Dot(step), math.Abs(tilt.Dot(paint.Pt(step.Y, step.X)))
	return along > aside && (along > stickPush || g.held[g.polled][i] > 0 && along > stickHold)
}

func stick(id ebiten.GamepadID, horizontal, vertical ebiten.StandardGamepadAxis) paint.Point {
	return paint.Pt(ebiten.StandardGamepadAxisValue(id, horizontal), ebiten.StandardGamepadAxisValue(id, vertical))
}
