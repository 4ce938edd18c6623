package ui_test

import (
	"image/color"
	"math"
	"testing"

	"github.com/parlor/parlor/internal/ui"
)

// luminance and the ratio below are as WCAG defines them.
func luminance(c color.NRGBA) float64 {
	linear := func(v uint8) float64 {
		if s := float64(v) / 255; s > 0.04045 {
			return math.Pow((s+0.055)/1.055, 2.4)
		}
		return float64(v) / 255 / 12.92
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

func TestTextHasEnoughContrast(t *testing.T) {
	check := func(light, dark color.NRGBA) {
		if ratio := (luminance(light) + 0.05) / (luminance(dark) + 0.05); ratio < 4.5 {
			t.Errorf("%v against %v is %.1f to 1", light, dark, ratio)
		}
	}
	for _, ground := range []color.NRGBA{ui.Panel, ui.Deep, ui.Raised} {
		for _, ink := range []color.NRGBA{ui.Ink, ui.Quiet, ui.Brass, ui.Good, ui.Bad} {
			check(ink, ground)
		}
	}
	check(ui.Brass, ui.OnBrass)
}
