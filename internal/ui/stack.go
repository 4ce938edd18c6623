package ui

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"github.com/parlor/parlor/internal/text/say"
	"github.com/parlor/parlor/internal/ui/fonts"
	"github.com/parlor/parlor/internal/ui/input"
	"github.com/parlor/parlor/internal/ui/paint"
)

// A Scene is a screen or a dialog. It may also be any of the interfaces below.
type Scene interface {
	Build(f *Frame)
}

// An Overlay lets the scenes under it show.
type Overlay interface{ Overlay() }

// A Handler sees actions and typing before the targets do, and reports whether
// it has dealt with them.
type Handler interface{ Handle(e input.Event) bool }

// A Ticker is told of every tick, and whether it is on top.
type Ticker interface{ Tick(onTop bool) }

// An EventFilter is asked before each event whether it counts.
type EventFilter interface{ Admits(e input.Event) bool }

// A KeyModeSetter changes what the keys mean while it is on top.
type KeyModeSetter interface{ Mode() input.Mode }

// A layer is a scene with the results of its last Build.
type layer struct {
	scene               Scene
	serial, opened      int
	title               say.Text
	targets             []Target
	regions             []region
	lines               []Lettering
	passages, readables []passage
	focus               string
	lastIn              map[string]string // the focus in each area
	// revealed is the focus that was last scrolled into view.
	revealed string
	// wraps takes the focus from the last row round to the first.
	wraps bool
}

// A Stack is the scenes, of which the top one has the input.
type Stack struct {
	// Unhandled gets the actions that no scene or target wanted.
	Unhandled func(input.Action)
	// Clicked is called when a widget is used, for its sound.
	Clicked func()
	// Bindings are the player's keys and buttons.
	Bindings input.Bindings
	// Listener, unless nil, hears what is announced.
	Listener Listener

	layers  []*layer
	frame   Frame
	pointer pointer
	notice  notice
	dirty   bool
	undrawn bool
	wakeAt  int
	holding bool
	heldAt  int
	// photograph is the one that the next Draw is to take.
	photograph photograph
	// pushes and builds count those so far.
	pushes, builds int
}

// NewStack returns an empty stack.
func NewStack() *Stack {
	s := &Stack{Unhandled: func(input.Action) {}, Clicked: func() {}, Bindings: input.Usual(), notice: notice{since: Never}, heldAt: Never}
	s.frame = Frame{
		Comfort: Comfort{TextScale: 1, Speed: 1}, stack: s, Device: input.Keyboard,
		sprites: spriteCache{byKey: map[any]*Sprite{}},
		faces: faceCache{
			faces: map[faceKey]*text.GoTextFace{}, asked: map[rune]bool{}, loaded: map[fonts.Script]bool{},
			found: make(chan *text.GoTextFaceSource),
		},
	}
	s.SetLanguage(say.Source)
	s.Resize(paint.Pt(1280, 800), 1)
	return s
}

// Resize gives the screen's size in pixels, and the pixels to a point. Layouts
// are made for 800x500 up to about 1600x1000, or for 360x640 upright; outside
// that range everything is scaled to fit.
func (s *Stack) Resize(pixels Point, density float64) {
	w, h := max(1, pixels.X)/density, max(1, pixels.Y)/density
	small, large := min(w/800, h/500), min(w/1600, h/900)
	if h > w {
		small, large = min(w/360, h/640), min(w/800, h/1200)
	}
	scale := density * max(0.25, min(1, small), large)
	if screen := (Rect{W: pixels.X / scale, H: pixels.Y / scale}); screen != s.frame.Screen || scale != s.frame.Scale {
		s.frame.Screen, s.frame.Scale, s.dirty = screen, scale, true
	}
}

// Comfort is how the player has things shown.
func (s *Stack) Comfort() Comfort { return s.frame.Comfort }

// SetComfort applies the player's settings.
func (s *Stack) SetComfort(c Comfort) { s.frame.Comfort, s.dirty = c, true }

// Now counts ticks.
func (s *Stack) Now() int { return s.frame.Now }

// Keys reports whether the player last used keys or buttons.
func (s *Stack) Keys() bool { return s.frame.Keys() }

// Portrait reports whether panels go below the board, not beside it.
func (s *Stack) Portrait() bool { return s.frame.Portrait() }

// Holding reports whether the button or key of the second action is down, or has
// been in this tick.
func (s *Stack) Holding() bool { return s.holding || s.heldAt == s.frame.Now }

// Ticks returns how long something lasts that takes so many at normal speed.
func (s *Stack) Ticks(normal int) int { return int(math.Ceil(float64(normal) / s.frame.Speed)) }

// Refresh has the scenes built again, after a change that input did not cause.
func (s *Stack) Refresh() { s.dirty = true }

func (s *Stack) top() *layer { return s.layers[len(s.layers)-1] }

// Top is the scene that has the input.
func (s *Stack) Top() Scene { return s.top().scene }

// Push puts a scene on top.
func (s *Stack) Push(scene Scene) {
	s.abandonDrag()
	s.pushes++
	s.layers = append(s.layers, &layer{scene: scene, serial: s.pushes, opened: s.frame.Now, lastIn: map[string]string{}})
	s.changedTop()
}

// Close removes a scene, wherever it is.
func (s *Stack) Close(scene Scene) {
	s.layers = slices.DeleteFunc(s.layers, func(l *layer) bool { return l.scene == scene })
	s.changedTop()
}

// Reset makes a scene the only one, under any messages not yet read.
func (s *Stack) Reset(scene Scene) {
	unread := slices.DeleteFunc(s.layers, func(l *layer) bool {
		d, ok := l.scene.(*Dialog)
		return !ok || !d.Lasting
	})
	s.layers = nil
	s.Push(scene)
	s.layers = append(s.layers, unread...)
}

func (s *Stack) changedTop() { s.pointer.pressed, s.pointer.down, s.dirty = "", false, true }

// Focus moves a scene's focus to a target, or to its default if id is empty.
func (s *Stack) Focus(scene Scene, id string) {
	for _, l := range s.layers {
		if l.scene == scene {
			l.focus, s.dirty = id, true
		}
	}
}

// FocusArea is the area in which a scene has its focus.
func (s *Stack) FocusArea(scene Scene) string {
	for _, l := range s.layers {
		if t := l.find(l.focus); l.scene == scene && t != nil {
			return t.Area
		}
	}
	return ""
}

// Mode is what the top scene needs of the devices.
func (s *Stack) Mode() input.Mode { return s.modeOf(s.Top()) }

func (s *Stack) modeOf(scene Scene) input.Mode {
	var mode input.Mode
	if m, ok := scene.(KeyModeSetter); ok {
		mode = m.Mode()
	}
	mode.Bindings, mode.Scale = &s.Bindings, s.frame.Scale
	mode.Screen = paint.Pt(s.frame.Screen.W, s.frame.Screen.H).Mul(s.frame.Scale)
	return mode
}

// Shortcut names the key or button of an action in the scene at the bottom, for
// the device last used. A finger has none.
func (s *Stack) Shortcut(a input.Action) say.Text {
	if s.frame.Device == input.Touch {
		return ""
	}
	return s.modeOf(s.layers[0].scene).Label(a, s.frame.Device)
}

// Update runs one tick.
func (s *Stack) Update(events []input.Event) {
	s.frame.Now++
	for _, e := range events {
		s.build() // each event sees what the last one did
		before := s.pushes
		s.dispatch(e)
		if s.pushes > before {
			s.notice.giveWay(s.frame.Now)
		}
	}
	s.holdPointer()
	for i := 0; i < len(s.layers); i++ {
		if t, ok := s.layers[i].scene.(Ticker); ok {
			t.Tick(i == len(s.layers)-1)
		}
	}
	if s.frame.faces.poll() || s.frame.moving || s.frame.Now >= s.wakeAt {
		s.dirty = true
	}
}

func (s *Stack) dispatch(e input.Event) {
	if e.Kind == input.Unplug || e.Kind == input.Offer && s.Mode().Learning != e.Device {
		return
	}
	e.At = e.At.Mul(1 / s.frame.Scale)
	if e.Kind == input.Lift || e.Kind == input.Release || e.Kind == input.Abort {
		s.holding = false
	}
	if d, ok := s.Top().(EventFilter); e.Kind == input.Lift || ok && !d.Admits(e) {
		return
	}
	if e.Action == input.Second && (e.Kind == input.Act || e.Kind == input.Press) {
		s.holding, s.heldAt = true, s.frame.Now
	}
	if e.Kind == input.Act || e.Kind == input.Type || e.Kind == input.Press {
		s.notice.pass()
	}
	if e.Device != s.frame.Device {
		s.frame.Device, s.dirty = e.Device, true
	}
	if e.Kind != input.Act && e.Kind != input.Type && e.Kind != input.Offer {
		s.point(e)
		return
	}
	// A piece is grabbed and dropped where the free cursor is, so that stays.
	if p := &s.pointer; (p.present || p.free) && (!p.free || e.Action != input.Grab && e.Action != input.Drop) {
		p.present, p.free, s.dirty = false, false, true
		s.updateHover()
	}
	// The scene may ask what is pointed at, which a change of device has just changed.
	s.build()
	s.dirty = true
	if h, ok := s.Top().(Handler); ok && h.Handle(e) || e.Kind != input.Act {
		return
	}
	if !s.top().act(e.Action) {
		s.Unhandled(e.Action)
	}
}

// build builds the visible scenes if anything has changed. A build can move the
// focus, the hover or a scroll, and is then done again.
func (s *Stack) build() {
	const mostPasses = 4
	f := &s.frame
	for pass := 0; s.dirty && pass < mostPasses; pass++ {
		s.dirty, s.undrawn, s.wakeAt = false, true, math.MaxInt
		s.builds++
		f.ops, f.moving, f.stale, f.following, f.shape = f.ops[:0], false, false, false, Hand
		f.backdrop = backdrop{}
		first := len(s.layers) - 1
		for first > 0 && isOverlay(s.layers[first].scene) {
			first--
		}
		for _, l := range s.layers[first:] {
			f.layer, f.clip, f.opacity = l, f.Screen, 1
			l.targets, l.regions, l.lines, l.passages = l.targets[:0], l.regions[:0], l.lines[:0], l.passages[:0]
			l.readables = l.readables[:0]
			l.scene.Build(f)
			f.stale = l.refocus() || f.stale
		}
		s.notice.build(f)
		s.pointer.build(f)
		f.sprites.sweep()
		s.dirty = s.updateHover() || f.stale || s.dirty
	}
}

func isOverlay(s Scene) bool {
	_, ok := s.(Overlay)
	return ok
}

// Draw paints the screen, which must keep its pixels between calls, if anything
// has changed or if force is set.
func (s *Stack) Draw(screen *ebiten.Image, force bool) {
	s.build()
	if s.undrawn || force {
		s.undrawn = false
		render(screen, s.frame.ops)
	}
	s.develop(screen)
}

// Prepare does beforehand what it can of the next Draw. It needs no window.
func (s *Stack) Prepare() {
	s.build()
	upload(s.frame.ops)
}
