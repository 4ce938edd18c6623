package platform

import (
	"context"
	"encoding/json"
	"errors"
	"sync"
	"syscall/js"
	"time"

	"github.com/parlor/parlor/ai"
	"github.com/parlor/parlor/internal/match"
	"github.com/parlor/parlor/internal/options"
)

// WebAssembly has one thread, so a goroutine that thinks would freeze the page.
// The page runs a second copy of this program in a Web Worker, and the two
// exchange these as JSON.
type (
	question struct {
		Game    string
		Request ai.Request
	}
	answer struct {
		Choice ai.Choice
		Error  string
	}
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
	job := r.host.Call("think", string(options.Encode(question{r.game, req})), progress)
	defer context.AfterFunc(ctx, func() { job.Call("cancel") })()

	text, err := await(job.Get("answer"))
	if err != nil {
		return ai.Choice{}, err
	}
	var a answer
	if err := json.Unmarshal([]byte(text.String()), &a); err != nil {
		return ai.Choice{}, err
	}
	if a.Error != "" {
		return ai.Choice{}, errors.New(a.Error)
	}
	return a.Choice, nil
}

// InWorker reports whether this copy of the program is the worker.
func InWorker() bool { return js.Global().Get("parlorWorker").Truthy() }

// ServeWorker answers the page's questions, and never returns.
func ServeWorker(find func(game string) (ai.Opponent, error)) {
	worker := js.Global().Get("parlorWorker")
	var mu sync.Mutex
	cancels := map[int]context.CancelFunc{}
	end := func(id int) {
		mu.Lock()
		defer mu.Unlock()
		if cancel := cancels[id]; cancel != nil {
			cancel()
			delete(cancels, id)
		}
	}
	ask := js.FuncOf(func(_ js.Value, args []js.Value) any {
		id, text := args[0].Int(), args[1].String()
		ctx, cancel := context.WithCancel(context.Background())
		mu.Lock()
		defer mu.Unlock()
		cancels[id] = cancel
		go func() {
			defer end(id)
			var a answer
			var err error
			if a.Choice, err = ponder(ctx, text, find, func(done float64) { worker.Call("progress", id, done) }); err != nil {
				a.Error = err.Error()
			}
			worker.Call("answer", id, string(options.Encode(a)))
		}()
		return nil
	})
	worker.Call("serve", ask, js.FuncOf(func(_ js.Value, args []js.Value) any {
		end(args[0].Int())
		return nil
	}))
	select {}
}

func ponder(ctx context.Context, text string, find func(string) (ai.Opponent, error), report func(float64)) (ai.Choice, error) {
	var q question
	if err := json.Unmarshal([]byte(text), &q); err != nil {
		return ai.Choice{}, err
	}
	opponent, err := find(q.Game)
	if err != nil {
		return ai.Choice{}, err
	}
	const listenEvery = 50 * time.Millisecond
	listened := time.Now()
	q.Request.Progress = func(done float64) {
		if time.Since(listened) > listenEvery {
			report(done)
			time.Sleep(time.Millisecond) // only a sleeping worker can hear a cancellation
			listened = time.Now()
		}
	}
	return match.Ask(ctx, opponent, q.Request)
}
