package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/pkg/v3/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/emptypb"
)

// A host is a language host: the gRPC service through which the runner and the engine generate, build and run programs.
// Its methods are in the order in which a test calls them, and the last, Run, is in program.go.
type host struct {
	pulumirpc.UnimplementedLanguageRuntimeServer

	language  language
	generator generator
	// engine is the runner's service for programs.
	engine pulumirpc.EngineServer
	logs   logs
}

func (h *host) GeneratePackage(ctx context.Context, req *pulumirpc.GeneratePackageRequest) (*pulumirpc.GeneratePackageResponse, error) {
	loader, err := schema.NewLoaderClient(req.LoaderTarget)
	if err != nil {
		return nil, err
	}
	defer loader.Close()
	return &pulumirpc.GeneratePackageResponse{}, h.generator.generate(ctx, req, schema.NewCachedLoader(loader))
}

func (h *host) Pack(ctx context.Context, req *pulumirpc.PackRequest) (*pulumirpc.PackResponse, error) {
	artifact := filepath.Join(req.DestinationDirectory, filepath.Base(req.PackageDirectory))
	return &pulumirpc.PackResponse{ArtifactPath: artifact}, h.generator.release(ctx, req.PackageDirectory, artifact)
}

func (h *host) GenerateProject(_ context.Context, req *pulumirpc.GenerateProjectRequest) (*pulumirpc.GenerateProjectResponse, error) {
	var project workspace.Project
	if err := json.Unmarshal([]byte(req.Project), &project); err != nil {
		return nil, err
	}
	loader, err := schema.NewLoaderClient(req.LoaderTarget)
	if err != nil {
		return nil, err
	}
	defer loader.Close()
	program, problems, err := pcl.BindDirectory(req.SourceDirectory, schema.NewCachedLoader(loader), pcl.PreferOutputVersionedInvokes)
	if err != nil {
		return nil, err
	}
	if problems.HasErrors() {
		return nil, problems
	}
	return &pulumirpc.GenerateProjectResponse{}, h.language.generateProgram(req.TargetDirectory, project, program, req.LocalDependencies)
}

func (h *host) InstallDependencies(req *pulumirpc.InstallDependenciesRequest, stream grpc.ServerStreamingServer[pulumirpc.InstallDependenciesResponse]) error {
	if err := h.language.build(stream.Context(), req.Info.ProgramDirectory); err != nil {
		// The compiler's output is sent apart, because the runner reports the returned error three times.
		return errors.Join(errors.New("the program does not build"), stream.Send(&pulumirpc.InstallDependenciesResponse{Stderr: []byte(err.Error())}))
	}
	return nil
}

func (h *host) GetProgramDependencies(_ context.Context, req *pulumirpc.GetProgramDependenciesRequest) (*pulumirpc.GetProgramDependenciesResponse, error) {
	sdks, err := h.sdks(req.Info)
	if err != nil {
		return nil, err
	}
	resp := &pulumirpc.GetProgramDependenciesResponse{}
	for _, sdk := range sdks {
		resp.Dependencies = append(resp.Dependencies, &pulumirpc.DependencyInfo{Name: sdk.name, Version: sdk.version})
	}
	return resp, nil
}

func (h *host) GetRequiredPackages(_ context.Context, req *pulumirpc.GetRequiredPackagesRequest) (*pulumirpc.GetRequiredPackagesResponse, error) {
	sdks, err := h.sdks(req.Info)
	if err != nil {
		return nil, err
	}
	resp := &pulumirpc.GetRequiredPackagesResponse{}
	for _, sdk := range sdks {
		var data plugin.PulumiPluginJSON
		if err := json.Unmarshal(sdk.plugin, &data); err != nil {
			return nil, fmt.Errorf("the plugin data of %s: %w", sdk.name, err)
		}
		if data.Resource {
			resp.Packages = append(resp.Packages, &pulumirpc.PackageDependency{
				Kind: string(apitype.ResourcePlugin), Name: data.Name, Version: data.Version, Server: data.Server,
				Parameterization: parameterization(data.Parameterization),
				Extension:        parameterization(data.ExtensionParameterization),
			})
		}
	}
	return resp, nil
}

func (h *host) GetPluginInfo(context.Context, *emptypb.Empty) (*pulumirpc.PluginInfo, error) {
	return &pulumirpc.PluginInfo{}, nil
}

// sdks describes the SDKs that a program asks for.
func (h *host) sdks(program *pulumirpc.ProgramInfo) ([]sdk, error) {
	dependencies, err := h.language.dependencies(program.ProgramDirectory)
	if err != nil {
		return nil, err
	}
	sdks := make([]sdk, len(dependencies))
	for i, artifact := range dependencies {
		if sdks[i], err = h.language.describe(artifact); err != nil {
			return nil, err
		}
	}
	return sdks, nil
}

func parameterization(p *plugin.PulumiParameterizationJSON) *pulumirpc.PackageParameterization {
	if p == nil {
		return nil
	}
	return &pulumirpc.PackageParameterization{Name: p.Name, Version: p.Version, Value: p.Value}
}

// survivePanics turns a panic, which is how Pulumi's generators refuse some inputs, into the failure of one test.
func survivePanics(ctx context.Context, req any, _ *grpc.UnaryServerInfo, handle grpc.UnaryHandler) (resp any, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	return handle(ctx, req)
}
