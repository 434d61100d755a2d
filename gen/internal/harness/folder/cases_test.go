package folder

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/schema"
)

var shed = variant{resources: "store:Crate"}

func TestTakeover(t *testing.T) {
	p := newProject(t, t.TempDir())
	theirs, barn := byPulumi(t, shed), byPulumi(t, variant{name: "barn"})
	stay := union(
		files{
			"go/shed/store/doc.go": "package store\n", "go/go.mod": "module mine\n", "go/README.md": "mine", "go/shed/store/pulumi-plugin.json": "{}",
			"nodejs/example/package.json": "{}", "nodejs/example/tsconfig.json": "{}", "nodejs/store/package.json": "{}", "nodejs/store/README.md": "mine",
			"nodejs/box.ts.orig": theirs["nodejs/box.ts"], "nodejs/go.mod": "module fake\n", "nodejs/Pulumi.yaml": "name: shed\n",
			"python/pyproject.toml": "[tool.ruff]\n", "python/README.md": "mine", "python/pulumi_shed/store/py.typed": "", "python/env/pyvenv.cfg": "",
		},
		moved(barn, "nodejs", "nodejs/example/sdks/barn"), moved(barn, "python", "python/example/barn"), moved(barn, "go", "go/shed/store/sdks"),
		moved(barn, "go/barn", "go/barn"), moved(barn, "python/pulumi_barn", "python/pulumi_barn"), moved(barn, "python", "nodejs/python-example"),
		moved(fresh(t, variant{name: "hut"}), "go", "go/examples/hut"), moved(fresh(t, shed), "nodejs/store", "nodejs/node_modules/shed"),
		moved(theirs, "nodejs", "nodejs/bin"), moved(theirs, "python", "python/bin"), moved(theirs, "python/pulumi_shed", "python/env/lib/pulumi_shed"),
		moved(theirs, "python/pulumi_shed", "python/out/pulumi_shed"), moved(theirs, "go/shed", "go/vendor/shed"),
	)
	const line = "*.bin binary\n"
	p.put(union(theirs, stay, files{"go/.gitattributes": theirs["go/.gitattributes"] + line, "python/.gitignore": "# mine\n" + theirs["python/.gitignore"]}))
	before, named := p.read(), p.generate(t, shed)

	want := union(fresh(t, shed), stay)
	want["go/.gitattributes"] += line
	want["python/.gitignore"] += "# mine\n"
	wantFiles(t, p.read(), want)
	for name, text := range before {
		after, remains := want[name]
		overwrittenBlind := after != text && !hasHeader(text) && !isShared(name)
		if slices.Contains(named, name) != (!remains || overwrittenBlind) {
			t.Errorf("%s: named is %v", name, slices.Contains(named, name))
		}
	}

	// Once Pulumi's files are gone, a file at one of its paths is a person's.
	p.put(files{"nodejs/tsconfig.json": "{}"})
	want["nodejs/tsconfig.json"] = "{}"
	if named := p.generate(t, shed); named != nil {
		t.Errorf("a second run names %v", named)
	}
	wantFiles(t, p.read(), want)
}

func TestAnotherPackagesSDKIsNotTakenOver(t *testing.T) {
	for _, language := range []string{"nodejs", "python"} {
		p := newProject(t, t.TempDir())
		barn := moved(byPulumi(t, variant{name: "barn"}), language, language)
		p.put(barn)
		if _, err := p.plan(shed).Write(t.Context(), p.out); err == nil || !strings.Contains(err.Error(), "belongs to the SDK of another package") {
			t.Errorf("%s: got %v", language, err)
		}
		wantFiles(t, p.read(), barn)
	}
}

func TestOrphans(t *testing.T) {
	more := variant{resources: "store:Crate index:Cart yard/north:Gate", sourceMaps: true, pyproject: true}
	for name, leave := range map[string]func(*testing.T, *project){
		"stash": func(t *testing.T, p *project) {
			p.generate(t, more)
			must(t, p.git("stash"))
		},
		"lost manifests": func(t *testing.T, p *project) {
			p.generate(t, more)
			for _, language := range []string{"go", "nodejs", "python"} {
				must(t, os.Remove(filepath.Join(p.out, language, ".sdkforge.json")))
			}
		},
		"Pulumi's generator": func(t *testing.T, p *project) { p.put(byPulumi(t, variant{resources: more.resources})) },
		"another name":       func(t *testing.T, p *project) { p.generate(t, variant{name: "hut", version: "2.0.0", local: true}) },
		"overlays":           func(t *testing.T, p *project) { p.generate(t, variant{overlay: "one"}) },
	} {
		t.Run(name, func(t *testing.T) {
			p := newProject(t, t.TempDir())
			p.generate(t, shed)
			p.commit()
			want := p.read()
			leave(t, p)

			changes, err := p.plan(shed).Check(t.Context(), p.out)
			must(t, err)
			for name := range p.read() {
				if _, wanted := want[name]; !wanted && !slices.Contains(changes, gen.Change{Path: name, Kind: gen.Removed}) {
					t.Errorf("check does not report %s", name)
				}
			}
			p.generate(t, shed)
			got, _ := splitCopies(p.read())
			wantFiles(t, got, want)
		})
	}
}

func TestMergeConflicts(t *testing.T) {
	for _, style := range []string{"merge", "diff3"} {
		p := newProject(t, t.TempDir())
		p.generate(t, variant{overlay: "base"})
		p.commit()
		must(t, p.git("switch", "--create", "cart"))
		p.generate(t, variant{resources: "index:Cart index:Bag", overlay: "theirs", sourceMaps: true})
		p.commit()
		must(t, p.git("switch", "main"))
		p.generate(t, variant{resources: "index:Case", overlay: "ours", sourceMaps: true})
		p.commit()
		if p.git("-c", "merge.conflictStyle="+style, "merge", "cart") == nil || !strings.Contains(p.read()["go/.sdkforge.json"], "<<<<<<<") {
			t.Fatal("the manifest has no conflict")
		}
		// The digest of either side vouches for a copy.
		p.put(files{"go/shed/mine.go": variant{overlay: "ours"}.overlays()["go/shed/mine.go"], "nodejs/mine.ts": variant{overlay: "theirs"}.overlays()["nodejs/mine.ts"]})
		must(t, os.Remove(filepath.Join(p.out, "python/pulumi_shed/mine.py")))

		mended := variant{resources: "index:Cart index:Case"}
		p.generate(t, mended)
		wantFiles(t, p.read(), fresh(t, mended))
	}
}

func TestEditsByHand(t *testing.T) {
	p := newProject(t, t.TempDir())
	p.generate(t, variant{resources: "index:Cart", overlay: "one"})
	replaced := files{"go/shed/box.go": "package shed // mine", "nodejs/README.md": "mine", "nodejs/mine.ts": "// edited", "python/pulumi_shed/mine.py": "# edited"}
	stay := files{"go/shed/cart.go": "package shed // my cart"}
	p.put(union(replaced, stay, files{"nodejs/box.js": p.read()["nodejs/box.js"] + "// under the header\n", "python/pulumi_shed/box.py": ""}))

	next := variant{overlay: "two", version: "1.1.0"}
	if named, want := p.generate(t, next), slices.Sorted(maps.Keys(union(replaced, stay))); !slices.Equal(named, want) {
		t.Errorf("the run names %v, want %v", named, want)
	}
	got := p.read()
	for name, text := range replaced {
		language, rest, _ := strings.Cut(name, "/")
		copies, _ := filepath.Glob(filepath.Join(p.out, language, ".sdkforge-saved", rest+".*"))
		if len(copies) != 1 || got[filepath.ToSlash(copies[0][len(p.out)+1:])] != text {
			t.Errorf("%s has the copies %v", name, copies)
		}
	}
	maps.DeleteFunc(got, func(name, _ string) bool { return strings.Contains(name, ".sdkforge-saved/") })
	wantFiles(t, got, union(fresh(t, next), stay))
}

func TestCloneWithCRLF(t *testing.T) {
	v := variant{resources: "store:Crate", overlay: "one"}
	origin := newProject(t, t.TempDir())
	origin.generate(t, v)
	// Without their own attributes, as in a repository that overrides them, git converts the SDKs too.
	must(t, origin.git("add", "--all", "--", ".", ":!*.gitattributes"))
	must(t, origin.git("commit", "--quiet", "--message=change"))
	root := t.TempDir()
	must(t, origin.git("clone", "--quiet", "--config=core.autocrlf=true", ".", root))
	clone := &project{t: t, root: root, out: filepath.Join(root, "sdk")}
	for name, text := range origin.read() {
		if strings.HasSuffix(name, ".gitattributes") {
			clone.put(files{name: text})
		}
	}
	if !strings.Contains(clone.read()["go/.sdkforge.json"], "\r\n") {
		t.Fatal("git converted nothing")
	}
	pkg, err := schema.Parse("schema.json", v.schema(), schema.Options{})
	must(t, err)
	sdks, err := gen.Generate(pkg, gen.Options{Overlays: filepath.Join(root, "overlays")})
	must(t, err)
	for _, out := range []string{clone.out, origin.out} {
		if changes, err := sdks.Check(t.Context(), out); err != nil || len(changes) > 0 {
			t.Errorf("check finds %d changes, %v", len(changes), err)
		}
	}
	if named := clone.generate(t, shed); named != nil {
		t.Errorf("line endings were taken for edits of %v", named)
	}
}

func TestOverlaysInsideTheOutput(t *testing.T) {
	for name, tt := range map[string]struct {
		overlays, out string
		links         map[string]string
		allowed       bool
	}{
		"the same folder":           {overlays: "sdk", out: "sdk"},
		"spelled otherwise":         {overlays: "own/../sdk/", out: "./sdk"},
		"below":                     {overlays: "sdk/go/shed", out: "sdk"},
		"beside the languages":      {overlays: "sdk/extra", out: "sdk"},
		"linked overlays":           {overlays: "link", out: "sdk", links: map[string]string{"link": "sdk"}},
		"linked output":             {overlays: "sdk", out: "link", links: map[string]string{"link": "sdk"}},
		"a linked language":         {overlays: "own", out: "sdk", links: map[string]string{"own/nodejs": "../sdk/go"}},
		"a linked file":             {overlays: "own", out: "sdk", links: map[string]string{"own/go/shed/mine.go": "../../../sdk/go/shed/mine.go"}},
		"output inside overlays":    {overlays: "own", out: "own/go/new/sdk"},
		"the project as both":       {overlays: "own", out: ".", links: map[string]string{"go": "own/go"}},
		"the project as the output": {overlays: "own", out: ".", allowed: true},
		"the project as overlays":   {overlays: ".", out: "new", allowed: true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			mine := files{"go/shed/mine.go": "package shed\n", "extra/go/shed/a.go": "package shed\n"}
			p := &project{t: t, out: "sdk"}
			p.put(mine)
			writeFiles(t, "own", files{"go/shed/own.go": "package shed\n"})
			for link, target := range tt.links {
				must(t, os.Symlink(target, link))
			}
			pkg, err := schema.Parse("schema.json", shed.schema(), schema.Options{})
			must(t, err)
			sdks, err := gen.Generate(pkg, gen.Options{Overlays: tt.overlays})
			must(t, err)
			_, checkErr := sdks.Check(t.Context(), tt.out)
			_, writeErr := sdks.Write(t.Context(), tt.out)
			for _, err := range []error{checkErr, writeErr} {
				if refused := err != nil && strings.Contains(err.Error(), "inside the o"); refused == tt.allowed || tt.allowed && err != nil {
					t.Errorf("got %v", err)
				}
			}
			wantFiles(t, p.read(), mine)
		})
	}
}
