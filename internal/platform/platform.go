// Package platform is what differs between the desktop and the browser.
package platform

import (
	"github.com/parlor/parlor/ai"
	"github.com/parlor/parlor/internal/files"
	"github.com/parlor/parlor/internal/store"
)

// A Platform is the machine under the scenes.
type Platform struct {
	Disk store.Disk
	// Opponent returns the way to ask a game's opponent without holding up the
	// frame.
	Opponent func(game string, local ai.Opponent) ai.Opponent
	// Browser is nil on the desktop.
	Browser   Browser
	Clipboard Clipboard
	// ProgramFolder is where the program's file lies, or empty.
	ProgramFolder string
}

// A Clipboard may block, and may well be missing or forbidden.
type Clipboard interface {
	Copy(text string) error
	Paste() (string, error)
}

// A Browser moves files in and out through its own dialogs.
type Browser interface {
	// Upload waits for the player to choose a file. It reports false if they do not.
	Upload() (files.File, bool, error)
	Download(f files.File)
}
