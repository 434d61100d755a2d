package main

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/env"
)

func TestTheTestThatFetchesIsNeverChosen(t *testing.T) {
	const fetching = "l2-resource-asset-archive"
	if _, err := chooseTests(fetching); err == nil || !strings.Contains(err.Error(), "never run") {
		t.Errorf("asked for by name, the error is %v", err)
	}
	all, err := chooseTests(".*")
	check(t, err)
	if _, chosen := all[fetching]; chosen {
		t.Errorf("%s is among all tests", fetching)
	}
	if len(all) != 158 {
		t.Errorf("there are %d tests. If Pulumi has added some, read what they would contact before you run them", len(all))
	}
}

func TestIsolate(t *testing.T) {
	t.Setenv("PULUMI_BACKEND_URL", "file://elsewhere")
	check(t, isolate(t.TempDir()))

	if url := os.Getenv("PULUMI_BACKEND_URL"); url != "" {
		t.Errorf("the user's backend %s is still set", url)
	}
	if !env.DisableAutomaticPluginAcquisition.Value() {
		t.Error("the engine would download plugins")
	}
	server := httptest.NewServer(http.NotFoundHandler())
	defer server.Close()
	if _, err := http.Get(server.URL); !errors.Is(err, errOffline) {
		t.Errorf("a request gave the error %v", err)
	}
}
