package scenes

import (
	"slices"
	"strings"

	"github.com/parlor/parlor/internal/board"
	"github.com/parlor/parlor/internal/catalog"
	"github.com/parlor/parlor/internal/input"
	"github.com/parlor/parlor/internal/launch"
	"github.com/parlor/parlor/internal/paint"
	"github.com/parlor/parlor/internal/ui"
	"github.com/parlor/parlor/sounds"
)

const cardRadius = 14

// The lobby has a card for each game, and one for the day's challenges.
type lobby struct {
	*app
	view ui.Viewport
	// underWay says how each autosaved game stands.
	underWay map[string]string
	done     challenges
}

func (a *app) showLobby() {
	a.leaveTable()
	l := &lobby{app: a, underWay: map[string]string{}}
	for _, game := range catalog.Games {
		if h := a.store.Resume(game.Rules); h != nil && h.PlayerMoves() > 0 {
			l.underWay[game.Name()] = game.Scene.Summary(h)
		}
	}
	a.stack.Reset(l)
	a.readChallenges(&l.done)
}

// favourite is the game last played, where the focus starts.
func (l *lobby) favourite() catalog.Game {
	if game, err := catalog.Find(l.settings.LastGame); err == nil {
		return game
	}
	return catalog.Games[0]
}

func (l *lobby) Handle(e input.Event) bool {
	switch e.Action {
	case input.Cancel, input.Menu:
		l.showMenu()
	case input.Open:
		l.openFile("Open", l.open)
	case input.Paste:
		l.pasteLink()
	case input.Help:
		l.showControls()
	default:
		return false
	}
	return true
}

func (l *lobby) showMenu() {
	d := &ui.Dialog{Title: "Parlor", Width: 400}
	d.Rows = func() []ui.Row {
		return append([]ui.Row{
			d.Item("Open…", l.stack.Shortcut(input.Open), func() { l.openFile("Open", l.open) }),
			d.Item("Paste a link", l.stack.Shortcut(input.Paste), l.pasteLink),
			d.Item("Controls", l.stack.Shortcut(input.Help), l.showControls),
		}, l.programRows(d)...)
	}
	l.stack.Show(d)
}

func (l *lobby) Build(f *ui.Frame) {
	board.Cloth(f, f.Screen, board.Green)
	margin := min(64, 0.045*min(f.Screen.W, 1.5*f.Screen.H))
	gap := min(24, margin, max(14, f.Screen.W/54))
	r := f.Screen.Inset(max(margin, (f.Screen.W-1500)/2), 0)
	r.CutTop(0.7 * margin)
	l.buildHeader(f, r.CutTop(min(76, max(52, f.Screen.H/10))))
	if !l.hasWideHeader(f) {
		r.CutTop(ui.Gap)
		f.Buttons(r.CutTop(ui.TouchSize), "header", l.ownButtons())
	}

	cards, columns := len(catalog.Games)+1, 3
	if f.Portrait() {
		columns = min(2, max(1, int(r.W/330)))
	}
	rows := (cards + columns - 1) / columns
	width := r.Column(0, columns, gap).W
	height := min(2.1*width, max(240, (r.H-gap*float64(rows)-margin)/float64(rows)))
	extra := 0.0
	if len(catalog.Games)%columns == 0 {
		extra = max(0, todayHeight()-height) // it has a row to itself
	}
	total := float64(rows)*(height+gap) + extra + margin
	f.Scrolling(&l.view, ui.Rect{Y: r.Y, W: f.Screen.W, H: r.H}, total, func(content ui.Rect) {
		top := content.Y + gap + max(0, r.H-total)/3
		for i := range cards {
			card := ui.Rect{X: r.X, Y: top + float64(i/columns)*(height+gap), W: r.W, H: height}.Column(i%columns, columns, gap)
			if i < len(catalog.Games) {
				l.buildGame(f, card, catalog.Games[i])
			} else {
				card.W, card.H = r.Right()-card.X, card.H+extra
				l.buildToday(f, card)
			}
		}
	})
}

func (l *lobby) ownButtons() []ui.Button {
	return []ui.Button{
		{Label: "Lessons", Do: func() { l.showLessons(l.favourite()) }},
		{Label: "Recent", Do: l.showRecents},
		{Label: "Statistics", Do: func() { l.showStatistics(l.favourite()) }},
	}
}

func (*lobby) hasWideHeader(f *ui.Frame) bool { return f.Screen.W >= 780*f.TextScale }

func (l *lobby) buildHeader(f *ui.Frame, r ui.Rect) {
	buttons := []ui.Button{{Label: "Settings", Do: func() { l.showSettings(nil) }}, {Label: "Menu", Do: l.showMenu}}
	if l.hasWideHeader(f) {
		buttons = append(l.ownButtons(), buttons...)
	}
	for _, b := range slices.Backward(buttons) {
		b.Area = "header"
		cell := r.CutRight(f.ButtonWidth(b.Label))
		f.Button(ui.Around(cell.Centre(), cell.W, ui.TouchSize), b)
		r.CutRight(ui.Gap)
	}
	style := ui.Title.Sized(min(0.92*r.H, r.W/3.1))
	style.Fixed = true
	f.Text(r.Moved(1, 2), "Parlor", style.In(paint.Fade(paint.Black, 0.4)))
	f.Text(r, "Parlor", style)
}

func (l *lobby) buildGame(f *ui.Frame, r ui.Rect, game catalog.Game) {
	state := f.Target(ui.Target{
		ID: game.Scene.Title, Rect: r, Area: "cards", Default: game.Name() == l.favourite().Name(),
		Choose: func() {
			l.speaker.Play(sounds.Tap)
			l.join(game, launch.Plan{})
		},
	})
	height := 7.0
	if state.Lit() && !state.Pressed {
		r, height = r.Moved(0, -3), 12
	}
	f.Shadow(r, cardRadius, height)
	card := r
	f.Rounded(card, cardRadius, func() {
		label := r.CutBottom(30 + f.LineHeight(ui.Title) + f.LineHeight(ui.Small))
		f.Clipped(r, func() { game.Scene.Cover(f, r) })
		f.Fill(label, 0, ui.Panel)
		f.Fill(ui.Rect{X: label.X, Y: label.Y, W: label.W, H: 1.5}, 0, paint.Fade(ui.Brass, 0.55))
		label = label.Inset(min(20, label.W/14), 14)
		f.Text(label.CutTop(f.LineHeight(ui.Title)), game.Scene.Title, f.Fitted(game.Scene.Title, ui.Title, label.W))
		if summary, ok := l.underWay[game.Name()]; ok {
			f.Line(&label, "Continue · "+summary, ui.Small.Sized(15).In(ui.Brass))
			return
		}
		blurb, style := game.Scene.Blurb, ui.Small.Sized(15)
		if f.Width(blurb, style) > label.W {
			blurb, _, _ = strings.Cut(blurb, ",")
		}
		f.Line(&label, blurb, style)
	})
	if state.Lit() {
		f.Outline(card.Inset(-5, -5), cardRadius+5, 2.5, ui.Brass)
	}
}
