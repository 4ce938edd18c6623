package ui

import "github.com/hajimehoshi/ebiten/v2/text/v2"

// systemFont finds nothing, as a page may not read the system's fonts.
func systemFont(rune) *text.GoTextFaceSource { return nil }
