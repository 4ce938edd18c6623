package tilez_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/games/tilez/languages"
	"github.com/parlor/parlor/internal/platform/launch"
	"github.com/parlor/parlor/internal/test/testenv"
	"github.com/parlor/parlor/internal/ui/input"
	"github.com/parlor/parlor/rules/tilez"
	"github.com/parlor/parlor/scenes/internal/rig"
)

func TestTilezAWordOnTheBoardIsDefined(t *testing.T) {
	r := tilezGame{rack: "AEINRST", board: "6CATS5"}.start(t)
	for _, open := range []func(){
		func() { r.Touch("H8", "Define") },
		func() { r.Gesture(input.Mouse, input.Second, r.At("H8"), r.At("H8")) },
		func() { r.Click("Menu", "This game", "Definitions", "Word CATS") },
	} {
		open()
		r.WantText("noun, a form of CAT", "feline mammal")
		r.LeaveDialogs()
	}
	testenv.Equal(t, "helped", r.History().Helped(), false)
	r.Table().Review(0)
	r.Touch("H8")
	r.WantText("feline mammal")
}

func TestTilezEnterDefinesAWordThatWasTypedToBeChecked(t *testing.T) {
	r := tilezGame{rack: "AEINRST", board: "6CATS5"}.start(t)
	r.Click("Menu", "This game", "Check a word")
	r.Spell("cat")
	r.Keys(input.Choose)
	r.WantText("feline mammal")
	r.Keys(input.Cancel)
	r.WantText("CAT A word in English.")
}

func TestTilezALetterAfterADefinitionBeginsAnotherWord(t *testing.T) {
	r := tilezGame{rack: "AEINRST"}.start(t)
	r.Click("Menu", "This game", "Check a word")
	for _, c := range [][2]string{{"zxq", "ZXQ Not a word"}, {"house", "HOUSE A word"}, {"\br", "HOUSR Not a word"}} {
		r.Spell(c[0])
		r.Keys(input.Choose, input.Cancel)
		r.WantText(c[1])
	}
	r.Click("Letter A", "Letter T")
	r.WantText("AT A word")
}

func TestTilezLoadsNoDefinitionsForAFalseWord(t *testing.T) {
	r := tilezGame{rack: "AEINRST", board: "6CATS5"}.start(t)
	r.Click("Menu", "This game", "Check a word")
	r.Spell("czt")
	r.Keys(input.Choose)
	r.WantText("Definitions", "Not a word in English.")
	testenv.Equal(t, "WordNet's credit", r.Shows("WordNet"), false)
}

func TestTilezLookingUpAWordIsHelpWhereItCouldBeChallenged(t *testing.T) {
	for _, way := range [][]string{{"H8", "Define"}, {"Menu", "This game", "Check a word"}, {"Menu", "This game", "Find words"}} {
		r := tilezGame{rack: "AEINRST", board: "6CATS5", challenge: tilez.Double}.start(t)
		r.Click(way...)
		r.Click("Cancel")
		testenv.Equal(t, "helped after Cancel", r.History().Helped(), false)
		r.Click(way...)
		r.Click("Look up")
		testenv.Equal(t, "helped", r.History().Helped(), true)
	}
}

func TestTilezALanguageFileHasDefinitionsOfItsOwn(t *testing.T) {
	const dic = "Small\nA0401\nB0203\n 0100\n1AB"
	r := aloneWith(t, dic+"\n")
	r.TypeIn("ab")
	r.Click("H8", "Define")
	r.WantText("no definition")
	r.LeaveDialogs()
	r.DropFile("small.dic", []byte(dic+" = a {muscle}\n"))
	r.Click("New game")
	r = restartCold(t, r, launch.Plan{Game: "tilez"})
	r.TypeIn("ab")
	r.Click("H8", "Define")
	r.WantText("a {muscle}")
}

func TestTilezFindsWords(t *testing.T) {
	r := tilezGame{rack: "AEINRST"}.start(t)
	r.Click("Menu", "This game", "Find words", "Look up")
	r.Spell("zuq?")
	r.WantText("QUIZ")
	r.Click("Clear", "Letter Z", "Any run")
	r.Spell("bra")
	r.Click("List", "Word ZEBRA")
	r.WantText("striped")
}

func TestTilezADrillAsksAgainWhatWasMissed(t *testing.T) {
	r := aloneWith(t, "Small\nA0901E0901I0901N0601R0601S0401T0601?0100\n1AT\n1RETAINS\n1NASTIER\n")
	r.Click("Menu", "This game", "Word drills", "Twos", "Not a word")
	r.WantText("AT is a word.", "come round again")
	r.Click("Next", "A word", "Next")
	r.WantText("You knew 0 of 1")
	r.Click("Close", "Menu", "This game", "Word drills", "Threes")
	r.WantText("no such words")
	r.Click("Close", "Menu", "This game", "Word drills", "Sevens", "Tile 4")
	r.Spell("astier")
	r.WantText("The tiles make NASTIER and RETAINS.", "That is right.")
	r.Click("Next")
	r.WantText("You knew 1 of 1")
}

func TestTilezAClubsListIsOneStepFromTheTable(t *testing.T) {
	r := rig.Start(t, launch.Plan{})
	r.DropFile("Our club.txt", []byte(strings.ReplaceAll("AA AB AD AE AG AH AI AL AM AN AR AS AT ", " ", "\r\n")))
	for range 2 {
		language, err := state(r).Language()
		testenv.OK(t, err)
		testenv.Equal(t, "the language", []string{language.Name(), state(r).Ref().Tiles}, []string{"Our club", languages.BuiltIns()[0].Distribution})
		testenv.Equal(t, "its words", language.Len(), 13)
		r = restartCold(t, r, launch.Plan{Game: "tilez"})
	}
	r.Click("Language")
	testenv.Equal(t, "it is in the menu", slices.Contains(r.Screen().Texts, "Our club.dic"), true)
}
