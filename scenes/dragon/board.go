package dragon

import (
	"encoding/json"
	"slices"

	"github.com/parlor/parlor/ai"
	"github.com/parlor/parlor/internal/board"
	"github.com/parlor/parlor/internal/input"
	"github.com/parlor/parlor/internal/paint"
	"github.com/parlor/parlor/internal/ui"
	"github.com/parlor/parlor/rules"
	"github.com/parlor/parlor/rules/dragon"
	"github.com/parlor/parlor/sounds"
)

const none = -1

// A moment is something that happened to a few tiles at a tick.
type moment struct {
	tiles []int
	at    int
}

func (m moment) has(tile int) bool { return slices.Contains(m.tiles, tile) }

// A heap is the board of one game. It implements board.Busy. Tiles are known by their index in the layout.
type heap struct {
	table board.Table
	prefs *preferences
	view  ui.Viewport
	picker
	retreat

	state    *dragon.State
	places   []dragon.Place
	selected int
	// cursor is the tile that last had the focus.
	cursor int
	// hinted are the tiles of the hint, while it is on show.
	hinted []int

	laidAt                             int
	leaving, returning, peeked, nudged moment
	// blockers are those of the tile last nudged.
	blockers []int

	// verdict is the latest word on whether the game can be won.
	verdict *ai.Choice
	// noShuffle says why a lost game cannot be saved, if it cannot.
	noShuffle error
	best      int // ticks, or 0
	newBest   bool
}

func newBoard(t board.Table) board.Board {
	return &heap{table: t, prefs: loadPreferences(t), selected: none}
}

func (b *heap) now() int { return b.table.Stack().Now() }

func (b *heap) Show(p board.Position) {
	before, state := b.state, p.State.(*dragon.State)
	b.state, b.places = state, state.Layout().Places
	b.selected, b.hinted, b.peeked, b.nudged = none, nil, moment{}, moment{}
	if before == nil {
		b.best = b.table.Store().Stats().BestTicks[gameName][layoutKey(state.Layout())]
	}

	if b.noShuffle = nil; state.Turn() == rules.Nobody {
		_, _, b.noShuffle = state.Play(dragon.Shuffle)
	}

	var left, returned []int
	for tile := range b.places {
		if before != nil && state.Gone(tile) && !before.Gone(tile) {
			left = append(left, tile)
		} else if before != nil && before.Gone(tile) && !state.Gone(tile) {
			returned = append(returned, tile)
		}
	}
	b.leaving, b.returning = moment{}, moment{}
	switch changed := len(left) + len(returned); {
	case before == nil || before.Shuffles() != state.Shuffles() || changed > 2:
		b.laidAt = b.now()
		b.table.Sound(sounds.Shuffle)
	case len(left) == 2:
		b.leaving = moment{left, b.now()}
		b.table.Sound(sounds.Pair)
	case changed > 0:
		b.returning = moment{returned, b.now()}
		b.table.Sound(sounds.Tile)
	}

	if b.table.Live() {
		b.judge()
		b.table.Rest() // on a tile that has a free match
	}
}

// judge has the solver look at the board, if its verdict is on show.
func (b *heap) judge() {
	if b.prefs.ShowWinnable {
		b.table.Match().Ponder()
	}
}

func (b *heap) Hint(c ai.Choice) {
	if first, second, err := b.state.ParsePair(c.Move); err == nil {
		b.selected, b.hinted, b.nudged = none, []int{first, second}, moment{}
		if b.table.Live() {
			b.table.Focus(b.id(first))
		}
	}
}

func (b *heap) Cancel() bool {
	had := b.selected != none || b.hinted != nil || b.retreating
	b.selected, b.hinted, b.nudged, b.retreating = none, nil, moment{}, false
	return had
}

func (b *heap) id(tile int) string { return b.places[tile].String() }

func (b *heap) choose(tile int) {
	b.cursor, b.peeked, b.nudged = tile, moment{}, moment{}
	switch {
	case !b.state.Free(tile):
		b.nudged, b.blockers = moment{[]int{tile}, b.now()}, b.state.Blockers(tile)
		b.table.Sound(sounds.Error)
	case tile == b.selected:
		b.selected = none
		b.table.Sound(sounds.Tile)
		b.table.Focus("")
	case b.selected != none && b.state.Symbol(tile) == b.state.Symbol(b.selected):
		b.play(dragon.PairMove(b.places[b.selected], b.places[tile]))
	default:
		b.selected = tile
		b.table.Sound(sounds.Tile)
		if !slices.Contains(b.hinted, tile) {
			b.hinted = nil
		}
		if matches := b.freeMatches(tile); len(matches) > 0 && b.table.Stack().Keys() {
			b.table.Focus(b.id(b.resting(matches)))
		}
	}
}

func (b *heap) play(move string) {
	m := b.table.Match()
	b.retreating = false
	if err := m.Play(move); err != nil {
		b.table.Sound(sounds.Error)
		b.table.Stack().Notify(ui.Sentence(err))
		return
	}
	h := m.History()
	if state := h.State().(*dragon.State); len(state.Winners()) > 0 && unaided(h) {
		if b.newBest = b.table.Store().RecordTime(gameName, layoutKey(state.Layout()), h.Table.Ticks); b.newBest {
			b.best = h.Table.Ticks
		}
	}
}

func unaided(h *rules.History) bool {
	return !h.Table.Helped && h.State().(*dragon.State).Shuffles() == 0
}

func (b *heap) freeTiles() []int {
	var free []int
	for tile := range b.places {
		if b.state.Free(tile) {
			free = append(free, tile)
		}
	}
	return free
}

func (b *heap) freeMatches(tile int) []int {
	return slices.DeleteFunc(b.freeTiles(), func(t int) bool { return t == tile || b.state.Symbol(t) != b.state.Symbol(tile) })
}

// playable lists the tiles on which Enter brings a pair nearer.
func (b *heap) playable() []int {
	if b.selected != none {
		if matches := b.freeMatches(b.selected); len(matches) > 0 {
			return matches
		}
	}
	free, counts := b.freeTiles(), map[int]int{}
	for _, tile := range free {
		counts[b.state.Symbol(tile)]++
	}
	return slices.DeleteFunc(free, func(tile int) bool { return counts[b.state.Symbol(tile)] < 2 })
}

func (b *heap) spot(tile int) ui.Point {
	return paint.Pt(float64(b.places[tile].X), float64(b.places[tile].Y))
}

// resting returns, of some tiles, a hinted one or else the nearest to the cursor.
func (b *heap) resting(tiles []int) int {
	nearest := none
	distance := func(tile int) float64 { return b.spot(tile).Sub(b.spot(b.cursor)).Len() }
	for _, tile := range tiles {
		if slices.Contains(b.hinted, tile) {
			return tile
		}
		if nearest == none || distance(tile) < distance(nearest) {
			nearest = tile
		}
	}
	return nearest
}

// step returns the free tile to which an arrow leads.
func (b *heap) step(from int, arrow input.Action) int {
	free := b.freeTiles()
	spots := make([]ui.Point, len(free))
	for i, tile := range free {
		spots[i] = b.spot(tile)
	}
	if i := ui.Toward(b.spot(from), arrow, spots); i >= 0 {
		return free[i]
	}
	return from
}

// showHow plays the tiles off in the order in which chance last laid them.
func (b *heap) showHow() {
	b.table.Match().MarkHelped()
	game := b.table.Match().History()
	record, laid := game.Record(), 0
	for i, ply := range game.Plies() {
		if ply.Seat == rules.Chance {
			laid = i + 1
		}
	}
	record.Moves = record.Moves[:laid]
	h, err := rules.Replay(dragon.Game{}, record)
	var view dragon.View
	if err == nil {
		err = json.Unmarshal(h.State().View(0), &view)
	}
	for i := 0; err == nil && i < len(view.Dealt); i++ {
		err = h.Play(dragon.PairMove(view.Tiles[view.Dealt[i][0]].Place, view.Tiles[view.Dealt[i][1]].Place))
	}
	if err != nil {
		b.table.Stack().Notify(ui.Sentence(err))
		return
	}
	b.table.Demonstrate("How to win", h, laid)
}
