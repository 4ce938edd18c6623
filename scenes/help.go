package scenes

import (
	"github.com/parlor/parlor/internal/launch"
	"github.com/parlor/parlor/internal/ui"
)

// programRows end every menu.
func (a *app) programRows(menu *ui.Dialog) []ui.Row {
	fullscreen := "Fullscreen"
	if a.window.fullscreen() {
		fullscreen = "Leave fullscreen"
	}
	rows := []ui.Row{
		ui.Divider(),
		menu.Item(fullscreen, "F11", func() { a.setFullscreen(!a.window.fullscreen()) }),
		menu.Item("About", "", a.showAbout),
	}
	if a.machine.Browser == nil {
		rows = append(rows, ui.Item{Label: "Quit", Detail: "Ctrl+Q", Do: a.quit}.Row())
	}
	return rows
}

func (a *app) showAbout() {
	a.stack.Page("About Parlor", []ui.Row{
		ui.Text("Table games for a quiet evening. No account, no adverts and no network: everything stays on this machine.", ui.Body),
		ui.Terms("Version", launch.Version),
		ui.Terms("Licence", "MIT"),
		ui.Heading("With thanks"),
		ui.Terms("Ebitengine and Oto", "Hajime Hoshi and contributors, Apache License 2.0"),
		ui.Terms("Inter", "The Inter Project Authors, SIL Open Font License"),
		ui.Terms("Vollkorn", "Friedrich Althausen, SIL Open Font License"),
		ui.Terms("Noto Serif CJK", "Google and Adobe, SIL Open Font License"),
		ui.Terms("Flite", "The voices. Carnegie Mellon University's Language Technologies Institute, under its own free licence"),
		ui.Terms("Dragon", "After the Amiga game of 1994. Its solver follows Michiel de Bondt's method."),
	})
}

func (a *app) showControls() {
	a.stack.Page("Controls", []ui.Row{
		ui.Text("Everything can be done with any one device, and you can change devices at any time.", ui.Body),
		ui.Heading("Mouse and touch"),
		ui.Terms("Choose", "Click or tap"),
		ui.Terms("Second action", "Right click, Shift+click or long press"),
		ui.Terms("Zoom a crowded board", "Wheel or pinch, then drag to move about"),
		ui.Heading("Keyboard"),
		ui.Terms("Move the focus", "Arrows or keypad"),
		ui.Terms("Choose", "Enter or Space"),
		ui.Terms("Second action", "Shift+Enter"),
		ui.Terms("Cancel, then menu", "Esc"),
		ui.Terms("Next or previous area", "Tab, Shift+Tab"),
		ui.Terms("Undo, redo", "Ctrl+Z, Ctrl+Y; U outside Tilez"),
		ui.Terms("Hint", "F3; H outside Tilez"),
		ui.Terms("Pause", "P"),
		ui.Terms("Zoom", "+ and −"),
		ui.Terms("Help, new game", "F1, F2"),
		ui.Terms("Save, open, quit", "Ctrl+S, Ctrl+O, Ctrl+Q (Cmd on a Mac)"),
		ui.Terms("Fullscreen", "F11 or Alt+Enter"),
		ui.Heading("Gamepad"),
		ui.Terms("Move the focus", "D-pad or left stick"),
		ui.Terms("Free cursor", "Right stick"),
		ui.Terms("Choose, second action", "A, X"),
		ui.Terms("Cancel, menu", "B, Start"),
		ui.Terms("Next or previous area", "RB, LB"),
		ui.Terms("Undo, hint", "Back, Y"),
		ui.Terms("Zoom", "RT and LT"),
	})
}
