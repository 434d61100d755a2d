//go:build unix

package child_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"

	"github.com/sdkforge/sdkforge/gen/child"
)

// TestMain also serves as a program that, like the pulumi command, starts another in a process group of its own, and as that other.
func TestMain(m *testing.M) {
	switch os.Getenv("PLAY") {
	case "pulumi":
		plugin := exec.Command(os.Args[0])
		plugin.Env = append(os.Environ(), "PLAY=plugin")
		plugin.Stdout, plugin.SysProcAttr = os.Stdout, &syscall.SysProcAttr{Setpgid: true}
		_ = plugin.Run()
	case "plugin":
		fmt.Println("started")
		time.Sleep(time.Minute)
	default:
		os.Exit(m.Run())
	}
}

func TestAProcessInAnotherGroupEndsToo(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	out, in, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	cmd := child.Command(ctx, os.Args[0])
	cmd.Env, cmd.Stdout = append(os.Environ(), "PLAY=pulumi"), in
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	in.Close()
	if line, err := bufio.NewReader(out).ReadString('\n'); line != "started\n" {
		t.Fatalf("got %q, %v", line, err)
	}
	cancel()
	_ = cmd.Wait()
	// The pipe ends when the last process that holds it has.
	_ = out.SetReadDeadline(time.Now().Add(20 * time.Second))
	if _, err := io.ReadAll(out); err != nil {
		t.Errorf("the plugin is still running: %v", err)
	}
}
