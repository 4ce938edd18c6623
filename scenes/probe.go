//go:build !ebitenginevmguest && !js

package scenes

// A probe does nothing outside the build that tests drive.
type probe struct{}

func (probe) attach(*app) {}

func (probe) report(*app) {}
