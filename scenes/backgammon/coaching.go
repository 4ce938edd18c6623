package backgammon

import (
	"fmt"

	"github.com/parlor/parlor/internal/board"
)

func coaching() board.Coaching {
	return board.Coaching{
		Amount: func(equity float64) string { return fmt.Sprintf("%.3f", equity) },
		Luck:   "dice",
	}
}
