package dots

import (
	"math"

	"github.com/parlor/parlor/internal/board"
)

func coaching() board.Coaching {
	return board.Coaching{
		Amount: func(boxes float64) string { return board.Count(int(math.Round(boxes)), "box", "boxes") },
	}
}
