// Package board is the contract between the table frame, which all games share,
// and each game's own scene.
package board

import (
	"encoding/json"
	"fmt"
	"image/color"

	"github.com/parlor/parlor/ai"
	"github.com/parlor/parlor/internal/files"
	"github.com/parlor/parlor/internal/match"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/ui"
	"github.com/parlor/parlor/internal/voices"
	"github.com/parlor/parlor/rules"
	"github.com/parlor/parlor/sounds"
	"github.com/parlor/parlor/tilesets"
)

// Area is the area of a board's targets.
const Area = "board"

// A Scene is what the lobby and the table need to know of a game.
type Scene struct {
	Title, Blurb string
	// Cloth is the name of the game's own cloth.
	Cloth string
	// Cover draws the picture on the game's card in the lobby.
	Cover func(f *ui.Frame, r ui.Rect)
	// Summary says in a few words how a game stands.
	Summary func(h *rules.History) string
	// Help is how to play.
	Help func() []ui.Row

	// Lineup returns the options and players of the player's next game. asked are
	// the options that will be laid over them, which may call for other seats.
	Lineup func(h Host, asked json.RawMessage) (options json.RawMessage, seats []rules.Player)
	// Resolve, if set, replaces the names and files in options with what they
	// stand for.
	Resolve func(options json.RawMessage) (json.RawMessage, error)
	// Claims, if set, reports whether a file that the player opens is one for
	// this game's board, which must then be a [Taker].
	Claims func(c files.Content) bool
	// Afresh is laid over a finished game's options to play again, so that what
	// fixed its chance is dropped.
	Afresh json.RawMessage
	// SheetFile and BackgroundFile name pictures that are used if they lie beside
	// the program. Only a game with a SheetFile takes tile sheets.
	SheetFile, BackgroundFile string

	Coaching Coaching
	Scoring  Scoring

	// Exchange, if set, is the format in which other programs keep the game.
	Exchange *Exchange
	// Rates, if set, are further figures for parlor bench, by name. Each prepares
	// some work, and says how many things it does.
	Rates map[string]func() (run func(), count int)

	// New returns the board for one game.
	New func(t Table) Board
}

// An Exchange is another program's file format for a game.
type Exchange struct {
	// Ending is that of its files' names, such as ".mat".
	Ending string
	Is     func(data []byte) bool
	Read   func(data []byte) (rules.Record, error)
	Write  func(h *rules.History) ([]byte, error)
	// Games, if set, counts the games of a match.
	Games func(h *rules.History) int
}

// A FileError is a fault in a file that an option names.
type FileError struct {
	Path string
	Err  error
}

func (e *FileError) Error() string { return e.Path + ": " + e.Err.Error() }

func (e *FileError) Unwrap() error { return e.Err }

// A Host is the program around one game.
type Host interface {
	Stack() *ui.Stack
	Store() *store.Store
	// ProgramFolder is where the program's file lies, or empty.
	ProgramFolder() string
	Sound(e sounds.Effect)
	// Say speaks a line after any that is being spoken. The board must show it too.
	Say(line voices.Line)
	// Settings are this game's, and SaveSettings keeps any change to them.
	Settings() *store.TableSettings
	SaveSettings()
	// OpenFile lets the player choose a file, and SaveFiles where some should go.
	OpenFile(title string, use func(files.Content))
	SaveFiles(title string, some ...files.File)
	// Copy puts text on the clipboard, and Paste gets some from it. Where there is
	// no clipboard they show the text, or ask for it, under the title.
	Copy(title, text string)
	Paste(title string, use func(text string))
	// Later does work off the frame, and then on the frame what the work returns.
	Later(work func() (then func()))
}

// A Table is the frame around a board.
type Table interface {
	Host
	Match() *match.Match
	// Live reports whether the board shows the game itself, and not a review.
	Live() bool
	// CatchUp shows the board at once what the referee has just been told, which
	// otherwise waits for the end of the tick.
	CatchUp()
	// Focus moves the focus to a target, or to the default one if id is empty.
	Focus(id string)
	// Rest is Focus(""), unless the player is using the buttons of the title bar.
	Rest()
	// NewGame starts a game with the Lineup, and these options over its own.
	NewGame(options json.RawMessage)
	// Demonstrate plays through another game on the board, from a ply.
	Demonstrate(title string, h *rules.History, from int)
	// Review steps through the game, from how it stood after so many plies.
	Review(plies int)
	// Reason says why the hint on show is good, or is empty.
	Reason() string
	// CopyDeal copies a link to a new game with these options, which fix its chance.
	CopyDeal(options json.RawMessage)
	// Sit replaces the game with another.
	Sit(h *rules.History)
	// PlayAgain starts a game like this one, with new chance.
	PlayAgain()
	// Sheet is the player's own tiles, or nil. ChooseSheet asks for a picture of
	// some, and DropSheet goes back to the built-in ones.
	Sheet() *tilesets.Sheet
	ChooseSheet()
	DropSheet()
	// FitWindow returns the menu's row that resizes the window to a board of the
	// given width over height, or none where there is no window to resize.
	FitWindow(aspect float64) []ui.Row
}

// A Position is what a board shows.
type Position struct {
	State rules.State
	// Plies are the moves that led to it.
	Plies []rules.Ply
	Seats []rules.Player
}

// A Board draws a game and turns input into moves. Its cursor, selection and
// animations are its own, and never enter the rules.
type Board interface {
	// Show gives the board a new position. It animates what has changed, if
	// that can be followed.
	Show(p Position)
	// Hint shows a move of the seat whose turn it is: one that the player has asked
	// for, or in a review the better one, which must then change nothing. The next
	// Show takes it away.
	Hint(c ai.Choice)
	// Cancel drops a selection, and reports whether there was one.
	Cancel() bool

	// Build draws the board, and Panel its part of the side panel. In portrait,
	// the panel is a strip of PanelHeight below the board.
	Build(f *ui.Frame, r ui.Rect)
	Panel(f *ui.Frame, r ui.Rect)
	PanelHeight(f *ui.Frame) float64
	// Status is what the frame says around the board.
	Status() Status

	// Setup is for the New game dialog, and Preferences the game's rows in
	// Settings. Menu is its rows in the menu, given the dialog to close.
	Setup() Setup
	Preferences() []ui.Row
	Menu(d *ui.Dialog) []ui.Row
	// Ending explains a game that is over.
	Ending() Ending
}

// A Guide is a Board whose help begins with the rules of the game on the table.
type Guide interface{ Rules() []ui.Row }

// A Taker is a Board that can use a file that its Scene claims.
type Taker interface{ Take(c files.Content) }

// A Busy board has more to do than to answer its targets.
type Busy interface {
	// Tick is called while the table is on top.
	Tick()
	// Handle sees an action before the frame does, and Admits is asked whether an
	// event on the board or the panel counts.
	ui.Handler
	ui.Doorkeeper
	// CanUndo and Undo take the place of the referee's, for a game whose turns are
	// made in steps.
	CanUndo() bool
	Undo()
}

// An Adviser is a Board that answers the Hint button itself, and so is sent a Hint
// only in a review or a lesson.
type Adviser interface {
	CanAdvise() bool
	Advise()
}

// Setup is the game's part of the New game dialog.
type Setup struct {
	Rows []ui.Row
	// Options are those that apply to this one game, and so are not in the Lineup.
	Options json.RawMessage
	Wide    bool
	// Start, if set, is what the Start button does, for a game that asks first.
	Start func()
}

// Status is what the frame says around a board.
type Status struct {
	Subtitle string
	// Prompt says what to do now, and Keys how.
	Prompt string
	Keys   []ui.KeyHint
	// Reason is the table's, while the prompt is about a hint.
	Reason string
	// Colours are those of the seats' counters, and Initials, if any, are on them.
	Colours  []color.NRGBA
	Initials []string
	// Lagging is set by a board that acts moves out, to where it has got.
	Lagging *Standing
	// Details, if any, are said under the players' names.
	Details []string
	// Seated, if set, lists the seats that have a card, where players come and go.
	// ChooseSeat, if set, is what pointing at a card does.
	Seated     []rules.Seat
	ChooseSeat func()
	// Crowded puts the cards in one low row when they are below the board.
	Crowded bool
	// Tool, if it has a label, is a button before the subtitle.
	Tool ui.Button
	// Upper is a second row of buttons, above the first, beside the board only.
	Upper []ui.Button
	// Below go before the Buttons when they are below the board, where there is no
	// room for the panels that these open.
	Below []ui.Button
	// Buttons go at the foot of the panel, with New game after them unless they
	// need the whole row.
	Buttons  []ui.Button
	WholeRow bool
	// RestOnHint makes Hint the place of the focus when it has no other.
	RestOnHint bool
	// OwnChance is set if the players throw real dice.
	OwnChance bool
	// HandKeys and Spelling are as in input.Mode.
	HandKeys, Spelling bool
	// Timed is set if the board shows the clock, which can then be paused.
	Timed bool
}

// A Standing is what the seats' cards show.
type Standing struct {
	Turn   rules.Seat
	Scores []int
}

// An Ending is the end of a game, as the player is told it.
type Ending struct {
	Title string
	Rows  []ui.Row
	// Again, if set, is what Play again does.
	Again func()
	// Buttons replace Review, Play again and Lobby, for a game that can go on.
	Buttons []ui.Button
}

// Preferences reads a game's own settings over its defaults. A value that does
// not fit its type keeps the default.
func Preferences[T any](h Host, defaults T) T {
	if h.Settings().Usual == nil {
		h.Settings().Usual, _ = json.Marshal(defaults) // settings are plain data
	}
	_ = json.Unmarshal(h.Settings().Board, &defaults)
	return defaults
}

// Keep returns a function that sets one of a game's own settings and saves them all.
func Keep[T, V any](h Host, all *T, one *V) func(V) {
	return func(value V) {
		*one = value
		h.Settings().Board, _ = json.Marshal(all) // settings are plain data
		h.SaveSettings()
	}
}

// Clock writes a time in ticks as 4:07 or 1:04:07.
func Clock(ticks int) string {
	s := ticks / match.TicksPerSecond
	if s >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
	}
	return fmt.Sprintf("%d:%02d", s/60, s%60)
}

// Count writes a number with its noun: "1 box", "2 boxes".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprint(n, " ", many)
}
