package tilez

import (
	"context"
	"slices"

	"github.com/parlor/parlor/internal/games/tilez/definitions"
	"github.com/parlor/parlor/internal/games/tilez/languages"
	"github.com/parlor/parlor/internal/games/tilez/study"
	"github.com/parlor/parlor/internal/text/say"
	"github.com/parlor/parlor/internal/ui"
	"github.com/parlor/parlor/rules"
	"github.com/parlor/parlor/rules/tilez"
)

const wordNetCredit = "Definitions from WordNet 3.0, © 2006 Princeton University."

var parts = map[definitions.Part]say.Text{
	definitions.Noun: "{#a part of speech}noun", definitions.Verb: "{#a part of speech}verb",
	definitions.Adjective: "{#a part of speech}adjective", definitions.Adverb: "{#a part of speech}adverb",
}

// consult opens the word list to the player. Where that is help, it asks first, once a
// sitting, and against people elsewhere it refuses.
func (b *gameBoard) consult(helps bool, open func()) {
	switch now := b.Table.Seen().State(); {
	case !helps || rules.Finished(now):
		open()
	case !b.Table.MayHelp():
		b.Table.Complain("Words cannot be looked up until this game is over.")
	case b.consulted:
		b.Table.Client().MarkHelped()
		open()
	default:
		b.Table.Stack().Confirm("Look it up?", "The game is not over, so it will count as played with help.", "Look up", func() {
			b.consulted = true
			b.consult(helps, open)
		})
	}
}

// byChallenge reports whether it is part of the game to know which words are sound.
func (b *gameBoard) byChallenge() bool { return b.Table.Seen().State().(*tilez.State).ByChallenge() }

// wordsAt lists the words through a square.
func (b *gameBoard) wordsAt(q tilez.Square) (words []study.Word) {
	for _, down := range []bool{false, true} {
		if word, ok := b.wordThrough(q, down); ok && b.state.At(q) != (tilez.Tile{}) {
			words = append(words, word.letters)
		}
	}
	return words
}

func (b *gameBoard) defineAt(q tilez.Square) {
	if words := b.wordsAt(q); words != nil {
		b.consult(b.byChallenge(), func() { b.define(words...) })
	}
}

// showBoardWords is the way to a definition that needs no pointer.
func (b *gameBoard) showBoardWords() {
	var words []study.Word
	for i := range tilez.Size * tilez.Size {
		words = append(words, b.wordsAt(tilez.Square{Row: i / tilez.Size, Col: i % tilez.Size})...)
	}
	if words == nil {
		b.Table.Complain("The board has no words yet.")
		return
	}
	slices.SortFunc(words, slices.Compare)
	b.consult(b.byChallenge(), func() { b.listWords("Words on the board", slices.CompactFunc(words, slices.Equal)) })
}

// listWords shows some words, each of which leads to its definition.
func (b *gameBoard) listWords(title say.Text, words []study.Word) {
	rows := make([]ui.Row, len(words))
	for i, word := range words {
		text := b.alphabet().Write(word)
		rows[i] = ui.Item{ID: "Word " + text, Label: say.Verbatim(text), Opens: true, Do: func() { b.define(word) }}.Row()
	}
	b.Table.Stack().Page(title, rows)
}

// define shows what the language's own file says of some words, or else for the English
// tiles what WordNet does.
func (b *gameBoard) define(words ...study.Word) {
	const every = 4
	var english *definitions.Dictionary
	var job *load
	var failure error
	ctx, cancel := context.WithCancel(context.Background())
	d := &ui.Dialog{Title: "Definitions", Width: 520, Closed: cancel}
	d.Rows = func() (rows []ui.Row) {
		if job != nil {
			return []ui.Row{ui.Text("Loading the definitions…", ui.Body), ui.Fixed(20, func(f *ui.Frame, r ui.Rect) {
				f.Showing(f.Now, every)
				f.Bar(r.CutTop(8), job.share())
			})}
		} else if failure != nil {
			return []ui.Row{ui.Text(say.Sentence(failure), ui.Body)}
		}
		for _, word := range words {
			rows = append(rows, b.definitionRows(word, english)...)
		}
		if english != nil {
			rows = append(rows, ui.Text(wordNetCredit, ui.Small))
		}
		return rows
	}
	d.Buttons = func() (buttons []ui.Button) {
		if english != nil {
			buttons = append(buttons, ui.Button{Label: "Licence", Do: func() { b.Table.Stack().Page(say.Verbatim("WordNet"), paragraphs(definitions.Notice)) }})
		}
		return append(buttons, ui.Button{Label: "Close", Main: true, Do: d.Close})
	}
	b.Table.Stack().Show(d)

	if b.state.Ref().Tiles != languages.BuiltIns()[0].Distribution || !slices.ContainsFunc(words, b.needsWordNet) {
		return
	}
	job = &load{}
	report := job.report
	b.Table.Later(func() func() {
		found, err := definitions.Load(ctx, report)
		return func() {
			english, failure, job = found, err, nil
			b.Table.Stack().Refresh()
		}
	})
}

// needsWordNet reports whether a word is worth a download, which a false one is not.
func (b *gameBoard) needsWordNet(word study.Word) bool {
	if b.language == nil {
		return true
	}
	_, known := b.language.Level(word)
	return (known || b.state.Options().Imported) && b.language.Definition(word) == ""
}

// definitionRows takes a dictionary that may be nil.
func (b *gameBoard) definitionRows(word study.Word, english *definitions.Dictionary) []ui.Row {
	text := b.alphabet().Join(word)
	rows := []ui.Row{ui.Text(say.Verbatim(text), ui.Strong.Sized(20))}
	if b.language != nil {
		// Another program's game may have had a list that does have the word.
		if _, ok := b.language.Level(word); !ok {
			rows = append(rows, ui.Text(say.Fill("Not a word in {language}.", b.languageName()), ui.Body.In(ui.Bad)))
			if !b.state.Options().Imported {
				return rows
			}
		} else if own := b.language.Definition(word); own != "" {
			return append(rows, ui.Text(say.Verbatim(own), ui.Body))
		}
	}
	var senses []definitions.Sense
	if english != nil {
		senses = english.Look(text)
	}
	if senses == nil {
		return append(rows, ui.Text("Parlor has no definition of this word.", ui.Body))
	}
	for i, s := range senses {
		switch {
		case i > 0 && senses[i-1].Part == s.Part && senses[i-1].Headword == s.Headword:
		case s.Headword == text:
			rows = append(rows, ui.Text(parts[s.Part], ui.Small))
		default:
			rows = append(rows, ui.Text(say.Fill("{part_of_speech}, a form of {word}", parts[s.Part], say.Verbatim(s.Headword)), ui.Small))
		}
		rows = append(rows, ui.Text(say.Verbatim(s.Meaning), ui.Body))
	}
	return rows
}
