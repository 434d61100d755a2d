package parity

import (
	"bytes"
	"cmp"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/languages"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/reference"
	"github.com/sdkforge/sdkforge/gen/child"
)

// WorkerCommand is the hidden subcommand that must call [Work]. Pulumi's generators get a process of their
// own because nothing else can stop one that does not end, or outlive one that overflows its stack.
const WorkerCommand = "worker"

// An order tells a worker to write one of Pulumi's SDKs into Dir.
type order struct {
	Source        reference.Source
	Language, Dir string
	Timeout       time.Duration
}

// defaultTimeout is meant to stop only a generator that would never end, so it leaves room for a slow machine.
func defaultTimeout(size int) time.Duration {
	return 2*time.Minute + time.Duration(size>>20)*30*time.Second
}

// delegate has a worker carry out an order.
func delegate(ctx context.Context, o order) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	var stdin, stdout, stderr bytes.Buffer
	if err := gob.NewEncoder(&stdin).Encode(o); err != nil {
		return err
	}
	cmd := child.Command(ctx, self, WorkerCommand)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = &stdin, &stdout, &stderr
	err = cmd.Run()
	// A worker that ran out of time may have left a generator running that is a program of its own.
	child.EndRest(cmd)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case errors.As(err, new(*exec.ExitError)):
		crash, _, _ := strings.Cut(stderr.String(), "\n")
		return refusal{errors.New(cmp.Or(stdout.String(), crash, err.Error()))}
	default:
		return err
	}
}

// Work carries out the order on stdin. If it fails, the reason is on stdout. The worker
// keeps its own time, so that it also ends when the process that started it has been killed.
func Work(ctx context.Context, stdin io.Reader, stdout io.Writer) error {
	var o order
	if err := gob.NewDecoder(stdin).Decode(&o); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, o.Timeout)
	defer cancel()
	done := make(chan error, 1)
	go func() { done <- o.carryOut(ctx) }()
	var err error
	select {
	case err = <-done:
	case <-ctx.Done():
	}
	if ctx.Err() != nil {
		err = fmt.Errorf("it did not end within %v, which --timeout can raise", o.Timeout)
	}
	if err != nil {
		fmt.Fprint(stdout, err)
	}
	return err
}

func (o order) carryOut(ctx context.Context) error {
	language, err := languages.Find(o.Language)
	if err != nil {
		return err
	}
	sdk, err := language.Generator.Generate(ctx, o.Source)
	if err != nil {
		return err
	}
	if err := probe.WriteFiles(filepath.Join(o.Dir, "files"), maps.All(sdk.Files)); err != nil {
		return err
	}
	text, err := json.Marshal(sdk)
	return cmp.Or(err, os.WriteFile(filepath.Join(o.Dir, "sdk.json"), text, 0o644))
}
