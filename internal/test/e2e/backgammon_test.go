//go:build !js

package e2e

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"github.com/parlor/parlor/ai"
	opponent "github.com/parlor/parlor/ai/backgammon"
	"github.com/parlor/parlor/internal/platform/store"
	"github.com/parlor/parlor/internal/test/testenv"
	"github.com/parlor/parlor/internal/ui/input"
	"github.com/parlor/parlor/rules"
	bg "github.com/parlor/parlor/rules/backgammon"
)

// eventfulMatch finds a seed whose match to 5, between two strong players, has a
// double taken, a gammon and a Crawford game.
func eventfulMatch(t *testing.T) (seed int64, h *rules.History) {
	for ; seed < 200; seed++ {
		h, err := rules.Begin(bg.Game{}, rules.Setup{Options: []byte(`{"length":5}`)}, nil, rules.SeedOf(seed))
		testenv.OK(t, err)
		var taken, gammon, crawford bool
		for h.State().Turn() != rules.Nobody {
			req := ai.NewRequest(h, 5)
			req.MayResign = h.State().Turn() == 1
			choice, err := opponent.Opponent{}.Choose(t.Context(), req)
			testenv.OK(t, err)
			testenv.OK(t, h.Play(choice.Move))
		}
		for _, ply := range h.Plies() {
			s := ply.After.(*bg.State)
			result, _ := s.Result()
			taken, gammon, crawford = taken || ply.Move == bg.Take, gammon || result.Win == bg.Gammon, crawford || s.Crawford()
		}
		if taken && gammon && crawford {
			return seed, h
		}
	}
	t.Fatal("no such match was found")
	return 0, nil
}

func placeID(place uint8) string {
	if id, ok := map[uint8]string{bg.Bar: "Bar", bg.Off: "Tray"}[place]; ok {
		return id
	}
	return fmt.Sprint("Point ", place)
}

func (g *guest) drag(from, to string) {
	a, b := g.at(from), g.at(to)
	g.MoveCursor(a.X, a.Y)
	g.PressMouseButton(ebiten.MouseButtonLeft)
	g.step(1)
	g.MoveCursor(b.X, b.Y)
	g.step(1)
	g.ReleaseMouseButton(ebiten.MouseButtonLeft)
	g.step(1)
}

// awaitTurn steps, past the end of any game, until one of the texts shows.
func (g *guest) awaitTurn(texts ...string) {
	for g.await(append(texts, "Next game")...); g.shows("Next game"); g.await(append(texts, "Next game")...) {
		g.picture("result")
		g.click("Next game")
	}
}

func TestAMatchAgainstTheComputerOpensInGNUBackgammon(t *testing.T) {
	gnubg := testenv.Program(t, "gnubg", "/usr/games/gnubg")
	needDisplay(t)
	seed, script := eventfulMatch(t)
	g := startGuest(t, t.TempDir(), desktop, "backgammon", "--set", "length=5", "--level", "5", "--seed", strconv.FormatInt(seed, 10))
	for i, ply := range script.Plies() {
		before := script.StateAt(i).(*bg.State)
		cube, _ := before.Cube()
		switch dead := before.Scores()[0]+cube >= 5; {
		case ply.Seat != 0 || ply.Move == bg.Roll && (dead || !before.CanDouble()):
		case before.Phase() == bg.BeforeThrow:
			g.awaitTurn("or double")
			g.click(map[string]string{bg.Roll: "Dice", bg.Double: "Cube"}[ply.Move])
		case before.Phase() == bg.Resigning:
			g.awaitTurn(" resigns")
			g.click("Accept")
		case before.Phase() == bg.Doubled:
			g.awaitTurn("Take, or drop")
			g.picture("doubled")
			g.click(strings.ToUpper(ply.Move[:1]) + ply.Move[1:])
		default:
			g.awaitTurn("Play your", "Enter from the bar", "No man can move")
			for _, step := range ply.After.(*bg.State).Steps() {
				g.drag(placeID(step.From), placeID(step.To))
			}
			if before.Crawford() && before.Board(0).Mover[bg.Off] == 0 && before.Dice().Doubles() {
				g.picture("crawford")
			}
			g.click("Dice")
		}
	}
	g.awaitTurn("Play again")
	g.picture("ending")
	played := g.stored("games/*.parlor", anyGame)
	testenv.Equal(t, "the match", played.Record().Moves, script.Record().Moves)

	saved, _ := filepath.Glob(filepath.Join(g.home, "games", "*.parlor"))
	exported := filepath.Join(g.home, "match.mat")
	testenv.OK(t, exec.Command(plainProgram(t), "export", saved[0], exported).Run())
	peer := exec.Command(gnubg, "-t", "-q")
	peer.Env, peer.Stdin = append(os.Environ(), "HOME="+t.TempDir(), "LANG=C"), strings.NewReader("import mat "+exported+"\nshow score\n")
	out, err := peer.CombinedOutput()
	testenv.OK(t, err)
	if scores := played.State().Scores(); !strings.Contains(string(out), fmt.Sprintf("is: You %d, Computer %d", scores[0], scores[1])) {
		t.Errorf("the score is %v, and GNU Backgammon says:\n%s", scores, out)
	}
}

// pointAtAMove chooses, with a mouse or a finger, what Enter would.
func pointAtAMove(g *guest, point func(*guest, string)) { point(g, g.look().Focus) }

func TestBackgammonForTwoWithTheMouseAndTheKeyboard(t *testing.T) {
	g := startGuest(t, t.TempDir(), desktop, "backgammon")
	g.click("Menu")
	g.step(20)
	g.click("New game…")
	g.step(20)
	for _, id := range []string{"Against: A person", "Devices: Mouse, keys", "Start"} {
		g.click(id)
	}
	for drops := 0; ; {
		switch g.await("HUMAN1:", "HUMAN2:", "Play again"); {
		case g.shows("Play again"):
			g.picture("ending")
			testenv.Equal(t, "men were carried by keys", drops > 12, true)
			g.stored("autosave/backgammon.parlor", func(h *rules.History) bool { return h.State().Turn() == rules.Nobody })
			return
		case g.shows("HUMAN1:"):
			pointAtAMove(g, (*guest).click)
		case g.shows("Put him down"):
			if drops++; drops == 12 {
				g.picture("in-hand")
			}
			g.key(ebiten.KeyC)
		default:
			g.key(ebiten.KeyZ)
		}
	}
}

func TestBackgammonByTouchAndByGamepad(t *testing.T) {
	for name, device := range map[string]struct {
		size image.Point
		move func(*guest)
	}{
		"touch":   {phone, func(g *guest) { pointAtAMove(g, (*guest).tap) }},
		"gamepad": {image.Pt(800, 500), func(g *guest) { g.button(buttons[input.Choose]) }},
	} {
		t.Run(name, func(t *testing.T) {
			g := startGuest(t, t.TempDir(), device.size)
			g.picture("lobby")
			if device.size == phone {
				g.tap("Backgammon")
			} else {
				g.button(buttons[input.Right])
				device.move(g)
			}
			for moves := 0; ; moves++ {
				g.await("To move", "Play again")
				if g.shows("Play again") {
					break
				}
				if moves == 30 {
					g.picture("middle")
				}
				device.move(g)
			}
			g.stored("autosave/backgammon.parlor", func(h *rules.History) bool { return h.State().Turn() == rules.Nobody })
		})
	}
}

// twoAtTheOpening has two people with 3-1 to play, under these settings.
func twoAtTheOpening(t *testing.T, settings string) *guest {
	home := store.Folder(t.TempDir())
	testenv.OK(t, home.Write("settings.json", []byte(settings)))
	testenv.OK(t, home.Write("autosave/backgammon.parlor", []byte(`{"parlor":1,"game":"backgammon","moves":["3-1"]}`)))
	g := startGuest(t, string(home), desktop, "backgammon")
	g.step(60)
	return g
}

func TestWithSnapOffTheKeysDriveACursorThatSpeedsUp(t *testing.T) {
	g := twoAtTheOpening(t, `{"version":1,"snap":false}`)
	steer := func(key ebiten.Key, to string) (ticks int) {
		g.PressKey(key)
		defer g.ReleaseKey(key)
		for ; g.look().Focus != to; ticks++ {
			g.step(1)
			if ticks > 200 {
				t.Fatalf("the cursor never came to %s", to)
			}
		}
		return ticks
	}
	// It starts in the middle of the screen, at 2.4 pixels a tick, some 100 away.
	if ticks := steer(ebiten.KeyNumpad1, "Point 6"); ticks > 25 {
		t.Errorf("it took %d ticks", ticks)
	}
	g.step(1)
	g.key(ebiten.KeyComma)
	g.picture("markers")
	for range 60 {
		if g.look().Focus != "Point 3" {
			g.key(ebiten.KeyArrowRight)
		}
	}
	g.key(ebiten.KeySlash)
	g.await("Play your 1.")
}

func TestEachOfTwoPadsPlaysOnlyItsOwnSide(t *testing.T) {
	g := twoAtTheOpening(t, `{"version":1,"tables":{"backgammon":{"board":{"devices":"pads"}}}}`)
	press := func(pad int) {
		for _, down := range []bool{true, false} {
			g.UpdateGamepads([]vmhost.GamepadState{{ID: 0, Buttons: []bool{down && pad == 0}}, {ID: 1, Buttons: []bool{down && pad == 1}}})
			g.step(2)
		}
	}
	for _, pad := range []int{1, 1, 1, 0, 0, 0, 0, 0} {
		press(pad)
	}
	g.await("Player 2: Throw the dice, or double")
	press(1)
	g.await("Player 2: Play your")
}
