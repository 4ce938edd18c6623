//go:build ebitenginevmguest

package scenes

import (
	"bytes"
	"os"

	"github.com/parlor/parlor/internal/options"
)

// A probe writes what is on the screen to the file $PARLOR_PROBE, so that a test
// that injects input can see where to point.
type probe struct{ last []byte }

func (p *probe) report(a *app) {
	if now := options.Encode(a.stack.Snapshot()); !bytes.Equal(now, p.last) {
		p.last = now
		_ = os.WriteFile(os.Getenv("PARLOR_PROBE"), now, 0o600) // the test notices
	}
}
