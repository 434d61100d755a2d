package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/pulumi/pulumi/pkg/v3/testing/pulumi-test-language/runner"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	testingrpc "github.com/pulumi/pulumi/sdk/v3/proto/go/testing"
	"google.golang.org/grpc"
)

// testTimeout ends a test that hangs. It leaves time to compile Pulumi's Go runtime on a busy machine.
const testTimeout = 15 * time.Minute

// A session runs tests in one language with one generator's SDKs. It generates each SDK once.
type session struct {
	runner runner.LanguageTestServer
	server *grpc.Server
	token  string
	logs   logs
}

// An attempt is one run of a test.
type attempt struct {
	passed bool
	// output is what the program and the runner said, and log is the file that holds it. Both are for failures only.
	output, log string
}

// startSession starts a host, and tells the runner about it. All its files go below dir.
func startSession(ctx context.Context, r runner.LanguageTestServer, name string, lang language, gen generator, dir string) (*session, error) {
	s := &session{runner: r, server: grpc.NewServer(grpc.UnaryInterceptor(survivePanics)), logs: logs(filepath.Join(dir, "logs"))}
	if err := os.MkdirAll(string(s.logs), 0o777); err != nil {
		return nil, err
	}
	pulumirpc.RegisterLanguageRuntimeServer(s.server, &host{language: lang, generator: gen, engine: r, logs: s.logs})
	address, err := serve(s.server)
	if err != nil {
		return nil, err
	}
	prepared, err := r.PrepareLanguageTests(ctx, &testingrpc.PrepareLanguageTestsRequest{
		LanguagePluginName:   name,
		LanguagePluginTarget: address,
		TemporaryDirectory:   filepath.Join(dir, "run"),
		SnapshotDirectory:    filepath.Join(dir, "snapshots"),
	})
	if err != nil {
		s.close()
		return nil, err
	}
	s.token = prepared.Token
	return s, nil
}

func (s *session) close() { s.server.Stop() }

// try runs a test. The error is for trouble that says nothing about the test.
func (s *session) try(ctx context.Context, test string) (attempt, error) {
	limited, cancel := context.WithTimeout(ctx, testTimeout)
	defer cancel()
	resp, err := s.runner.RunLanguageTest(limited, &testingrpc.RunLanguageTestRequest{Token: s.token, Test: test})
	if ctx.Err() != nil {
		return attempt{}, context.Cause(ctx)
	}
	if err != nil { // Such as an SDK that cannot be packed.
		resp = &testingrpc.RunLanguageTestResponse{Messages: []string{err.Error()}}
	}
	if resp.Success {
		return attempt{passed: true}, nil
	}

	log, err := s.logs.open(test)
	if err != nil {
		return attempt{}, err
	}
	defer log.Close()
	fmt.Fprintln(log, strings.Join(append(resp.Messages, resp.Stdout, resp.Stderr), "\n"))
	output, err := os.ReadFile(log.Name())
	return attempt{output: string(output), log: log.Name()}, err
}
