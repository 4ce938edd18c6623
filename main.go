//go:build !js

// Parlor is a collection of table games for a window or a browser. Run it with
// --help for its commands.
package main

import (
	"context"
	"os"

	"github.com/parlor/parlor/internal/cli"
	"github.com/parlor/parlor/scenes"
)

// window is replaced where an error needs more than to be printed.
var window = scenes.Run

func main() {
	env := cli.Env{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Window: window}
	os.Exit(cli.Main(context.Background(), os.Args[1:], env))
}
