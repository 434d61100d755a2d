package python

import (
	"context"
	"strings"

	pygen "github.com/pulumi/pulumi/pkg/v3/codegen/python"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/language"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/reference"
)

// Language is Python.
var Language = &language.Language{
	Name:      "python",
	Generator: reference.Generator{Version: reference.Version, Run: generate},
	NewProber: newProber,
	Known:     rules,
	Shipped:   shipped,
}

func generate(_ context.Context, src reference.Source) (*reference.SDK, error) {
	bound, err := reference.Bind(src, "python")
	if err != nil {
		return nil, err
	}
	files, err := pygen.GeneratePackage("pulumi-language-python", bound.Package, src.Overlays, bound.Loader)
	if err != nil {
		return nil, err
	}
	root := reference.PluginFolder(files)
	return &reference.SDK{Files: files, Import: strings.ReplaceAll(root, "/", "."), Root: root, Refs: bound.Refs}, nil
}
