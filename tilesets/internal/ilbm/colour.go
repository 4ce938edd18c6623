package ilbm

import (
	"encoding/binary"
	"slices"
)

// Bits of the CAMG chunk, the Amiga's display mode.
const (
	halfBrite     = 0x80
	holdAndModify = 0x800
	extendedMode  = 0x1000
)

// A colouring turns pixel values into colours.
type colouring struct {
	palette [256][3]uint8
	direct  bool
	// hamBits is 4 or 6 for hold-and-modify, and otherwise 0.
	hamBits int
}

func (f *File) displayMode() uint32 {
	if len(f.camg) >= 4 {
		// Old programs left junk in the chunk, which shows in its upper word.
		if mode := binary.BigEndian.Uint32(f.camg); mode>>16 == 0 || mode&extendedMode != 0 {
			return mode
		}
	}
	// With no mode to go by, six planes and too few colours imply one.
	switch colours := len(f.cmap) / 3; {
	case f.Planes == 6 && colours == 16:
		return holdAndModify
	case f.Planes == 6 && colours == 32:
		return halfBrite
	}
	return 0
}

func (f *File) colouring() *colouring {
	c := &colouring{direct: f.Planes == 24}
	if c.direct {
		return c
	}
	stored := f.cmap[:3*min(len(f.cmap)/3, 1<<f.Planes)]
	// Early programs stored the hardware's four bits in the high nibble, so that
	// their white is F0.
	nibbles := f.Flags&fullPalette == 0 && !slices.ContainsFunc(stored, func(v byte) bool { return v&0x0f != 0 })
	for i, v := range stored {
		if nibbles {
			v |= v >> 4
		}
		c.palette[i/3][i%3] = v
	}
	if len(stored) == 0 {
		for pen := range 1 << f.Planes {
			grey := uint8(pen * 255 / (1<<f.Planes - 1))
			c.palette[pen] = [3]uint8{grey, grey, grey}
		}
	}
	switch mode := f.displayMode(); {
	case f.chunky:
	case mode&holdAndModify != 0 && f.Planes >= 7:
		c.hamBits = 6
	case mode&holdAndModify != 0 && f.Planes >= 5:
		c.hamBits = 4
	case mode&halfBrite != 0 && f.Planes == 6:
		for pen, rgb := range c.palette[:32] {
			c.palette[32+pen] = [3]uint8{rgb[0] / 2, rgb[1] / 2, rgb[2] / 2}
		}
	}
	return c
}

// paint writes a row of opaque pixels.
func (c *colouring) paint(pix []byte, values []uint32) {
	rgb := c.palette[0]
	for x, v := range values {
		switch control := v >> c.hamBits; {
		case c.direct:
			rgb = [3]uint8{uint8(v), uint8(v >> 8), uint8(v >> 16)}
		case c.hamBits == 0 || control == 0:
			rgb = c.palette[v]
		default:
			level := uint8(v << (8 - c.hamBits))
			channel := [...]int{1: 2, 2: 0, 3: 1}[control]
			rgb[channel] = level | level>>c.hamBits
		}
		pix[4*x], pix[4*x+1], pix[4*x+2], pix[4*x+3] = rgb[0], rgb[1], rgb[2], 0xff
	}
}
