package dominoes

import (
	"cmp"
	"slices"
	"strings"

	"github.com/parlor/parlor/ai"
	"github.com/parlor/parlor/internal/board"
	"github.com/parlor/parlor/internal/input"
	"github.com/parlor/parlor/internal/textfile"
	"github.com/parlor/parlor/internal/ui"
	"github.com/parlor/parlor/rules"
	dom "github.com/parlor/parlor/rules/dominoes"
	"github.com/parlor/parlor/sounds"
)

// A table is the board of one game. It implements board.Busy.
type table struct {
	frame board.Table
	prefs *preferences
	stage
	talk
	arrangement
	geometry geometry
	motion   motion

	state *dom.State
	plies []rules.Ply
	seats []rules.Player
	// near is the seat at the bottom of the screen, whose bones are on show.
	near rules.Seat

	held *grip
	hint *dom.Move
	// considered is the bone that is pointed at.
	considered *dom.Bone
	// touching is set while the player uses a finger.
	touching bool
	// unforced is a state in which there is no move to make for the player, so that an idle tick need not look.
	unforced *dom.State
}

func newBoard(t board.Table) board.Board {
	return &table{frame: t, prefs: loadPreferences(t), arrangement: loadArrangement(t.Match().History())}
}

func (b *table) now() int { return b.frame.Stack().Now() }

func (b *table) traits() dom.Traits { return b.state.Options().Variant.Traits() }

// handy reports whether the near hand is a person's, and may be touched.
func (b *table) handy() bool {
	return b.frame.Live() && b.seats[b.near].Level == 0 && b.shown.Round().Outcome() == dom.UnderWay
}

func (b *table) myTurn() bool { return b.handy() && b.shown == b.state && b.state.Turn() == b.near }

// legal lists the moves of the person at the screen, if it is their turn.
func (b *table) legal() []dom.Move {
	if !b.myTurn() {
		return nil
	}
	return b.state.Round().AppendMoves(nil)
}

func (b *table) playsOf(bone dom.Bone) []dom.Move {
	return slices.DeleteFunc(b.legal(), func(m dom.Move) bool { return !m.Plays() || m.Bone != bone })
}

func (b *table) complain(text string) {
	b.frame.Sound(sounds.Error)
	b.frame.Stack().Notify(text)
}

func (b *table) play(m dom.Move) {
	if !b.myTurn() {
		b.complain("It is not your turn yet.")
	} else if err := b.frame.Match().Play(m.String()); err != nil {
		b.complain(ui.Sentence(err))
	} else {
		b.held = nil
		b.frame.CatchUp()
	}
}

// forced reports whether a draw or a pass is all that a state allows, and the player has
// asked for those to be made for them.
func (b *table) forced(s *dom.State) bool {
	moves := s.Round().AppendMoves(nil)
	return b.prefs.AutoDraw && len(moves) == 1 && !moves[0].Plays()
}

func (b *table) Tick() {
	b.perform()
	if !b.prefs.AutoDraw || b.frame.Match().Held || b.held != nil || b.unforced == b.state {
		return
	}
	if b.myTurn() && b.forced(b.state) {
		b.play(b.legal()[0])
	} else if b.frame.Live() {
		b.unforced = b.state
	}
}

// lastDecision returns the count of plies before a person's last move that was not made for them, or -1.
func (b *table) lastDecision() int {
	h := b.frame.Match().History()
	for i, ply := range slices.Backward(h.Plies()) {
		if ply.Seat >= 0 && h.Seats[ply.Seat].Level == 0 && !b.forced(h.StateAt(i).(*dom.State)) {
			return i
		}
	}
	return -1
}

func (b *table) CanUndo() bool { return b.lastDecision() >= 0 }

func (b *table) Undo() {
	m := b.frame.Match()
	for target := b.lastDecision(); len(m.History().Plies()) > target; {
		m.Undo()
	}
}

func (b *table) Hint(c ai.Choice) {
	m, err := dom.ParseMove(c.Move)
	if err != nil || b.frame.Live() && !b.myTurn() {
		return
	}
	switch b.held, b.hint = nil, &m; {
	case !b.frame.Live():
	case m.Plays():
		b.frame.Focus(m.Bone.String())
	default:
		b.frame.Focus(turnButton)
	}
}

func (b *table) Cancel() bool {
	had := b.held != nil || b.hint != nil
	if b.held != nil {
		b.frame.Focus(b.held.bone.String())
	}
	b.held, b.hint = nil, nil
	return had
}

func (*table) Handle(input.Event) bool { return false }
func (*table) Admits(input.Event) bool { return true }

func (b *table) initial(seat rules.Seat) string {
	return cmp.Or(strings.ToUpper(textfile.Cut(strings.TrimSpace(b.seats[seat].Name), 1)), "?")
}
