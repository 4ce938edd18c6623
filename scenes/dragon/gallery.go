package dragon

import (
	"image"
	"slices"
	"strings"

	game "github.com/parlor/parlor/internal/games/dragon"
	"github.com/parlor/parlor/internal/text/say"
	"github.com/parlor/parlor/internal/ui"
	"github.com/parlor/parlor/internal/ui/paint"
	"github.com/parlor/parlor/rules/dragon"
)

const (
	thumbWidth, sketchHeight, thumbGap = 150, 102, 10

	// longGallery is the count of layouts past which one is easier to find by name.
	longGallery = 24
)

// A gallery is a grid of layouts to choose from.
type gallery struct {
	offers []offer
	// groups, if there are any, are shown one at a time. Until the player has chosen a group,
	// it is none, and that of the marked layout is shown.
	groups []say.Text
	group  int
	// calm leaves the best times out.
	calm bool
	// query narrows it to the names that contain it, in any group.
	query string
	// inWords gives a name as the player reads it, and so as they would type it.
	inWords func(say.Text) string
}

type offer struct {
	dragon.Layout
	// id is its target's.
	id    string
	title say.Text
	group int
	best  int
	won   bool
	// staged is set in the journey, where a deal has stars and may be locked.
	staged, locked bool
	stars          int
}

// A record is what the player has done on each layout.
type record struct {
	bests map[string]int
	wins  game.Wins
}

// offers is too slow for a frame if there are a thousand layouts.
func (r record) offers(all []dragon.Layout, group int) []offer {
	offers := make([]offer, len(all))
	for i, l := range all {
		key := game.LayoutKey(l)
		best, timed := game.BestTime(r.bests, key)
		offers[i] = offer{Layout: l, id: "Layout " + key, title: game.LayoutName(l), group: group, best: best, won: timed || r.wins.Cleared(key)}
	}
	return offers
}

func (g *gallery) long() bool { return len(g.offers) > longGallery }

// width is that of a dialog that holds nothing wider.
func (g *gallery) width() float64 {
	return min(860, 70+float64(max(2, len(g.offers)))*(thumbWidth+thumbGap))
}

func (g *gallery) found() []offer {
	if g.query == "" {
		return g.offers
	}
	query := strings.ToLower(g.query)
	return slices.DeleteFunc(slices.Clone(g.offers), func(o offer) bool { return !strings.Contains(strings.ToLower(g.inWords(o.title)), query) })
}

// rows has a dot beside the marked layout.
func (g *gallery) rows(marked dragon.Layout, choose func(dragon.Layout)) []ui.Row {
	var rows []ui.Row
	if g.long() || g.query != "" {
		rows = append(rows, ui.Field(ui.Entry{Title: "Find", Text: g.query, Blank: "Any name", Most: 64, Done: func(text string) { g.query = text }}))
	}
	if g.groups != nil && g.query == "" {
		return append(rows, g.groupRows(marked, choose)...)
	}
	found := g.found()
	if len(found) == 0 {
		return append(rows, ui.Text("No layout has such a name.", ui.Small))
	}
	return append(rows, g.grid(found, marked, choose))
}

// groupRows has the choice of a group, and its layouts.
func (g *gallery) groupRows(marked dragon.Layout, choose func(dragon.Layout)) []ui.Row {
	shown := g.group
	if shown == none || shown >= len(g.groups) {
		shown = g.offers[max(0, slices.IndexFunc(g.offers, func(o offer) bool { return same(o.Layout, marked) }))].group
	}
	var options []ui.Option[int]
	for i, title := range g.groups {
		options = append(options, ui.Option[int]{Label: title, Value: i})
	}
	var members []offer
	won := 0
	for _, o := range g.offers {
		if o.group != shown {
			continue
		}
		members = append(members, o)
		if o.won {
			won++
		}
	}
	return []ui.Row{
		ui.Choice("{#of layouts}Group", options, shown, func(i int) { g.group = i }),
		g.grid(members, marked, choose),
		ui.Text(say.Count(won, "You have won {n} of these {all}.", "You have won {n} of these {all}.", say.Number(len(members))), ui.Small.Centred()),
	}
}

func (g *gallery) grid(found []offer, marked dragon.Layout, choose func(dragon.Layout)) ui.Row {
	return ui.Row{
		Height: func(f *ui.Frame, width float64) float64 {
			n, thumbHeight := thumbs(f, width)
			return float64((len(found)+n-1)/n) * (thumbHeight + thumbGap)
		},
		Build: func(f *ui.Frame, r ui.Rect) {
			n, thumbHeight := thumbs(f, r.W)
			for i := range found {
				o := &found[i]
				row := ui.Rect{X: r.X, Y: r.Y + thumbGap + float64(i/n)*(thumbHeight+thumbGap), W: r.W, H: thumbHeight}
				cell := row.Column(i%n, n, thumbGap)
				isMarked := same(o.Layout, marked)
				state := f.Target(ui.Target{
					ID: o.id, Name: say.Series(o.title, o.detail(g.calm), o.standing()), On: isMarked, Rect: cell, Area: ui.RowArea, Choose: func() { choose(o.Layout) },
				})
				if f.InView(cell) {
					o.build(f, cell, state, o.detail(g.calm), isMarked)
				}
			}
		},
	}
}

// thumbs returns how many fit side by side in a width, and how high each is.
func thumbs(f *ui.Frame, width float64) (columns int, height float64) {
	columns = int((width + thumbGap) / (f.Grown(thumbWidth) + thumbGap))
	if width >= 2*f.Grown(100) {
		columns = max(2, columns)
	}
	return max(1, columns), sketchHeight + f.Grown(21) + f.Grown(17)
}

func (o *offer) detail(calm bool) say.Text {
	if calm {
		return countTiles(len(o.Places))
	}
	return say.Facts(countTiles(len(o.Places)), bestTime(o.best))
}

// standing says what the thumbnail's marks show.
func (o *offer) standing() say.Text {
	switch {
	case o.locked:
		return "{#a stage of the journey}not open yet"
	case o.staged:
		return say.Count(o.stars, "{n} star", "{n} stars")
	case o.won:
		return "{#a layout}won"
	}
	return ""
}

func (o *offer) build(f *ui.Frame, r ui.Rect, state ui.State, detail say.Text, marked bool) {
	plate := ui.Raised
	if state.Lit() {
		plate = paint.Light(plate, 0.08)
	}
	f.Plate(r, 10, plate)
	if state.Ring {
		f.Ring(r, 10)
	}
	r = r.Inset(10, 8)
	foot := r.CutBottom(f.Grown(17))
	if o.staged && !o.locked {
		buildStars(f, foot.CutRight(game.MostStars*foot.H), o.stars)
	}
	f.Text(foot, detail, ui.Small.Sized(12))
	name, style := r.CutBottom(f.Grown(21)), ui.Strong.Sized(14)
	if marked {
		style = style.In(ui.Brass)
	}
	// A tick would look like a win.
	if marked && !o.staged {
		f.Disc(name.CutRight(f.Grown(16)).Centre(), f.Grown(5), ui.Brass)
	}
	f.Text(name, o.title, style)

	opacity := 1.0
	if o.locked {
		opacity = 0.25
	}
	r.CutBottom(4)
	buildSketch(f, r, o.id, o.Places, opacity)
	if o.won && !o.staged {
		badge := paint.Pt(r.Right()-8, r.Y+9)
		f.Disc(badge, 13, ui.Deep)
		f.Disc(badge, 11, ui.Good)
		f.Icon(ui.Check, badge, 16, ui.Deep)
	}
}

// buildSketch draws the places, which are known by a key.
func buildSketch(f *ui.Frame, r ui.Rect, key string, places []dragon.Place, opacity float64) {
	type thumbnail struct {
		layout string
		size   image.Point
	}
	size := image.Pt(f.Pixels(r.W), f.Pixels(r.H))
	f.Draw(ui.Cached(f, thumbnail{key, size}, func() *image.RGBA { return sketch(places, size) }), r.Corner(), paint.Fade(paint.White, opacity))
}

// sketch draws a layout in blank tiles, the higher the brighter.
func sketch(places []dragon.Place, size image.Point) *image.RGBA {
	c, p := paint.New(size.X, size.Y), tileSet{}.proportions()
	extent := p.extent(places)
	c.Scale = min(float64(size.X)/extent.W, float64(size.Y)/extent.H)
	c.Origin = paint.Pt(float64(size.X), float64(size.Y)).Mul(0.5).Sub(extent.Centre().Mul(c.Scale))
	grouped := levels(places, false)
	for i, level := range grouped {
		ivory := paint.Mix(paint.RGB(0xb3a47f), paint.RGB(0xfffbef), float64(i+1)/float64(len(grouped)))
		for _, tile := range level {
			r := p.rect(places[tile])
			face := paint.Box(r.X, r.Y, p.face.X, p.face.Y, 0.15)
			c.Fill(face.Moved(p.edge), paint.RGB(0x1d4d38))
			c.Fill(face, paint.RGB(0x4a3f28))
			c.Fill(face.Grow(-0.06), ivory)
		}
	}
	return c.RGBA
}
