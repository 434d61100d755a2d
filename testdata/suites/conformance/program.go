package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/pulumi/pulumi/sdk/v3/go/common/constant"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/emptypb"
)

// Run runs a program, for a preview or for an update.
func (h *host) Run(ctx context.Context, req *pulumirpc.RunRequest) (*pulumirpc.RunResponse, error) {
	log, err := h.logs.open(req.Project) // The runner names each project after its test.
	if err != nil {
		return nil, err
	}
	defer log.Close()

	server := grpc.NewServer()
	pulumirpc.RegisterEngineServer(server, loggingEngine{h.engine, log})
	address, err := serve(server)
	if err != nil {
		return nil, err
	}
	defer server.Stop()

	cmd, err := h.language.command(ctx, req, address)
	if err != nil {
		return nil, err
	}
	if err := addConfig(cmd, req); err != nil {
		return nil, err
	}
	cmd.Stdout, cmd.Stderr = log, log

	err = cmd.Run()
	exit, failed := errors.AsType[*exec.ExitError](err)
	switch {
	case !failed:
		return &pulumirpc.RunResponse{}, err
	case exit.ExitCode() == constant.ExitStatusLoggedError:
		return &pulumirpc.RunResponse{Bail: true}, nil
	}
	return &pulumirpc.RunResponse{Error: "the program failed: " + exit.Error()}, nil
}

// addConfig passes the stack's configuration, which all runtimes take from the same variables.
func addConfig(cmd *exec.Cmd, req *pulumirpc.RunRequest) error {
	if len(req.Config) == 0 {
		return nil
	}
	secrets := append([]string{}, req.ConfigSecretKeys...) // The runtimes expect a list, never null.
	for name, value := range map[string]any{pulumi.EnvConfig: req.Config, pulumi.EnvConfigSecretKeys: secrets} {
		text, err := json.Marshal(value)
		if err != nil {
			return err
		}
		cmd.Env = append(cmd.Env, name+"="+string(text))
	}
	return nil
}

// A loggingEngine keeps one program's messages, such as its stack traces, with its test.
// The runner's own engine would print those of all tests to standard error.
type loggingEngine struct {
	pulumirpc.EngineServer
	log io.Writer
}

func (e loggingEngine) Log(_ context.Context, req *pulumirpc.LogRequest) (*emptypb.Empty, error) {
	if req.Severity != pulumirpc.LogSeverity_DEBUG {
		fmt.Fprintf(e.log, "%s: %s\n", req.Severity, req.Message)
	}
	return &emptypb.Empty{}, nil
}

// logs is a folder with a file for each test.
type logs string

func (l logs) path(test string) string { return filepath.Join(string(l), test+".log") }

func (l logs) open(test string) (*os.File, error) {
	return os.OpenFile(l.path(test), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
}

// serve runs a server on a free local port until it is stopped, and returns its address.
func serve(server *grpc.Server) (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	go server.Serve(listener) //nolint:errcheck // If it fails, so do its clients' calls.
	return listener.Addr().String(), nil
}
