//go:build !js

package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/parlor/parlor/internal/games/tilez/lexicon"
	"github.com/parlor/parlor/internal/games/tilez/wordlist"
	"github.com/parlor/parlor/internal/test/testenv"
	"github.com/parlor/parlor/internal/ui"
	"github.com/parlor/parlor/rules"
	"github.com/parlor/parlor/rules/tilez"
)

// language names that of the game of Tilez under way.
func (b tab) language() string {
	if h := b.stored("autosave", "tilez"); h != nil {
		return h.State().(*tilez.State).Ref().Name
	}
	return ""
}

// chooseLanguage takes a line of the language menu, by way of the table's menu.
func (b tab) chooseLanguage(line int) {
	b.press("Escape")
	b.pressUntil("ArrowDown", "This game")
	b.press("Enter")
	b.pressUntil("ArrowDown", "Language…")
	b.press("Enter")
	b.press(slices.Repeat([]string{"ArrowDown"}, line)...)
	b.press("Enter")
}

// rackInk counts the dark pixels in a band across the rack.
func (b tab) rackInk() (dark int) {
	shot, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	testenv.OK(b.t, err)
	picture, err := png.Decode(bytes.NewReader(shot))
	testenv.OK(b.t, err)
	band := image.Rect(100, 400, 540, 445)
	for y := band.Min.Y; y < band.Max.Y; y++ {
		for x := band.Min.X; x < band.Max.X; x++ {
			if red, _, _, _ := picture.At(x, y).RGBA(); red < 0x4000 {
				dark++
			}
		}
	}
	return dark
}

func movesMade(n int) func(*rules.History) bool {
	return func(h *rules.History) bool { return h.PlayerMoves() >= n }
}

func TestWithoutHTTPSABrowserDownloadsOnlyTheLanguagesThatAreChosen(t *testing.T) {
	b := openTab(t, plainHTTP)
	testenv.Equal(t, "downloads for the lobby", b.requests("/languages"), nil)
	b.enter("tilez")
	until(t, "the words of the first game", func() bool { return b.language() == "english" && len(b.requests("/languages")) > 0 })
	b.await("To move")
	seed := b.stored("autosave", "tilez").Record().Seed

	const french = 4
	b.fail("/languages")
	b.chooseLanguage(french)
	b.await("the server answered with error 503")
	b.shoot("refused")
	testenv.Equal(t, "the game after a failed download", b.stored("autosave", "tilez").Record().Seed, seed)

	b.fail("")
	b.press("Enter")
	b.chooseLanguage(french)
	until(t, "a game in French", func() bool { return b.language() == "french" })
	checkComputersMoves(t, b.playUntil("tilez", movesMade(3)))
	b.shoot("french")
	testenv.Equal(t, "the downloads of the page and the worker", b.requests("/languages"), []string{"english.words", "french.words", "french.words"})
	testenv.Equal(t, "fonts that were downloaded", b.requests("/fonts"), nil)
}

// defineAWord looks up the first of the words on the board.
func (b tab) defineAWord() {
	b.press("Escape")
	for _, id := range []string{"This game", "Definitions"} {
		b.pressUntil("ArrowDown", id)
		b.press("Enter")
	}
	b.await("Words on the board")
	targets := b.look().Targets
	b.choose(targets[slices.IndexFunc(targets, func(s ui.Spot) bool { return strings.HasPrefix(s.ID, "Word ") })].ID)
}

func TestABrowserDownloadsTheDefinitionsWhenFirstNeededAndKeepsThem(t *testing.T) {
	b := openTab(t, "")
	until(t, "the install", func() bool { return len(b.missing()) == 0 && eval[bool](b, `!!navigator.serviceWorker.controller`) })
	b.sitAt("tilez")
	b.playUntil("tilez", movesMade(2))
	testenv.Equal(t, "downloads before a word is looked up", b.requests("/definitions"), nil)

	b.fail("/definitions")
	b.defineAWord()
	b.await("the server answered with error 503")
	b.shoot("definitions-refused")
	b.fail("")
	b.press("Escape", "Escape")
	b.defineAWord()
	b.await("Definitions from WordNet")

	b.fail(everything)
	b.load(chromedp.Reload())
	b.press("Enter")
	b.await("To move")
	b.defineAWord()
	b.await("Definitions from WordNet")
	b.shoot("definitions-offline")
}

// hebrew has few tiles, so that a game is short.
func hebrew(t *testing.T) *lexicon.Language {
	const words = "אב אל אם או אי אש בא בו בי לא לב לו לי מה מי מול שם של שב שר הר הם הוא היא ים יש רב רם " +
		"אור אמר אבל איש אשה בור לבש לשם מים מלא משה משל שיר שום שמר שור שאל ראש רשם יום ישב ישר אוהל מורה שלום שירה ראשי"
	tiles, err := lexicon.ParseAlphabet("א0301ב0203ה0201ו0301י0301ל0202מ0302ר0202ש0303?0100")
	testenv.OK(t, err)
	l, _, err := wordlist.Make(t.Context(), []byte(strings.ReplaceAll(words, " ", "\n")), wordlist.Options{Name: "עברית", Tiles: tiles})
	testenv.OK(t, err)
	return l
}

func TestABrowserRemembersADroppedLanguage(t *testing.T) {
	language := hebrew(t)
	b := openTab(t, plainHTTP)
	b.fail("/fonts")
	b.drop("hebrew.dic", string(language.Dic()))
	until(t, "the dropped language", func() bool { return b.language() == language.Name() && len(b.requests("/fonts")) > 0 })
	b.await("To move")
	b.ticks(40)
	bare := 0
	until(t, "the end of the deal", func() bool {
		last := bare
		b.ticks(10)
		bare = b.rackInk()
		return bare == last
	})
	b.shoot("no-font")
	b.fail("")
	const inkOfAFewLetters = 60
	until(t, "letters on the tiles", func() bool { return b.rackInk() > bare+inkOfAFewLetters })
	for _, font := range b.requests("/fonts") {
		testenv.Equal(t, font+" is needed", strings.HasPrefix(font, "hebrew-"), true)
	}
	before := b.playUntil("tilez", movesMade(1)).Record()

	b.load(chromedp.Reload())
	b.press("Enter")
	b.playUntil("tilez", movesMade(3))
	b.shoot("resumed")
	after := b.finish("tilez")
	testenv.Equal(t, "the moves before the reload", after.Record().Moves[:len(before.Moves)], before.Moves)
	lexicon.Register(language)
	checkComputersMoves(t, after)
}

func TestABrowserDrawsAScriptThatOurFontsLack(t *testing.T) {
	// Boxes would be alike whatever the letter, so the heavier letter shows that these are none.
	ink := map[string]int{}
	b := openTab(t, plainHTTP)
	for _, letter := range []string{"र", "ऋ"} {
		b.drop(letter+".dic", fmt.Sprintf("%s\n%s6001\n?0100\n1%s\n", "भाषा "+letter, letter, strings.Repeat(letter, 2)))
		until(t, "the dropped language", func() bool { return b.language() == "भाषा "+letter })
		b.await("To move")
		until(t, "the end of the deal", func() bool {
			last := ink[letter]
			b.ticks(40)
			ink[letter] = b.rackInk()
			return ink[letter] == last
		})
		b.shoot("devanagari-" + letter)
	}
	testenv.Equal(t, fmt.Sprint("the heavier letter has more ink, of ", ink), ink["ऋ"] > ink["र"]+tilez.RackSize*20, true)
}
