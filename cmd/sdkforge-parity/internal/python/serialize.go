package python

import (
	"context"
	"fmt"
	"regexp"
	"strings"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
)

// The ways to install an SDK. The runtime's pickler names a module in site-packages, and copies any other.
const installed, editable = "installed", "editable"

// definition matches the key of a class, a function or an enum's member, and captures the module, the name and the member.
var definition = regexp.MustCompile(`^((?:[a-z_]\w*\.)*)(\w+)(?:#(\w+))?$`)

// Closures implements [probe.Serializer]. Of each kind of definition, it takes one from the root module and one from another.
func (p *Prober) Closures(api probe.Facts) (closures []probe.Closure) {
	samples := api.Samples(func(key, value string) string {
		parts := definition.FindStringSubmatch(key)
		if parts == nil {
			return ""
		}
		isRoot := parts[1] == ""
		if parts[3] != "" {
			if strings.Contains(api[parts[1]+parts[2]], "enum.") {
				return fmt.Sprint("member", isRoot)
			}
			return ""
		}
		for _, kind := range []string{"Resource)", "pulumi.input_type", "pulumi.output_type", "def "} {
			if strings.Contains(value, kind) && !strings.HasPrefix(value, probe.SameAs) {
				return fmt.Sprint(kind, isRoot)
			}
		}
		return ""
	})
	var modules, names, fromRoot, fromModule, fromName []string
	for i, key := range samples {
		parts := definition.FindStringSubmatch(key)
		module, name, read := strings.TrimSuffix("PACKAGE."+parts[1], "."), parts[2], ".__name__"
		if parts[3] != "" {
			read = "." + parts[3] + ".value"
		}
		modules = append(modules, fmt.Sprintf("import %s as module%d", module, i))
		names = append(names, fmt.Sprintf("from %s import %s as name%d", module, name, i))
		fromRoot = append(fromRoot, "sdk."+parts[1]+name+read)
		fromModule = append(fromModule, fmt.Sprintf("module%d.%s%s", i, name, read))
		fromName = append(fromName, fmt.Sprintf("name%d%s", i, read))
	}
	list := func(values []string) string { return "[" + strings.Join(values, ", ") + "]" }
	for _, c := range []probe.Closure{
		{Title: "names through the package", Imports: "import PACKAGE as sdk", Expression: list(fromRoot)},
		{Title: "names through their modules", Imports: strings.Join(modules, "\n"), Expression: list(fromModule)},
		{Title: "names by themselves", Imports: strings.Join(names, "\n"), Expression: list(fromName)},
	} {
		closures = append(closures, c.Variants(installed, editable)...)
	}
	return closures
}

type serializeJob struct {
	installation
	probe.Capture
}

// Serialize implements [probe.Serializer].
func (p *Prober) Serialize(ctx context.Context, captures []probe.Capture) ([]probe.Result, error) {
	jobs := make([]serializeJob, len(captures))
	for i, capture := range captures {
		jobs[i] = serializeJob{install(capture.SDK), capture}
	}
	return probe.Run[probe.Result](ctx, p.work, p.command("serialize.py"), jobs)
}
