package ui

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// spareSpritePixels is how much the cache keeps of sprites that are not on show.
const spareSpritePixels = 6 << 20

// A Sprite is a picture in the screen's pixels. It goes to the graphics device,
// which packs sprites into an atlas, when it is first drawn.
type Sprite struct {
	Size image.Point

	pixels  *image.RGBA
	texture *ebiten.Image
	used    int
}

func (s *Sprite) upload() *ebiten.Image {
	if s.texture == nil {
		s.texture, s.pixels = ebiten.NewImageFromImage(s.pixels), nil
	}
	return s.texture
}

type spriteCache struct {
	// Each kind of sprite has a key type of its own, so keys cannot collide.
	byKey map[any]*Sprite
	build int
}

// Cached returns the sprite for a key, and paints it if need be. The key must
// hold everything that the picture depends on, its size in pixels included.
func Cached[K comparable](f *Frame, key K, paint func() *image.RGBA) *Sprite {
	c := &f.sprites
	s := c.byKey[key]
	if s == nil {
		img := paint()
		s = &Sprite{Size: img.Rect.Size(), pixels: img}
		c.byKey[key] = s
	}
	s.used = c.build
	return s
}

// sweep ends a build, and frees what it did not use if that has piled up, as it
// does while a window is resized.
func (c *spriteCache) sweep() {
	spare := 0
	for _, s := range c.byKey {
		if s.used != c.build {
			spare += s.Size.X * s.Size.Y
		}
	}
	if spare > spareSpritePixels {
		for key, s := range c.byKey {
			if s.used == c.build {
				continue
			}
			if s.texture != nil {
				s.texture.Deallocate()
			}
			delete(c.byKey, key)
		}
	}
	c.build++
}
