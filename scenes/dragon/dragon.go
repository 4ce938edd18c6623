// Package dragon is the board of mahjong solitaire.
package dragon

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/parlor/parlor/internal/board"
	"github.com/parlor/parlor/internal/files"
	"github.com/parlor/parlor/internal/options"
	"github.com/parlor/parlor/internal/ui"
	"github.com/parlor/parlor/rules"
	"github.com/parlor/parlor/rules/dragon"
)

const gameName = "dragon"

// Scene describes the game to the lobby and the table.
func Scene() board.Scene {
	return board.Scene{
		Title: "Dragon", Blurb: "Mahjong solitaire, always winnable", Cloth: board.Red,
		Cover: cover, Summary: summary, Help: help, Lineup: lineup, Resolve: resolve, Claims: claims, New: newBoard,
		Coaching: coaching(), Scoring: scoring(),
		Afresh:    json.RawMessage(`{"deal":null}`),
		SheetFile: "DragonTiles.pic", BackgroundFile: "DragonBgnd.pic",
	}
}

func claims(c files.Content) bool {
	if c.Picture == nil {
		return c.Layouts != nil
	}
	_, err := c.Picture.Sheet()
	return err == nil
}

func layoutName(l dragon.Layout) string {
	if l.Name == "" {
		return "Set position"
	}
	return l.Name
}

// layoutKey names a layout among the best times. Its shape is part of the key,
// since layouts from different programs share names.
func layoutKey(l dragon.Layout) string {
	sum := sha256.Sum256(options.Encode(l.Places))
	return fmt.Sprintf("%s %x", l.Name, sum[:4])
}

func summary(h *rules.History) string {
	state := h.State().(*dragon.State)
	if len(state.Winners()) > 0 {
		return layoutName(state.Layout()) + " in " + board.Clock(h.Table.Ticks)
	}
	return board.Count(state.PairsLeft(), "pair", "pairs") + " left"
}

// dealName writes a deal's number in groups of three.
func dealName(number int64) string {
	digits := strconv.FormatInt(number, 10)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + " " + digits[i:]
	}
	return "No. " + digits
}

func help() []ui.Row {
	return []ui.Row{
		ui.Text("Clear the table by taking away pairs of matching tiles. Choose one tile, then its match.", ui.Body),
		ui.Text("Only free tiles can go. A tile is free when nothing lies on it, and its left or its right side is open. "+
			"Choose a tile that is not, and the ones that hold it are marked.", ui.Body),
		ui.Fixed(130, freeTiles),
		ui.Heading("Playing well"),
		ui.Text("Every deal can be won, but not every pair leads there. There are four of each symbol, so when three are "+
			"free, think which should wait. Work on the tall stacks and the long rows first. When all four are free, "+
			"take them at once.", ui.Body),
		ui.Terms("Pairs left", "The pairs still on the table"),
		ui.Terms("Removable", "The pairs that are free now"),
		ui.Terms("2 *", "Two pairs of the chosen symbol remain; the star says that a match is free"),
		ui.Terms("Peek", "Shift+click, right click or long press a tile to see under it"),
		ui.Heading("When you are stuck"),
		ui.Text("Undo as far as you like: it is part of the game. Hint finds a pair that still wins, and may look under "+
			"tiles to do so. Go back returns to the last position that could be won. Shuffle rearranges what is left so that it can be won, and “Show how to win” plays the deal "+
			"for you. A game with any of those four sets no best time.", ui.Body),
		ui.Heading("Your own pictures and layouts"),
		ui.Text("Drop a picture on the window to make it the background, or a tile sheet to make it the tiles. “Export "+
			"template” in Settings gives you a sheet to paint on. Layout files of KMahjongg, GNOME Mahjongg, xmahjongg and "+
			"Kyodai can be dropped too.", ui.Body),
	}
}
