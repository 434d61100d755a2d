//go:build e2e

// Command vault is the provider of testdata/e2e/vault/schema.json. It tells the engine that it
// takes care of secrets, and then marks none, so whatever stays secret does so because of the SDK.
package main

import (
	"context"
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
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

func (provider) Configure(context.Context, *rpc.ConfigureRequest) (*rpc.ConfigureResponse, error) {
	return &rpc.ConfigureResponse{AcceptSecrets: true, AcceptResources: true}, nil
}

func (provider) Check(_ context.Context, req *rpc.CheckRequest) (*rpc.CheckResponse, error) {
	return &rpc.CheckResponse{Inputs: req.GetNews()}, nil
}

// Diff leaves the decision to the engine.
func (provider) Diff(context.Context, *rpc.DiffRequest) (*rpc.DiffResponse, error) {
	return &rpc.DiffResponse{Changes: rpc.DiffResponse_DIFF_UNKNOWN}, nil
}

func (provider) Create(_ context.Context, req *rpc.CreateRequest) (*rpc.CreateResponse, error) {
	outputs, err := safe(req.GetProperties())
	return &rpc.CreateResponse{Id: "id", Properties: outputs}, err
}

func (provider) Update(_ context.Context, req *rpc.UpdateRequest) (*rpc.UpdateResponse, error) {
	outputs, err := safe(req.GetNews())
	return &rpc.UpdateResponse{Properties: outputs}, err
}

func (provider) Read(_ context.Context, req *rpc.ReadRequest) (*rpc.ReadResponse, error) {
	outputs, err := safe(req.GetProperties())
	return &rpc.ReadResponse{Id: req.GetId(), Properties: outputs}, err
}

// Construct registers the component with its inputs, as the SDKs for components do.
func (provider) Construct(ctx context.Context, req *rpc.ConstructRequest) (*rpc.ConstructResponse, error) {
	engine, err := grpc.NewClient(req.GetMonitorEndpoint(), grpc.WithTransportCredentials(insecure.NewCredentials()))
	if err != nil {
		return nil, err
	}
	defer engine.Close()
	registered, err := rpc.NewResourceMonitorClient(engine).RegisterResource(ctx, &rpc.RegisterResourceRequest{
		Type: req.GetType(), Name: req.GetName(), Parent: req.GetParent(), Object: req.GetInputs(), AcceptSecrets: true,
	})
	return &rpc.ConstructResponse{Urn: registered.GetUrn(), State: key("hush-room")}, err
}

// Call answers with its argument, and says whether that came as a secret.
func (provider) Call(_ context.Context, req *rpc.CallRequest) (*rpc.CallResponse, error) {
	word := req.GetArgs().AsMap()["word"]
	_, isMarked := word.(map[string]any)
	return &rpc.CallResponse{Return: key(fmt.Sprint(unmarked(word), ", marked: ", isMarked))}, nil
}

func (provider) Invoke(context.Context, *rpc.InvokeRequest) (*rpc.InvokeResponse, error) {
	return &rpc.InvokeResponse{Return: key("hush-result")}, nil
}

func key(text string) *structpb.Struct {
	return &structpb.Struct{Fields: map[string]*structpb.Value{"key": structpb.NewStringValue(text)}}
}

// safe returns the outputs of a Safe.
func safe(inputs *structpb.Struct) (*structpb.Struct, error) {
	issued := map[string]any{"ownerName": "bank", "pinCode": "hush-output"}
	return structpb.NewStruct(map[string]any{"locks": unmarked(inputs.AsMap()["locks"]), "issued": issued})
}

func unmarked(value any) any {
	switch value := value.(type) {
	case []any:
		for i, item := range value {
			value[i] = unmarked(item)
		}
	case map[string]any:
		if value[sig.Key] == sig.Secret {
			return unmarked(value["value"])
		}
		for name, entry := range value {
			value[name] = unmarked(entry)
		}
	}
	return value
}
