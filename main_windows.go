package main

import (
	"os"

	"golang.org/x/sys/windows"
)

// The released program has no console of its own. Run from one, it borrows that for
// whichever of its streams are not redirected.
func init() {
	const parentProcess = uintptr(^uint32(0))
	streams := map[**os.File]string{&os.Stdin: "CONIN$", &os.Stdout: "CONOUT$", &os.Stderr: "CONOUT$"}
	for stream := range streams {
		if kind, _ := windows.GetFileType(windows.Handle((*stream).Fd())); kind != windows.FILE_TYPE_UNKNOWN {
			delete(streams, stream)
		}
	}
	if attached, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(parentProcess); attached == 0 {
		return
	}
	for stream, name := range streams {
		if console, err := os.OpenFile(name, os.O_RDWR, 0); err == nil {
			*stream = console
		}
	}
}
