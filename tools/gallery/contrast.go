//go:build !js

package main

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/parlor/parlor/internal/paint"
	"github.com/parlor/parlor/internal/ui"
)

const leastContrast = 4.5

// faintTexts measures each line against what was drawn behind it. Whatever is switched
// off, or is fading, is meant to be faint.
func faintTexts(s ui.Survey, img *image.RGBA) (faults []string) {
	for _, l := range s.Lines {
		// Around its capitals, most of a line's pixels are background.
		r := l.Ink.Inset(-1, -0.2*l.Size)
		if l.Colour == ui.Dormant || l.Colour.A < 0xff || r.Intersect(l.Clip) != r.Intersect(s.Screen) {
			continue
		}
		var ratios []float64
		for y := int(r.Y * s.Scale); y < int(r.Bottom()*s.Scale); y++ {
			for x := int(r.X * s.Scale); x < int(r.Right()*s.Scale); x++ {
				ratios = append(ratios, paint.Contrast(l.Colour, color.NRGBA(img.RGBAAt(x, y))))
			}
		}
		slices.SortFunc(ratios, cmp.Compare)
		// With no pixel of its own colour, it lies under a piece.
		if len(ratios) > 0 && ratios[0] < 1.15 && ratios[len(ratios)*3/4] < leastContrast {
			faults = append(faults, fmt.Sprintf("%q has a contrast of %.1f", l.Text, ratios[len(ratios)*3/4]))
		}
	}
	return faults
}
