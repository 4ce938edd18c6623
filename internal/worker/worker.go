// Package worker is where opponents think in a browser. WebAssembly has one
// thread, so a goroutine that thought would freeze the page; instead a small
// second program, with the opponents and no Ebitengine, runs in a Web Worker.
package worker

import "github.com/parlor/parlor/ai"

// A Question goes from the page to the worker, as JSON.
type Question struct {
	Game    string
	Request ai.Request
}

// An Answer comes back.
type Answer struct {
	Choice ai.Choice
	Error  string
}
