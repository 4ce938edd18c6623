package leaves

import (
	"math/bits"
	"sync"

	"github.com/parlor/parlor/internal/lexicon"
)

// A census counts letters in the words that the computer may play.
type census struct {
	// long counts them in the words that a whole rack can make, and together counts
	// the pairs in those words, in both orders.
	long     []int64
	together [][]int64
	letters  int64
	pairs    int64
	// short counts them in the words of two and three letters, which place awkward tiles.
	short []int64
}

func takeCensus(l *lexicon.Language) *census {
	n := l.Alphabet().Len() + 1
	c := &census{long: make([]int64, n), short: make([]int64, n)}
	for range n {
		c.together = append(c.together, make([]int64, n))
	}
	c.walk(l.Graph(), l.Graph().Root(), make([]lexicon.Letter, 0, longest))
	return c
}

const shortest, longest = 6, 8

func (c *census) walk(g lexicon.Graph, e *lexicon.Edge, word []lexicon.Letter) {
	if e.Ends(lexicon.UpTo(lexicon.MaxLevel)) {
		c.count(word)
	}
	children := g.Children(e)
	for i := range children {
		if children[i].Lengths&(1<<(longest-len(word))-1) != 0 {
			c.walk(g, &children[i], append(word, children[i].Letter))
		}
	}
}

func (c *census) count(word []lexicon.Letter) {
	for i, l := range word {
		switch {
		case len(word) == 2:
			c.short[l] += 10
		case len(word) == 3:
			c.short[l]++
		case len(word) >= shortest:
			c.long[l]++
			c.letters++
			for _, m := range word[:i] {
				c.together[l][m]++
				c.together[m][l]++
				c.pairs += 2
			}
		}
	}
}

// log2 is in 256ths, and straight between the powers of two.
func log2(n int64) int32 {
	whole := bits.Len64(uint64(n)) - 1
	return int32(whole)<<8 | int32(uint64(n)<<(63-whole)>>55&0xff)
}

// Estimate values leaves from a language's words.
func Estimate(l *lexicon.Language, a *lexicon.Alphabet) *Model {
	c, m := takeCensus(l), New(a)
	m.Single[lexicon.Blank] = 25 * Point
	for l := 1; l <= a.Len(); l++ {
		letter := lexicon.Letter(l)
		use := log2(c.long[l]+1) - log2(c.letters+1) - log2(int64(a.Count(letter)+1)) + log2(int64(a.Total()+a.Len()))
		m.Single[l] = max(use, -1024)*4*Point/256 + int32(a.Value(letter)-2)*Point
		for k := 1; k <= a.Len(); k++ {
			expected := c.pairs * c.long[l] / max(1, c.letters) * c.long[k] / max(1, c.letters)
			m.Pair[l][k] = (log2(c.together[l][k]+20) - log2(expected+20)) * 5 * Point / 256
		}
	}
	return m
}

var latest struct {
	sync.Mutex
	language *lexicon.Language
	tiles    string
	model    *Model
}

// For returns the model of a language that is played with some tiles.
func For(l *lexicon.Language, a *lexicon.Alphabet) *Model {
	latest.Lock()
	defer latest.Unlock()
	if latest.language != l || latest.tiles != a.String() {
		latest.language, latest.tiles, latest.model = l, a.String(), Estimate(l, a)
	}
	return latest.model
}
