package bgnet

// Hidden is the width of a network's one hidden layer.
const Hidden = 64

// A Layer has a number for each hidden unit.
type Layer [Hidden]float32

// A Network has rectified hidden units and a logistic output for each outcome.
type Network struct {
	In   [InputCount]Layer
	Out  [Outcomes]Layer
	Bias [Outcomes]float32
}

// A Pass is a network's work on one position. The zero value is ready for use. Run
// again with the same weights, it pays only for the inputs that have changed.
type Pass struct {
	Inputs Inputs
	Sums   Layer
}

// Run returns the network's estimate for some inputs.
func (p *Pass) Run(n *Network, in *Inputs) Chances {
	// The spare entries are changes of nothing, which fill the last group of four.
	var changed [InputCount + 4]uint8
	var by [InputCount + 4]float32
	count := 0
	for i := range in {
		changed[count], by[count] = uint8(i), in[i]-p.Inputs[i]
		if by[count] != 0 {
			count++
		}
	}
	p.Inputs = *in
	sums := &p.Sums
	for i := 0; i < count; i += 4 {
		a, b, c, d := &n.In[changed[i]], &n.In[changed[i+1]], &n.In[changed[i+2]], &n.In[changed[i+3]]
		xa, xb, xc, xd := by[i], by[i+1], by[i+2], by[i+3]
		for h := range Hidden {
			sums[h] += (float32(xa*a[h]) + float32(xb*b[h])) + (float32(xc*c[h]) + float32(xd*d[h]))
		}
	}
	return n.outputs(sums)
}

func (n *Network) outputs(sums *Layer) Chances {
	a, b, c, d, e := n.Bias[0], n.Bias[1], n.Bias[2], n.Bias[3], n.Bias[4]
	for h := range Hidden {
		x := max(0, sums[h])
		a += float32(x * n.Out[0][h])
		b += float32(x * n.Out[1][h])
		c += float32(x * n.Out[2][h])
		d += float32(x * n.Out[3][h])
		e += float32(x * n.Out[4][h])
	}
	return Chances{logistic(a), logistic(b), logistic(c), logistic(d), logistic(e)}
}

// logistic takes e^x to be (1+x/64)^64, since math.Exp differs between processors.
func logistic(x float32) float32 {
	power := 1 + float32(min(max(x, -x), 64)/64)
	for range 6 {
		power = float32(power * power)
	}
	if x < 0 {
		return 1 / (1 + power)
	}
	return power / (1 + power)
}
