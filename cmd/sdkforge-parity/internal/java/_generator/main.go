// Command pulumi-java-generator runs Pulumi's Java generator on a schema, as "pulumi package gen-sdk" does.
//
//	pulumi-java-generator [-version V] [-local] [-ref NAME@VERSION=FILE]... <SCHEMA
//
// It prints the SDK's files as a map[string][]byte in gob's encoding.
//
// That generator builds only with an older release of Pulumi's packages than sdkforge-parity links, so
// this is a module of its own, which sdkforge-parity embeds and builds on first use. Go embeds no folder
// that has a go.mod, hence the names go.mod.txt and go.sum.txt, and the underscore that hides this one.
package main

import (
	"bytes"
	"cmp"
	"encoding/gob"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/pulumi/pulumi-java/pkg/codegen/java"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"gopkg.in/yaml.v3"
)

func main() {
	refs := &loader{loaded: map[string]*schema.Package{}}
	version := flag.String("version", "", "the package's version, instead of the schema's")
	local := flag.Bool("local", false, `generate as "pulumi package add" does`)
	flag.Func("ref", "NAME@VERSION=FILE: the schema of a package that this one refers to", refs.add)
	flag.Parse()

	// The generator prints its warnings to the standard output.
	out := os.Stdout
	os.Stdout = nil
	files, err := generate(*version, *local, refs)
	if err == nil {
		err = gob.NewEncoder(out).Encode(files)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func generate(version string, local bool, refs *loader) (files map[string][]byte, err error) {
	// The generator refuses some schemas with a panic.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	text, err := io.ReadAll(os.Stdin)
	if err != nil {
		return nil, err
	}
	spec, err := decode(text)
	if err != nil {
		return nil, err
	}
	spec.Version = cmp.Or(version, spec.Version, "0.0.0")
	if spec, _, err = java.DeduplicateTypes(spec); err != nil {
		return nil, err
	}
	pkg, err := bind(spec, refs)
	if err != nil {
		return nil, err
	}
	return java.GeneratePackage("pulumi-language-java", pkg, nil, nil, local, false)
}

func bind(spec *schema.PackageSpec, refs *loader) (*schema.Package, error) {
	pkg, problems, err := schema.BindSpec(*spec, refs, schema.ValidationOptions{AllowDanglingReferences: true})
	if err != nil {
		return nil, err
	}
	return pkg, errors.Join(problems.Errs()...)
}

// decode reads a schema in JSON or YAML.
func decode(text []byte) (*schema.PackageSpec, error) {
	spec := &schema.PackageSpec{}
	if bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		return spec, json.Unmarshal(text, spec)
	}
	return spec, yaml.Unmarshal(text, spec)
}
