//go:build slow || dotnet

package dotnet_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/harness/roslyn"
	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/gen/internal/lang/dotnet"
)

// parameter finds the names in a signature as Api.cs spells it.
var parameter = regexp.MustCompile(` (\w+)(?: = null)?[,)]`)

func viewExports(t *testing.T, cases []sdktest.Case) []sdktest.Exports {
	t.Helper()
	jobs := make([]roslyn.Job, len(cases))
	for i, c := range cases {
		jobs[i] = generate(t, c)
		jobs[i].Facts, jobs[i].Strict = true, false
	}
	var all []sdktest.Exports
	for _, result := range compile(t, cases, jobs) {
		root := result.Facts["(package)"]
		exports := sdktest.Exports{root: true}
		for key, fact := range result.Facts {
			if strings.HasPrefix(key, "(") || !strings.Contains(key, ".") || key == "version.txt" || strings.HasPrefix(key, "pulumi-plugin.json") {
				continue
			}
			class, member, _ := strings.Cut(strings.TrimPrefix(key, root+"."), "#")
			member, _, isMethod := strings.Cut(member, "(")
			name := strings.TrimSuffix(class+"."+member, ".")
			// These come with every class of their kind.
			isUsual := member == ".ctor" || member == "Empty" && strings.HasPrefix(fact, "static") && !strings.Contains(fact, " = ") ||
				isMethod && strings.Contains(result.Facts[strings.Split(key, "#")[0]], "struct")
			exports[name] = exports[name] || !isUsual
			if strings.HasSuffix(fact, "invokeOptions = null)") {
				for _, match := range parameter.FindAllStringSubmatch(fact, -1) {
					exports[name+"."+match[1]] = match[1] != "invokeOptions"
				}
			}
		}
		all = append(all, exports)
	}
	return all
}

func TestSymbolsAreWhatTheCompilerSees(t *testing.T) {
	t.Parallel()
	sdktest.CheckSymbols(t, language, append(sdktest.Cases(t, language), sdktest.Spotinst()), viewExports)
}

func TestTheReviewReportsWhatAnOptionLoses(t *testing.T) {
	t.Parallel()
	sdktest.CheckOptions(t, language, dotnet.OptionsType, viewExports)
}
