package scenes

import (
	"slices"

	"github.com/parlor/parlor/internal/catalog"
	"github.com/parlor/parlor/internal/paint"
	"github.com/parlor/parlor/internal/stats"
	"github.com/parlor/parlor/internal/ui"
)

const todayPad = 14

func dailyGames() []catalog.Game {
	return slices.DeleteFunc(slices.Clone(catalog.Games), func(g catalog.Game) bool { return g.Scene.Scoring.Daily == nil })
}

// todayHeight gives each challenge a finger's room.
func todayHeight() float64 { return float64(len(dailyGames())+1)*ui.TouchSize + 2*todayPad }

// buildToday is the card of the day's challenges.
func (l *lobby) buildToday(f *ui.Frame, r ui.Rect) {
	f.Fill(r, cardRadius, paint.Fade(ui.Panel, 0.92))
	f.Outline(r, cardRadius, 1, paint.Fade(ui.Ink, 0.07))
	r = r.Inset(min(20, r.W/14), todayPad)
	top := r.CutTop(ui.TouchSize)
	f.Button(top.CutRight(ui.TouchSize).Moved(8, 0), ui.Button{Label: "Daily", Icon: ui.Calendar, Bare: true, Area: "cards", Do: l.showDaily})
	top.CutLeft(f.Text(top, "Today", ui.Title) + 12)
	if same := "Alike for everyone"; f.Width(same, ui.Small) < top.W {
		f.Text(top.Moved(0, 3), same, ui.Small)
	}
	games, today := dailyGames(), l.today()
	r.H = min(r.H, 60*float64(len(games)))
	for i, game := range games {
		row := r.Row(i, len(games), 0)
		f.Fill(ui.Rect{X: row.X, Y: row.Y, W: row.W, H: 1}, 0, paint.Fade(ui.Ink, 0.07))
		f.Choosable(row, ui.Target{ID: "Today's " + game.Scene.Title, Area: "cards", Choose: func() { l.takeUp(l.done, game, today) }})
		icon, said, colour := ui.Next, "Play", ui.Quiet
		if result, ok := l.done.settled(game, today); ok {
			if icon, said = ui.Check, ui.Capital(string(result.Outcome)); result.Outcome == stats.Won {
				colour = ui.Good
			}
		}
		f.Icon(icon, row.CutRight(14).Centre(), 14, colour)
		row.CutRight(6)
		row.CutRight(f.Text(row, said, ui.Small.In(colour).Right()) + ui.Gap)
		f.Text(row, game.Scene.Title, ui.Body)
	}
}
