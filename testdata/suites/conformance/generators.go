package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
)

// A generator makes the SDKs that the programs use. It is all that differs between a run with ours and one with Pulumi's.
type generator interface {
	// generate fills the source folder that req names.
	generate(ctx context.Context, req *pulumirpc.GeneratePackageRequest, loader schema.ReferenceLoader) error
	// release makes an artifact from a source folder.
	release(ctx context.Context, source, artifact string) error
}

// ourGenerator runs the sdkforge binary, as a release pipeline does.
type ourGenerator struct {
	binary   string
	name     string
	language language
	// dir has the schemas, each named NAME-VERSION.json after its source folder, and so serves as --refs too.
	// The runner generates a package after those that it refers to.
	dir string
}

func (g ourGenerator) generate(ctx context.Context, req *pulumirpc.GeneratePackageRequest, _ schema.ReferenceLoader) error {
	if err := writeFiles(g.dir, map[string][]byte{filepath.Base(req.Directory) + ".json": []byte(req.Schema)}); err != nil {
		return err
	}
	out, err := g.sdkforge(ctx, "generate", req.Directory)
	if err != nil {
		return err
	}
	return os.CopyFS(req.Directory, os.DirFS(filepath.Join(out, g.name)))
}

func (g ourGenerator) release(ctx context.Context, source, artifact string) error {
	return g.language.releaseOurs(ctx, source, artifact, func() (string, error) { return g.sdkforge(ctx, "pack", source) })
}

// sdkforge runs a subcommand on the schema of a source folder, and returns the folder that it wrote.
func (g ourGenerator) sdkforge(ctx context.Context, subcommand, source string) (string, error) {
	id := filepath.Base(source)
	out := filepath.Join(g.dir, subcommand, id)
	return out, execute(command(ctx, g.dir, nil, g.binary, subcommand, id+".json", "--language", g.name, "--refs", ".", "--out", out))
}

// pulumisGenerator runs Pulumi's generator in process.
type pulumisGenerator struct {
	language language
}

func (g pulumisGenerator) generate(_ context.Context, req *pulumirpc.GeneratePackageRequest, loader schema.ReferenceLoader) error {
	var spec schema.PackageSpec
	if err := json.Unmarshal([]byte(req.Schema), &spec); err != nil {
		return err
	}
	pkg, problems, err := schema.BindSpec(spec, loader, schema.ValidationOptions{AllowDanglingReferences: true})
	if err != nil {
		return err
	}
	if problems.HasErrors() {
		return fmt.Errorf("binding the schema: %w", problems)
	}
	files, err := g.language.generatePulumis(pkg, loader, req.LocalDependencies)
	if err != nil {
		return err
	}
	return writeFiles(req.Directory, files)
}

func (g pulumisGenerator) release(ctx context.Context, source, artifact string) error {
	return g.language.releasePulumis(ctx, source, artifact)
}
