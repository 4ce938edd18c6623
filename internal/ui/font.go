package ui

import (
	"bytes"
	"sync"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"github.com/parlor/parlor/internal/fonts"
)

// A Font is one of the embedded typefaces.
type Font int

// The fonts. Figures is SemiBold with digits of one width, so that a clock or a
// score does not jitter.
const (
	Regular Font = iota
	SemiBold
	Figures
	Serif
)

// capHeight is the height of capitals, in ems. Text is centred by it.
var capHeight = [...]float64{Regular: 0.727, SemiBold: 0.727, Figures: 0.727, Serif: 0.676}

var sources = sync.OnceValue(func() [4]*text.GoTextFaceSource {
	load := func(data []byte) *text.GoTextFaceSource {
		source, err := text.NewGoTextFaceSource(bytes.NewReader(data))
		if err != nil {
			panic("an embedded font is damaged: " + err.Error())
		}
		return source
	}
	bold := load(fonts.SemiBold)
	return [...]*text.GoTextFaceSource{Regular: load(fonts.Regular), SemiBold: bold, Figures: bold, Serif: load(fonts.Title)}
})

type faceKey struct {
	font Font
	// size is in half pixels.
	size int
}

// A faceCache also finds fonts on the system for scripts that ours lack. Looking
// takes a while, so it is done off the frame, and only when such text turns up.
type faceCache struct {
	faces    map[faceKey]*text.GoTextFace
	asked    map[rune]bool
	found    chan *text.GoTextFaceSource
	borrowed []*text.GoTextFaceSource
}

// face returns the face for a text, and how far its top is above the baseline.
func (c *faceCache) face(key faceKey, s string) (face text.Face, ascent float64) {
	own := c.faces[key]
	if own == nil {
		own = &text.GoTextFace{Source: sources()[key.font], Size: float64(key.size) / 2}
		own.SetFeature(text.MustParseTag("lnum"), 1)
		if key.font == Figures {
			own.SetFeature(text.MustParseTag("tnum"), 1)
		}
		c.faces[key] = own
	}
	face = own
	if c.isForeign(s) {
		all := []text.Face{own}
		for _, source := range c.borrowed {
			all = append(all, &text.GoTextFace{Source: source, Size: own.Size})
		}
		if multi, err := text.NewMultiFace(all...); err == nil {
			face = multi
		}
	}
	return face, face.Metrics().HAscent
}

func (c *faceCache) isForeign(s string) bool {
	foreign := false
	for _, r := range s {
		const endOfCyrillic = 0x52f
		if r <= endOfCyrillic || !unicode.IsLetter(r) || unicode.Is(unicode.Latin, r) {
			continue
		}
		if foreign = true; !c.asked[r] {
			c.asked[r] = true
			go func() {
				if source := systemFont(r); source != nil {
					c.found <- source
				}
			}()
		}
	}
	return foreign
}

// poll reports whether a font has been found since the last call.
func (c *faceCache) poll() bool {
	select {
	case source := <-c.found:
		c.borrowed = append(c.borrowed, source)
		return true
	default:
		return false
	}
}
