// Package engine stands where Pulumi's engine would, and records the requests that an SDK sends.
//
// It speaks the engine's gRPC protocol on a loopback port. So the real runtime of each
// language does all its own work, and what is compared is what a deployment would receive.
package engine

import (
	"context"
	"embed"
	"fmt"
	"net"
	"sync"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/step"
)

// Sources is the code that decides what is recorded, which is part of a recording's key in the cache.
//
//go:embed engine.go facts.go
var Sources embed.FS

// ID is the ID of every resource.
const ID = "id"

// URN returns the URN of a resource.
func URN(token, name string) string { return "urn:pulumi:stack::project::" + token + "::" + name }

// An Engine serves one driver, which takes one step at a time.
type Engine struct {
	pulumirpc.UnimplementedResourceMonitorServer
	// Address is where the engine listens.
	Address string
	server  *grpc.Server
	answers []map[string]any

	mu       sync.Mutex
	current  int
	requests [][]proto.Message
}

// Start returns an engine that has the given outputs for each step.
func Start(answers []map[string]any) (*Engine, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	e := &Engine{
		Address: listener.Addr().String(), server: grpc.NewServer(grpc.MaxRecvMsgSize(400 << 20)),
		answers: answers, requests: make([][]proto.Message, len(answers)),
	}
	pulumirpc.RegisterResourceMonitorServer(e.server, e)
	go e.server.Serve(listener) //nolint:errcheck // A driver that cannot connect reports that.
	return e, nil
}

// Stop ends the engine.
func (e *Engine) Stop() { e.server.Stop() }

// Requests returns what was sent in one step.
func (e *Engine) Requests(index int) []proto.Message {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.requests[index]
}

// record notes a request, and returns the current step's answer.
func (e *Engine) record(request proto.Message) (*structpb.Struct, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.requests[e.current] = append(e.requests[e.current], request)
	return structpb.NewStruct(e.answers[e.current])
}

// GetDeploymentInfo offers every feature, as the real engine of the same release does.
func (e *Engine) GetDeploymentInfo(context.Context, *emptypb.Empty) (*pulumirpc.DeploymentInfo, error) {
	info := &pulumirpc.DeploymentInfo{Project: "project", Stack: "stack"}
	for feature := range pulumirpc.ResourceMonitorFeature_name {
		info.SupportedFeatures = append(info.SupportedFeatures, pulumirpc.ResourceMonitorFeature(feature))
	}
	return info, nil
}

// SupportsFeature answers runtimes that are older than GetDeploymentInfo.
func (e *Engine) SupportsFeature(context.Context, *pulumirpc.SupportsFeatureRequest) (*pulumirpc.SupportsFeatureResponse, error) {
	return &pulumirpc.SupportsFeatureResponse{HasSupport: true}, nil
}

// RegisterPackage spells the request out as the reference, so that it shows in each request that uses the package.
func (e *Engine) RegisterPackage(_ context.Context, r *pulumirpc.RegisterPackageRequest) (*pulumirpc.RegisterPackageResponse, error) {
	ref := fmt.Sprintf("%s %s %s", r.GetName(), r.GetVersion(), r.GetDownloadUrl())
	for _, p := range []*pulumirpc.Parameterization{r.GetParameterization(), r.GetExtension()} {
		ref += fmt.Sprintf(" (%s %s %x)", p.GetName(), p.GetVersion(), p.GetValue())
	}
	return &pulumirpc.RegisterPackageResponse{Ref: ref}, nil
}

// RegisterResource creates a resource.
func (e *Engine) RegisterResource(_ context.Context, r *pulumirpc.RegisterResourceRequest) (*pulumirpc.RegisterResourceResponse, error) {
	response := &pulumirpc.RegisterResourceResponse{Urn: URN(r.GetType(), r.GetName()), Object: &structpb.Struct{}}
	if r.GetCustom() && r.GetName() != step.Pending {
		response.Id = ID
	}
	var err error
	if r.GetType() != "pulumi:pulumi:Stack" && r.GetName() != step.Helper && r.GetName() != step.Pending {
		response.Object, err = e.record(r)
	}
	return response, err
}

// RegisterResourceOutputs ends a stack.
func (e *Engine) RegisterResourceOutputs(context.Context, *pulumirpc.RegisterResourceOutputsRequest) (*emptypb.Empty, error) {
	return &emptypb.Empty{}, nil
}

// ReadResource looks a resource up.
func (e *Engine) ReadResource(_ context.Context, r *pulumirpc.ReadResourceRequest) (*pulumirpc.ReadResourceResponse, error) {
	answer, err := e.record(r)
	return &pulumirpc.ReadResourceResponse{Urn: URN(r.GetType(), r.GetName()), Properties: answer}, err
}

// ExistsResource finds every resource.
func (e *Engine) ExistsResource(_ context.Context, r *pulumirpc.ExistsResourceRequest) (*pulumirpc.ExistsResourceResponse, error) {
	_, err := e.record(r)
	return &pulumirpc.ExistsResourceResponse{Exists: true}, err
}

// Call calls a method.
func (e *Engine) Call(_ context.Context, r *pulumirpc.ResourceCallRequest) (*pulumirpc.CallResponse, error) {
	answer, err := e.record(r)
	return &pulumirpc.CallResponse{Return: answer}, err
}

// Invoke calls a function, begins a step, or gives the state of a resource that an output refers to.
func (e *Engine) Invoke(_ context.Context, r *pulumirpc.ResourceInvokeRequest) (*pulumirpc.ResourceInvokeResponse, error) {
	args, answer := r.GetArgs().GetFields(), &structpb.Struct{}
	var err error
	switch r.GetTok() {
	case step.Begin:
		err = e.begin(int(args["step"].GetNumberValue()))
	case "pulumi:pulumi:getResource":
		answer, err = structpb.NewStruct(map[string]any{"urn": args["urn"].GetStringValue(), "id": ID, "state": map[string]any{}})
	default:
		answer, err = e.record(r)
	}
	return &pulumirpc.ResourceInvokeResponse{Return: answer}, err
}

func (e *Engine) begin(index int) error {
	e.mu.Lock()
	defer e.mu.Unlock()
	if index < 0 || index >= len(e.answers) {
		return fmt.Errorf("there is no step %d", index)
	}
	e.current = index
	return nil
}
