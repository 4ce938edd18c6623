//go:build !js

package platform

import (
	"os"
	"path/filepath"

	"github.com/parlor/parlor/ai"
	"github.com/parlor/parlor/internal/store"
)

// Open returns the desktop, where a goroutine is all that an opponent needs.
func Open() (Platform, error) {
	home, err := store.Home()
	p := Platform{Disk: home, Opponent: func(_ string, local ai.Opponent) ai.Opponent { return local }}
	if program, err := os.Executable(); err == nil {
		p.ProgramFolder = filepath.Dir(program)
	}
	return p, err
}
