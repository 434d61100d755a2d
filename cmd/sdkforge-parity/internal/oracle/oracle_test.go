//go:build !bare

package oracle

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/cache"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/engine"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/language"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/languages"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/schema"
)

var (
	chosen = flag.String("language", "", "the languages to test, as for --language")
	first  = flag.Int("first", 0, "the first seed")
	seeds  = flag.Int("seeds", 12, "how many random schemas to try")
	keep   = flag.String("keep", "", "a `folder` in which to leave each schema and its SDKs")
)

func TestSDKsSendAndReadWhatTheSchemaSays(t *testing.T) {
	t.Parallel()
	list, err := languages.Choose(strings.FieldsFunc(*chosen, func(r rune) bool { return r == ',' }))
	must(t, err)
	for _, l := range list {
		t.Run(l.Name, func(t *testing.T) {
			t.Parallel()
			faults := try(t, l, gen.Options{}, *seeds)
			for _, fault := range faults[:min(len(faults), 30)] {
				t.Error(fault)
			}
			if len(faults) > 30 {
				t.Errorf("and %d more", len(faults)-30)
			}
		})
	}
}

// SDKs that mark only what Pulumi's do have every kind of leak, and no other fault.
func TestLeaksAreFound(t *testing.T) {
	t.Parallel()
	l, err := languages.Find("nodejs")
	must(t, err)
	faults := try(t, l, gen.Options{NoNestedSecrets: true}, 6)
	for _, leak := range [][2]string{
		{"create shed:index:Box", "sent."}, {"create shed:index:Rack", "sent."}, {"create pulumi:providers:shed", "sent."},
		{"get ", "sent."}, {"exists ", "sent."}, {"call ", "sent."},
		{"create shed:index:Box", "read."}, {"create shed:index:Rack", "read."}, {"call ", "read:"}, {"invokeOutput ", "read:"},
	} {
		if !slices.ContainsFunc(faults, func(fault string) bool {
			return strings.Contains(fault, leak[0]) && strings.Contains(fault, leak[1]) && strings.HasSuffix(fault, inTheClear)
		}) {
			t.Errorf("no leak was found for %q", leak)
		}
	}
	for _, fault := range faults {
		if !strings.HasSuffix(fault, inTheClear) && !strings.Contains(fault, "additionalSecretOutputs") {
			t.Error(fault)
		}
	}
}

// try drives one language's SDKs of some random schemas, and returns all that is wrong.
func try(t *testing.T, l *language.Language, opts gen.Options, count int) (faults []string) {
	t.Helper()
	store, err := cache.Open(t.TempDir())
	must(t, err)
	runtimes := cmp.Or(os.Getenv("SDKFORGE_RUNTIMES"), "../../../../.tools")
	prober, err := l.NewProber(t.Context(), probe.Setting{Runtimes: runtimes, Cache: store, Work: filepath.Join(t.TempDir(), "work")})
	must(t, err)

	programs, trials, engines := make([]probe.Program, count), make([][]*trial, count), make([]*engine.Engine, count)
	for i := range count {
		r, dir := rand.New(rand.NewPCG(uint64(*first+i), 0)), filepath.Join(cmp.Or(*keep, t.TempDir()), fmt.Sprint(*first+i))
		pkg, sdk := generate(t, randomSchema(r), l.Name, opts, dir)
		trials[i] = plan(pkg, dialects[l.Name], r)
		var answers []map[string]any
		for _, trial := range trials[i] {
			programs[i].Steps, answers = append(programs[i].Steps, trial.Step), append(answers, answer(trial.outputs))
		}
		engines[i], err = engine.Start(answers)
		must(t, err)
		t.Cleanup(engines[i].Stop)
		programs[i].SDK, programs[i].Engine = sdk, engines[i].Address
	}
	traces, err := prober.Drive(t.Context(), programs)
	must(t, err)
	for i, trace := range traces {
		if len(trace.Results) != len(trials[i]) {
			faults = append(faults, fmt.Sprintf("seed %d: the steps were not taken: %.2000s", *first+i, strings.Join(trace.Errors, "\n")))
			continue
		}
		for j, trial := range trials[i] {
			var v verdict
			if result := trace.Results[j]; result.Error != "" {
				v.fault("the step fails", "%s", result.Error)
			} else {
				v.sent(trial, engines[i].Requests(j))
				v.read(trial, result.Output)
			}
			for _, fault := range v.faults {
				faults = append(faults, fmt.Sprintf("seed %d, %s: %s", *first+i, trial.title, fault))
			}
		}
	}
	return faults
}

// generate writes a schema and one of its SDKs into dir.
func generate(t *testing.T, spec object, language string, opts gen.Options, dir string) (*schema.Package, *probe.SDK) {
	t.Helper()
	text, err := json.Marshal(spec, json.Deterministic(true), jsontext.WithIndent("  "))
	must(t, err)
	pkg, err := schema.Parse("schema.json", text, schema.Options{})
	must(t, err)
	opts.Languages = []string{language}
	sdks, err := gen.Generate(pkg, opts)
	must(t, err)
	must(t, probe.WriteFiles(dir, sdks.Files()))
	must(t, os.WriteFile(filepath.Join(dir, "schema.json"), text, 0o644))

	sdk := &probe.SDK{Dir: filepath.Join(dir, language), Import: dialects[language].importPath, Root: dialects[language].root}
	sdk.Reference = sdk
	sdk.Hash, err = probe.HashFolder(sdk.Dir)
	must(t, err)
	return pkg, sdk
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
