package tilez

import (
	"slices"

	"github.com/parlor/parlor/internal/games/tilez/lexicon"
	"github.com/parlor/parlor/internal/text/say"
	"github.com/parlor/parlor/internal/ui"
	"github.com/parlor/parlor/rules/tilez"
)

// letters lists the alphabet, with those letters too that only a blank can be.
func letters(a *lexicon.Alphabet) []tilez.Letter {
	all := make([]tilez.Letter, a.Len())
	for i := range all {
		all[i] = tilez.Letter(i + 1)
	}
	return all
}

// kinds lists the tiles that there are, with the blank last.
func kinds(a *lexicon.Alphabet) []tilez.Letter {
	return append(slices.DeleteFunc(letters(a), func(l tilez.Letter) bool { return a.Count(l) == 0 }), lexicon.Blank)
}

// letterGrid is a dialog's row with a cell for each of some letters, and room in it for so many lines of text.
func (b *gameBoard) letterGrid(some []tilez.Letter, lines float64, build func(f *ui.Frame, r ui.Rect, l tilez.Letter)) ui.Row {
	const side = ui.TouchSize + 6
	columns := func(width float64) int { return max(1, int(width/side)) }
	pitch := func(f *ui.Frame) float64 { return side + lines*f.LineHeight(ui.Small) }
	return ui.Row{
		Height: func(f *ui.Frame, width float64) float64 { return float64((len(some)-1)/columns(width)+1) * pitch(f) },
		Build: func(f *ui.Frame, r ui.Rect) {
			across, height := columns(r.W), pitch(f)
			for i, l := range some {
				row, column := ui.Rect{X: r.X, Y: r.Y + float64(i/across)*height, W: r.W, H: height}, i%across
				if b.alphabet().RightToLeft() {
					column = across - 1 - column
				}
				build(f, row.Column(column, across, 0), l)
			}
		},
	}
}

// letterKeys has some letters as tiles to press.
func (b *gameBoard) letterKeys(some []tilez.Letter, press func(tilez.Letter)) ui.Row {
	return b.letterGrid(some, 0, func(f *ui.Frame, r ui.Rect, l tilez.Letter) {
		state := f.Target(ui.Target{ID: "Letter " + b.slotText(l), Name: b.letterName(l), Rect: r, Area: ui.RowArea, Choose: func() { press(l) }})
		r = ui.Around(r.Centre(), ui.TouchSize, ui.TouchSize)
		drawTile(f, b.alphabet(), r, piece{letter: l}.tile())
		if state.Lit() {
			mark(f, r)
		}
	})
}

// askLetter has the player say what a blank stands for.
func (b *gameBoard) askLetter(use func(tilez.Letter)) {
	d := &ui.Dialog{Title: "The blank is…", Width: 520}
	choose := func(l tilez.Letter) {
		d.Close()
		use(l)
	}
	d.Rows = func() []ui.Row { return []ui.Row{b.letterKeys(letters(b.alphabet()), choose)} }
	d.Typed = func(key rune) {
		if l, ok := letterFor(b.alphabet(), string(key)); ok {
			choose(l)
		}
	}
	b.Table.Stack().Show(d)
}

// unseen counts by letter the tiles that the player at the screen has not seen.
func (b *gameBoard) unseen() (counts []int, total int) {
	counts = b.state.Unseen(b.viewer)
	for _, l := range b.rack.lettersIn(inHeap) {
		if l != lexicon.Unknown {
			counts[l]++
		}
	}
	for _, n := range counts {
		total += n
	}
	return counts, total
}

func (b *gameBoard) showUnseen() {
	counts, total := b.unseen()
	b.Table.Stack().Page("Tiles not seen", []ui.Row{
		ui.Text(say.Count(total, "{n} tile is on the carpet or in other racks.", "{n} tiles are on the carpet or in other racks."), ui.Body),
		b.letterGrid(kinds(b.alphabet()), 1, func(f *ui.Frame, r ui.Rect, l tilez.Letter) {
			f.Readable(r, say.Count(counts[l], "{letter}: {n} tile", "{letter}: {n} tiles", b.letterName(l)))
			f.Faded(min(1, 0.35+float64(counts[l])), func() {
				drawTile(f, b.alphabet(), ui.Around(r.CutTop(42).Centre(), 40, 40), piece{letter: l}.tile())
			})
			f.Line(&r, say.Join("", say.Verbatim("×"), say.Number(counts[l])), ui.Small.Centred())
		}),
	}, ui.Button{Label: "Check a word", Do: b.showChecker})
}

func (b *gameBoard) unseenColumns(f *ui.Frame, width float64) (across, down int) {
	across = max(1, int(width/(36*f.TextScale)))
	return across, (len(kinds(b.alphabet()))-1)/across + 1
}

func (b *gameBoard) unseenHeight(f *ui.Frame, width float64) float64 {
	_, down := b.unseenColumns(f, width)
	return f.LineHeight(ui.Caption) + 4 + float64(down)*f.LineHeight(ui.Small)
}

// buildUnseen is the same counts in small, for the panel.
func (b *gameBoard) buildUnseen(f *ui.Frame, r ui.Rect) {
	counts, total := b.unseen()
	title := r.CutTop(f.LineHeight(ui.Caption))
	count := title.CutRight(f.Width(say.Number(total), ui.Caption) + ui.Gap)
	f.Text(title, "{#tiles}NOT SEEN", ui.Caption)
	f.Text(count, say.Number(total), ui.Caption.Right())
	r.CutTop(4)
	across, down := b.unseenColumns(f, r.W)
	for i, l := range kinds(b.alphabet()) {
		cell := r.Row(i/across, down, 0).Column(i%across, across, 0)
		if counts[l] == 0 {
			f.Disc(cell.CutLeft(f.Grown(9)).Centre(), 1.5, ui.Dormant)
			continue
		}
		cell.CutLeft(max(f.Text(cell, say.Verbatim(b.slotText(l)), ui.Strong.Sized(13)), 9) + 3)
		f.Text(cell, say.Number(counts[l]), ui.Small.Sized(12))
	}
}

// spelt returns a word after a key, which may add a letter, amend the last or erase it.
func spelt(a *lexicon.Alphabet, word []tilez.Letter, key rune) []tilez.Letter {
	if keys := keysFor(a, key); len(keys) > 1 {
		return spelt(a, spelt(a, word, keys[0]), keys[1])
	}
	last := max(0, len(word)-1)
	text := string(key)
	if longer, amends := amended(a, a.Join(word[last:]), key); amends || key == '\b' {
		word, text = word[:last], longer
	}
	if l, ok := letterFor(a, text); ok && key != '\b' && len(word) < lexicon.MaxWordLength {
		return append(word, l)
	}
	return word
}

func (b *gameBoard) showChecker() { b.consult(b.byChallenge(), b.openChecker) }

// openChecker looks words up as they are typed or spelt with tiles.
func (b *gameBoard) openChecker() {
	const defineID = "Define"
	a := b.alphabet()
	var word []tilez.Letter
	// Once a word has been defined, a letter begins another, though erasing still mends it.
	defined := false
	resume := func(erasing bool) {
		if defined && !erasing {
			word = nil
		}
		defined = false
	}
	add := func(l tilez.Letter) {
		resume(false)
		word = append(word, l)[:min(len(word)+1, lexicon.MaxWordLength)]
	}
	erase := func() {
		resume(true)
		word = word[:max(0, len(word)-1)]
	}
	define := func() {
		defined = true
		b.define(slices.Clone(word))
	}
	d := &ui.Dialog{Title: "Check a word", Width: 520}
	d.Typed = func(key rune) {
		resume(key == '\b')
		// Enter after a word must not close the dialog before the verdict has been read.
		if word = spelt(a, word, key); len(word) >= lexicon.MinWordLength {
			b.Table.Stack().Focus(d, defineID)
		}
	}
	d.Rows = func() []ui.Row {
		return []ui.Row{b.checkedWord(word), b.letterKeys(letters(a), add), ui.ButtonRow(ui.Button{
			ID: defineID, Label: "{#a word}Define", Disabled: len(word) < lexicon.MinWordLength, Do: define,
		})}
	}
	d.Buttons = func() []ui.Button {
		return []ui.Button{
			{Label: "{#the last letter}Erase", Icon: ui.Erase, Do: erase}, {Label: "{#the whole word}Clear", Do: func() { word = nil }}, {Label: "Close", Main: true, Do: d.Close},
		}
	}
	b.Table.Stack().Show(d)
}

// checkedWord is the word so far and the verdict on it. It is as high as any verdict needs, so
// that the keys below stay where they are.
func (b *gameBoard) checkedWord(word []tilez.Letter) ui.Row {
	const unbegun, wordless = "Type a word, or choose its tiles.", "There are no words to look in."
	known, unknown := say.Fill("A word in {language}.", b.languageName()), say.Fill("Not a word in {language}.", b.languageName())
	verdict, style := unknown, ui.Strong.In(ui.Bad)
	switch {
	case b.language == nil:
		verdict, style = wordless, ui.Small
	case len(word) < lexicon.MinWordLength:
		verdict, style = unbegun, ui.Small
	default:
		if _, ok := b.language.Level(word); ok {
			verdict, style = known, ui.Strong.In(ui.Good)
		}
	}
	fieldHeight := func(f *ui.Frame) float64 { return 28 + f.Grown(24) }
	return ui.Row{
		Height: func(f *ui.Frame, width float64) float64 {
			return fieldHeight(f) + max(f.LabelHeight(unbegun, ui.Small, width), f.LabelHeight(wordless, ui.Small, width),
				f.LabelHeight(known, ui.Strong, width), f.LabelHeight(unknown, ui.Strong, width))
		},
		Build: func(f *ui.Frame, r ui.Rect) {
			field := r.CutTop(fieldHeight(f))
			f.Well(field, ui.Radius)
			f.Text(field.Inset(10, 0), say.Verbatim(b.alphabet().Join(word)), ui.Strong.Sized(24).Centred())
			f.Label(r, verdict, style.Centred())
		},
	}
}
