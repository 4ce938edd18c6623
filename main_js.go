// Parlor is a collection of table games for a window or a browser. In a browser
// the same module is both the page and the worker in which opponents think.
package main

import (
	"log"

	"github.com/parlor/parlor/ai"
	"github.com/parlor/parlor/internal/catalog"
	"github.com/parlor/parlor/internal/launch"
	"github.com/parlor/parlor/internal/platform"
	"github.com/parlor/parlor/scenes"
)

func main() {
	if platform.InWorker() {
		platform.ServeWorker(func(name string) (ai.Opponent, error) {
			game, err := catalog.Find(name)
			return game.Opponent, err
		})
	}
	if err := scenes.Run(launch.Plan{}); err != nil {
		log.Fatal(err)
	}
}
