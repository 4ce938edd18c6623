package referee_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/parlor/parlor/internal/play/referee"
	"github.com/parlor/parlor/internal/test/testenv"
	"github.com/parlor/parlor/internal/test/toygame"
	"github.com/parlor/parlor/rules"
	bg "github.com/parlor/parlor/rules/backgammon"
	"github.com/parlor/parlor/rules/tilez"
)

// A keeper notes what it is given, or refuses it.
type keeper struct {
	kept    []rules.Record
	failure error
}

func (k *keeper) Keep(h *rules.History) (*rules.History, error) {
	if k.failure == nil {
		k.kept = append(k.kept, h.Record())
	}
	return h, k.failure
}

// begin seats a person, and then the computer.
func begin(t *testing.T, game rules.Game, options string) (*referee.Referee, *keeper) {
	h := testenv.Played(t, game, options)
	h.Seats[1].Level = 3
	k := &keeper{}
	return referee.New(h, k, nil), k
}

func playFirst(t *testing.T, r *referee.Referee, times int) {
	t.Helper()
	for range times {
		s := r.History().State()
		testenv.OK(t, r.Play(s.Turn(), s.Moves()[0].Text))
	}
}

func moves(r *referee.Referee) []string { return r.History().Record().Moves }

func TestOnlyItsAuthorMayMakeAMove(t *testing.T) {
	r, k := begin(t, toygame.Game{}, ``)
	move := r.History().State().Moves()[0].Text
	for _, by := range []rules.Seat{1, rules.Nobody, rules.Chance} {
		testenv.Equal(t, fmt.Sprint("seat ", by), r.Play(by, move), referee.ErrNotYourMove)
	}
	testenv.Equal(t, "saves", len(k.kept), 0)
}

func TestBookkeepingIsRefusedAndAConcessionIsNot(t *testing.T) {
	r, _ := begin(t, bg.Game{}, ``)
	s := r.History().State().(*bg.State)
	for _, move := range []string{bg.Award(s.Turn(), 1), bg.Award(1-s.Turn(), 9), "score 4 0", "board 4HPwATDgc/ABMA"} {
		testenv.Equal(t, move, r.Play(s.Turn(), move), referee.ErrBookkeeping)
	}
	testenv.Equal(t, "conceding for the other", r.Play(1-s.Turn(), s.Concession()), referee.ErrNotYourMove)
	testenv.OK(t, r.Play(s.Turn(), s.Concession()))

	r, _ = begin(t, tilez.Game{}, ``)
	for _, move := range []string{"adjust west +500", "ADJUST west +5", "withdraw", "forfeit north"} {
		testenv.Equal(t, move, r.Play(r.History().State().Turn(), move), referee.ErrBookkeeping)
	}
}

func TestAPersonMayFoldTheComputerButNotAnotherPerson(t *testing.T) {
	r, _ := begin(t, tilez.Game{}, `{"players":3}`)
	testenv.Equal(t, "folding a person", r.Play(0, "fold east"), referee.ErrNotYourSeat)
	testenv.OK(t, r.Play(0, "fold north"))
	testenv.OK(t, r.Play(2, "fold east"))
	plies := r.History().Plies()
	testenv.Equal(t, "the authors", []rules.Seat{plies[len(plies)-2].Seat, plies[len(plies)-1].Seat}, []rules.Seat{1, 2})
}

func TestAChangeThatCannotBeKeptIsCalledOff(t *testing.T) {
	r, k := begin(t, toygame.Game{}, ``)
	playFirst(t, r, 2)
	before := r.History().Record()
	k.failure = errors.New("the disk is full")
	for _, err := range []error{r.Play(0, r.History().State().Moves()[0].Text), r.TakeBack(0), r.Reseat(1, rules.Player{Level: 9})} {
		testenv.Refused(t, err, "could not be saved: the disk is full")
	}
	testenv.Equal(t, "the game", r.History().Record(), before)
	testenv.Equal(t, "there is something to redo", r.CanRedo(), false)
}

func TestEveryMoveIsKept(t *testing.T) {
	r, k := begin(t, toygame.Game{}, ``)
	for !rules.Finished(r.History().State()) {
		playFirst(t, r, 1)
		testenv.Equal(t, "the save", k.kept[len(k.kept)-1].Moves, moves(r))
	}
	testenv.Equal(t, "saves", len(k.kept), 12)
}

func TestANewcomerJoinsOnAnyTurnAndComesBackWithRedo(t *testing.T) {
	r, k := begin(t, toygame.Game{}, ``)
	playFirst(t, r, 1)
	newcomer, before := rules.Player{Name: "East", Level: 7}, len(moves(r))
	testenv.OK(t, r.Play(0, "join", newcomer))
	testenv.Equal(t, "the saved newcomer", k.kept[len(k.kept)-1].Seats[2], newcomer)
	testenv.OK(t, r.TakeBack(before))
	testenv.Equal(t, "seats after Undo", len(r.History().Seats), 2)
	testenv.OK(t, r.Redo())
	testenv.Equal(t, "the newcomer after Redo", r.History().Seats[2], newcomer)
	for !rules.Finished(r.History().State()) {
		playFirst(t, r, 1)
	}
	testenv.Equal(t, "the newcomer scored", r.History().State().Scores()[2] > 0, true)
}

func TestUndoReturnsToThePersonAndNeverChangesTheDice(t *testing.T) {
	r, _ := begin(t, toygame.Game{}, ``)
	playFirst(t, r, 2)
	first := moves(r)
	testenv.OK(t, r.TakeBack(len(first)-1))
	testenv.Equal(t, "after undo", moves(r), first[:1])
	testenv.Equal(t, "helped", r.History().Helped(), true)
	testenv.OK(t, r.Play(0, r.History().State().Moves()[1].Text))
	testenv.Equal(t, "the throw after another card", moves(r)[2], first[2])
	testenv.Equal(t, "redo after a new move", r.CanRedo(), false)
}

func TestEachRedoReversesOneUndoHoweverMuchThatTookBack(t *testing.T) {
	r, _ := begin(t, bg.Game{}, ``)
	playFirst(t, r, 30)
	whole := moves(r)
	testenv.OK(t, r.TakeBack(20))
	part := moves(r)
	testenv.OK(t, r.TakeBack(5))
	for _, want := range [][]string{part, whole} {
		testenv.OK(t, r.Redo())
		testenv.Equal(t, "the moves", moves(r), want)
	}
	testenv.Equal(t, "there is more to redo", r.CanRedo(), false)
}

func TestRedoBringsBackTheDiceAndNotesOfAGameWithNoSeed(t *testing.T) {
	played, _ := begin(t, bg.Game{}, ``)
	playFirst(t, played, 30)
	record := played.History().Record()
	record.Seed, record.Table.Notes = nil, []rules.Note{{After: 20, Text: "Bold."}}
	h, err := rules.Replay(bg.Game{}, record)
	testenv.OK(t, err)
	r := referee.New(h, &keeper{}, nil)
	testenv.OK(t, r.TakeBack(0))
	testenv.Equal(t, "notes on moves that are gone", len(r.History().Table.Notes), 0)
	for r.CanRedo() {
		testenv.OK(t, r.Redo())
	}
	testenv.Equal(t, "the moves", moves(r), record.Moves)
	testenv.Equal(t, "the notes", r.History().Table.Notes, record.Table.Notes)
}

func TestHelpBelongsToOneGameOfASession(t *testing.T) {
	r, _ := begin(t, bg.Game{}, ``)
	nextGame := func() {
		s := r.History().State().(*bg.State)
		testenv.OK(t, r.Play(s.Turn(), s.Concession()))
		testenv.OK(t, r.Play(0, bg.Next))
	}
	testenv.OK(t, r.MarkHelped())
	nextGame()
	testenv.Equal(t, "the game after a helped one", r.History().Helped(), false)
	testenv.OK(t, r.TakeBack(r.History().LastBegan()))
	testenv.OK(t, r.Play(0, bg.Next))
	testenv.Equal(t, "a game that was seen, and begun again", r.History().Helped(), true)
	nextGame()
	testenv.Equal(t, "the game after that", r.History().Helped(), false)
}
