package store

import (
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/parlor/parlor/rules"
)

const gamesFolder = "games"

func autosaveName(game string) string { return "autosave/" + game + ".parlor" }

// Resume returns the game under way, or nil if there is none.
func (s *Store) Resume(game rules.Game) *rules.History {
	var h *rules.History
	s.load(autosaveName(game.Name()), func(data []byte) error {
		record, err := rules.ParseRecord(data)
		if err == nil {
			h, err = rules.Replay(game, record)
		}
		return err
	})
	return h
}

// Autosave makes the record its game's game under way.
func (s *Store) Autosave(r rules.Record) {
	name := autosaveName(r.Game)
	s.enqueue(task{overwrites: name, run: func() error {
		data, err := r.Encode()
		if err != nil {
			return err
		}
		return s.write(name, data)
	}})
}

// Retire moves the game under way, as the record has it, among the recent games.
func (s *Store) Retire(r rules.Record) {
	// The moves are in the name, so that a game opened and left again is listed
	// once.
	sum := sha256.Sum256(fmt.Append(nil, r.Seed, string(r.Setup.Options), string(r.Setup.Position), r.Moves))
	ending := fmt.Sprintf("-%s-%x.parlor", r.Game, sum[:6])
	name := gamesFolder + "/" + timestamp() + ending
	// The move takes several steps, and a browser may be closed between them.
	s.Autosave(r)
	s.enqueue(task{run: func() error {
		data, err := r.Encode()
		if err != nil {
			return err
		}
		earlier, _ := s.disk.List(gamesFolder) // at worst, it is listed twice
		if i := slices.IndexFunc(earlier, func(n string) bool { return strings.HasSuffix(n, ending) }); i >= 0 {
			name = gamesFolder + "/" + earlier[i]
		}
		if err := s.disk.Write(name, data); err != nil {
			// Moving takes no room, and saves the game from the next autosave.
			_ = s.disk.Rename(autosaveName(r.Game), name)
			return err
		}
		if s.isGuarded(autosaveName(r.Game)) {
			return nil
		}
		return s.disk.Remove(autosaveName(r.Game))
	}})
}

// A Recent is a game that has ended or been replaced.
type Recent struct {
	// Name is for [Store.Get].
	Name string
	When time.Time
}

// Recents lists past games, the latest first.
func (s *Store) Recents() []Recent {
	var recents []Recent
	for _, name := range slices.Backward(s.List(gamesFolder)) {
		base := path.Base(name)
		if when, err := time.Parse(timestampLayout, base[:min(len(base), len(timestampLayout))]); err == nil {
			recents = append(recents, Recent{Name: name, When: when.Local()})
		}
	}
	return recents
}
