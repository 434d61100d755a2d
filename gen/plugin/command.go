package plugin

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/sdkforge/sdkforge/gen/child"
)

// timeoutVariable overrides defaultTimeout, which has to cover the download of a plugin of several hundred megabytes.
const (
	timeoutVariable = "SDKFORGE_PLUGIN_TIMEOUT"
	defaultTimeout  = 10 * time.Minute
)

// A command is one run of the pulumi command.
type command struct {
	dir  string
	args []string
	// read takes what is wanted from standard output, which may be nil. Its error is a clause about the command: "printed nothing".
	read func(context.Context, io.Reader) ([]byte, error)
}

func (c command) String() string { return `"pulumi ` + redact(c.args...) + `"` }

// run returns what read does. The command then ends, with all that it has started, whether or not it is done.
func (c command) run(ctx context.Context) ([]byte, error) {
	limit, err := timeout()
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, limit, fmt.Errorf("%s gave no schema within %v\n  to wait longer, set %s to a time such as 30m", c, limit, timeoutVariable))
	defer cancel()

	var said tail
	out, in := io.Pipe()
	cmd := child.Command(ctx, "pulumi", c.args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = c.dir, in, &said
	// The check for a newer Pulumi is a request that nobody would see the answer to.
	cmd.Env = append(cmd.Environ(), "PULUMI_SKIP_UPDATE_CHECK=true")
	// A plugin may hold the pipes open after the command has ended.
	cmd.WaitDelay = time.Second
	if err := cmd.Start(); errors.Is(err, exec.ErrNotFound) {
		return nil, fmt.Errorf("the schema comes from the pulumi command, which is not on the PATH\n  install Pulumi, or use a file that %s wrote elsewhere", c)
	} else if err != nil {
		return nil, fmt.Errorf("%s failed: %w", c, err)
	}
	ended := make(chan error, 1)
	go func() {
		err := cmd.Wait()
		child.EndRest(cmd)
		ended <- err
		in.Close()
	}()

	data, readErr := c.read(ctx, out)
	cutShort := context.Cause(ctx)
	if data == nil {
		// A command that is about to fail can say better what is wrong.
		go func() { _, _ = io.Copy(io.Discard, out) }()
		defer time.AfterFunc(time.Second, cancel).Stop()
	} else {
		cancel()
		out.Close()
	}
	exit, _ := errors.AsType[*exec.ExitError](<-ended)
	switch {
	case data != nil:
		return data, nil
	case cutShort != nil:
		return nil, fmt.Errorf("%w%s", cutShort, said)
	case exit != nil && (exit.Exited() || readErr == nil):
		readErr = fmt.Errorf("failed: %w", exit)
	case readErr == nil:
		return nil, nil
	}
	return nil, fmt.Errorf("%s %w%s", c, readErr, said)
}

func timeout() (time.Duration, error) {
	text := os.Getenv(timeoutVariable)
	if text == "" {
		return defaultTimeout, nil
	}
	limit, err := time.ParseDuration(text)
	if err != nil || limit <= 0 {
		return 0, fmt.Errorf("%s is %q, and must be a time such as 90s or 30m", timeoutVariable, text)
	}
	return limit, nil
}

// A tail keeps the end of what is written to it.
type tail []byte

const tailSize = 16 << 10

func (t *tail) Write(p []byte) (int, error) {
	*t = append(*t, p...)
	*t = (*t)[max(len(*t)-tailSize, 0):]
	return len(p), nil
}

// String returns the lines, indented to follow a message.
func (t tail) String() string {
	return strings.TrimRight(strings.ReplaceAll("\n"+strings.TrimSpace(redact(string(t))), "\n", "\n  "), "\n ")
}
