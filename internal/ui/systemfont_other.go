//go:build !js

package ui

import (
	"bytes"
	"io"
	"log"
	"os"
	"path/filepath"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

var system struct {
	sync.Mutex
	fonts  *fontscan.FontMap
	loaded map[font.FontID]bool
}

// systemFont returns an installed font that has a character. It returns nil if
// there is none, or if it has returned that font before.
func systemFont(r rune) *text.GoTextFaceSource {
	system.Lock()
	defer system.Unlock()
	if system.fonts == nil {
		system.fonts, system.loaded = fontscan.NewFontMap(log.New(io.Discard, "", 0)), map[font.FontID]bool{}
		cache, err := os.UserCacheDir()
		if err != nil {
			cache = os.TempDir()
		}
		_ = system.fonts.UseSystemFonts(filepath.Join(cache, "parlor")) // with none, nothing is found
		system.fonts.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif}})
	}
	system.fonts.SetScript(language.LookupScript(r))
	face := system.fonts.ResolveFace(r)
	if face == nil {
		return nil
	}
	place := system.fonts.FontLocation(face.Font)
	if _, has := face.NominalGlyph(r); !has || system.loaded[place] {
		return nil
	}
	system.loaded[place] = true
	data, err := os.ReadFile(place.File)
	if err != nil {
		return nil
	}
	sources, err := text.NewGoTextFaceSourcesFromCollection(bytes.NewReader(data))
	if err != nil || int(place.Index) >= len(sources) {
		return nil
	}
	return sources[place.Index]
}
