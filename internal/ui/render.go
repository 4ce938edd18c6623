package ui

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

type opKind int

const (
	drawSprite opKind = iota
	drawText
)

const (
	smooth    = ebiten.FilterLinear
	pixelated = ebiten.FilterPixelated
)

// An op is one step of drawing, in pixels.
type op struct {
	kind opKind
	clip image.Rectangle
	to   Rect
	tint color.NRGBA

	sprite *Sprite
	from   image.Rectangle
	filter ebiten.Filter
	turns  float64

	text string
	face text.Face
}

var quadIndices = []uint32{0, 1, 2, 1, 2, 3}

func render(screen *ebiten.Image, ops []op) {
	// dst is the screen cut to clip.
	dst, clip := screen, screen.Bounds()
	for _, o := range ops {
		// Each change of clip is a draw call, which is spared where neither would cut anything.
		if o.clip != clip && !o.within(o.clip.Intersect(clip)) {
			dst, clip = screen.SubImage(o.clip).(*ebiten.Image), o.clip
		}
		if o.kind == drawText {
			var opts text.DrawOptions
			opts.GeoM.Translate(o.to.X, o.to.Y)
			opts.ColorScale.ScaleWithColor(o.tint)
			text.Draw(dst, o.text, o.face, &opts)
			continue
		}
		quad := o.quad()
		dst.DrawTriangles32(quad[:], quadIndices, o.sprite.upload(), &ebiten.DrawTrianglesOptions{Filter: o.filter})
	}
}

// within is false where the op's extent is not known.
func (o op) within(r image.Rectangle) bool {
	return o.kind == drawSprite && o.turns == 0 && o.to.X >= float64(r.Min.X) && o.to.Y >= float64(r.Min.Y) &&
		o.to.Right() <= float64(r.Max.X) && o.to.Bottom() <= float64(r.Max.Y)
}

func (o op) quad() [4]ebiten.Vertex {
	var quad [4]ebiten.Vertex
	sin, cos := math.Sincos(2 * math.Pi * o.turns)
	centre := o.to.Centre()
	for i := range quad {
		x, y := (float64(i%2)-0.5)*o.to.W, (float64(i/2)-0.5)*o.to.H
		quad[i] = ebiten.Vertex{
			DstX: float32(centre.X + x*cos - y*sin), DstY: float32(centre.Y + x*sin + y*cos),
			SrcX: float32(o.from.Min.X + i%2*o.from.Dx()), SrcY: float32(o.from.Min.Y + i/2*o.from.Dy()),
			ColorR: float32(o.tint.R) / 0xff, ColorG: float32(o.tint.G) / 0xff,
			ColorB: float32(o.tint.B) / 0xff, ColorA: float32(o.tint.A) / 0xff,
		}
	}
	return quad
}
