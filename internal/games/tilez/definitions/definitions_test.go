package definitions_test

import (
	"context"
	"fmt"
	"log"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/games/tilez/definitions"
	"github.com/parlor/parlor/internal/games/tilez/languages"
	"github.com/parlor/parlor/internal/test/testenv"
)

func Example() {
	english, err := definitions.Load(context.Background(), nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(english.Look("GEESE")[0].Headword)
	// Output: GOOSE
}

func TestAFormLeadsToItsHeadword(t *testing.T) {
	english, err := definitions.Load(t.Context(), nil)
	testenv.OK(t, err)
	for word, want := range map[string][]string{
		"CAT": {"CAT"}, "CATS": {"CAT"}, "HOPING": {"HOPE"}, "HOPPING": {"HOP"}, "PONIES": {"PONY"}, "WENT": {"GO"},
		"BOXES": {"BOX"}, "NICEST": {"NICE"}, "BOSS": {"BOSS"}, "SEED": {"SEED"}, "VRAC": nil, "": nil,
	} {
		var headwords []string
		for _, s := range english.Look(word) {
			headwords = append(headwords, s.Headword)
		}
		testenv.Equal(t, word, slices.Compact(headwords), want)
	}
	testenv.Equal(t, "the licence", strings.Contains(definitions.Notice, "WordNet 3.0 Copyright 2006 by Princeton University"), true)
}

func TestAnEverydayWordIsNotDefinedAsAnInsult(t *testing.T) {
	english, err := definitions.Load(t.Context(), nil)
	testenv.OK(t, err)
	mentions := func(word, phrase string) bool {
		return slices.ContainsFunc(english.Look(word), func(s definitions.Sense) bool { return strings.Contains(s.Meaning, phrase) })
	}
	for word, phrase := range map[string]string{"DOGS": "woman", "BROAD": "woman", "SLIT": "obscene", "JAZZ": "sexual", "DECK": "drugs"} {
		testenv.Equal(t, word+" mentions "+phrase, mentions(word, phrase), false)
	}
	for word, phrase := range map[string]string{"PEACH": "fruit", "FRUMP": "woman", "SKAG": "heroin", "FEMINIZE": "feminine"} {
		testenv.Equal(t, word+" mentions "+phrase, mentions(word, phrase), true)
	}
}

func TestMostCommonWordsAreDefined(t *testing.T) {
	english, err := definitions.Load(t.Context(), nil)
	testenv.OK(t, err)
	language, err := languages.BuiltIns()[0].Load(t.Context(), nil)
	testenv.OK(t, err)
	common, defined := 0, 0
	for word, level := range language.All() {
		if level >= 1 && level <= 5 {
			common++
			defined += min(1, len(english.Look(language.Alphabet().Join(word))))
		}
	}
	if t.Logf("%d of %d", defined, common); 100*defined < 95*common {
		t.Error("too few words of levels 1 to 5 are defined")
	}
}
