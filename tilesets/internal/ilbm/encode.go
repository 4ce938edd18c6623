package ilbm

import (
	"encoding/binary"
	"image"
	"math/bits"
)

// Encode writes a picture as an uncompressed ILBM, in as many planes as its
// palette needs.
func Encode(img *image.Paletted) []byte {
	width, height := img.Rect.Dx(), img.Rect.Dy()
	planes := max(1, bits.Len(uint(len(img.Palette)-1)))
	head, _ := binary.Append(nil, binary.BigEndian, header{ // a fixed-size struct cannot fail
		Width: uint16(width), Height: uint16(height), Planes: uint8(planes), Flags: fullPalette,
		XAspect: 1, YAspect: 1, PageWidth: 320, PageHeight: 256,
	})

	var cmap []byte
	for _, c := range img.Palette {
		r, g, b, _ := c.RGBA()
		cmap = append(cmap, uint8(r>>8), uint8(g>>8), uint8(b>>8))
	}

	planeBytes := (width + 15) / 16 * 2
	body := make([]byte, height*planes*planeBytes)
	for y := range height {
		for x, pen := range img.Pix[y*img.Stride:][:width] {
			for p := range planes {
				body[(y*planes+p)*planeBytes+x/8] |= pen >> p & 1 << (7 - x%8)
			}
		}
	}

	form := appendChunk([]byte("ILBM"), "BMHD", head)
	form = appendChunk(form, "CMAP", cmap)
	form = appendChunk(form, "CAMG", make([]byte, 4))
	return appendChunk(nil, "FORM", appendChunk(form, "BODY", body))
}

func appendChunk(dst []byte, id string, data []byte) []byte {
	dst = binary.BigEndian.AppendUint32(append(dst, id...), uint32(len(data)))
	return append(append(dst, data...), make([]byte, len(data)%2)...)
}
