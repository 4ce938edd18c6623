package dominoes

import (
	"slices"

	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/text/say"
	"github.com/parlor/parlor/rules"
	dom "github.com/parlor/parlor/rules/dominoes"
)

// placeName is what a place is to the near player.
func (b *gameBoard) placeName(p dom.Place) say.Text {
	if n, numbered := p.Number(); numbered {
		return say.Fill("an open {number}", say.Digits(n))
	}
	switch owner, owned := p.Owner(); {
	case owned && owner == b.near && b.seats[owner].IsHere():
		return "your train"
	case owned:
		return games.About(b.seats[owner], "your train", "{name}'s train")
	}
	return map[dom.Place]say.Text{
		dom.Lead: "the middle of the table", dom.Left: "the left end", dom.Right: "the right end",
		dom.Up: "the top end", dom.Down: "the bottom end", dom.MexicanTrain: "the Mexican train",
	}[p]
}

// endName says where an end is, what it shows, and any rule that bears on it.
func (b *gameBoard) endName(p dom.Place) say.Text {
	if p == dom.Lead {
		return say.Capital(b.placeName(p))
	}
	round := b.shown.Round()
	end, _ := round.End(p)
	if n, numbered := p.Number(); numbered {
		shows := say.Fill("{#an end}shows {number}", say.Digits(n))
		if round.Uncovered() == p {
			return say.Series(say.Count(round.Toes(), "{n} toe to be played on {bone}", "{n} toes to be played on {bone}", end.Bone.Text()), shows)
		}
		return say.Series(say.Count(round.Showing(n), "{n} open end", "Any of {n} open ends"), shows)
	}
	shows := say.Fill("{#an end}shows {number}", say.Digits(int(end.Shows)))
	switch {
	case b.isMatador(end.Bone):
		shows = say.Fill("{#an end}shows the matador {bone}", end.Bone.Text())
	case end.Bone.Double():
		shows = say.Fill("{#an end}shows double {number}", say.Digits(int(end.Shows)))
	}
	return say.Series(say.Capital(b.placeName(p)), shows, b.endRule(p, end))
}

func (b *gameBoard) isMatador(bone dom.Bone) bool {
	return b.traits().Matadors && (bone.Pips() == 0 || bone.Pips() == b.shown.Options().Set+1)
}

func (b *gameBoard) endRule(p dom.Place, end dom.End) say.Text {
	round, traits, shows := b.shown.Round(), b.traits(), int(end.Shows)
	_, owned := p.Owner()
	switch double := dom.NewBone(shows, shows); {
	case round.Uncovered() == p:
		return "{#an end}must be covered"
	case owned && round.Open(p):
		return "{#a train}open to all"
	case owned:
		return "{#a train}closed to others"
	case b.isMatador(end.Bone):
	case traits.Matadors && shows == 0:
		return "{#an end}takes only a matador"
	case traits.Matadors:
		return say.Fill("{#an end}takes {number} or a matador", say.Digits(b.shown.Options().Set+1-shows))
	case traits.DoubleFirst && !round.Table().Has(double):
		return say.Fill("{#an end}takes only {bone}", double.Text())
	case traits.Arms > 0 && round.Outcome() == dom.UnderWay && round.Table().Len() <= traits.Arms && round.Takes(p).Empty():
		return "{#an end}waits for the other arms"
	}
	return ""
}

// playName is that of a place that takes the bone which is held.
func (b *gameBoard) playName(m dom.Move) say.Text {
	if points := b.hintedPoints(m); points > 0 {
		return say.Series(b.endName(m.Place), say.Count(points, "{#a play}scores {n} point", "{#a play}scores {n} points"))
	}
	return b.endName(m.Place)
}

// boneName is that of one in the near hand, with what choosing it would do if another is held.
func (b *gameBoard) boneName(bone dom.Bone) say.Text {
	var planned, use say.Text
	if b.plan().bones().Has(bone) {
		planned = "{#a bone}in the plan"
	}
	switch {
	case b.held != nil && !b.holds(bone) && (planned != "" || !b.tapsAnother(bone)):
		use = say.Fill("move {bone} here", b.held.bone.Text())
	case len(b.playsOf(bone)) > 0:
		use = "{#a bone}can be played"
	case b.myTurn():
		use = "{#a bone}does not fit"
	}
	return say.Series(bone.Text(), planned, use)
}

func (b *gameBoard) boneyardName() say.Text {
	return say.Count(b.shown.Round().Boneyard(), "The boneyard has {n} bone.", "The boneyard has {n} bones.")
}

// handName lists a hand that is face up, and counts any other.
func (b *gameBoard) handName(seat rules.Seat) say.Text {
	who, held := b.seats[seat], b.shown.Held(seat)
	switch {
	case held == 0:
		return games.About(who, "You have no bones left.", "{name} has no bones left.")
	case b.showsHand(seat) && seat == b.near:
		return handOf(who, slices.AppendSeq(b.inHand(), b.plan().bones().All()))
	case b.showsHand(seat):
		return handOf(who, b.others[seat])
	case games.IsYou(who):
		return say.Count(held, "You hold {n} bone.", "You hold {n} bones.")
	}
	return say.Count(held, "{name} holds {n} bone.", "{name} holds {n} bones.", b.called(seat))
}

func handOf(who rules.Player, bones []dom.Bone) say.Text {
	return games.About(who, "You hold {bones}.", "{name} holds {bones}.", listed(bones))
}

func listed(bones []dom.Bone) say.Text {
	texts := make([]say.Text, len(bones))
	for i, bone := range bones {
		texts[i] = bone.Text()
	}
	return say.And(texts...)
}

// names lists those of some seats: "Ruby", "You and Angus".
func (b *gameBoard) names(seats []rules.Seat) say.Text {
	names := make([]say.Text, len(seats))
	for i, seat := range seats {
		names[i] = b.called(seat)
	}
	return say.And(names...)
}

// sideName is that of a player, or of two partners.
func (b *gameBoard) sideName(side rules.Seat) say.Text {
	if b.state.Options().Teams {
		return b.names([]rules.Seat{side, side + 2})
	}
	return b.called(side)
}

// standing says a side's score.
func (b *gameBoard) standing(side rules.Seat) say.Text {
	switch score := b.scores()[side]; {
	case b.state.Options().Teams:
		names, you := games.BesidesYou(games.Seated(b.seats, side, side+2))
		if you {
			return say.Count(score, "You and {names} have {n} point.", "You and {names} have {n} points.", names)
		}
		return say.Count(score, "{names} have {n} point.", "{names} have {n} points.", names)
	case games.IsYou(b.seats[side]):
		return say.Count(score, "You have {n} point.", "You have {n} points.")
	default:
		return say.Count(score, "{name} has {n} point.", "{name} has {n} points.", b.called(side))
	}
}

// ends lists those that the table has, or the place of the lead.
func (b *gameBoard) ends() (places []dom.Place) {
	round := b.shown.Round()
	if round.Table().Empty() {
		return []dom.Place{dom.Lead}
	}
	for p := dom.Left; p <= dom.LastPlace; p++ {
		if _, live := round.End(p); live {
			places = append(places, p)
		}
	}
	return places
}

// Describe says the ends, the hands as they are seen, the boneyard and the scores.
func (b *gameBoard) Describe() say.Text {
	if b.swept {
		return b.narrate()
	}
	round := b.shown.Round()
	said := []say.Text{b.describeField(), b.handName(b.near)}
	if fitting := round.Playable().And(round.Hand(b.near)); b.myTurn() && !fitting.Empty() {
		said = append(said, say.Fill("You can play {bones}.", listed(slices.Collect(fitting.All()))))
	}
	for seat := range rules.Seat(len(b.seats)) {
		if seat != b.near {
			said = append(said, b.handName(seat))
		}
	}
	if b.hasBoneyard() {
		said = append(said, b.boneyardName())
	}
	for _, side := range b.sides() {
		said = append(said, b.standing(side))
	}
	return say.Sentences(append(said, lengthRule(b.shown.Options()), say.Fill("This is round {round}.", say.Number(b.shown.RoundNumber())))...)
}

func (b *gameBoard) describeField() say.Text {
	switch round := b.shown.Round(); {
	case round.Outcome() != dom.UnderWay:
		return b.headline(b.shown)
	case round.Table().Empty():
		return "Nothing has been played yet."
	}
	var said []say.Text
	for _, p := range b.ends() {
		said = append(said, say.Fill("{#what is known of an end, as a sentence}{facts}.", b.endName(p)))
	}
	if b.prefs.ScoreHints && b.traits().Multiples != nil {
		said = append(said, say.Fill("The ends add up to {total}.", say.Number(b.shown.Round().FieldTotal())))
	}
	return say.Sentences(said...)
}
