package backgammon

// A Play is a whole turn.
type Play struct {
	// After is the position that it reaches, with the same player as the mover.
	After Position

	steps [4]Step
	count int
}

// Steps lists the play's steps in an order in which they can be made.
func (p *Play) Steps() []Step { return p.steps[:p.count] }

// AppendPlays appends every legal play of a throw, one for each position that can
// be reached, and none if the mover must pass. It allocates only if dst must grow.
func AppendPlays(dst []Play, p Position, dice Dice) []Play {
	high, low := max(dice[0], dice[1]), min(dice[0], dice[1])
	start, first := Play{After: p}, len(dst)
	if high == low {
		return extend(dst, first, start, []int{high, high, high, high}, Bar)
	}
	dst = extend(dst, first, start, []int{high, low}, Bar)
	return extend(dst, first, start, []int{low, high}, Bar)
}

// extend tries each way to go on with a play, moving no man from above highest.
// The plays so far are dst[first:].
func extend(dst []Play, first int, play Play, dice []int, highest int) []Play {
	moved := false
	if len(dice) > 0 {
		rearmost := play.After.Mover.Rearmost()
		for from := min(highest, rearmost); from > Off; from-- {
			step, ok := play.After.step(from, dice[0], rearmost)
			if !ok {
				continue
			}
			next := play
			next.After.Move(step)
			next.steps[next.count] = step
			next.count++
			// The order of equal dice makes no difference, so one order will do.
			if len(dice) > 1 && dice[1] == dice[0] {
				highest = from
			}
			dst, moved = extend(dst, first, next, dice[1:], highest), true
		}
	}
	if moved || play.count == 0 {
		return dst
	}
	return keep(dst, first, &play)
}

// duty ranks plays as the rules do: as many dice as can be played, and if that is
// one, the larger.
func (p *Play) duty() int {
	if p.count == 1 {
		return int(p.steps[0].Die)
	}
	return 10 * p.count
}

func keep(dst []Play, first int, play *Play) []Play {
	switch {
	case len(dst) == first:
	case play.duty() < dst[first].duty():
		return dst
	case play.duty() > dst[first].duty():
		dst = dst[:first]
	case play.count <= 2: // longer plays are of doubles, which in their one order never repeat
		for i := first; i < len(dst); i++ {
			if dst[i].After == play.After {
				return dst
			}
		}
	}
	return append(dst, *play)
}
