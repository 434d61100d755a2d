// Package golden makes a golden test of a Pulumi provider's SDKs, in one call:
//
//	func TestSDKs(t *testing.T) { golden.Test(t, golden.Options{}) }
//
// The test fails with a diff when the SDKs' API is not the one that is committed. "go test -update" accepts the change.
//
// It runs the sdkforge command, and links none of it. So it is a module that requires no other, and a provider's
// own version of Pulumi stays as it is. It also tests the very generator that the provider's releases use.
package golden

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Options say what a test holds. The zero value holds the API of the project that the test is in.
// Paths start at the test's folder.
type Options struct {
	// Project is the project file. The default is the nearest sdkforge.yaml, from the test's folder up to the top of its repository.
	Project string
	// Schema takes the place of the project's. It is the text, as a string or as bytes, or a
	// value that encoding/json makes the text of, such as a schema.PackageSpec of Pulumi's.
	Schema any
	// Files holds every file of the SDKs, and not their API.
	Files bool
	// Dir is the folder of the golden files. The default is the project's snapshot or, with Files, its SDKs.
	// Without a project it is testdata/sdk-api or testdata/sdk.
	Dir string
	// Args are more arguments for the command, such as "--language=all" or the path of a schema.
	Args []string
	// Command starts sdkforge. The default is the one on the PATH.
	Command []string
}

// Test fails unless the golden files are those that sdkforge generates. With the flag -update, it writes them.
func Test(t testing.TB, opts Options) {
	t.Helper()
	avoidCaching()
	cmd, err := opts.command(update)
	if err != nil {
		t.Fatal(err)
	}
	var diff, messages bytes.Buffer
	cmd.Stdout, cmd.Stderr = &diff, &messages
	switch err := cmd.Run(); {
	case errors.Is(err, exec.ErrNotFound):
		t.Fatalf("%v\ninstall the sdkforge that generates this provider's SDKs, or say in Options.Command how to start it", err)
	case err != nil && diff.Len() > 0:
		t.Errorf("the SDKs differ from their golden files:\n%s\nif that is meant, run \"go test -run '^%s$' -update\" in %s, and commit the result", &diff, t.Name(), testFolder())
	case err != nil:
		t.Fatalf("%s: %v\n%s", cmd, err, &messages)
	case update:
		t.Log(messages.String())
	}
}

func (o Options) command(update bool) (*exec.Cmd, error) {
	args, dir := []string{"snapshot", "--check"}, "sdk-api"
	switch {
	case o.Files && update:
		args, dir = []string{"generate", "--no-snapshot"}, "sdk"
	case o.Files:
		args, dir = []string{"check", "--no-snapshot"}, "sdk"
	case update:
		args = []string{"snapshot"}
	}
	if o.Project == "" {
		o.Project = findProject()
	}
	switch {
	case o.Project != "":
		args = append(args, "--config="+o.Project)
	case o.Schema == nil && len(o.Args) == 0:
		return nil, fmt.Errorf("there is no %s in %s or above it: set Options.Project or Options.Schema", projectName, testFolder())
	case o.Dir == "":
		o.Dir = filepath.Join("testdata", dir)
	}
	if o.Dir != "" {
		args = append(args, "--out="+o.Dir)
	}
	if len(o.Command) == 0 {
		o.Command = []string{"sdkforge"}
	}
	cmd := exec.Command(o.Command[0], o.Command[1:]...)
	cmd.Args = append(append(cmd.Args, args...), o.Args...)
	if o.Schema == nil {
		return cmd, nil
	}
	text, err := textOf(o.Schema)
	cmd.Args, cmd.Stdin = append(cmd.Args, "-"), bytes.NewReader(text)
	return cmd, err
}

func textOf(schema any) ([]byte, error) {
	switch text := schema.(type) {
	case string:
		return []byte(text), nil
	case []byte:
		return text, nil
	default:
		return json.Marshal(schema)
	}
}

const projectName = "sdkforge.yaml"

// findProject returns the path from the test's folder to its project file, or "". A provider's Go module is often a folder below that.
func findProject() string {
	for dir, up := testFolder(), "."; ; dir, up = filepath.Dir(dir), filepath.Join(up, "..") {
		if _, err := os.Lstat(filepath.Join(dir, projectName)); err == nil {
			return filepath.Join(up, projectName)
		}
		if _, err := os.Lstat(filepath.Join(dir, ".git")); err == nil || dir == filepath.Dir(dir) {
			return ""
		}
	}
}

// testFolder returns the working folder without symbolic links, so that ".." leads where its path says.
func testFolder() string {
	dir, _ := os.Getwd() // Without one, the command says what is wrong.
	dir, _ = filepath.EvalSymlinks(dir)
	return dir
}
