//go:build unix

package main

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"text/template"
)

//go:embed programs
var programs embed.FS

// A project is a folder of SDKs, ours or Pulumi's, made ready for programs that use one resource.
type project struct {
	sdks string
	// nodejs, python and golang are the folders that the programs run in.
	nodejs, python, golang string

	// These are for the programs' templates.
	Module, Resource, PythonPackage, GoPackage string
}

func (b *bench) install(sdks, resource string) (*project, error) {
	p := &project{
		sdks: sdks, nodejs: filepath.Join(sdks, "consumer"), python: filepath.Join(sdks, "python"), golang: filepath.Join(sdks, "go"),
	}
	p.Module, p.Resource, _ = strings.Cut(resource, ".")
	python, _ := filepath.Glob(filepath.Join(p.python, "*", p.Module, "__init__.py"))
	golang, _ := filepath.Glob(filepath.Join(p.golang, "*", p.Module, "init.go"))
	if len(python) != 1 || len(golang) != 1 {
		return nil, fmt.Errorf("the SDKs have no module %q with resources", p.Module)
	}
	p.PythonPackage = filepath.Base(filepath.Dir(filepath.Dir(python[0])))

	// The module's import of the SDK's internal package gives away the import path.
	initFile, err := os.ReadFile(golang[0])
	root := regexp.MustCompile(`"(.*)/([^/]*)/internal"`).FindStringSubmatch(string(initFile))
	if err != nil || root == nil {
		return nil, errors.Join(errors.New("cannot tell the Go SDK's import path"), err)
	}
	p.GoPackage = root[1] + "/" + root[2] + "/" + p.Module
	if err := b.makeGoModule(p.golang, root[1]); err != nil {
		return nil, err
	}

	files := map[string][]byte{
		// Pulumi's package reads its version from what pip installs.
		"python/" + p.PythonPackage + "-0.0.0.dist-info/METADATA": []byte("Metadata-Version: 2.1\nName: " + p.PythonPackage + "\nVersion: 0.0.0\n"),
	}
	templates := template.Must(template.ParseFS(programs, "programs/*"))
	for _, name := range []string{"consumer/program.ts", "consumer/runtime.ts", "python/load.py", "python/program.py", "go/program/program.go"} {
		var text bytes.Buffer
		if err := templates.ExecuteTemplate(&text, filepath.Base(name)+".tmpl", p); err != nil {
			return nil, err
		}
		files[name] = text.Bytes()
	}
	return p, errors.Join(
		writeFiles(sdks, files),
		link(filepath.Join(b.root, ".tools", "node_modules"), filepath.Join(sdks, "node_modules")),
		link(filepath.Join(sdks, "nodejs"), filepath.Join(p.nodejs, "node_modules", "sdk")),
	)
}

// makeGoModule makes dir a module that has the dependencies of the committed SDK.
func (b *bench) makeGoModule(dir, path string) error {
	mod, modErr := os.ReadFile(filepath.Join(b.root, "sdk", "go.mod"))
	sum, sumErr := os.ReadFile(filepath.Join(b.root, "sdk", "go.sum"))
	// The lines that name this repository are about the committed SDK, and the rest about Pulumi's runtime.
	requirements := regexp.MustCompile(`.*/sdkforge/sdk.*`).ReplaceAllString(string(mod), "")
	return errors.Join(modErr, sumErr, writeFiles(dir, map[string][]byte{"go.mod": []byte("module " + path + "\n" + requirements), "go.sum": sum}))
}

func writeFiles(dir string, files map[string][]byte) error {
	for name, contents := range files {
		name = filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, contents, 0o666)); err != nil {
			return err
		}
	}
	return nil
}

func link(target, name string) error {
	if err := os.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.Symlink(target, name))
}

// declare compiles the declarations of a Node.js SDK that comes as TypeScript, since those are what users get.
func (b *bench) declare(p *project) error {
	source, built := filepath.Join(p.sdks, "nodejs"), filepath.Join(p.sdks, "declarations")
	if _, err := os.Stat(filepath.Join(source, "index.d.ts")); err == nil {
		return nil
	}
	tsc := filepath.Join(b.root, ".tools", "node_modules", "typescript", "lib", "tsc.js")
	if _, err := b.measure(source, "node", "--max-old-space-size=8192", tsc, "--emitDeclarationOnly", "--noCheck", "--outDir", built); err != nil {
		return err
	}
	return link(built, filepath.Join(p.nodejs, "node_modules", "sdk"))
}
