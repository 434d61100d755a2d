package main

import (
	"context"
	"errors"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
)

var errOffline = errors.New("the conformance tests make no HTTP requests")

// isolate cuts the engine and the programs off from the network and from the user's own Pulumi settings.
// It changes the whole process, because the engine runs in it and reads its settings from the environment.
func isolate(work string) error {
	for _, variable := range os.Environ() {
		name, _, _ := strings.Cut(variable, "=")
		if strings.HasPrefix(name, "PULUMI_") || strings.HasPrefix(name, "OTEL_") {
			if err := os.Unsetenv(name); err != nil {
				return err
			}
		}
	}
	for name, value := range map[string]string{
		// The test providers are served in process. Even so, the engine would try to download each before every update.
		"PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION": "true",
		"PULUMI_HOME": filepath.Join(work, "pulumi-home"),
		// The runner then writes snapshots of the generated code. Otherwise it compares with them, and we keep none.
		"PULUMI_ACCEPT": "true",
		"GOPROXY":       "off",
		"GOWORK":        "off",
		"NO_COLOR":      "1",
	} {
		if err := os.Setenv(name, value); err != nil {
			return err
		}
	}
	// The engine fetches assets and plugins through this transport. It talks to programs and providers over gRPC, which has its own.
	http.DefaultTransport = &http.Transport{
		DialContext: func(context.Context, string, string) (net.Conn, error) { return nil, errOffline },
	}
	return nil
}

// silenceEngine drops the headings and progress dots that the engine prints straight to os.Stdout.
// It returns the real standard output.
func silenceEngine() (*os.File, error) {
	null, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	stdout := os.Stdout
	os.Stdout = null
	return stdout, nil
}
