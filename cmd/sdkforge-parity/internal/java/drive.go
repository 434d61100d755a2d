package java

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/scenario"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/step"
	"github.com/sdkforge/sdkforge/schema"
)

var (
	resourceClass = regexp.MustCompile(`^public class (\S+) extends`)
	function      = regexp.MustCompile(`^    public static \S+ ([^\s(]+)\(`)
)

var dialect = scenario.Dialect{
	Extension: ".java",
	Config:    regexp.MustCompile(`^Config\.java$`),
	Signs: []scenario.Sign{{
		Actions: []step.Action{step.Create, step.Get}, Hint: "super(",
		Use: regexp.MustCompile(`^        super\("(.+?)", name, makeArgs`), Declaration: resourceClass,
	}, {
		Actions: []step.Action{step.Invoke}, Hint: ".invokeAsync(",
		Use: regexp.MustCompile(`^        return .*\.invokeAsync\("(.+?)"`), Declaration: function,
	}, {
		Actions: []step.Action{step.InvokeOutput}, Hint: ".invoke(",
		Use: regexp.MustCompile(`^        return .*\.invoke\("(.+?)"`), Declaration: function,
	}},
	Omits:  func(f *schema.Function) bool { return f.Receiver != nil },
	Rename: setterName,
	// A step without a form calls the setters that take the least: a value, the items of a list, one side of an Either.
	Forms: map[step.Action][]string{step.Create: {"outputs"}, step.InvokeOutput: {"outputs"}},
}

var takenWords = strings.Fields(`_ abstract assert boolean break byte case catch char class const continue default do double else
	enum extends false final finally float for goto if implements import instanceof int interface long native new null package
	private protected public return short static strictfp super switch synchronized this throw throws transient true try var
	void volatile while builder clone equals finalize getClass hashCode notify notifyAll toString wait`)

// setterName returns what Pulumi's builders call the setter of a property.
func setterName(property string) string {
	var name strings.Builder
	for i, r := range property {
		switch {
		case r == '-':
		case unicode.IsDigit(r) && i == 0:
			name.WriteString("_" + string(r))
		case unicode.IsDigit(r) || unicode.IsLetter(r) || r == '$':
			name.WriteRune(r)
		default:
			name.WriteByte('_')
		}
	}
	if slices.Contains(takenWords, name.String()) {
		name.WriteByte('_')
	}
	return name.String()
}

// Dialect implements [probe.Prober].
func (p *Prober) Dialect() scenario.Dialect { return dialect }

// Drive implements [probe.Prober].
func (p *Prober) Drive(ctx context.Context, programs []probe.Program) (traces []step.Trace, err error) {
	sdks := make([]*probe.SDK, len(programs))
	for i, program := range programs {
		sdks[i] = program.SDK
	}
	err = p.withClasses(sdks, func(builds []build) (func(int) bool, error) {
		type job struct {
			build
			probe.Program
			Root string `json:"root"`
		}
		jobs := make([]job, len(builds))
		for i, b := range builds {
			jobs[i] = job{b, programs[i], sdks[i].Import}
		}
		traces, err = probe.Run[step.Trace](ctx, p.work, p.command("Drive"), jobs)
		return func(i int) bool { return len(traces[i].Errors) == 0 }, err
	})
	return traces, err
}
