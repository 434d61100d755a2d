//go:build e2e

// Command provider stands in for Spot's resource provider. Its cloud is the folder
// that $CLOUD names, with one JSON file for each node.
package main

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/sdkforge/sdkforge/testdata/suites/e2e/serve"
)

func main() {
	serve.Provider(provider{})
}

type provider struct {
	rpc.UnimplementedResourceProviderServer
}

func (provider) GetPluginInfo(context.Context, *emptypb.Empty) (*rpc.PluginInfo, error) {
	return &rpc.PluginInfo{}, nil
}

// GetSchema serves the file that $SCHEMA names.
func (provider) GetSchema(context.Context, *rpc.GetSchemaRequest) (*rpc.GetSchemaResponse, error) {
	text, err := os.ReadFile(os.Getenv("SCHEMA"))
	return &rpc.GetSchemaResponse{Schema: string(text)}, err
}

// Configure does not accept secrets, so whatever is secret in the state is so because of the SDK.
func (provider) Configure(context.Context, *rpc.ConfigureRequest) (*rpc.ConfigureResponse, error) {
	return &rpc.ConfigureResponse{}, nil
}

func (provider) Check(_ context.Context, req *rpc.CheckRequest) (*rpc.CheckResponse, error) {
	return &rpc.CheckResponse{Inputs: req.GetNews()}, nil
}

// Diff leaves the decision to the engine, for which any difference in the inputs is a change.
func (provider) Diff(context.Context, *rpc.DiffRequest) (*rpc.DiffResponse, error) {
	return &rpc.DiffResponse{Changes: rpc.DiffResponse_DIFF_UNKNOWN}, nil
}

func (provider) Create(_ context.Context, req *rpc.CreateRequest) (*rpc.CreateResponse, error) {
	id := "ssn-" + req.GetName()
	outputs, err := store(id, req.GetProperties())
	return &rpc.CreateResponse{Id: id, Properties: outputs}, err
}

func (provider) Update(_ context.Context, req *rpc.UpdateRequest) (*rpc.UpdateResponse, error) {
	outputs, err := store(req.GetId(), req.GetNews())
	return &rpc.UpdateResponse{Properties: outputs}, err
}

func (provider) Delete(_ context.Context, req *rpc.DeleteRequest) (*emptypb.Empty, error) {
	return &emptypb.Empty{}, os.Remove(file(req.GetId()))
}

func file(id string) string { return filepath.Join(os.Getenv("CLOUD"), id+".json") }

// store keeps a node's inputs, and returns them with a value that only the cloud knows.
func store(id string, inputs *structpb.Struct) (*structpb.Struct, error) {
	data, err := inputs.MarshalJSON()
	inputs.Fields["preferredZone"] = structpb.NewStringValue("2")
	return inputs, errors.Join(err, os.WriteFile(file(id), data, 0o666))
}
