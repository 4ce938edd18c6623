// Command bgtrain makes the backgammon opponent's weights, from random ones, by
// temporal-difference learning on games against itself. The same flags give the
// same file. Run it from the repository's top folder:
//
//	go run ./tools/bgtrain
package main

import (
	"flag"
	"log"
	"os"

	"github.com/parlor/parlor/rules"
)

func main() {
	games := flag.Int("games", 300_000, "how many games to play")
	seed := flag.Int64("seed", 1, "the seed of the first weights and the dice")
	out := flag.String("out", "internal/bgnet/weights.bin", "the file to write")
	flag.Parse()
	if *games < 1 {
		log.Fatal("there must be at least one game")
	}
	t := newTrainer(rules.SeedOf(*seed).Rand())
	for game := range *games {
		t.learnFromGame(float32(game) / float32(*games))
		if (game+1)%max(1, *games/20) == 0 {
			log.Printf("%d games: the opening position's chances are %.3f", game+1, t.opening())
		}
	}
	if err := os.WriteFile(*out, t.nets.Encode(), 0o644); err != nil {
		log.Fatal(err)
	}
}
