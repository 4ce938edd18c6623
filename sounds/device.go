package sounds

import (
	"sync"

	"github.com/ebitengine/oto/v3"
)

// device is the one output that oto allows a process. The player is kept here
// because it stops when it is collected.
var device struct {
	once   sync.Once
	player *oto.Player
}

// Connect plays the mixer on the sound device. It returns at once, and on a
// machine with no device nothing more happens. Only a process's first call
// counts.
func (m *Mixer) Connect() {
	go device.once.Do(func() {
		hushDriver()
		ctx, ready, err := oto.NewContext(&oto.NewContextOptions{
			SampleRate: SampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE,
		})
		if err != nil {
			return
		}
		<-ready // in a browser, not before the first click, key or touch
		if ctx.Err() != nil {
			return
		}
		m.Prepare()
		device.player = ctx.NewPlayer(m)
		device.player.SetBufferSize(bufferFrames * frameBytes)
		device.player.Play()
	})
}

// bufferFrames is how far the mixer runs ahead of the device: under 50 ms, where
// oto's default of half a second would part each sound from its cause.
const bufferFrames = 2048
