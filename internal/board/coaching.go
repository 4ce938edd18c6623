package board

import "github.com/parlor/parlor/rules"

// Coaching is a game's words for the coach. Its judgement is its opponent's, which
// is an ai.Coach.
type Coaching struct {
	// Amount writes a loss, or a size of luck, in the game's measure: "3 boxes".
	Amount func(size float64) string
	// Spell, if set, writes a move as a player would say it, where the notation does not.
	Spell func(before rules.State, move string) string
	// Luck is what a player is lucky with, such as "dice". It is empty in a game of
	// pure skill.
	Luck string
	// Lessons are in the form that package lesson reads.
	Lessons []byte
}
