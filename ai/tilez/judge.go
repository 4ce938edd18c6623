package tilez

import (
	"cmp"
	"slices"
	"sync"

	"github.com/parlor/parlor/ai"
	"github.com/parlor/parlor/internal/lexicon/crossword"
	"github.com/parlor/parlor/internal/lexicon/playout"
	"github.com/parlor/parlor/rules"
)

const point = crossword.Point

var finders = sync.Pool{New: func() any { return new(crossword.Finder) }}

func byEquity(a, b playout.Move) int { return cmp.Compare(b.Equity, a.Equity) }

func (p *position) write(m *playout.Move) string {
	if m.IsPlay() {
		return p.notation.Play(&m.Play)
	}
	return p.notation.Exchange(p.rack, m.Left)
}

func (p *position) choice(m *playout.Move) ai.Choice {
	return ai.Choice{Move: p.write(m), Value: float64(m.Equity) / point}
}

// leaveValues values each part of the mover's rack.
func (p *position) leaveValues() *crossword.Leaves {
	values := new(crossword.Leaves)
	p.table.Leaves(values, p.leaves)
	return values
}

// plays lists every play that the position's vocabulary has.
func (p *position) plays(values *crossword.Leaves) []playout.Move {
	finder := finders.Get().(*crossword.Finder)
	defer finders.Put(finder)
	var all []playout.Move
	finder.Each(&p.table.Grid, p.rack, func(play *crossword.Play) {
		all = append(all, playout.Move{Play: *play, Equity: play.Score*point + values[play.Left]})
	})
	return all
}

// exchanges lists them from the best down.
func (p *position) exchanges(values *crossword.Leaves) []playout.Move {
	var all []playout.Move
	for kept := range p.rack.Choices {
		if given := p.rack.Len() - kept.Len(); given > 0 && given <= p.table.MostExchanged() {
			all = append(all, playout.Move{Play: crossword.Play{Left: kept}, Equity: values[kept]})
		}
	}
	slices.SortStableFunc(all, byEquity)
	return all
}

func (p *position) pass(values *crossword.Leaves) playout.Move {
	return playout.Move{Play: crossword.Play{Left: p.rack.All()}, Equity: values[p.rack.All()]}
}

// A Ranked is a play with the engine's opinion of it.
type Ranked struct {
	// Move is in the game's notation. Where and Word are its square and its whole
	// word, and Leave the tiles that it keeps.
	Move, Where, Word, Leave string
	Score                    int
	// Value is the score and the worth of the leave, in points.
	Value float64
}

// Rank lists the plays of the seat to move, the best first, without looking
// ahead. It leaves out those that make a word of level 0.
func Rank(view rules.View) ([]Ranked, error) {
	p, err := readPosition(ai.Request{View: view, Level: ai.Strongest})
	if err != nil {
		return nil, err
	}
	plays := p.plays(p.leaveValues())
	slices.SortFunc(plays, byEquity)
	var leaves [crossword.Subracks]string
	for kept := range p.rack.Choices {
		leave := p.rack.Keep(kept)
		leaves[kept] = p.notation.Rack(leave.Tiles())
	}
	ranked := make([]Ranked, len(plays))
	for i := range plays {
		m := &plays[i]
		ranked[i] = Ranked{
			Move: p.write(m), Where: m.Where(), Word: p.notation.Word(&m.Play, p.board), Leave: leaves[m.Left],
			Score: int(m.Score), Value: float64(m.Equity) / point,
		}
	}
	return ranked, nil
}
