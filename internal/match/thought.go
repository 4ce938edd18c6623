package match

import (
	"context"
	"fmt"
	"math"
	"runtime/debug"
	"sync/atomic"

	"github.com/parlor/parlor/ai"
	"github.com/parlor/parlor/internal/coach"
)

// A thought is one request to an opponent or its coach, running off the frame.
type thought struct {
	cancel   context.CancelFunc
	done     chan struct{}
	progress atomic.Uint64 // a float's bits

	// These are set before done is closed.
	verdict ai.Verdict
	err     error
}

func think(opponent ai.Opponent, req ai.Request) *thought {
	return begin(func(ctx context.Context, progress func(float64)) (v ai.Verdict, err error) {
		req.Progress = progress
		v.Best, err = Ask(ctx, opponent, req)
		return v, err
	})
}

func advise(c ai.Coach, d ai.Decision) *thought {
	return begin(func(ctx context.Context, progress func(float64)) (ai.Verdict, error) {
		d.Progress = progress
		return coach.Ask(ctx, c, d)
	})
}

func begin(work func(ctx context.Context, progress func(done float64)) (ai.Verdict, error)) *thought {
	ctx, cancel := context.WithCancel(context.Background())
	t := &thought{cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(t.done)
		defer cancel()
		t.verdict, t.err = work(ctx, func(done float64) { t.progress.Store(math.Float64bits(done)) })
	}()
	return t
}

// Ask is Choose with a panic turned into an error, so that a bug in an opponent
// does not take the game with it.
func Ask(ctx context.Context, opponent ai.Opponent, req ai.Request) (choice ai.Choice, err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("the opponent failed: %v\n%s", r, debug.Stack())
		}
	}()
	return opponent.Choose(ctx, req)
}

func (t *thought) finished() bool {
	select {
	case <-t.done:
		return true
	default:
		return false
	}
}
