package scenes

// busy reports whether the screen is about to change by itself, for whatever drives the
// program to wait on: there is work off the frame, or the table has the next word.
func (a *app) busy() bool {
	t := a.table
	return a.pending > 0 || t != nil && a.stack.Top() == t && !t.paused && (t.match.Held || t.playing() && (t.thinking() || t.hintWanted))
}

// thinking reports whether the computer, the tutor or a lesson has the next word.
func (t *table) thinking() bool {
	if p := t.pupil(); p != nil {
		return p.phase == takingBack || p.phase == replying
	}
	return t.match.Stayed || t.match.ComputerToMove() && !t.match.Waiting
}
