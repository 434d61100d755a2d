package nodejs

import (
	"context"
	"encoding/json"

	nodegen "github.com/pulumi/pulumi/pkg/v3/codegen/nodejs"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/language"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/reference"
)

// Language is Node.js.
var Language = &language.Language{
	Name:      "nodejs",
	Generator: reference.Generator{Version: reference.Version, Run: generate},
	NewProber: newProber,
	Known:     rules,
	Shipped:   shipped,
}

func generate(_ context.Context, src reference.Source) (*reference.SDK, error) {
	bound, err := reference.Bind(src, "nodejs")
	if err != nil {
		return nil, err
	}
	files, err := nodegen.GeneratePackage("pulumi-language-nodejs", bound.Package, src.Overlays, nil, src.Local, bound.Loader)
	if err != nil {
		return nil, err
	}
	var manifest struct{ Name string }
	err = json.Unmarshal(files["package.json"], &manifest)
	return &reference.SDK{Files: files, Import: manifest.Name, Root: ".", Refs: bound.Refs}, err
}
