package nodejs

import (
	"context"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
)

// The ways to install an SDK: as a link to a folder of the project, as a package, and as a package under another name.
const linked, installed, aliased = "linked", "installed", "under an alias"

// exported matches the key of what loading gives, and captures the import path, if it is not the root, and the way from there.
var exported = regexp.MustCompile(`^require\((?:"\.(/[^"]*)")?\)((?:\.[A-Za-z_$][\w$]*)+)$`)

// Closures implements [probe.Serializer]. Of each kind of export, it takes one from the root module and one from each depth below.
func (p *Prober) Closures(api probe.Facts) (closures []probe.Closure) {
	kindOf := func(value string) string {
		switch value {
		case "object":
			return ""
		case "function", "exported":
			return "code"
		}
		return "member"
	}
	type plan struct{ imports, values []string }
	plans := map[string]*plan{}
	// add makes a function capture what imports gives, and return that with an operator before it and a way after it.
	add := func(title, imports, operator, way string) {
		if plans[title] == nil {
			plans[title] = &plan{}
		}
		name := fmt.Sprint("sdk", len(plans[title].values))
		plans[title].imports = append(plans[title].imports, "const "+name+" = "+imports+";")
		plans[title].values = append(plans[title].values, operator+name+way)
	}
	for _, key := range api.Samples(func(key, value string) string {
		if parts := exported.FindStringSubmatch(key); parts != nil && kindOf(value) != "" {
			return fmt.Sprint(value == "exported", kindOf(value), parts[1] == "", strings.Count(parts[2], "."))
		}
		return ""
	}) {
		parts := exported.FindStringSubmatch(key)
		module, way := fmt.Sprintf("require(%q)", "PACKAGE"+parts[1]), parts[2]
		switch last := strings.LastIndexByte(way, '.'); {
		case kindOf(api[key]) == "code":
			add(code, module, "typeof ", way)
		case parts[1] != "":
			add(byPath, module, "", way)
		default:
			add(fromRoot, module, "", way)
			add(alone, module+way[:last], "", way[last:])
		}
	}
	for _, title := range []string{fromRoot, byPath, alone, code} {
		installs := []string{installed, aliased, linked}
		if title == code {
			// A linked package is copied into the text, and the runtime refuses to copy a class, which leads to itself.
			installs = installs[:2]
		}
		if plan := plans[title]; plan != nil {
			c := probe.Closure{Title: title, Imports: strings.Join(plan.imports, "\n"), Expression: "[" + strings.Join(plan.values, ", ") + "]"}
			closures = append(closures, c.Variants(installs...)...)
		}
	}
	return closures
}

// What a function captures.
const (
	fromRoot = "enums through the package"
	byPath   = "enums through a module's path"
	alone    = "enums by themselves"
	code     = "classes, functions and config"
)

type serializeJob struct {
	probe.Capture
	Name string `json:"name"`
	// Packages has the folder of the SDK, and of each that it needs, by their names.
	Packages map[string]string `json:"packages"`
}

// Serialize implements [probe.Serializer].
func (p *Prober) Serialize(ctx context.Context, captures []probe.Capture) ([]probe.Result, error) {
	sdks := make([]*probe.SDK, len(captures))
	for i, capture := range captures {
		sdks[i] = capture.SDK
	}
	if err := p.compile(ctx, sdks, true); err != nil {
		return nil, err
	}
	jobs := make([]serializeJob, len(captures))
	for i, sdk := range sdks {
		dir, _ := p.published(sdk, true)
		jobs[i] = serializeJob{captures[i], sdk.Import, p.packages(sdk, dir)}
	}
	// Links are followed, as they are in a user's program: the runtime goes by where a file really is.
	return probe.Run[probe.Result](ctx, p.work, []string{p.node.Program, filepath.Join(p.work, "scripts", "serialize.js")}, jobs)
}
