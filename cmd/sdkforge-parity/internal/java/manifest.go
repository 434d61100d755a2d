package java

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
)

// manifestKey is the name under which the facts of the build files stand.
const manifestKey = "build.gradle"

// These read the Gradle scripts of both generators, of which one writes " where the other writes '.
var (
	projectName = regexp.MustCompile(`(?m)^rootProject\.name = ["'](.*)["']$`)
	group       = regexp.MustCompile(`(?m)^group = ["'](.*)["']$`)
	artifact    = regexp.MustCompile(`(?m)^ +artifactId = ["'](.*)["']$`)
	version     = regexp.MustCompile(`(?:"unspecified"|DEFAULT_VERSION)\s+\? ["'](.*?)["']`)
	dependency  = regexp.MustCompile(`(?m)^ +(?:implementation\(|api )["'](.*)["']\)?$`)

	// pluginField is a line of the task that writes plugin.json for Pulumi's SDK.
	pluginField = regexp.MustCompile(`(?m)^ {12,16}(?:name|server|version|value) (?:"(.*)"|resolvedVersion)$`)
	// versionResource is where the class Utilities of Pulumi's SDK looks for its version.
	versionResource = regexp.MustCompile(`resourceName = "(.*/version\.txt)"`)
)

// read returns a file of an SDK, or "" if there is none.
func read(sdk *probe.SDK, name ...string) string {
	text, _ := os.ReadFile(filepath.Join(sdk.Dir, filepath.Join(name...)))
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func capture(pattern *regexp.Regexp, text string) string {
	if match := pattern.FindStringSubmatch(text); match != nil {
		return match[1]
	}
	return ""
}

// manifestFacts states what the jar is called, what it depends on, and which plugin it asks for.
func manifestFacts(sdk *probe.SDK) probe.Facts {
	script := read(sdk, "build.gradle")
	if script == "" {
		return nil
	}
	project := capture(projectName, read(sdk, "settings.gradle"))
	facts := probe.Facts{
		manifestKey:               "a Gradle project",
		manifestKey + "#project":  project,
		manifestKey + "#group":    capture(group, script),
		manifestKey + "#artifact": capture(artifact, script),
		manifestKey + "#version":  capture(version, script),
		manifestKey + "#plugin":   pluginOf(script, read(sdk, "src/main/resources", strings.ReplaceAll(project, ".", "/"), "plugin.json")),
	}
	for _, match := range dependency.FindAllStringSubmatch(script, -1) {
		at := max(0, strings.LastIndexByte(match[1], ':'))
		facts[manifestKey+"#depends on "+match[1][:at]] = match[1][at+1:]
	}
	maps.DeleteFunc(facts, func(_, value string) bool { return value == "" })
	return facts
}

// pluginOf lists the values in plugin.json: those of the file, or else those that the script would write.
func pluginOf(script, file string) string {
	var values []string
	var plugin struct {
		Name             string `json:"name"`
		Server           string `json:"server"`
		Version          string `json:"version"`
		Parameterization *struct {
			Name    string `json:"name"`
			Version string `json:"version"`
			Value   []byte `json:"value"`
		} `json:"parameterization"`
	}
	if json.Unmarshal([]byte(file), &plugin) == nil {
		values = []string{plugin.Name, plugin.Server, plugin.Version}
		if p := plugin.Parameterization; p != nil {
			values = append(values, p.Name, p.Version, base64.StdEncoding.EncodeToString(p.Value))
		}
	} else {
		for _, match := range pluginField.FindAllStringSubmatch(script, -1) {
			if strings.HasSuffix(match[0], "resolvedVersion") {
				match[1] = capture(version, script)
			}
			values = append(values, match[1])
		}
	}
	return strings.Join(slices.DeleteFunc(values, func(value string) bool { return value == "" }), " ")
}

// copyResources puts an SDK's resources beside its classes. For Pulumi's, that does what its Gradle task would.
func copyResources(sdk *probe.SDK, classes string) error {
	err := os.CopyFS(classes, os.DirFS(filepath.Join(sdk.Dir, "src", "main", "resources")))
	if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	name := capture(versionResource, read(sdk, sdk.Root, "Utilities.java"))
	if name == "" {
		return nil
	}
	stamp := cmp.Or(capture(version, read(sdk, "build.gradle")), "0.0.0")
	if err := probe.WriteFiles(classes, maps.All(map[string][]byte{name: []byte(stamp)})); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}
