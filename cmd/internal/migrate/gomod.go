package migrate

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
	"golang.org/x/mod/semver"

	"github.com/sdkforge/sdkforge/gen"
)

// copiesRootModule matches a Makefile that makes the SDK's go.mod from the one at the top.
var copiesRootModule = regexp.MustCompile(`\bcp\s+(\./)?go\.mod\s`)

// goModules returns the go.mod files that the Go SDK belongs to.
func goModules(p *Plan) []string {
	own := p.shippedFiles("go", "go.mod")
	for dir := p.folderOf("go"); len(own) == 0 && dir != path.Dir(dir); {
		dir = path.Dir(dir)
		own = matching(p.repo.files, func(f string) bool { return f == path.Join(dir, "go.mod") })
	}
	return own
}

// checkGoModules finds the go.mod files of the Go SDK that pin an older runtime than it needs.
// sdkforge leaves them alone, since changing one takes the network.
func checkGoModules(p *Plan) error {
	runtime, err := goRuntime(p)
	if err != nil {
		return err
	}
	own, all := goModules(p), matching(p.repo.files, func(f string) bool { return path.Base(f) == "go.mod" })
	if copiesRootModule.MatchString(p.repo.read("Makefile")) && slices.Contains(all, "go.mod") && !slices.Contains(own, "go.mod") {
		own = append(own, "go.mod")
	}

	for _, name := range own {
		file, err := modfile.Parse(name, []byte(p.repo.read(name)), nil)
		if err != nil {
			return err
		}
		i := slices.IndexFunc(file.Require, func(r *modfile.Require) bool { return r.Mod.Path == runtime.Path })
		if i < 0 || semver.Compare(file.Require[i].Mod.Version, runtime.Version) >= 0 {
			continue
		}
		lines := []string{
			fmt.Sprintf("%s:%d pins Pulumi %s, and the Go SDK needs %s or later:", name, file.Require[i].Syntax.Start.Line, file.Require[i].Mod.Version, runtime.Version),
			fmt.Sprintf("  go get -C %[1]s %[2]s && go mod tidy -C %[1]s", path.Dir(name), runtime),
		}
		if users := matching(all, func(other string) bool { return p.repo.replacesWith(other, path.Dir(name)) }); len(users) > 0 {
			lines = append(lines, `Then run "go mod tidy" in the modules that use it through "replace": `+someOf(users)+".")
		}
		p.step(lines...)
	}
	return nil
}

// goRuntime returns the oldest version of Pulumi's Go module that the SDK works with, which is what its own go.mod would ask for.
func goRuntime(p *Plan) (module.Version, error) {
	opts := p.trial.Options()
	opts.Languages, opts.Local = []string{"go"}, true
	sdks, err := gen.Generate(p.pkg, opts)
	if err != nil {
		return module.Version{}, err
	}
	for name, contents := range sdks.Files() {
		if name != "go/go.mod" {
			continue
		}
		file, err := modfile.Parse(name, contents, nil)
		if err != nil {
			return module.Version{}, err
		}
		for _, r := range file.Require {
			if strings.HasPrefix(r.Mod.Path, "github.com/pulumi/pulumi/sdk/") {
				return r.Mod, nil
			}
		}
	}
	return module.Version{}, fmt.Errorf("the Go SDK of %s names no version of Pulumi", p.pkg.Name)
}

// replacesWith reports whether a go.mod replaces some module with a folder.
func (r *repository) replacesWith(name, folder string) bool {
	file, err := modfile.Parse(name, []byte(r.read(name)), nil)
	return err == nil && slices.ContainsFunc(file.Replace, func(r *modfile.Replace) bool {
		return r.New.Version == "" && path.Join(path.Dir(name), r.New.Path) == folder
	})
}
