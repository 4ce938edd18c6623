package wordlist

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"unicode/utf8"

	"github.com/parlor/parlor/internal/lexicon"
)

const (
	// usualSet is the size of a set of tiles, with its blanks. An alphabet of more
	// than half as many letters gets two tiles a letter.
	usualSet, tilesPerBlank = 100, 50
	// A letter in fewer than one word in rareLetter gets no tile, as that tile
	// could seldom be played.
	rareLetter = 2000
)

// Tiles works out a set of tiles that suits some words. A letter too rare for a
// tile has a count of 0, so that only a blank can be that letter.
func Tiles(words []Word) []lexicon.Tile {
	use, spread := map[rune]float64{}, map[rune]int{}
	for _, w := range words {
		weight := playability(w)
		for i, r := range w.Text {
			if use[r] += weight; isFirst(w.Text, i, r) {
				spread[r]++
			}
		}
	}
	letters := slices.SortedFunc(maps.Keys(use), func(a, b rune) int {
		return cmp.Or(cmp.Compare(bare(a), bare(b)), cmp.Compare(a, b))
	})
	all, dealt := 0.0, 0
	for _, r := range letters {
		if all += use[r]; spread[r]*rareLetter >= len(words) {
			dealt++
		}
	}
	// choice is the number of equally common letters that would be as varied.
	choice := 1.0
	for _, r := range letters {
		choice *= math.Pow(use[r]/all, -use[r]/all)
	}

	tiles := make([]lexicon.Tile, len(letters))
	for i, r := range letters {
		tiles[i] = lexicon.Tile{Text: string(r), Value: value(choice * use[r] / all)}
		if spread[r]*rareLetter >= len(words) {
			tiles[i].Count = 1
		}
	}
	size := max(usualSet, 2*dealt)
	blanks := size / tilesPerBlank
	// The rest are handed out by Sainte-Laguë's method, as seats are to parties.
	for range size - blanks - dealt {
		best, claim := 0, 0.0
		for i, t := range tiles {
			if c := use[letters[i]] / float64(2*t.Count+1); c > claim && t.Count > 0 {
				best, claim = i, c
			}
		}
		tiles[best].Count++
	}
	return append(tiles, lexicon.Tile{Count: blanks})
}

// playability weighs a word by how likely it is to be played. Long words make up
// most of an inflected list, and would fill the set with their endings.
func playability(w Word) float64 {
	const usualPlay = 5
	beyond := max(0, utf8.RuneCountInString(w.Text)-usualPlay)
	return math.Pow(0.4, float64(beyond)) / float64(max(1, w.Level))
}

// value gives the points for a letter that is so many times as common as a typical
// one. The curve is fitted to the classic English tiles.
func value(commonness float64) int {
	return int(min(max(math.Round(1.3/math.Pow(commonness, 0.72)), 1), 10))
}
