// Package tilesets reads what a player can replace: pictures, tile sheets and
// layouts. Every format is recognised by its content, never by a file's name.
package tilesets

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	_ "image/gif" // these imports register their formats
	_ "image/jpeg"
	_ "image/png"
	"io"

	_ "golang.org/x/image/bmp" // and so do these
	_ "golang.org/x/image/webp"

	"github.com/parlor/parlor/tilesets/internal/ilbm"
)

const (
	// MaxPictureBytes is the size of the largest picture file that is read.
	MaxPictureBytes = 64 << 20

	maxPictureSide = 8192
)

// ErrUnknownFormat is wrapped by the error for data that is in none of a
// reader's formats, as opposed to a damaged file in one of them.
var ErrUnknownFormat = errors.New("unknown format")

// A Picture is a decoded picture file.
type Picture struct {
	image *image.NRGBA
	// amigaPens is set for a picture of four planes, some of whose pens the
	// original game reserved.
	amigaPens []uint8
}

// ReadPicture decodes an ILBM, PBM, PNG, JPEG, GIF, BMP or WebP picture of up
// to 8192x8192 pixels.
func ReadPicture(data []byte) (*Picture, error) {
	if len(data) > MaxPictureBytes {
		return nil, fmt.Errorf("a picture may be at most %d MB", MaxPictureBytes>>20)
	}
	if ilbm.Is(data) {
		return readILBM(data)
	}
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	if errors.Is(err, image.ErrFormat) {
		return nil, fmt.Errorf("%w: not an ILBM, PBM, PNG, JPEG, GIF, BMP or WebP picture", ErrUnknownFormat)
	} else if err != nil {
		return nil, damaged(format, err)
	}
	if err := checkSize(config.Width, config.Height); err != nil {
		return nil, err
	}
	img, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, damaged(format, err)
	}
	pixels := straighten(img, config)
	if format == "jpeg" {
		pixels = upright(pixels, exifOrientation(data))
	}
	return &Picture{image: pixels}, nil
}

func damaged(format string, err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return fmt.Errorf("the %s picture is cut short", format)
	}
	return fmt.Errorf("the %s picture is damaged or cut short (%w)", format, err)
}

func checkSize(width, height int) error {
	if min(width, height) < 1 || max(width, height) > maxPictureSide {
		return fmt.Errorf("the picture is %dx%d; it must be from 1x1 to %dx%[3]d", width, height, maxPictureSide)
	}
	return nil
}

func readILBM(data []byte) (*Picture, error) {
	file, err := ilbm.Parse(data)
	if err != nil {
		return nil, err
	}
	if err := checkSize(int(file.Width), int(file.Height)); err != nil {
		return nil, err
	}
	decoded, err := file.Decode()
	if err != nil {
		return nil, err
	}
	p := &Picture{image: decoded.Image}
	if file.Planes == 4 {
		p.amigaPens = decoded.Pens
	}
	return p, nil
}

// straighten converts a picture without premultiplying, which would turn its
// transparent pixels black.
func straighten(img image.Image, config image.Config) *image.NRGBA {
	whole := image.Rect(0, 0, config.Width, config.Height)
	if same, ok := img.(*image.NRGBA); ok && same.Rect == whole {
		return same
	}
	out := image.NewNRGBA(whole)
	area := img.Bounds().Intersect(whole)
	if o, ok := img.(interface{ Opaque() bool }); ok && o.Opaque() {
		// Opaque pixels are the same in both forms, and this one has fast paths.
		draw.Draw(&image.RGBA{Pix: out.Pix, Stride: out.Stride, Rect: whole}, area, img, area.Min, draw.Src)
		return out
	}
	if p, ok := img.(*image.Paletted); ok {
		restoreTransparentPen(p.Palette, config.ColorModel)
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			out.SetNRGBA(x, y, straight(img.At(x, y)))
		}
	}
	return out
}

// restoreTransparentPen puts back the colour that the GIF decoder blanks.
func restoreTransparentPen(palette color.Palette, original color.Model) {
	stored, _ := original.(color.Palette)
	for pen := range min(len(palette), len(stored)) {
		if palette[pen] == (color.RGBA{}) {
			c := straight(stored[pen])
			c.A = 0
			palette[pen] = c
		}
	}
}

func straight(c color.Color) color.NRGBA {
	switch c := c.(type) {
	case color.NRGBA64:
		return color.NRGBA{uint8(c.R >> 8), uint8(c.G >> 8), uint8(c.B >> 8), uint8(c.A >> 8)}
	case color.NYCbCrA:
		r, g, b := color.YCbCrToRGB(c.Y, c.Cb, c.Cr)
		return color.NRGBA{r, g, b, c.A}
	}
	return color.NRGBAModel.Convert(c).(color.NRGBA)
}

// Image is the picture in the file's own colours. The caller must not change it.
func (p *Picture) Image() *image.NRGBA { return p.image }

// Background is the picture as a table shows it: opaque, and with pens 0 to 3 of
// an Amiga background in the colours that the original game gave them.
func (p *Picture) Background() *image.RGBA {
	return p.opaque(color.NRGBA{A: 0xff}, image.Pt(320, 256), rgb4(0x000), rgb4(0xe44), rgb4(0x000), rgb4(0xeec))
}

// opaque lays the picture over a colour. If it is an Amiga picture of the given
// size, its first pens take the reserved colours and nothing is transparent.
func (p *Picture) opaque(under color.NRGBA, amigaSize image.Point, reserved ...color.RGBA) *image.RGBA {
	out := image.NewRGBA(p.image.Rect)
	if p.amigaPens == nil || p.image.Rect.Size() != amigaSize {
		draw.Draw(out, out.Rect, image.NewUniform(under), image.Point{}, draw.Src)
		draw.Draw(out, out.Rect, p.image, image.Point{}, draw.Over)
		return out
	}
	copy(out.Pix, p.image.Pix)
	for i, pen := range p.amigaPens {
		out.Pix[4*i+3] = 0xff
		if int(pen) < len(reserved) {
			out.SetRGBA(i%amigaSize.X, i/amigaSize.X, reserved[pen])
		}
	}
	return out
}

// rgb4 is a colour as the Amiga wrote it, with a hex digit for each channel.
func rgb4(c uint16) color.RGBA {
	return color.RGBA{uint8(c>>8&15) * 17, uint8(c>>4&15) * 17, uint8(c&15) * 17, 0xff}
}
