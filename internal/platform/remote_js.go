package platform

import (
	"context"
	"encoding/json"
	"errors"
	"syscall/js"

	"github.com/parlor/parlor/ai"
	"github.com/parlor/parlor/internal/options"
	"github.com/parlor/parlor/internal/worker"
)

// A remote is the page's stand-in for an opponent in the worker.
type remote struct {
	page
	game string
}

func (r remote) Choose(ctx context.Context, req ai.Request) (ai.Choice, error) {
	progress := js.FuncOf(func(_ js.Value, args []js.Value) any {
		if req.Progress != nil {
			req.Progress(args[0].Float())
		}
		return nil
	})
	defer progress.Release()
	job := r.host.Call("think", string(options.Encode(worker.Question{Game: r.game, Request: req})), progress)
	defer context.AfterFunc(ctx, func() { job.Call("cancel") })()

	text, err := await(job.Get("answer"))
	if err != nil {
		return ai.Choice{}, err
	}
	var a worker.Answer
	if err := json.Unmarshal([]byte(text.String()), &a); err != nil {
		return ai.Choice{}, err
	}
	if a.Error != "" {
		return ai.Choice{}, errors.New(a.Error)
	}
	return a.Choice, nil
}
