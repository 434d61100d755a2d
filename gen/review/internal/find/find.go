// Package find turns two versions of a package into findings.
//
// The schemas say what the causes are, and what they do to deployed resources. The SDKs' declarations
// say what they do to programs: each declaration that differs is judged, and charged to its cause.
// One that has no cause in its own definition is a side effect.
package find

import (
	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/api/fit"
	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
	"github.com/sdkforge/sdkforge/gen/review/internal/pair"
	"github.com/sdkforge/sdkforge/schema"
)

// Input is what there is to compare. Old is nil for a package that is new.
type Input struct {
	Old, New *schema.Package
	// OldOptions and NewOptions are those that each is generated with.
	OldOptions, NewOptions plan.Options
	Languages              []Language
	// Stirred are the islands that are compared.
	Stirred reach.Islands
	// IsSettled, if set, reports a new definition whose declarations are known to be as they were.
	IsSettled func(*schema.Definition) bool
}

// A Language has the SDKs of both packages, with at least what is compared. One without New is not compared.
type Language struct {
	*backend.Language
	Old, New *plan.SDK
	// Refusal is the error that only the new schema gives, and OldRefusal one that leaves no old SDK to compare with. Either may be nil.
	Refusal, OldRefusal *schema.Diagnostic
	// IsRemoved and IsAdded say that only one of the versions has an SDK in the language.
	IsRemoved, IsAdded bool
	// Rebuild returns the SDK of a copy of the new package with another "language" block and min-pulumi, or nil if the language refuses it.
	Rebuild func(block []byte, minPulumi string) *plan.SDK
}

// A Result is what a comparison found.
type Result struct {
	// Findings are sorted, the worst first.
	Findings []*Finding
	// Descriptions and Details count the changes that no program or stack can notice.
	Descriptions, Details int
	// Judges has one entry for each of [Input.Languages].
	Judges []api.Judge
	// Differing has the tokens of the new definitions whose declarations are not as they were.
	Differing []string
}

type comparison struct {
	Input
	Result
	pairs              *pair.Pairing
	types              fit.Types
	oldGraph, newGraph *pair.Graph
	byID               map[string]*Finding

	// changes has an entry for each old definition that is looked at, and for each added one.
	changes []*change
	byOld   map[*schema.Definition]*change
	// isKnown holds the new definitions that stand for one of those old ones.
	isKnown map[*schema.Definition]bool
	// upgrades are the findings about other packages' versions, by their names.
	upgrades map[string]*Finding
	// options holds what differs in each language's options.
	options  []*optionChange
	required map[*pair.Item]requirements
	// settings are the findings about the config, which the provider's inputs may repeat.
	settings map[setting]*Finding
	// hinted lists the ids that properties would have had for gaining or losing willReplaceOnChanges. See [fit.Types.IgnoreHints].
	hinted []string
	// newcomers lead, by language, from the names that added definitions declare to their tokens.
	newcomers map[nameIn]string
}

// Compare finds what changed.
func Compare(in Input) Result {
	c := &comparison{
		Input: in, pairs: pair.Match(in.Old, in.New),
		byID: map[string]*Finding{}, byOld: map[*schema.Definition]*change{}, isKnown: map[*schema.Definition]bool{},
		settings: map[setting]*Finding{}, required: map[*pair.Item]requirements{},
	}
	c.types = fit.Types{Successors: c.pairs.Successors(), IgnoreHints: hasHints(c.pairs.Old) != hasHints(c.pairs.New)}
	for _, language := range in.Languages {
		c.Judges = append(c.Judges, language.Judge(c.types))
	}
	c.selectChanges()
	c.diffDeclarations()
	c.comparePackage()
	for _, ch := range c.changes {
		switch {
		case ch.old == nil:
			ch.added()
		case ch.new == nil:
			ch.removed()
		default:
			ch.compare()
		}
	}
	for _, ch := range c.changes {
		if ch.old != nil && ch.new != nil {
			ch.chargeDeltas()
		}
	}
	c.chargeReleasedTypes()
	c.noteHints()
	c.addFormerIDs()
	Sort(c.Findings)
	return c.Result
}

// A change is one definition in both versions. old is nil if it was added, and new if it was removed.
type change struct {
	*comparison
	old, new *pair.Item
	// isLeftOut says that new is nil only because the new subset lacks it.
	isLeftOut bool
	deltas    []delta
	// redeclared says, by language, that a declaration is gone or renamed.
	redeclared map[int]bool

	// own is the finding about the definition as a whole, or nil.
	own *Finding
	// causes lead to the findings that can explain a change to its declarations.
	causes map[cause]*Finding
	// lookup is made when a delta first needs it.
	lookup *lookup
	// defaultsCause remembers what [change.lostDefault] has found.
	defaultsCause *Finding
	// stranded are a type's declarations that are gone. Their cause is in one of its users.
	stranded []delta
}

// use returns the ways in which one side's values travel, both before and after.
func (ch *change) use(side pair.Side) pair.Use {
	if !ch.old.IsType() {
		return ch.old.OwnUse(side)
	}
	before, after := ch.oldGraph.Use(ch.old.Definition), ch.newGraph.Use(ch.new.Definition)
	use := before&after | after&(pair.Exposed|pair.Replacing)
	if side == pair.Input {
		return use &^ (pair.Read | pair.Stored)
	}
	return use &^ (pair.Set | pair.Sent | pair.Invoked)
}
