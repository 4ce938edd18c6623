package tilez

import (
	"cmp"
	"slices"
	"sync"

	"github.com/parlor/parlor/ai"
	"github.com/parlor/parlor/internal/lexicon/crossword"
	"github.com/parlor/parlor/rules"
)

const point = crossword.Point

var finders = sync.Pool{New: func() any { return new(crossword.Finder) }}

// An option is a play; or, with no letters, an exchange or a pass.
type option struct {
	crossword.Play
	// equity is the score and the worth of the leave.
	equity int32
}

func (o *option) isPlay() bool { return o.Length > 0 }

func byEquity(a, b option) int { return cmp.Compare(b.equity, a.equity) }

func (p *position) write(o *option) string {
	if o.isPlay() {
		return p.notation.Play(&o.Play)
	}
	return p.notation.Exchange(p.rack, o.Left)
}

func (p *position) choice(o *option) ai.Choice {
	return ai.Choice{Move: p.write(o), Value: float64(o.equity) / point}
}

// stuckPenalty is for not going out, beyond the tiles' own value: the others get
// another turn.
const stuckPenalty = 10 * point

// fillEnding values the parts of a rack when there is nothing to draw. Whoever
// goes out gains what the others hold and lose.
func fillEnding(values *crossword.Leaves, g *crossword.Grid, rack crossword.Rack, othersHold int) {
	values[0] = -stuckPenalty
	for i, l := range rack.Tiles() {
		for s := range 1 << i {
			values[s|1<<i] = values[s] - 2*point*int32(g.Value(l))
		}
	}
	values[0] = 2 * point * int32(othersHold)
}

// leaveValues values each part of the mover's rack.
func (p *position) leaveValues() *crossword.Leaves {
	values := new(crossword.Leaves)
	if p.carpet > 0 {
		p.leaves.Fill(values, p.rack)
		return values
	}
	held := 0
	for _, l := range p.unseen {
		held += p.grid.Value(l)
	}
	fillEnding(values, p.grid, p.rack, held)
	return values
}

// plays lists every play that the position's vocabulary has.
func (p *position) plays(values *crossword.Leaves) []option {
	finder := finders.Get().(*crossword.Finder)
	defer finders.Put(finder)
	var all []option
	finder.Each(p.grid, p.rack, func(play *crossword.Play) {
		all = append(all, option{*play, play.Score*point + values[play.Left]})
	})
	return all
}

// exchanges lists them from the best down.
func (p *position) exchanges(values *crossword.Leaves) []option {
	var all []option
	for kept := range p.rack.Choices {
		if given := p.rack.Len() - kept.Len(); given > 0 && given <= p.mostExchanged() {
			all = append(all, option{crossword.Play{Left: kept}, values[kept]})
		}
	}
	slices.SortStableFunc(all, byEquity)
	return all
}

func (p *position) pass(values *crossword.Leaves) option {
	return option{crossword.Play{Left: p.rack.All()}, values[p.rack.All()]}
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
		o := &plays[i]
		ranked[i] = Ranked{
			Move: p.write(o), Where: o.Where(), Word: p.notation.Word(&o.Play, p.board), Leave: leaves[o.Left],
			Score: int(o.Score), Value: float64(o.equity) / point,
		}
	}
	return ranked, nil
}
