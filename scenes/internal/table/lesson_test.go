package table_test

import (
	"slices"
	"testing"

	"github.com/parlor/parlor/ai"
	"github.com/parlor/parlor/internal/platform/launch"
	"github.com/parlor/parlor/internal/play/catalog"
	"github.com/parlor/parlor/internal/play/coach"
	"github.com/parlor/parlor/internal/play/lesson"
	"github.com/parlor/parlor/internal/test/testenv"
	"github.com/parlor/parlor/internal/ui/input"
	"github.com/parlor/parlor/rules"
	"github.com/parlor/parlor/scenes/internal/rig"
)

func TestEveryLineOfEveryLessonIsLegalAndKeyIdeasAreSound(t *testing.T) {
	testenv.Equal(t, "five games have a coach and a daily challenge", min(len(catalog.Coached()), len(catalog.Daily())) >= 5, true)
	for _, game := range catalog.Coached() {
		lessons, err := lesson.Read(game.Coaching.Lessons)
		testenv.OK(t, err)
		testenv.Equal(t, game.Name()+" ends with its key idea", len(lessons) >= 3 && lessons[len(lessons)-1].Key, true)
		for _, l := range lessons {
			testenv.OK(t, l.Check(game.Rules, func(step lesson.Step, h *rules.History) {
				if !l.Key {
					return
				}
				d := coach.Hint(h)
				d.Move = step.Accept[0]
				v, err := coach.Of(game.Opponent).Judge(t.Context(), d)
				testenv.OK(t, err)
				if v.Grade > ai.Slip {
					t.Errorf("%q: the coach says %+v", step.Prompt, v)
				}
			}))
		}
	}
}

func TestABoardsNoticeDoesNotStayOverALessonsCard(t *testing.T) {
	r := rig.Start(t, rig.NewGame("backgammon", ``))
	r.Click("Menu", "Help", "Lessons", "The doubling cube", "Double")
	r.WaitFor("Well done")
	r.Click("Onward", "Take")
	r.WaitFor("Well done")
	testenv.Equal(t, "the notice", r.Shows("You take the double."), false)
}

// Each lesson is played as a pupil with a keyboard would, who asks for every hint.
func TestHintAndEnterFinishEveryLesson(t *testing.T) {
	for _, game := range catalog.Coached() {
		r := rig.Start(t, rig.NewGame(game.Name(), ``))
		r.Keys(input.Choose, input.Choose, input.Choose)
		underWay := r.Moves()
		r.Click("Menu", "Help", "Lessons", lessonsOf(game)[0].Title.String())
		for presses := 0; r.Table().IsPractice(); presses++ {
			asked, _ := r.Table().Pupil()
			if asked.Erred || presses > 100 {
				t.Fatalf("%s, %q: %q", game.Name(), asked.Step.Prompt, r.Screen().Texts)
			}
			if !asked.Asking || r.InDialog() {
				r.Keys(input.Choose)
				continue
			}
			r.WantText(asked.Step.Prompt.String())
			r.Keys(input.Hint)
			for range 3 {
				if now, _ := r.Table().Pupil(); now.Asking && now.At == asked.At {
					r.Keys(input.Choose)
				}
			}
		}
		testenv.Equal(t, game.Name()+": the game under way", r.Moves(), underWay)
		r = r.Restart(launch.Plan{})
		testenv.Equal(t, game.Name()+": lessons done", len(r.Store.LessonsDone(game.Name())), len(lessonsOf(game)))
		testenv.Equal(t, game.Name()+": games kept or counted", len(r.Store.Library())+len(r.Store.Results(game.Name())), 0)
	}
}

func TestAWrongAnswerIsExplainedAndTakenBack(t *testing.T) {
	r := rig.Start(t, launch.Plan{})
	r.Click("Lessons", "Game: previous", "Safe lines")
	r.WantText("Safe lines")
	set := slices.Clone(r.Moves())
	r.Click("b1-b2")
	r.WantText("Try again", "gave a top box its third side")
	testenv.Equal(t, "the board after a wrong answer", r.Moves(), set)
	r.Keys(input.Undo)
	testenv.Equal(t, "the board after Undo", r.Moves(), set)
	r.Click("c2-c3")
	r.WantText("Well done", "That is a safe line")
	r.Click("Leave the lesson")
	r.WantText("Key idea")
	testenv.Equal(t, "lessons done", len(r.Store.LessonsDone("dots")), 0)
}

func lessonsOf(game catalog.Game) []lesson.Lesson {
	lessons, _ := lesson.Read(game.Coaching.Lessons)
	return lessons
}
