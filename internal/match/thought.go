package match

import (
	"context"
	"fmt"
	"math"
	"runtime/debug"
	"sync/atomic"

	"github.com/parlor/parlor/ai"
)

// A thought is one request to an opponent, running off the frame.
type thought struct {
	cancel   context.CancelFunc
	done     chan struct{}
	progress atomic.Uint64 // a float's bits

	// These are set before done is closed.
	choice ai.Choice
	err    error
}

func think(opponent ai.Opponent, req ai.Request) *thought {
	ctx, cancel := context.WithCancel(context.Background())
	t := &thought{cancel: cancel, done: make(chan struct{})}
	req.Progress = func(done float64) { t.progress.Store(math.Float64bits(done)) }
	go func() {
		defer close(t.done)
		defer cancel()
		t.choice, t.err = Ask(ctx, opponent, req)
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
