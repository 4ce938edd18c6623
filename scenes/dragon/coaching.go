package dragon

import (
	"fmt"

	"github.com/parlor/parlor/internal/board"
)

func coaching() board.Coaching {
	return board.Coaching{
		Amount: func(chance float64) string { return fmt.Sprintf("%.0f%%", 100*chance) },
		Luck:   "hidden tiles",
	}
}
