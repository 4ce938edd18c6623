package backgammon

import (
	"encoding/json"
	"slices"

	"github.com/parlor/parlor/internal/board"
	"github.com/parlor/parlor/internal/options"
	"github.com/parlor/parlor/internal/ui"
	"github.com/parlor/parlor/rules"
	bg "github.com/parlor/parlor/rules/backgammon"
)

const longestMatch = 25

// sharing is how two people share the devices.
type sharing string

const (
	anyDevice        sharing = "shared"
	mouseAndKeyboard sharing = "mouse-keyboard"
	aPadEach         sharing = "pads"
)

// preferences are kept in the settings, so a field's JSON name may never change.
type preferences struct {
	board.Pair
	Next    bg.Options `json:"next"`
	Devices sharing    `json:"devices"`

	AutoDice     bool `json:"auto_dice"`
	AutoForced   bool `json:"auto_forced"`
	AutoEnd      bool `json:"auto_end"`
	ClickPicksUp bool `json:"click_picks_up"`
	Markers      bool `json:"markers"`
	AlwaysCount  bool `json:"always_count"`
	ShowChances  bool `json:"show_chances"`
	// HomeLeft mirrors the board, so that the near player runs clockwise.
	HomeLeft bool            `json:"home_left"`
	Pointer  ui.PointerShape `json:"pointer"`
	Colours  palette         `json:"colours"`
}

func loadPreferences(h board.Host) *preferences {
	p := board.Preferences(h, preferences{
		Pair: board.UsualPair, Next: bg.Options{Cube: true}, Devices: anyDevice,
		AutoDice: true, Markers: true, AlwaysCount: true, Colours: presets[0].Value,
	})
	p.Pointer = min(max(p.Pointer, ui.Hand), ui.Crosshair)
	return &p
}

func lineup(h board.Host, _ json.RawMessage) (json.RawMessage, []rules.Player) {
	p := loadPreferences(h)
	return options.Encode(p.Next), p.Seats()
}

func (b *gammon) Setup() board.Setup {
	t, p := b.table, b.prefs
	length := board.Keep(t, p, &p.Next.Length)
	rows := []ui.Row{ui.Choice("Play", []ui.Option[bool]{{Label: "A session"}, {Label: "A match", Value: true}}, p.Next.Length > 0, func(match bool) {
		if !match {
			length(0)
		} else if p.Next.Length == 0 {
			length(5)
		}
	})}
	if p.Next.Length > 0 {
		rows = append(rows, ui.Stepper("Points to win", p.Next.Length, 1, longestMatch, length))
	} else {
		rows = append(rows, ui.Toggle("Jacoby rule", p.Next.Jacoby, board.Keep(t, p, &p.Next.Jacoby)))
	}
	return board.Setup{Rows: slices.Concat(rows, []ui.Row{
		ui.Toggle("Doubling cube", p.Next.Cube, board.Keep(t, p, &p.Next.Cube)),
		ui.Toggle("My own dice", p.Next.OwnDice, board.Keep(t, p, &p.Next.OwnDice)),
	}, board.PairRows(t, p, &p.Pair), b.deviceRows(p.TwoPeople))}
}

func (b *gammon) deviceRows(twoPeople bool) []ui.Row {
	if !twoPeople {
		return nil
	}
	return []ui.Row{ui.Choice("Devices", []ui.Option[sharing]{
		{Label: "Shared", Value: anyDevice}, {Label: "Mouse, keys", Value: mouseAndKeyboard}, {Label: "A pad each", Value: aPadEach},
	}, b.prefs.Devices, board.Keep(b.table, b.prefs, &b.prefs.Devices))}
}

func (b *gammon) Preferences() []ui.Row {
	t, p, twoPeople := b.table, b.prefs, board.AllPeople(b.seats)
	toggle := func(label string, on *bool) ui.Row { return ui.Toggle(label, *on, board.Keep(t, p, on)) }
	either := func(label, off, on string, value *bool) ui.Row {
		return ui.Choice(label, []ui.Option[bool]{{Label: off}, {Label: on, Value: true}}, *value, board.Keep(t, p, value))
	}
	return slices.Concat(board.NameRows(t, p, &p.Pair, twoPeople), b.deviceRows(twoPeople), []ui.Row{
		toggle("Auto dice", &p.AutoDice),
		toggle("Make forced plays for me", &p.AutoForced),
		either("A click", "Plays a die", "Picks up", &p.ClickPicksUp),
		either("A turn ends with", "The dice", "Last move", &p.AutoEnd),
		toggle("Help markers", &p.Markers),
		toggle("Always show pip counts", &p.AlwaysCount),
		toggle("Show winning chances", &p.ShowChances),
		either("Home board", "Right", "Left", &p.HomeLeft),
		ui.Choice("Pointer", []ui.Option[ui.PointerShape]{
			{Label: "Hand", Value: ui.Hand}, {Label: "Arrow", Value: ui.Arrow}, {Label: "Cross", Value: ui.Crosshair},
		}, p.Pointer, board.Keep(t, p, &p.Pointer)),
		ui.Item{Label: "Colours…", Opens: true, Do: b.showColours}.Row(),
	})
}
