//go:build unix

package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
)

// A compiler readies an SDK's folder for a program's, and returns what compiles the two.
type compiler func(sdk, program string) (compile func() (cost, error), err error)

// installed measures what the programs in testdata/droplets cost to compile, with "only: used"
// and with Pulumi's whole SDK, and what a second install costs. The schema is digitalocean's.
func (b *bench) installed(schema string) error {
	w := table("Compiling a program of six resources with its SDK of "+filepath.Base(schema),
		"language\tPulumi's, CPU\tours\tratio\tPulumi's peak\tour peak\tratio")
	var again cost
	for _, language := range []struct {
		name    string
		prepare compiler
	}{
		{"go", b.goProgram}, {"nodejs", b.typescriptProgram},
		{"java", withProgram(b.javaCompiler, "src/main/java")}, {"dotnet", withProgram(b.dotnetCompiler, ".")},
	} {
		program := filepath.Join(b.root, "testdata", "suites", "bench", "testdata", "droplets", language.name)
		sdk, second, oursErr := b.installUsed(schema, language.name, program)
		_, theirsErr := b.generateTheirs(schema, language.name)
		if err := errors.Join(oursErr, theirsErr); err != nil {
			return err
		}
		if language.name == "nodejs" {
			again = second
		}
		theirs, ours, err := b.inTurns(func(sdk string) (func() (cost, error), error) { return language.prepare(sdk, program) },
			filepath.Join(b.theirs[schema], language.name), sdk)
		if err != nil {
			return err
		}
		fmt.Fprintf(w, "%s\t%.1f s\t%.1f s\t%.1fx\t%.0f MB\t%.0f MB\t%.1fx\n", language.name,
			theirs.cpu, ours.cpu, theirs.cpu/ours.cpu, theirs.peak, ours.peak, theirs.peak/ours.peak)
	}
	built, err := b.median(func() (cost, error) { return b.measure(filepath.Join(b.theirs[schema], "nodejs"), "tsc") })
	if err = errors.Join(err, w.Flush()); err != nil {
		return err
	}
	generated := b.theirCosts[choice{schema, "nodejs"}]
	w = table("A second install, in Node.js", "time\tPulumi's generator\ttsc\tsdkforge install\tratio")
	fmt.Fprintf(w, "wall\t%.2f s\t%.2f s\t%.3f s\t%.0fx\n", generated.wall, built.wall, again.wall, (generated.wall+built.wall)/again.wall)
	fmt.Fprintf(w, "CPU\t%.2f s\t%.2f s\t%.3f s\t%.0fx\n", generated.cpu, built.cpu, again.cpu, (generated.cpu+built.cpu)/again.cpu)
	return w.Flush()
}

// installUsed installs a schema's SDK into a copy of a program. It returns the SDK's folder, and the cost of installing again.
func (b *bench) installUsed(schema, language, program string) (sdk string, again cost, err error) {
	file, fileErr := b.plain(schema)
	dir, dirErr := b.folder()
	if err := errors.Join(fileErr, dirErr); err != nil {
		return "", cost{}, err
	}
	err = errors.Join(os.CopyFS(dir, os.DirFS(program)), writeFiles(dir, map[string][]byte{
		"Pulumi.yaml":   []byte("name: droplets\nruntime: " + language + "\n"),
		"sdkforge.yaml": []byte("version: 1\npackages:\n  digitalocean: {only: used, source: " + strconv.Quote(file) + "}\n"),
	}))
	install := func() (cost, error) { return b.measure(dir, "sdkforge", "install") }
	if err == nil {
		_, err = install()
	}
	if err == nil {
		again, err = b.median(install)
	}
	return filepath.Join(dir, "sdks", "digitalocean"), again, err
}

// withProgram makes a compiler of an SDK take a program too, by copying that into a folder of the SDK.
func withProgram(prepare func(sdk string) (func() (cost, error), error), folder string) compiler {
	return func(sdk, program string) (func() (cost, error), error) {
		if err := os.CopyFS(filepath.Join(sdk, folder, "program"), os.DirFS(program)); err != nil {
			return nil, err
		}
		return prepare(sdk)
	}
}

// goProgram checks that the program compiles. What is measured is the SDK's packages that it imports, without the runtime and the linker.
func (b *bench) goProgram(sdk, program string) (func() (cost, error), error) {
	const module = "github.com/pulumi/pulumi-digitalocean/sdk/v4/go"
	source, err := os.ReadFile(filepath.Join(program, "main.go"))
	if err = errors.Join(err, b.makeGoModule(sdk, module), writeFiles(sdk, map[string][]byte{"program/main.go": source})); err != nil {
		return nil, err
	}
	_, err = b.measure(sdk, "go", "build", "-o", os.DevNull, "./program")
	return func() (cost, error) {
		return b.goBuildAnew(sdk, module+"/digitalocean", module+"/digitalocean/internal")
	}, err
}

// typescriptProgram checks the program. An SDK that comes as TypeScript is built first, as "pulumi install" has npm do.
func (b *bench) typescriptProgram(sdk, program string) (func() (cost, error), error) {
	dir, built := filepath.Join(filepath.Dir(sdk), "program"), sdk
	if _, err := os.Stat(filepath.Join(sdk, "index.ts")); err == nil {
		built = filepath.Join(sdk, "bin")
	}
	err := errors.Join(os.CopyFS(dir, os.DirFS(program)), link(built, filepath.Join(dir, "node_modules", "@pulumi", "digitalocean")),
		link(filepath.Join(b.root, ".tools", "node_modules"), filepath.Join(filepath.Dir(sdk), "node_modules")))
	return func() (_ cost, err error) {
		var build cost
		if built != sdk {
			if build, err = b.measure(sdk, "tsc"); err != nil {
				return cost{}, err
			}
		}
		check, err := b.measure(dir, "tsc", slices.Concat([]string{"index.ts", "--noEmit"}, tscFlags)...)
		return cost{cpu: build.cpu + check.cpu, peak: max(build.peak, check.peak)}, err
	}, err
}
