//go:build !js

package e2e

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/parlor/parlor/internal/testenv"
)

// patience only turns a hang into a failure. Nothing here is timed.
const patience = 3 * time.Minute

var (
	scratch string
	// noDisplay says what is missing, if the window tests cannot run.
	noDisplay string
)

func TestMain(m *testing.M) { os.Exit(run(m)) }

func run(m *testing.M) int {
	var err error
	// The path is short because a socket's must be.
	if scratch, err = os.MkdirTemp("", "e2e"); err != nil {
		fmt.Println(err)
		return 1
	}
	defer func() { _ = os.RemoveAll(scratch) }()

	xvfb, err := startXvfb()
	if err == nil {
		defer func() {
			_ = xvfb.Process.Signal(os.Interrupt)
			_ = xvfb.Wait()
		}()
		h := &host{tests: m}
		ebiten.SetWindowVisible(false)
		if err = ebiten.RunGame(h); h.ran {
			return h.status
		}
	}
	noDisplay = fmt.Sprintf("Xvfb and Mesa's OpenGL (%v)", err)
	return m.Run()
}

func startXvfb() (*exec.Cmd, error) {
	xvfb := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset")
	out, err := xvfb.StdoutPipe()
	if err == nil {
		err = xvfb.Start()
	}
	if err != nil {
		return nil, err
	}
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		return nil, fmt.Errorf("it did not start: %w", xvfb.Wait())
	}
	return xvfb, os.Setenv("DISPLAY", ":"+strings.TrimSpace(number))
}

// A host runs all the tests within one frame, where they may use the graphics
// device on behalf of the program that they drive.
type host struct {
	tests  *testing.M
	ran    bool
	status int
}

func (h *host) Update() error {
	h.ran, h.status = true, h.tests.Run()
	return ebiten.Termination
}

func (*host) Draw(*ebiten.Image) {}

func (*host) Layout(w, h int) (int, int) { return w, h }

func needDisplay(t *testing.T) {
	t.Helper()
	if noDisplay != "" {
		testenv.Missing(t, noDisplay)
	}
}

func builder(name, tags, source string) func(*testing.T) string {
	build := sync.OnceValues(func() ([]byte, error) {
		cmd := exec.Command("go", "build", "-tags", tags, "-o", filepath.Join(scratch, name), source)
		cmd.Dir = testenv.Root()
		return cmd.CombinedOutput()
	})
	return func(t *testing.T) string {
		t.Helper()
		if out, err := build(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
		return filepath.Join(scratch, name)
	}
}

var (
	plainProgram = builder("parlor", "", ".")
	guestProgram = builder("guest", "ebitenginevmguest", ".")
)

// until repeats a step until it reports true.
func until(t *testing.T, what string, step func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !step(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting for " + what)
		}
	}
}

func keepShot(t *testing.T, name string, png []byte) {
	t.Helper()
	if folder := os.Getenv("PARLOR_SHOTS"); folder != "" {
		testenv.OK(t, os.WriteFile(filepath.Join(folder, strings.ReplaceAll(t.Name(), "/", "-")+"-"+name+".png"), png, 0o644))
	}
}
