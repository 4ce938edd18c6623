//go:build !js

package e2e

import (
	"testing"

	"github.com/parlor/parlor/internal/testenv"
	"github.com/parlor/parlor/rules"
)

func TestDominoesInABrowser(t *testing.T) {
	b := openTab(t)
	b.drop("evening.parlor", `{"parlor":1,"game":"dominoes","options":{"variant":"muggins","players":4,"rounds":2},"seats":[
		{"name":"You"},{"name":"Ruby","level":9},{"name":"Angus","level":7},{"name":"Walter","level":2}],"seed":"`+rules.SeedOf(1).String()+`"}`)
	until(t, "the dropped game", func() bool { return b.stored("autosave", "dominoes") != nil })
	// The count at the end of a round waits for Enter, whoever is to lead the next.
	until(t, "the last round", func() bool {
		b.press("Enter")
		h := b.stored("autosave", "dominoes")
		if h != nil && h.PlayerMoves() == 12 {
			b.shoot("table")
		}
		return h == nil
	})
	h := b.finish("dominoes")
	testenv.Equal(t, "fair", h.Fair(), true)
	checkComputersMoves(t, h)
}
