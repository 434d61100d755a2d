package golang

import (
	"cmp"
	"context"
	"maps"
	"os"
	"path"
	"path/filepath"
	"strings"

	gogen "github.com/pulumi/pulumi/pkg/v3/codegen/go"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/language"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/reference"
)

// Language is Go.
var Language = &language.Language{
	Name:      "go",
	Generator: reference.Generator{Version: reference.Version, Run: generate},
	NewProber: newProber,
	Known:     rules,
	Shipped:   shipped,
	OurRoot:   ourRoot,
}

func generate(_ context.Context, src reference.Source) (*reference.SDK, error) {
	bound, err := reference.Bind(src, "go")
	if err != nil {
		return nil, err
	}
	files, err := gogen.GeneratePackage("pulumi-language-go", bound.Package, nil)
	if err != nil {
		return nil, err
	}
	// This generator takes no overlays. A pipeline copies them in.
	maps.Copy(files, src.Overlays)
	info, _ := bound.Package.Language["go"].(gogen.GoPackageInfo)
	importPath := cmp.Or(info.ImportBasePath, gogen.ExtractImportBasePath(bound.Package.Reference()))
	return &reference.SDK{Files: files, Import: importPath, Root: reference.PluginFolder(files), Refs: bound.Refs}, nil
}

// ourRoot allows for go-root-folder in docs/differences.md: where Pulumi's folder lacks the dashes of its import path, ours has them.
func ourRoot(ours *probe.SDK) string {
	if dashed := path.Base(ours.Import); strings.ReplaceAll(dashed, "-", "") == ours.Root {
		if _, err := os.Stat(filepath.Join(ours.Dir, dashed)); err == nil {
			return dashed
		}
	}
	return ours.Root
}
