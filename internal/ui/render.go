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

// upload sends the device all the sprites and glyphs of some steps. Done one by one while
// drawing, each would make the device finish all that came before it.
func upload(ops []op) {
	var glyphs []text.Glyph
	for _, o := range ops {
		if o.kind == drawText {
			glyphs = text.AppendGlyphs(glyphs[:0], o.text, o.face, nil)
		} else {
			o.sprite.upload()
		}
	}
}

func render(screen *ebiten.Image, ops []op) {
	// dst is the screen cut to clip.
	dst, clip := screen, screen.Bounds()
	for _, o := range ops {
		// Each change of clip is a draw call, so an upright sprite is cropped instead.
		part := o.cropped()
		switch {
		case o.kind == drawSprite && part.Empty():
			continue
		case !o.upright() && o.clip != clip:
			dst, clip = screen.SubImage(o.clip).(*ebiten.Image), o.clip
		case o.upright() && !within(part, clip):
			dst, clip = screen, screen.Bounds()
		}
		if o.kind == drawText {
			var opts text.DrawOptions
			opts.GeoM.Translate(o.to.X, o.to.Y)
			opts.ColorScale.ScaleWithColor(o.tint)
			text.Draw(dst, o.text, o.face, &opts)
			continue
		}
		quad := o.quad(part)
		dst.DrawTriangles32(quad[:], quadIndices, o.sprite.upload(), &ebiten.DrawTrianglesOptions{Filter: o.filter})
	}
}

func within(r Rect, bounds image.Rectangle) bool {
	return r.X >= float64(bounds.Min.X) && r.Y >= float64(bounds.Min.Y) && r.Right() <= float64(bounds.Max.X) && r.Bottom() <= float64(bounds.Max.Y)
}

func (o op) upright() bool { return o.kind == drawSprite && o.turns == 0 }

// cropped is what is drawn of a sprite's rectangle.
func (o op) cropped() Rect {
	if o.upright() {
		return o.to.Intersect(pixelRect(o.clip))
	}
	return o.to
}

// quad has the corners of a part of the sprite's rectangle.
func (o op) quad(part Rect) [4]ebiten.Vertex {
	var quad [4]ebiten.Vertex
	sin, cos := math.Sincos(2 * math.Pi * o.turns)
	centre, from := o.to.Centre(), pixelRect(o.from)
	for i := range quad {
		x, y := part.X+float64(i%2)*part.W-centre.X, part.Y+float64(i/2)*part.H-centre.Y
		quad[i] = ebiten.Vertex{
			DstX: float32(centre.X + x*cos - y*sin), DstY: float32(centre.Y + x*sin + y*cos),
			SrcX: float32(from.X + (0.5+x/o.to.W)*from.W), SrcY: float32(from.Y + (0.5+y/o.to.H)*from.H),
			ColorR: float32(o.tint.R) / 0xff, ColorG: float32(o.tint.G) / 0xff,
			ColorB: float32(o.tint.B) / 0xff, ColorA: float32(o.tint.A) / 0xff,
		}
	}
	return quad
}
