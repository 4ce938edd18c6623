// Command bgtrain makes the backgammon opponent's weights, from random ones or from
// earlier ones, by learning from its own look-ahead in games against itself. The same flags
// give the same file on one kind of processor, whatever the number of cores and however
// often it is stopped and resumed. Run it from the repository's top folder:
//
//	go run ./tools/bgtrain -checkpoint bgtrain.checkpoint
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/signal"
	"syscall"

	"github.com/parlor/parlor/internal/games/backgammon/bgnet"
)

const reportEvery, saveEvery = 50, 250

type settings struct {
	rounds                int
	seed                  int64
	from, out, checkpoint string
}

func main() {
	var s settings
	flag.IntVar(&s.rounds, "rounds", 3000, "how many rounds of playing and learning")
	flag.Int64Var(&s.seed, "seed", 1, "the seed of the first weights and the dice")
	flag.StringVar(&s.from, "from", "", "weights to train further on backgames and containment, in place of random ones")
	flag.StringVar(&s.out, "out", "internal/games/backgammon/bgnet/weights.bin", "the file to write")
	flag.StringVar(&s.checkpoint, "checkpoint", "", "a file in which to keep the progress, and from which to resume")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := s.train(ctx)
	stop()
	if err != nil {
		log.Fatal(err)
	}
}

func (s *settings) resume() (*Progress, error) {
	p, err := load(s.checkpoint)
	switch {
	case s.checkpoint == "" || errors.Is(err, fs.ErrNotExist):
		return s.begin()
	case err != nil:
		return nil, err
	case p.Seed != s.seed:
		return nil, fmt.Errorf("%s was begun with the seed %d, not %d", s.checkpoint, p.Seed, s.seed)
	case p.Further != (s.from != ""):
		return nil, fmt.Errorf("%s is of the other kind of course: give -from only if it was begun with -from", s.checkpoint)
	}
	return p, nil
}

func (s *settings) begin() (*Progress, error) {
	if s.from == "" {
		return begin(s.seed), nil
	}
	data, err := os.ReadFile(s.from)
	if err != nil {
		return nil, err
	}
	w, err := bgnet.Decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.from, err)
	}
	return beginFrom(w, s.seed), nil
}

func (s *settings) train(ctx context.Context) error {
	if s.rounds < 1 {
		return errors.New("there must be at least one round")
	}
	p, err := s.resume()
	if err != nil {
		return err
	}
	for c := newCourse(p); p.Round < s.rounds && ctx.Err() == nil; {
		c.runRound(p.plan(s.rounds))
		if p.Round%reportEvery == 0 {
			log.Printf("round %d: %v", p.Round, c.report)
			c.report = report{}
		}
		if p.Round%saveEvery == 0 {
			if err := s.save(p); err != nil {
				return err
			}
		}
	}
	return s.save(p)
}

func (s *settings) save(p *Progress) error {
	if s.checkpoint != "" {
		if err := p.save(s.checkpoint); err != nil {
			return err
		}
	}
	return os.WriteFile(s.out, p.finished().Encode(), 0o644)
}
