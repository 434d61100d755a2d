//go:build unix

package main

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// A usage says how a schema's SDKs are used. Resources are named as module.Resource.
type usage struct {
	schema, imported, subset string
}

// usage measures what the full SDKs cost a user, and then tries a subset.
func (b *bench) usage(u usage) error {
	if !strings.Contains(u.imported, ".") || !strings.Contains(u.subset, ".") {
		return errors.New("-use needs -import and -subset, each as module.Resource")
	}
	if b.ours[choice{u.schema, defaultSet()}] == "" {
		_, _, oursErr := b.generateOurs(u.schema, defaultSet())
		_, theirsErr := b.generateTheirs(u.schema, defaultSet())
		if err := errors.Join(oursErr, theirsErr); err != nil {
			return err
		}
	}
	fullSize, err := walkSizes(b.ours[choice{u.schema, defaultSet()}], nil)
	if err != nil {
		return err
	}
	module, _, _ := strings.Cut(u.subset, ".")
	w := table("Using the SDKs of "+filepath.Base(u.schema), "what\tPulumi\tsdkforge\tratio")
	for _, m := range []struct {
		what, format, resource string
		measure                func(*project) (float64, error)
		// rounds is for a measurement that takes no median of its own. The sides take turns, so both meet the same drift.
		rounds int
	}{
		{"Python: load " + u.imported, "%.3f s", u.imported, b.pythonImport, 1},
		{"tsc: memory for " + module + ", beyond the runtime's", "%.0f MB", u.subset, b.tscOverhead, 1},
		{"Go: CPU to compile " + module, "%.1f s", u.subset, b.goCompile, b.runs},
	} {
		var figures [2][]float64
		for range max(m.rounds, 1) {
			for i, sdks := range []string{b.theirs[u.schema], b.ours[choice{u.schema, defaultSet()}]} {
				p, err := b.install(sdks, m.resource)
				if err != nil {
					return err
				}
				figure, err := m.measure(p)
				if err != nil {
					return err
				}
				figures[i] = append(figures[i], figure)
			}
		}
		theirs, ours := middle(figures[0], cmp.Compare), middle(figures[1], cmp.Compare)
		fmt.Fprintf(w, "%s\t"+m.format+"\t"+m.format+"\t%.2fx\n", m.what, theirs, ours, theirs/ours)
	}
	if err := w.Flush(); err != nil {
		return err
	}
	return b.subset(u, fullSize)
}

// pythonImport returns the seconds that loading the resource takes from cached bytecode, after "import pulumi".
func (b *bench) pythonImport(p *project) (float64, error) {
	load := func() (cost, error) {
		c, err := b.measure(p.python, "python", "load.py")
		if err == nil {
			c.wall, err = strconv.ParseFloat(strings.TrimSpace(c.output), 64)
		}
		return c, err
	}
	if _, err := load(); err != nil {
		return 0, err
	}
	c, err := b.median(load)
	return c.wall, err
}

var tscFlags = []string{"--strict", "--skipLibCheck", "--target", "es2020", "--module", "commonjs", "--types", "node"}

// tscOverhead returns the megabytes that tsc needs for a program that imports the
// resource's module, beyond what it needs for one that imports only the runtime.
func (b *bench) tscOverhead(p *project) (float64, error) {
	if err := b.declare(p); err != nil {
		return 0, err
	}
	check := func(file string) (cost, error) {
		return b.median(func() (cost, error) {
			return b.measure(p.nodejs, "tsc", append([]string{file, "--noEmit"}, tscFlags...)...)
		})
	}
	with, withErr := check("program.ts")
	without, withoutErr := check("runtime.ts")
	return with.peak - without.peak, errors.Join(withErr, withoutErr)
}

// goCompile returns the CPU seconds that the resource's package takes once its imports are compiled.
func (b *bench) goCompile(p *project) (float64, error) {
	imports, err := b.measure(p.golang, "go", "list", "-f", `{{join .Imports " "}}`, p.GoPackage)
	if err != nil {
		return 0, err
	}
	if _, err := b.measure(p.golang, "go", append([]string{"build"}, strings.Fields(imports.output)...)...); err != nil {
		return 0, err
	}
	c, err := b.goBuildAnew(p.golang, p.GoPackage)
	return c.cpu, err
}

// goBuildAnew compiles some packages of the module in dir. A file that is different each time keeps the build cache from serving them.
func (b *bench) goBuildAnew(dir string, packages ...string) (cost, error) {
	listed, err := b.measure(dir, "go", append([]string{"list", "-f", "{{.Name}} {{.Dir}}"}, packages...)...)
	if err != nil {
		return cost{}, err
	}
	for line := range strings.Lines(listed.output) {
		name, folder, _ := strings.Cut(strings.TrimSpace(line), " ")
		if err := os.WriteFile(filepath.Join(folder, "round.go"), fmt.Appendf(nil, "package %s // %s\n", name, rand.Text()), 0o666); err != nil {
			return cost{}, err
		}
	}
	return b.measure(dir, "go", append([]string{"build"}, packages...)...)
}

// subset generates one resource, and runs a program in each language that looks it up against the runtime's mocks.
func (b *bench) subset(u usage, fullSize int64) error {
	file, err := b.plain(u.schema)
	if err != nil {
		return err
	}
	c, dir, err := b.intoEmpty("sdkforge", "generate", file, "--refs="+b.refs, "--only", u.subset, "-o")
	if err != nil {
		return err
	}
	size, sizeErr := walkSizes(dir, nil)
	p, err := b.install(dir, u.subset)
	if err = errors.Join(sizeErr, err); err != nil {
		return err
	}
	if _, err := b.measure(p.nodejs, "tsc", append([]string{"program.ts"}, tscFlags...)...); err != nil {
		return err
	}
	for _, command := range [][]string{{p.nodejs, "node", "program.js"}, {p.python, "python", "program.py"}, {p.golang, "go", "run", "./program"}} {
		ran, err := b.measure(command[0], command[1], command[2:]...)
		if err != nil {
			return err
		}
		if !strings.HasSuffix(strings.TrimSpace(ran.output), ":"+p.Resource) {
			return fmt.Errorf("%s did not register the subset's resource:\n%s", command[1], ran.output)
		}
	}
	w := table("A subset, which compiled and ran in all three languages", "only\ttime\tsize\tfull SDKs\tshare")
	fmt.Fprintf(w, "%s\t%.2f s\t%.1f MB\t%.0f MB\t%.2f%%\n", u.subset, c.wall, float64(size)/(1<<20), float64(fullSize)/(1<<20), 100*float64(size)/float64(fullSize))
	return w.Flush()
}
