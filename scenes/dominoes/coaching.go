package dominoes

import (
	"math"

	"github.com/parlor/parlor/internal/board"
)

func coaching() board.Coaching {
	return board.Coaching{
		Amount: func(points float64) string { return board.Count(int(math.Round(points)), "point", "points") },
		Luck:   "bones",
	}
}
