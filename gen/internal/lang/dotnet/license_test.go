package dotnet

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// This fails when a release of go-spdx brings a list with other approved licences.
func TestApprovedLicensesAreThoseOfSPDX(t *testing.T) {
	dir := strings.TrimSpace(testkit.Go(t, ".", "list", "-m", "-f", "{{.Dir}}", "github.com/github/go-spdx/v2"))
	var list struct {
		Licenses []struct {
			LicenseID                                        string
			IsDeprecatedLicenseID, IsOSIApproved, IsFSFLibre bool
		}
	}
	err := json.Unmarshal([]byte(testkit.ReadFile(t, filepath.Join(dir, "cmd", "licenses.json"))), &list, json.MatchCaseInsensitiveNames(true))
	if err != nil || len(list.Licenses) == 0 {
		t.Fatalf("got %d licences: %v", len(list.Licenses), err)
	}
	for _, l := range list.Licenses {
		if want := l.IsOSIApproved || l.IsFSFLibre; !l.IsDeprecatedLicenseID && isApproved(l.LicenseID) != want {
			t.Errorf("%s: approved should be %t", l.LicenseID, want)
		}
	}
}
