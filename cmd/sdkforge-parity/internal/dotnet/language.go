package dotnet

import (
	"context"
	"net/http"
	"path"
	"strings"

	dotnetgen "github.com/pulumi/pulumi-dotnet/pulumi-language-dotnet/v3/codegen"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/language"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/reference"
)

// generatorVersion is the release of pulumi-dotnet that go.mod requires.
const generatorVersion = "3.112.1"

// Language is .NET.
var Language = &language.Language{
	Name:      "dotnet",
	Generator: reference.Generator{Version: generatorVersion, Run: generate},
	NewProber: newProber,
	Known:     rules,
	Shipped:   shipped,
}

// noLogo answers every request with an empty file, and opens no connection.
type noLogo struct{}

func (noLogo) RoundTrip(request *http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Body: http.NoBody, Request: request}, nil
}

func generate(_ context.Context, src reference.Source) (*reference.SDK, error) {
	bound, err := reference.Bind(src, "csharp")
	if err != nil {
		return nil, err
	}
	// The generator downloads the schema's logo, or Pulumi's, through the default transport.
	defer func(usual http.RoundTripper) { http.DefaultTransport = usual }(http.DefaultTransport)
	http.DefaultTransport = noLogo{}
	files, err := dotnetgen.GeneratePackage("pulumi-language-dotnet", bound.Package, src.Overlays, nil)
	if err != nil {
		return nil, err
	}
	sdk := &reference.SDK{Files: files, Root: ".", Refs: bound.Refs}
	for name := range files {
		if path.Dir(name) == "." && path.Ext(name) == ".csproj" {
			sdk.Import = strings.TrimSuffix(name, ".csproj")
		}
	}
	supplyKubernetesBase(sdk)
	return sdk, nil
}

// supplyKubernetesBase adds the class that the kubernetes20 mode leaves to an overlay, if none has it.
// Without it, neither that SDK nor any that refers to it could be compared.
func supplyKubernetesBase(sdk *reference.SDK) {
	const name = "KubernetesResource"
	isExtended := false
	for _, text := range sdk.Files {
		if strings.Contains(string(text), "class "+name+" :") {
			return
		}
		isExtended = isExtended || strings.Contains(string(text), " : "+name+"\n")
	}
	if isExtended {
		sdk.Files[name+".cs"] = []byte("namespace " + sdk.Import + `;

public abstract class KubernetesResource : global::Pulumi.CustomResource
{
    internal KubernetesResource(string type, string name, global::Pulumi.ResourceArgs? args, global::Pulumi.CustomResourceOptions? options)
        : base(type, name, args, options) { }
}
`)
	}
}
