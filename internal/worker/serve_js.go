package worker

import (
	"context"
	"encoding/json"
	"sync"
	"syscall/js"
	"time"

	"github.com/parlor/parlor/ai"
	"github.com/parlor/parlor/internal/match"
	"github.com/parlor/parlor/internal/options"
)

// Serve answers the page's questions, and never returns.
func Serve(opponents map[string]ai.Opponent) {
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
			var a Answer
			var err error
			if a.Choice, err = ponder(ctx, text, opponents, func(done float64) { worker.Call("progress", id, done) }); err != nil {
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

func ponder(ctx context.Context, text string, opponents map[string]ai.Opponent, report func(float64)) (ai.Choice, error) {
	var q Question
	if err := json.Unmarshal([]byte(text), &q); err != nil {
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
	return match.Ask(ctx, opponents[q.Game], q.Request)
}
