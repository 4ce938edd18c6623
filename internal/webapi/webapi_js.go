package webapi

import (
	"context"
	"errors"
	"fmt"
	"syscall/js"
	"time"
)

// Await waits for a promise. It must not be called from a JavaScript callback.
func Await(promise js.Value) (js.Value, error) {
	var result js.Value
	done := make(chan error, 1)
	kept := js.FuncOf(func(_ js.Value, args []js.Value) any {
		result = args[0]
		done <- nil
		return nil
	})
	defer kept.Release()
	broken := js.FuncOf(func(_ js.Value, args []js.Value) any {
		done <- errors.New(js.Global().Call("String", args[0]).String())
		return nil
	})
	defer broken.Release()
	promise.Call("then", kept, broken)
	err := <-done
	return result, err
}

// Bytes copies a Uint8Array.
func Bytes(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// Array copies bytes into a Uint8Array.
func Array(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

// Fetch downloads one of the site's own files, and tells received, if it is set,
// how many bytes have come. It is here because net/http would add a megabyte.
func Fetch(ctx context.Context, path string, received func(bytes int)) ([]byte, error) {
	control := js.Global().Get("AbortController").New()
	defer context.AfterFunc(ctx, func() { control.Call("abort") })()
	// A browser says no more of a failure than that there was one.
	failed := func() error {
		if err := ctx.Err(); err != nil {
			return err
		}
		return errors.New("the connection failed")
	}
	response, err := Await(js.Global().Call("fetch", path, map[string]any{"signal": control.Get("signal")}))
	if err != nil {
		return nil, failed()
	}
	if !response.Get("ok").Bool() {
		return nil, fmt.Errorf("the server answered with error %d", response.Get("status").Int())
	}
	var data []byte
	for reader := response.Get("body").Call("getReader"); ; {
		chunk, err := Await(reader.Call("read"))
		if err != nil {
			return nil, failed()
		}
		if chunk.Get("done").Bool() {
			return data, nil
		}
		if data = append(data, Bytes(chunk.Get("value"))...); received != nil {
			received(len(data))
		}
	}
}

// FrameStretch is as long as the page may work and still draw its progress bar.
const FrameStretch = 40 * time.Millisecond

// Breathing returns a progress function for long work. WebAssembly has one thread,
// on which nothing else happens until it sleeps, so after each stretch of work
// this reports and sleeps for a moment.
func Breathing(stretch time.Duration, report func(done float64)) func(done float64) {
	woke := time.Now()
	return func(done float64) {
		if time.Since(woke) > stretch {
			report(done)
			time.Sleep(time.Millisecond)
			woke = time.Now()
		}
	}
}
