package find

import "github.com/sdkforge/sdkforge/gen/review/internal/pair"

// An aspect is the part of a declaration that a cause can explain.
type aspect uint8

const (
	absence aspect = iota
	presence
	// membership is either of those two.
	membership
	typing
	optionality
	constancy
	defaulting
	secrecy
	naming
	signature
	returned
	invisible
)

// A cause is what a finding can explain: one aspect of the declarations of a property on one side,
// of an enum's value, or with no property, of the whole definition.
type cause struct {
	aspect   aspect
	property string
	side     pair.Side
	// first stands for whichever property was the first to have the aspect.
	first bool
}

// explain makes a finding the cause of an aspect, unless an earlier one is.
func (ch *change) explain(f *Finding, aspect aspect, property string, side pair.Side) *Finding {
	if ch.causes == nil {
		ch.causes = map[cause]*Finding{}
	}
	keys := []cause{{aspect, property, side, false}, {aspect, "", side, true}}
	if aspect == absence || aspect == presence {
		keys = append(keys, cause{membership, "", side, true})
	}
	for _, key := range keys {
		if ch.causes[key] == nil {
			ch.causes[key] = f
		}
	}
	return f
}

// cause returns the finding that explains an aspect of a property on one side, or nil.
func (ch *change) cause(aspect aspect, property string, side pair.Side) *Finding {
	return ch.causes[cause{aspect, property, side, false}]
}

// firstCause returns the first finding that explains an aspect of any property on one side, or nil.
func (ch *change) firstCause(aspect aspect, side pair.Side) *Finding {
	return ch.causes[cause{aspect, "", side, true}]
}

// wholeCause returns the finding that explains an aspect of the whole definition, or nil.
func (ch *change) wholeCause(aspect aspect) *Finding { return ch.cause(aspect, "", pair.Input) }
