// Package scenes opens the window, and joins the program to Ebitengine. Each game's board
// is in a package below, and the lobby, the table and the dialogs are in internal.
package scenes

import (
	"image"
	"math"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/parlor/parlor/internal/platform"
	"github.com/parlor/parlor/internal/platform/launch"
	"github.com/parlor/parlor/internal/platform/store"
	"github.com/parlor/parlor/internal/ui"
	"github.com/parlor/parlor/internal/ui/input"
	"github.com/parlor/parlor/internal/ui/paint"
	"github.com/parlor/parlor/rules"
	"github.com/parlor/parlor/scenes/internal/app"
	"github.com/parlor/parlor/scenes/internal/lobby"
	"github.com/parlor/parlor/scenes/internal/reader"
	"github.com/parlor/parlor/scenes/internal/shell"
	"github.com/parlor/parlor/sounds"
	"github.com/parlor/parlor/sprites"
)

// Run opens the window, and returns when it has closed and all is saved. It must
// be called from the main goroutine, once.
func Run(plan launch.Plan) error {
	machine, err := platform.Open()
	if err != nil {
		return err
	}
	ebiten.SetWindowTitle("Parlor")
	ebiten.SetWindowSize(usualWidth, usualHeight)
	ebiten.SetWindowSizeLimits(leastWidth, leastHeight, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetTPS(rules.TicksPerSecond)
	// Ebitengine then skips the frames in which nothing is drawn.
	ebiten.SetScreenClearedEveryFrame(false)

	g := &game{machine: machine, plan: plan, signals: make(chan os.Signal, 1), stack: make(chan *ui.Stack, 1)}
	go func() {
		ebiten.SetWindowIcon([]image.Image{sprites.Icon(32), sprites.Icon(128)})
		g.stack <- newStack(machine.Browser == nil && plan.Game+plan.Open+plan.Link == "")
	}()
	signal.Notify(g.signals, os.Interrupt, syscall.SIGTERM)
	defer signal.Stop(g.signals)
	// DisableHiDPI matters only in a browser; see screenPixels.
	err = ebiten.RunGameWithOptions(g, &ebiten.RunGameOptions{X11ClassName: "Parlor", X11InstanceName: "parlor", DisableHiDPI: true})
	if g.app != nil {
		g.reader.Close()
		g.app.Close()
	}
	if err != nil && (g.app == nil || g.app.Exit == nil) {
		return explainNoWindow(err)
	}
	return err
}

// newStack can have the lobby's pictures and letters ready, which reads nothing stored.
func newStack(forLobby bool) (stack *ui.Stack) {
	defer func() {
		if recover() != nil {
			stack = ui.NewStack() // a bug in the lobby is met again where it can be reported
		}
	}()
	if stack = ui.NewStack(); forLobby {
		stack.Reset(lobby.Bare(&shell.Shell{Stack: stack, Settings: &store.Settings{}, Scenes: All(), Now: time.Now}))
		stack.Prepare()
	}
	return stack
}

// hiddenNap spares a hidden window most of Ebitengine's own sixty looks a second.
const hiddenNap = 100 * time.Millisecond

// lobbySilence is long enough for a first frame, and too short for a first click.
const lobbySilence = 200 * time.Millisecond

// game joins the app to Ebitengine.
type game struct {
	machine platform.Platform
	plan    launch.Plan
	signals chan os.Signal
	// stack is made while the window opens.
	stack chan *ui.Stack

	// app is made in the first tick, so that nothing stored is touched unless the
	// window has opened.
	app     *app.App
	reader  *reader.Reader
	poller  input.Poller
	screen  *ebiten.Image
	pixels  paint.Point
	density float64
	probe   probe
}

func (g *game) Update() error {
	if g.app == nil {
		g.start()
	}
	// A hidden window does no work, and its game waits.
	if ebiten.IsWindowMinimized() {
		time.Sleep(hiddenNap)
	} else {
		g.tick()
	}
	exit := g.app.Exit
	if exit == nil && (len(g.signals) > 0 || ebiten.IsWindowBeingClosed()) {
		exit = ebiten.Termination
	}
	// The window is noted now and then too, since the program may be killed.
	const noteEvery = 2 * rules.TicksPerSecond
	if g.machine.Browser == nil && (exit != nil || g.app.Stack.Now()%noteEvery == 0) {
		noteWindow(g.app)
	}
	return exit
}

func (g *game) tick() {
	a := g.app
	a.Guard(func() {
		a.Stack.Resize(g.pixels, g.density)
		if dropped := ebiten.DroppedFiles(); dropped != nil {
			a.Drop(dropped)
		}
		events := g.poller.Poll(a.Stack.Mode())
		g.reader.Listen(events)
		a.Tick(events)
		g.probe.report(a)
	})
	shape := [...]ebiten.CursorShapeType{
		ui.Hand: ebiten.CursorShapePointer, ui.Arrow: ebiten.CursorShapeDefault, ui.Crosshair: ebiten.CursorShapeCrosshair,
	}[a.Stack.PointerShape()]
	if shape != ebiten.CursorShape() {
		ebiten.SetCursorShape(shape)
	}
}

func (g *game) start() {
	mixer := sounds.NewMixer()
	g.app = app.New(shell.New(g.machine, realWindow{}, mixer, <-g.stack, All()))
	g.reader = reader.New(g.app.Shell)
	g.probe.attach(g.app)
	if g.machine.Browser == nil {
		placeWindow(g.app.Settings.Window)
		ebiten.SetWindowClosingHandled(true)
	}
	g.app.Guard(func() { g.app.Launch(g.plan) })
	// Finding a device and making the clips would hold back the first frame, and the lobby opens in silence.
	if g.app.Table() == nil {
		time.AfterFunc(lobbySilence, mixer.Connect)
	} else {
		mixer.Connect()
	}
}

func (g *game) Draw(screen *ebiten.Image) {
	if g.app != nil && !ebiten.IsWindowMinimized() {
		g.app.Guard(func() {
			g.app.Stack.Draw(screen, screen != g.screen)
			g.reader.Tell()
		})
		g.screen = screen
	}
}

// Layout is never called, since there is LayoutF.
func (g *game) Layout(width, height int) (int, int) { return width, height }

// LayoutF asks for the device's own pixels, so that nothing is ever stretched.
func (g *game) LayoutF(width, height float64) (float64, float64) {
	var size paint.Point
	size, g.density = screenPixels(paint.Pt(width, height))
	g.pixels = paint.Pt(math.Ceil(size.X), math.Ceil(size.Y))
	return size.X, size.Y
}
