package bgnet

import (
	_ "embed"
	"encoding/binary"
	"math"
	"sync"

	"github.com/parlor/parlor/rules/backgammon"
)

// Networks are the whole of a judgement. They are safe for concurrent use.
type Networks struct {
	Contact, Race Network
}

// For returns the network that judges a position.
func (n *Networks) For(p *backgammon.Position) *Network {
	if p.Contact() {
		return &n.Contact
	}
	return &n.Race
}

// Evaluate returns the chances of a position's mover, who is about to throw.
func (n *Networks) Evaluate(p backgammon.Position) Chances {
	if c, over := Finished(&p); over {
		return c
	}
	var in Inputs
	var pass Pass
	in.Set(&p)
	c := pass.Run(n.For(&p), &in)
	c.Limit(&p)
	return c
}

// weights.bin holds each weight in turn, as a little-endian int16 of weightUnits.
//
//go:embed weights.bin
var stored []byte

const weightUnit = 1.0 / 2048

// Trained returns the networks that are built in.
var Trained = sync.OnceValue(func() *Networks {
	n := new(Networks)
	for i, w := range n.weights() {
		*w = float32(int16(binary.LittleEndian.Uint16(stored[2*i:]))) * weightUnit
	}
	return n
})

// Encode returns the networks in the form of weights.bin.
func (n *Networks) Encode() []byte {
	var data []byte
	for _, w := range n.weights() {
		units := max(math.MinInt16, min(math.MaxInt16, math.Round(float64(*w/weightUnit))))
		data = binary.LittleEndian.AppendUint16(data, uint16(int16(units)))
	}
	return data
}

func (n *Networks) weights() []*float32 {
	var all []*float32
	add := func(row []float32) {
		for i := range row {
			all = append(all, &row[i])
		}
	}
	for _, net := range []*Network{&n.Contact, &n.Race} {
		for i := range net.In {
			add(net.In[i][:])
		}
		for i := range net.Out {
			add(net.Out[i][:])
		}
		add(net.Bias[:])
	}
	return all
}
