package referee

import (
	"cmp"

	"github.com/parlor/parlor/rules"
)

// undone is what has been taken back since the last move.
type undone struct {
	// furthest is the game before that, and stops are the counts of plies to which Redo
	// returns, the next one last.
	furthest *rules.History
	stops    []int
	// ticks is the time that Restart took off the clock, and Redo puts back.
	ticks int
}

// Fix keeps the moves so far from being taken back.
func (r *Referee) Fix() { r.fixed = len(r.history.Plies()) }

// Fixed counts the plies that cannot be taken back.
func (r *Referee) Fixed() int { return r.fixed }

// TakeBack goes back, a person's decision at a time, until no more than so many plies are
// left or none can be taken back. Against others that counts as help; alone, it is part
// of the game.
func (r *Referee) TakeBack(plies int) error { return r.takeBack(plies, false) }

// Restart takes back every move, and resets the clock. Redo brings them back one at a time.
func (r *Referee) Restart() error { return r.takeBack(0, true) }

func (r *Referee) takeBack(plies int, restart bool) error {
	before, undone := r.history, r.undone
	left := len(before.Plies())
	for at := left - 1; at >= r.fixed && left > plies; at-- {
		if !before.Plies()[at].Decided(before.Seats) {
			continue
		}
		// An Undo passes over moves that a board makes by itself, such as a roll. If Redo stopped
		// before one, the board would make it anew, and the rest would be lost.
		if restart || left == len(before.Plies()) {
			undone.stops = append(undone.stops, left)
		}
		left = at
	}
	if left == len(before.Plies()) {
		return nil
	}
	undone.furthest = cmp.Or(undone.furthest, before)
	if restart {
		undone.ticks += before.Table.Ticks
	}
	earlier := r.undone
	r.undone = undone
	err := r.change(func(h *rules.History) error {
		// Marked before the rewind, this reaches every game of a session that has been seen.
		if len(h.Seats) > 1 {
			h.MarkHelped()
		}
		h.Rewind(left)
		if restart {
			h.Table.Ticks = 0
		}
		return nil
	})
	if err != nil {
		r.undone = earlier
	}
	return err
}

// CanRedo reports whether anything that was taken back can be played again.
func (r *Referee) CanRedo() bool { return len(r.undone.stops) > 0 }

// Redo plays again what the last TakeBack took.
func (r *Referee) Redo() error {
	if !r.CanRedo() {
		return nil
	}
	earlier, last := r.undone, len(r.undone.stops)-1
	r.undone = undone{furthest: earlier.furthest, stops: earlier.stops[:last]}
	err := r.change(func(h *rules.History) error {
		h.Advance(earlier.furthest, earlier.stops[last])
		h.Table.Ticks += earlier.ticks
		return nil
	})
	if err != nil {
		r.undone = earlier
	}
	return err
}
