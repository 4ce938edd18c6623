package tilesets

import (
	"bytes"
	"encoding/binary"
	"image"
)

// exifOrientation returns how a camera was held, from 1 to 8, or 0 if the JPEG
// does not say.
func exifOrientation(jpeg []byte) int {
	const app1, startOfScan = 0xe1, 0xda
	for rest := jpeg[2:]; len(rest) >= 4 && rest[0] == 0xff && rest[1] != startOfScan; {
		end := max(4, min(len(rest), 2+int(binary.BigEndian.Uint16(rest[2:]))))
		if tiff, ok := bytes.CutPrefix(rest[4:end], []byte("Exif\x00\x00")); ok && rest[1] == app1 {
			return tiffOrientation(tiff)
		}
		rest = rest[end:]
	}
	return 0
}

func tiffOrientation(tiff []byte) int {
	const orientationTag, entrySize = 0x0112, 12
	if len(tiff) < 8 {
		return 0
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	start := int64(order.Uint32(tiff[4:]))
	if start+2 > int64(len(tiff)) {
		return 0
	}
	entries := tiff[start+2:]
	for n := order.Uint16(tiff[start:]); n > 0 && len(entries) >= entrySize; n, entries = n-1, entries[entrySize:] {
		if order.Uint16(entries) == orientationTag {
			return int(order.Uint16(entries[8:]))
		}
	}
	return 0
}

// upright turns and mirrors a photograph as its orientation asks.
func upright(img *image.NRGBA, orientation int) *image.NRGBA {
	if orientation < 2 || orientation > 8 {
		return img
	}
	mirrorX := orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8
	mirrorY := orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7
	transpose := orientation >= 5

	width, height := img.Rect.Dx(), img.Rect.Dy()
	size := img.Rect.Size()
	if transpose {
		size = image.Pt(height, width)
	}
	out := image.NewNRGBA(image.Rectangle{Max: size})
	for y := range height {
		for x := range width {
			toX, toY := x, y
			if mirrorX {
				toX = width - 1 - x
			}
			if mirrorY {
				toY = height - 1 - y
			}
			if transpose {
				toX, toY = toY, toX
			}
			out.SetNRGBA(toX, toY, img.NRGBAAt(x, y))
		}
	}
	return out
}
