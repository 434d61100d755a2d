package main

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/testing/pulumi-test-language/tests"
)

// A suite holds tests by name.
type suite map[string]tests.LanguageTest

// remoteCall finds the functions of PCL, the language of the suite's programs, that make the engine fetch a URL.
var remoteCall = regexp.MustCompile(`\bremote(Asset|Archive)\b`)

// chooseTests returns the tests that use an SDK, which are those of levels 2 and 3, and whose whole name matches pattern.
//
// It leaves out each test whose program fetches a URL, as l2-resource-asset-archive does.
// Pulumi's runner is given only what is returned here, so no flag can make such a test run.
func chooseTests(pattern string) (suite, error) {
	wanted, err := regexp.Compile("^(?:" + pattern + ")$")
	if err != nil {
		return nil, fmt.Errorf("-run: %w", err)
	}
	chosen := suite{}
	var refused []string
	for name, test := range tests.LanguageTests {
		usesSDK := strings.HasPrefix(name, "l2-") || strings.HasPrefix(name, "l3-")
		if !usesSDK || !wanted.MatchString(name) {
			continue
		}
		switch remote, err := fetches(name); {
		case err != nil:
			return nil, err
		case remote:
			refused = append(refused, name)
		default:
			chosen[name] = test
		}
	}
	switch {
	case len(chosen) > 0:
		return chosen, nil
	case len(refused) > 0:
		return nil, fmt.Errorf("%s fetches from the internet, and is never run", strings.Join(refused, ", "))
	}
	return nil, fmt.Errorf("no l2 or l3 test has a name that matches %q", pattern)
}

func fetches(test string) (found bool, err error) {
	err = fs.WalkDir(tests.LanguageTestdata, path.Join("testdata", test), func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".pp" {
			return err
		}
		source, err := fs.ReadFile(tests.LanguageTestdata, name)
		found = found || remoteCall.Match(source)
		return err
	})
	return found, err
}

func (s suite) names() []string { return slices.Sorted(maps.Keys(s)) }
