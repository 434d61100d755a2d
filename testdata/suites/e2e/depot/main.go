//go:build e2e

// Command depot serves the schemas in the folder that $SCHEMAS names. As pulumi-resource-shed it is an ordinary
// provider. Under any other name it is the package that its first parameter names. It keeps nothing.
package main

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/emptypb"

	"github.com/sdkforge/sdkforge/testdata/suites/e2e/serve"
)

func main() {
	serve.Provider(&provider{name: strings.TrimPrefix(filepath.Base(os.Args[0]), "pulumi-resource-")})
}

type provider struct {
	rpc.UnimplementedResourceProviderServer
	// name is that of the package, and parameter what an SDK has sent.
	name, parameter string
}

func (*provider) GetPluginInfo(context.Context, *emptypb.Empty) (*rpc.PluginInfo, error) {
	return &rpc.PluginInfo{}, nil
}

// Parameterize takes a name and a version from the command line, or what the engine has from an SDK.
func (p *provider) Parameterize(_ context.Context, req *rpc.ParameterizeRequest) (*rpc.ParameterizeResponse, error) {
	if args := req.GetArgs().GetArgs(); len(args) == 2 {
		p.name = args[0]
		return &rpc.ParameterizeResponse{Name: p.name, Version: args[1]}, nil
	}
	p.name, p.parameter = req.GetValue().GetName(), string(req.GetValue().GetValue())
	return &rpc.ParameterizeResponse{Name: p.name, Version: req.GetValue().GetVersion()}, nil
}

func (p *provider) GetSchema(context.Context, *rpc.GetSchemaRequest) (*rpc.GetSchemaResponse, error) {
	text, err := os.ReadFile(filepath.Join(os.Getenv("SCHEMAS"), p.name+".json"))
	return &rpc.GetSchemaResponse{Schema: string(text)}, err
}

func (*provider) Configure(context.Context, *rpc.ConfigureRequest) (*rpc.ConfigureResponse, error) {
	return &rpc.ConfigureResponse{}, nil
}

func (*provider) Check(_ context.Context, req *rpc.CheckRequest) (*rpc.CheckResponse, error) {
	return &rpc.CheckResponse{Inputs: req.GetNews()}, nil
}

// Diff leaves the decision to the engine.
func (*provider) Diff(context.Context, *rpc.DiffRequest) (*rpc.DiffResponse, error) {
	return &rpc.DiffResponse{Changes: rpc.DiffResponse_DIFF_UNKNOWN}, nil
}

// Create shows in the ID which package it was asked to be.
func (p *provider) Create(_ context.Context, req *rpc.CreateRequest) (*rpc.CreateResponse, error) {
	return &rpc.CreateResponse{Id: p.name + "/" + p.parameter, Properties: req.GetProperties()}, nil
}
