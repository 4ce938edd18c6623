//go:build !ebitenginevmguest

package scenes

// A probe does nothing outside the build that tests drive.
type probe struct{}

func (probe) report(*app) {}
