package table

import (
	"github.com/parlor/parlor/ai"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/play/lesson"
	"github.com/parlor/parlor/internal/text/say"
	"github.com/parlor/parlor/internal/ui"
	"github.com/parlor/parlor/internal/ui/board"
	"github.com/parlor/parlor/internal/ui/input"
	"github.com/parlor/parlor/scenes/internal/dialogs"
	"github.com/parlor/parlor/scenes/internal/shell"
	"github.com/parlor/parlor/sounds"
)

// lessonPause lets a move be seen before it is answered or taken back.
const lessonPause = 40

type lessonPhase int

const (
	asking lessonPhase = iota
	takingBack
	replying
	praising
)

var errNotAsking = say.Error("go on with the lesson first")

// teaching is the mode of a lesson. The other seats make only the lesson's moves, and the
// board has the usual settings, which the lesson's words describe.
type teaching struct {
	card
	game   localGame
	lesson lesson.Lesson
	// following are the game's lessons after this one.
	following []lesson.Lesson

	at    int
	phase lessonPhase
	// begun is the count of plies at which the step asks.
	begun int
	// erred is set once the step has been answered wrongly.
	erred   bool
	replies []string
	waited  int
}

// Teach begins the first of some lessons.
func Teach(s *shell.Shell, scene board.Scene, lessons []lesson.Lesson) {
	setBoard(s, scene, &teaching{lesson: lessons[0], following: lessons[1:]})
}

// setBoard goes to a new table for a step that has a record.
func setBoard(s *shell.Shell, scene board.Scene, l *teaching) {
	h, err := l.step().Record.Begin(scene.Rules, games.You, games.Computer)
	if err != nil {
		s.Refuse("The lesson cannot start", err)
		return
	}
	l.game = newLocalGame(s, s.Keeper.Practise(scene.Game, h))
	l.game.Fix()
	l.says = l.cardWords
	for _, step := range l.lesson.Steps {
		l.sized = append(l.sized, step.Prompt, step.Wrong, step.Praise)
	}
	s.Enter(newTable(s, s.Host(scene).WithUsualSettings(), scene, l.game, func(t *Table) baseMode {
		l.table = t
		return l
	}))
	l.begun = len(h.Plies())
	l.enter(asking)
}

func (l *teaching) step() lesson.Step { return l.lesson.Steps[l.at] }

func (l *teaching) isLast() bool { return l.at == len(l.lesson.Steps)-1 }

func (l *teaching) next() {
	t := l.table
	if l.lesson.Steps[l.at+1].Record != nil {
		setBoard(t.shell, t.scene, &teaching{lesson: l.lesson, following: l.following, at: l.at + 1})
		return
	}
	l.at, l.erred, l.begun = l.at+1, false, len(l.game.History().Plies())
	l.game.Fix() // what set the board is not the pupil's to take back
	l.enter(asking)
}

func (l *teaching) enter(phase lessonPhase) {
	t := l.table
	l.phase, l.waited, l.view = phase, 0, ui.Viewport{}
	t.focus("")
	t.shell.Stack.Notify("") // a board's word on the move would lie over the card
	t.shell.Stack.Announce(l.words())
	t.shell.Stack.Refresh()
}

func (*teaching) live() bool { return true }

func (l *teaching) refusal() error {
	if l.phase != asking {
		return errNotAsking
	}
	return nil
}

func (l *teaching) busy() bool {
	return l.table.screen.held || l.phase == takingBack || l.phase == replying
}

func (l *teaching) changed() {
	switch h := l.game.History(); {
	case l.phase != asking || len(h.Plies()) <= l.begun:
	case l.step().Accepts(h.StateAt(l.begun), h.Plies()[l.begun]):
		l.replies = l.step().Replies
		l.enter(replying)
	default:
		l.erred = true
		l.table.host.Sound(sounds.Error)
		l.enter(takingBack)
	}
}

func (l *teaching) tick() {
	t := l.table
	if l.phase == asking || l.phase == praising || t.screen.held {
		return
	}
	l.waited++
	if l.waited < t.shell.Stack.Ticks(lessonPause) && (l.phase == takingBack || len(l.replies) > 0) {
		return
	}
	switch {
	case l.phase == takingBack:
		l.game.TakeBack(l.begun)
		l.enter(asking)
	case len(l.replies) > 0:
		if err := l.game.PlayAs(l.game.History().State().Turn(), l.replies[0]); err != nil {
			t.shell.Go.Rescue("a lesson's reply is illegal: " + err.Error())
		}
		l.replies, l.waited = l.replies[1:], 0
	case l.step().Praise == "" && !l.isLast():
		l.next()
	default:
		if l.isLast() {
			t.shell.Store.LessonDone(t.scene.Name(), l.lesson.ID)
			t.host.Sound(sounds.Win)
		}
		l.enter(praising)
	}
}

// onward is the button that follows praise.
func (l *teaching) onward() ui.Button {
	t, b := l.table, ui.Button{ID: "Onward", Label: "Next", Main: true, Do: l.next}
	switch {
	case !l.isLast():
	case len(l.following) > 0:
		b.Label, b.Do = "Next lesson", func() { Teach(t.shell, t.scene, l.following) }
	default:
		b.Label, b.Do = "Play a game", func() { t.shell.Go.Continue(t.scene) }
	}
	return b
}

func (l *teaching) words() say.Text {
	switch step := l.step(); {
	case l.phase == praising:
		return step.Praise
	case l.erred && l.phase != replying:
		return step.Wrong
	default:
		return step.Prompt
	}
}

func (l *teaching) cardWords() cardWords {
	w := cardWords{title: l.lesson.Title, text: l.words()}
	w.mark = say.Fill("{#steps of a lesson}{step} of {steps}", say.Number(l.at+1), say.Number(len(l.lesson.Steps)))
	switch {
	case l.phase == praising:
		w.mark, w.praises = say.Facts("Well done", w.mark), true
	case l.erred && l.phase != replying:
		w.mark, w.blames = say.Facts("{#after a wrong answer}Try again", w.mark), true
	}
	return w
}

func (*teaching) label() say.Text { return "" }

func (l *teaching) exit() ui.Button {
	return ui.Button{Label: "Leave the lesson", Do: func() {
		l.table.shell.Go.Lobby()
		dialogs.Lessons(l.table.shell, l.table.scene)
	}}
}

func (*teaching) boardMenu() bool { return false }

func (l *teaching) menu(d *ui.Dialog) []ui.Row {
	return []ui.Row{d.Item("Read this step of the lesson", "", l.showWords), d.Item(l.exit().Label, "", l.exit().Do)}
}

func (l *teaching) tools() tools {
	b, asks := l.table.board, l.phase == asking
	return tools{
		undo: when(asks && b.CanUndo(), b.Undo),
		hint: when(asks && b.CanAdvise(), func() { b.Hint(ai.Choice{Move: l.step().Accept[0]}) }),
	}
}

func (l *teaching) status(s *board.Status) {
	s.Subtitle, s.Tool, s.Cards.Choose, s.RestOnHint = "Lesson", ui.Button{}, nil, s.RestOnHint && l.phase == asking
	if l.phase == asking {
		return
	}
	button := ui.Button{ID: "Onward", Label: "Next", Disabled: true}
	s.Prompt, s.Keys = "", nil
	if l.phase == praising {
		button = l.onward()
		s.Keys = []ui.KeyHint{{Action: input.Choose, Does: button.Label}}
	}
	s.Buttons = board.Buttons{Row: []ui.Button{button}}
}

// handle sends Choose onward after praise, wherever the board has left the focus.
func (l *teaching) handle(e input.Event) bool {
	if e.Kind != input.Act || e.Action != input.Choose || l.phase != praising || l.table.shell.Stack.FocusArea(l.table) == barArea {
		return false
	}
	l.onward().Do()
	return true
}
