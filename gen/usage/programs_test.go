package usage

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// requests asks for what a program uses of shed and barn, in that order.
func requests(language string) (list []Request) {
	inputs := []schema.Input{{Name: testkit.Path("testdata", "usage", "shed.yaml")}, {Name: testkit.Path("testdata", "usage", "barn.yaml")}}
	for _, pkg := range must(schema.LoadInstalled(inputs, schema.Options{})) {
		list = append(list, Request{pkg, gen.Options{Languages: []string{language}, Only: []string{Used}}})
	}
	return list
}

// kept spells the members of a package that some patterns keep.
func kept(pkg *schema.Package, only []string) string {
	subset := reach.Select(pkg, only)
	if subset == nil {
		return "all"
	}
	var names []string
	for _, def := range reach.Members(pkg) {
		if subset.Has(def) {
			names = append(names, strings.TrimPrefix(def.Module+"."+def.Name, "."))
		}
	}
	slices.Sort(names)
	return strings.Join(names, " ")
}

// install copies a language's program of testdata/usage to dir, and writes its subsets to dir/sdks.
func install(t *testing.T, language, dir string) (shed, barn string) {
	t.Helper()
	testkit.CopyDir(t, testkit.Path("testdata", "usage", language), dir)
	list := requests(language)
	choices := must(Choose(t.Context(), Program{Dir: dir, Language: language}, list))
	for i, want := range []string{"cellar.Barrel store.BigBox store.BigBoxArgs store.Lid store.Size store.Tag store.getBigBox yard.Post", "Loft"} {
		// Whether the module yard needs its resource to exist, or only a type, depends on the language.
		if got := strings.Replace(kept(list[i].Package, choices[i].Only), " yard.Gate", "", 1); got != want {
			t.Errorf("kept %s\nwant %s", got, want)
		}
		list[i].Options.Only = choices[i].Only
		for name, contents := range must(gen.Generate(list[i].Package, list[i].Options)).Files() {
			testkit.WriteFile(t, filepath.Join(dir, "sdks", name), string(contents))
		}
	}
	shed, barn = filepath.Join(dir, "sdks", "shed"), filepath.Join(dir, "sdks", "barn")
	readme := slices.Concat(glob(shed, "README.md"), glob(shed, "*/README.md"))[0]
	if text := testkit.ReadFile(t, readme); !strings.Contains(text, "run `sdkforge install` again") {
		t.Errorf("%s does not say how to get more:\n%s", readme, text)
	}
	return shed, barn
}

func TestGoProgramCompiles(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	shed, barn := install(t, "go", dir)
	// One module holds them all, so that Pulumi's runtime is the version that the other tests have compiled.
	testkit.GoModule(t, dir, "example.com")
	for name, sdk := range map[string]string{"shed": shed, "barn": barn} {
		testkit.CopyDir(t, filepath.Join(sdk, name), filepath.Join(dir, name, "sdk", "go", name))
	}
	testkit.Go(t, dir, "build", "./program")
}
