// Package harm has the levels in which a review says how hard a change hits.
package harm

// A Level says how hard a change hits.
type Level uint8

// The levels, in rising order.
const (
	None Level = iota
	MayBreak
	Breaks
)

func (l Level) String() string { return [...]string{"none", "may-break", "breaks"}[l] }

// If returns l when the condition holds, and None otherwise.
func (l Level) If(condition bool) Level {
	if condition {
		return l
	}
	return None
}
