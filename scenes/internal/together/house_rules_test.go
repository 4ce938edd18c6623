package together_test

import (
	"fmt"
	"testing"

	"github.com/parlor/parlor/internal/test/testenv"
	"github.com/parlor/parlor/internal/text/options"
	"github.com/parlor/parlor/rules/dominoes"
	"github.com/parlor/parlor/rules/dragon"
	"github.com/parlor/parlor/tilesets"
)

func TestEachTableOfDominoesIsPlayedByFriendsElsewhere(t *testing.T) {
	short := func(o dominoes.Options) dominoes.Options {
		if o.Rounds > 0 {
			o.Rounds = 1
		} else {
			// The deal is the server's, and the passes after a lead can pay three bonuses. They must not end the game before the reload.
			o.Target = max(1, o.Target/10) + 3*o.Variant.Traits().Custom.Pass
		}
		return o
	}
	train := dominoes.Mexican.Usual(12)
	train.Set, train.Scoring = 12, dominoes.OwnPips
	tables := []dominoes.Options{dominoes.ChickenFoot.Usual(0), train}
	for _, preset := range dominoes.Presets() {
		tables = append(tables, preset.Usual(0))
	}
	for _, o := range tables {
		t.Run(string(o.Variant), func(t *testing.T) {
			if o.Variant != dominoes.Dominican {
				testenv.Slow(t)
			}
			board := fmt.Sprintf(`{"variant":%q,"level":1,"opponents":3,"games":{%[1]q:%s}}`, o.Variant, options.Encode(short(o)))
			p, ada, _ := pair(t, "dominoes", board)
			played := ada.Table().Shown().State.(*dominoes.State).Options()
			testenv.Equal(t, "the rules", []any{played.Variant, played.Set, played.LowestWins()}, []any{o.Variant, o.Set, o.LowestWins()})
			p.playOut(enter, func() { p.reload(1) })
			testenv.Equal(t, "both have the game", p.players[1].Moves(), ada.Moves())
			testenv.Equal(t, "it was fair", ada.History().Fair(), true)
		})
	}
}

func TestFriendsRaceOnAGeneratedLayout(t *testing.T) {
	testenv.Slow(t)
	pattern := tilesets.Pattern{Number: 3, Upright: true}.Layout()
	p, _, ben := pair(t, "dragon", fmt.Sprintf(`{"next":%s}`, options.Encode(dragon.Options{Layout: pattern.Name, Places: pattern.Places})))
	ben.WantText("Upright Pattern 3")
	p.playOut(enter)
	p.checkRecords("dragon")
}
