package crossword

import (
	"math/bits"

	"github.com/parlor/parlor/internal/lexicon"
)

// A Finder finds plays. Its zero value works, and it keeps its memory from one
// search to the next. It is not safe for concurrent use.
//
// It walks the word graph from each square where a word can begin, as Appel and
// Jacobson do, with three savings. The beginnings of words that lie on open
// squares depend only on the rack, so they are found once and then only sifted.
// A walk stops where no word has a length that fits. And a blank is taken only
// when the letter is not at hand; its other places are filled in afterwards.
type Finder struct {
	// Steps counts the work done, in units that are the same on every machine.
	Steps int

	grid  *Grid
	graph lexicon.Graph
	visit func(*Play)

	rack Rack
	// gives has the tiles that can be each letter, and offers the letters that each
	// part of the rack can be.
	gives  [256]Subrack
	offers [Subracks]lexicon.Set
	blanks Subrack
	// stems are by length, and those shorter than grown have been found.
	stems [RackSize + 1][]stem
	grown int

	// The rest is about the words from one square, and counts from that square.
	line   *line
	admits []lexicon.Set
	taken  uint16
	// lengths has a bit for each length that such a word may have.
	lengths uint16
	play    Play
	// spans are by length, and measured has a bit for each that is worked out.
	spans    [Size + 1]span
	measured uint16
}

// A stem is the beginning of a word, made from the rack alone.
type stem struct {
	edge    lexicon.Edge
	letters [RackSize]lexicon.Letter
	left    Subrack
}

// Each calls visit with every play once. The play is reused after the call.
func (f *Finder) Each(g *Grid, rack Rack, visit func(*Play)) {
	f.begin(g, rack, visit)
	for n := range g.lines {
		for starts := g.starts(n, rack.Len()); starts != 0; starts &= starts - 1 {
			start := bits.TrailingZeros16(starts)
			if lengths := f.fitting(n, start); lengths != 0 {
				f.search(n, start, lengths)
			}
		}
	}
}

func (f *Finder) begin(g *Grid, rack Rack, visit func(*Play)) {
	f.grid, f.graph, f.rack, f.visit = g, g.graph, rack, visit
	f.blanks = 0
	for i, l := range rack.Tiles() {
		offer := l.Bit()
		if l == lexicon.Blank {
			f.blanks, offer = f.blanks|1<<i, anyLetter
		}
		for s := range 1 << i {
			f.offers[s|1<<i] = f.offers[s] | offer
		}
	}
	for l := range f.gives {
		f.gives[l] = f.blanks
	}
	for i, l := range rack.Tiles() {
		f.gives[l] |= 1 << i
	}
	f.stems[0], f.grown = append(f.stems[0][:0], stem{edge: *f.graph.Root(), left: rack.All()}), 1
}

// without takes a letter's own tile if there is one, since blanks come last.
func (f *Finder) without(left Subrack, l lexicon.Letter) Subrack {
	usable := left & f.gives[l]
	return left ^ usable&-usable
}

// stemsOf returns every beginning of a word that has so many letters.
func (f *Finder) stemsOf(length int) []stem {
	for ; f.grown <= length; f.grown++ {
		longer, shorter := f.stems[f.grown][:0], f.stems[f.grown-1]
		add := func(s *stem, child *lexicon.Edge) {
			if child.Next != 0 && s.left&f.gives[child.Letter] != 0 {
				longer = append(longer, stem{*child, s.letters, f.without(s.left, child.Letter)})
				longer[len(longer)-1].letters[f.grown-1] = child.Letter
			}
		}
		for i := range shorter {
			s := &shorter[i]
			set := s.edge.Next & f.offers[s.left%Subracks]
			for narrow := set &^ lexicon.Wide.Bit(); narrow != 0; narrow &= narrow - 1 {
				add(s, f.graph.Child(&s.edge, narrow.First()))
			}
			if set&lexicon.Wide.Bit() != 0 {
				wide := f.graph.WideChildren(&s.edge)
				for c := range wide {
					add(s, &wide[c])
				}
			}
		}
		f.stems[f.grown] = longer
		f.Steps += len(longer)
	}
	return f.stems[length]
}

// anchors are the squares of a line of which a word must cover one.
func (g *Grid) anchors(n int) uint16 {
	if g.tiles == 0 && n%Size == Centre {
		return 1 << Centre
	}
	return g.lines[n].taken | g.lines[n].hooked
}

// starts are the squares of a line from which some tiles can reach an anchor.
func (g *Grid) starts(n, tiles int) uint16 {
	near := g.anchors(n)
	for range tiles {
		near |= near >> 1
	}
	return near &^ (g.lines[n].taken << 1)
}

// fitting returns the lengths that a word from a square may have: it must use the
// rack, cover an anchor and stop short of a tile.
func (f *Finder) fitting(n, start int) (lengths uint16) {
	l, anchors := &f.grid.lines[n], f.grid.anchors(n)
	offered := f.offers[f.rack.All()]
	tiles, anchored, hooked := 0, false, false
	for i := start; i < Size; i++ {
		if l.letters[i] == 0 {
			if tiles++; tiles > f.rack.Len() || l.admits[i]&offered == 0 {
				break
			}
			hooked = l.hooked>>i&1 != 0
		}
		anchored = anchored || anchors>>i&1 != 0
		// One tile that makes a word both ways is found in its row.
		if anchored && l.letters[i+1] == 0 && (tiles > 1 || tiles == 1 && (n < Size || !hooked)) {
			lengths |= 1 << (i + 1 - start)
		}
	}
	return lengths &^ (1<<lexicon.MinWordLength - 1)
}

// search finds the words of some lengths that begin on a square.
func (f *Finder) search(n, start int, lengths uint16) {
	f.line = &f.grid.lines[n]
	f.admits, f.taken, f.lengths = f.line.admits[start:], f.line.taken>>start, lengths
	f.play.Line, f.play.Start = uint8(n), uint8(start)
	f.measured = 0

	open := bits.TrailingZeros16(f.grid.anchors(n) >> start)
	stems, admits, wanted := f.stemsOf(open), f.admits[open], lengths>>open
	// A tile on the board needs nothing of the rack.
	free := lexicon.Set(0)
	if f.taken>>open&1 != 0 {
		free = anyLetter
	}
	f.Steps += 1 + len(stems)/8
	for i := range stems {
		if s := &stems[i]; s.edge.Next&admits&(f.offers[s.left%Subracks]|free) != 0 && s.edge.Lengths&wanted != 0 {
			*(*[RackSize]lexicon.Letter)(f.play.Word[:]) = s.letters
			f.extend(&s.edge, open, s.left)
		}
	}
}

// extend goes on from a word's first so many letters, of which e is the last.
func (f *Finder) extend(e *lexicon.Edge, length int, left Subrack) {
	f.Steps++
	for ; f.taken>>length&1 != 0; length++ {
		letter := f.line.letters[int(f.play.Start)+length]
		if e = f.graph.Follow(e, letter); e == nil {
			return
		}
		f.play.Word[length] = letter
	}
	if f.lengths>>length&1 != 0 && e.Ends(f.grid.vocabulary) {
		f.found(length, left)
	}
	set := e.Next & f.admits[length] & f.offers[left%Subracks]
	if set == 0 {
		return
	}
	wanted, admits := f.lengths>>(length+1), f.admits[length+1]
	free := -lexicon.Set(f.taken >> (length + 1) & 1)
	for narrow := set &^ lexicon.Wide.Bit(); narrow != 0; narrow &= narrow - 1 {
		letter := narrow.First()
		child, rest := f.graph.Child(e, letter), f.without(left, letter)
		fit := child.Lengths & wanted
		if fit != 0 && lexicon.Set(fit&1)|child.Next&admits&(f.offers[rest%Subracks]|free) != 0 {
			f.play.Word[length] = letter
			f.extend(child, length+1, rest)
		}
	}
	if set&lexicon.Wide.Bit() != 0 {
		f.extendWide(e, length, left)
	}
}

func (f *Finder) extendWide(e *lexicon.Edge, length int, left Subrack) {
	wide := f.graph.WideChildren(e)
	for c := range wide {
		letter := wide[c].Letter
		if left&f.gives[letter] != 0 && wide[c].Lengths&(f.lengths>>(length+1)) != 0 &&
			f.grid.fits(int(f.play.Line), int(f.play.Start)+length, letter) {
			f.play.Word[length] = letter
			f.extend(&wide[c], length+1, f.without(left, letter))
		}
	}
}
