package dominoes_test

import (
	"fmt"
	"testing"

	"github.com/parlor/parlor/internal/platform/launch"
	"github.com/parlor/parlor/internal/test/testenv"
	"github.com/parlor/parlor/internal/ui/input"
	"github.com/parlor/parlor/rules"
	"github.com/parlor/parlor/rules/dominoes"
	"github.com/parlor/parlor/scenes/internal/rig"
)

func TestEachPresetPlaysToItsEnding(t *testing.T) {
	for _, preset := range dominoes.Presets() {
		r := rig.Start(t, launch.Plan{Game: "dominoes"})
		r.Keys(input.NewGame)
		r.Click(preset.Traits().Title.String(), "Start")
		testenv.Equal(t, "options", state(r).Options(), preset.Usual(0))
		r.Keys(input.Help)
		r.WantText("counter-clockwise")
		r.LeaveDialogs()
		if preset == dominoes.Jamaican && !testenv.SlowWanted() {
			// Six rounds running may take a hundred.
			r = r.Restart(rig.NewGame("dominoes", `{"variant":"jamaican","target":2}`))
		}
		for state(r).Turn() != rules.Nobody {
			r.Keys(input.Choose)
		}
		r.PlayOut()
		s := state(r)
		testenv.Equal(t, "won at the target, and fairly", []bool{s.Scores()[s.Winners()[0]] >= s.Options().Target, r.History().Fair()}, []bool{true, true})
		r.WantText(fmt.Sprint("Round ", s.RoundNumber()))
	}
}

func TestEightPlayFamilyTrainWithDoubleTwelveOnAPhone(t *testing.T) {
	r := rig.Start(t, launch.Plan{Game: "dominoes"})
	r.Keys(input.NewGame)
	r.Click("Mexican Train", "Opponents: Seven", "Set, length and lead…", "Set: Double twelve", "Scoring: Lowest wins", "Done", "Start")
	o := state(r).Options()
	testenv.Equal(t, "the table", []any{o.Players, o.Set, o.Rounds, o.LowestWins()}, []any{8, 12, 13, true})
	r = r.Restart(rig.NewGame("dominoes", fmt.Sprintf(`{"rounds":%d}`, testenv.Sample(1, 13))))
	r.Resize(390, 844)
	r.PlayOut()
	r.WantText("The lowest score wins.")
}

func TestTooManyForDoubleSixGetDoubleNine(t *testing.T) {
	r := rig.Start(t, rig.NewGame("dominoes", `{"players":7}`))
	testenv.Equal(t, "the set", state(r).Options().Set, 9)
}

func TestNoBoneyardIsShownWhereEveryBoneIsDealt(t *testing.T) {
	for variant, want := range map[string]bool{"dominican": false, "cuban": true} {
		r := rig.Start(t, rig.NewGame("dominoes", `{"variant":"`+variant+`"}`))
		r.Settle()
		testenv.Equal(t, "a boneyard in "+variant, r.Shows("Boneyard"), want)
	}
}

func TestAPositionThatWasSetUpShowsItsBoneyardThoughADealWouldLeaveNone(t *testing.T) {
	position := `{"hands":[["6-6","6-1"],["5-5"],["4-4"],["3-3"]],"boneyard":["2-1","2-2"],"turn":0}`
	r := rig.StartWith(t, "dominoes", fmt.Appendf(nil,
		`{"parlor":1,"game":"dominoes","options":{"variant":"dominican"},"position":%s,"seed":"%v"}`, position, rules.SeedOf(1)), "")
	r.Settle()
	r.WantText("Boneyard")
}

func TestPeopleAtOneScreenAskForTheirBones(t *testing.T) {
	r := rig.Start(t, launch.Plan{Game: "dominoes"})
	r.Keys(input.NewGame)
	r.Click("Dominican", "People at this screen…", "Your partner: A person", "Done", "Start")
	seats := r.History().Seats
	testenv.Equal(t, "the people", []rules.Player{seats[0], seats[2]}, []rules.Player{{Name: "Player 1"}, {Name: "Player 3"}})
	for range 3 {
		r.Settle()
		_, hand := bones(r)
		testenv.Equal(t, "bones in reach while covered", len(hand), 0)
		r.Click("Show my bones")
		for bone := range state(r).Round().Hand(state(r).Turn()).All() {
			_, found := r.Find(bone.String())
			testenv.Equal(t, bone.String()+" is on show", found, true)
		}
		for before := len(r.Moves()); len(r.Moves()) == before; {
			r.Keys(input.Choose)
		}
	}
	r.Keys(input.Undo)
	r.WantText("the others look away")
	r = r.Restart(launch.Plan{Game: "dominoes"})
	r.WantText("Show my bones")
	r.PlayOut()
}

func TestAHandStaysOnShowWhileItsPlayerDraws(t *testing.T) {
	r := rig.StartWith(t, "dominoes", save(t, `"variant":"draw"`, 2, 2, 1), "")
	for len(state(r).Turns()) == 0 {
		r.Keys(input.Choose)
	}
	r.Click("Show my bones", "Boneyard", "Boneyard")
	testenv.Equal(t, "two draws, and no cover", []any{r.Moves()[2:], r.Shows("Show my bones")}, []any{[]string{"draw", "draw"}, false})
}

func TestAHighBoneCanBeTyped(t *testing.T) {
	w := watch(t, deal(t, `{"set":12}`, "12-1 2-1 0-0", "12-12 5-5", ""))
	w.Settle()
	w.enter("12 1")
	testenv.Equal(t, "the lead", w.Moves()[0], "12-1 lead")
}
