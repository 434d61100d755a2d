//go:build !bare

package revision

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// The schemas differ too much for git to see a rename between any two.
const (
	shed     = `{"name": "shed", "resources": {"shed:index:Box": {}}}` + "\n"
	shedYAML = "name: shed\nresources:\n  shed:index:Rack: {}\n"
	barn     = `{"name": "barn", "resources": {"barn:index:Cow": {}}}` + "\n"
)

// inRepository makes the working folder a repository whose branch main has shed as api/schema.json.
// It runs script there on another branch. "commit" commits everything, and "base" also moves main there.
func inRepository(t *testing.T, script string) {
	t.Helper()
	home := t.TempDir()
	for name, value := range map[string]string{
		"HOME": home, "GIT_CONFIG_GLOBAL": filepath.Join(home, "config"), "GIT_CONFIG_NOSYSTEM": "1", "GIT_CEILING_DIRECTORIES": home,
		"SHED": shed, "SHED_YAML": shedYAML, "BARN": barn,
	} {
		t.Setenv(name, value)
	}
	cmd := exec.CommandContext(t.Context(), "sh", "-ec", `
		commit() { git add -A; git commit -qm change; }
		base() { commit; git branch -f main; }
		put() { mkdir -p "$(dirname "$1")"; printf %s "$2" > "$1"; }
		submodule() { git init -q ../inner; (cd ../inner; put s.json "$SHED"; commit); git submodule -q add ../inner sub; }
		git config --global user.name test; git config --global user.email test@example.com
		git config --global protocol.file.allow always
		git init -qb change repo; cd repo; put api/schema.json "$SHED"; base
		`+script+`
		printf %s "$PWD" > "$HOME/cwd"`)
	cmd.Dir = home
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	cwd, err := os.ReadFile(filepath.Join(home, "cwd"))
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(string(cwd))
}

func TestReadOld(t *testing.T) {
	const added = "<added>"
	const lfs = `git lfs install --local; git lfs track '*.json'; git add --renormalize .; base; git show main:api/schema.json | grep -q ^oid;`
	// want is the old schema's contents, added, or a part of the error.
	for _, tt := range []struct{ name, script, old, new, want string }{
		{"changed", `put api/schema.json "$BARN"`, "main:api/schema.json", "api/schema.json", shed},
		{"from here", `cd api`, "main:./schema.json", "schema.json", shed},
		{"from the wrong folder", `cd api`, "main:schema.json", "schema.json", "write main:./schema.json"},
		{"unclean", ``, "main:api//./schema.json", "api/schema.json", shed},
		{"absolute", ``, "main:$HOME/repo/api/schema.json", "$HOME/repo/api/schema.json", shed},
		{"absolute through a link", `ln -s repo ../alias; cd ../alias/api`, "main:$HOME/alias/api/schema.json", "schema.json", shed},
		{"absolute after a dot", ``, "main:./$HOME/repo/api/schema.json", "api/schema.json", "is not in that revision"},
		{"outside", `put ../s.json "$SHED"`, "main:$HOME/s.json", "../s.json", "outside the repository"},
		{"above", `put ../s.json "$SHED"`, "main:../s.json", "../s.json", "outside the repository"},
		{"a folder", ``, "main:api", "api/schema.json", "it is a folder"},
		{"no path", ``, "main:", "api/schema.json", "it is a folder"},
		{"a pattern", ``, "main:api/*.json", "api/schema.json", "is not in that revision"},
		{"mistyped", ``, "main:api/schmea.json", "api/schema.json", `did you mean "api/schema.json"`},
		{"wrong case", ``, "main:API/Schema.json", "api/schema.json", "git spells it api/schema.json"},
		{"wrong case on both sides", `put api/Schema.json "$SHED"`, "main:api/Schema.json", "api/Schema.json", "git spells it api/schema.json"},
		{"ignored", `put .gitignore out; put out/s.json "$SHED"; commit`, "main:out/s.json", "out/s.json", "git ignores the file"},
		{"untracked", `put s.json "$SHED"`, "main:s.json", "s.json", `run "git add"`},
		{"bare", `git clone -q --bare . ../bare; cd ../bare`, "main:api/schema.json", "change:api/schema.json", shed},

		{"added", `put b.json "$BARN"; commit`, "main:b.json", "b.json", added},
		{"added to the index", `put 'é b.json' "$BARN"; git add -N .`, "main:é b.json", "./é b.json", added},
		{"added in a revision", `put b.json "$BARN"; commit; git checkout -q main`, "main:b.json", "change:b.json", added},
		{"added and piped", `put b.json "$BARN"; commit`, "main:b.json", "-", added},
		{"added beside a removal", `git rm -q api/schema.json; put b/schema.json "$BARN"; commit`, "main:b/schema.json", "b/schema.json", added},
		{"added beside a namesake", `put d/b.json '{"title": "x"}'; base; rm d/*; put b.json "$BARN"; commit`, "main:b.json", "b.json", added},
		{"another file was added", `put b.json "$BARN"; commit`, "main:b.json", "api/schema.json", "the new schema is another file"},
		{"another file was added in a revision", `put b.json "$BARN"; commit`, "main:b.json", "HEAD:api/schema.json", "is not in that revision"},

		{"renamed", `git mv api v2; commit; cd v2`, "main:./schema.json", "schema.json", shed},
		{"renamed in the index", `git config diff.renames false; git mv api/schema.json s.json`, "main:s.json", "s.json", shed},
		{"renamed in a revision", `git mv api v2; commit`, "main:v2/schema.json", "HEAD:v2/schema.json", shed},
		{"renamed and rewritten", `rm api/*; put pkg.yaml "$SHED_YAML"; commit`, "main:pkg.yaml", "pkg.yaml", shed},
		{"renamed into two", `git mv api v1; put v2.yaml "$SHED_YAML"; commit`, "main:v2.yaml", "v2.yaml", shed},
		{"renamed and zipped", `gzip api/schema.json; commit`, "main:api/schema.json.gz", "api/schema.json.gz", shed},
		{"renamed and linked", `git mv api/schema.json s.json; ln -s ../s.json api/schema.json; commit`, "main:s.json", "s.json", shed},
		{"renamed from one of two", `put s.json "$SHED"; base; rm s.json api/*; put p.yaml "$SHED_YAML"; commit`, "main:p.yaml", "p.yaml", "name the right one"},

		{"linked file", `ln -s api/schema.json s.json; base; put api/schema.json "$BARN"`, "main:s.json", "s.json", shed},
		{"linked folder", `mkdir a; ln -s ../api a/link; base`, "main:a/link/schema.json", "a/link/schema.json", shed},
		{"newly linked folder", `ln -s api link`, "main:link/schema.json", "link/schema.json", shed},
		{"link that leaves", `put ../out/s.json "$SHED"; ln -s ../out link; base`, "main:link/s.json", "link/s.json", "outside the repository"},
		{"new link that leaves", `put ../out/s.json "$SHED"; ln -s ../out link; commit`, "main:link/s.json", "link/s.json", "out of the repository"},
		{"link to an ignored file", `put .gitignore out; put out/s "$SHED"; ln -s out/s s.json; base`, "main:s.json", "s.json", "git ignores the file"},
		{"loop of links", `ln -s a b; ln -s b a; base`, "main:a", "api/schema.json", "form a loop"},

		{"submodule", `submodule; base; (cd sub; put s.json "$BARN"; commit); commit`, "main:sub/s.json", "sub/s.json", shed},
		{"submodule without the file", `submodule; base; put sub/t.json "$SHED"`, "main:sub/t.json", "sub/t.json", "has no t.json"},
		{"submodule that is new", `submodule; commit`, "main:sub/s.json", "sub/s.json", "does not have the submodule sub"},
		{"submodule that is not there", `submodule; base; git submodule -q deinit sub`, "main:sub/s.json", "api/schema.json", "not checked out"},

		{"LFS", lfs + `put api/schema.json "$BARN"; commit`, "main:api/schema.json", "api/schema.json", shed},
		{"LFS no longer", lfs + `rm .gitattributes; commit`, "main:api/schema.json", "api/schema.json", shed},
		{"LFS and renamed", lfs + `rm api/*; put p.yaml "$SHED_YAML"; commit`, "main:p.yaml", "p.yaml", shed},
		{"LFS without the object", lfs + `rm -r .git/lfs/objects`, "main:api/schema.json", "api/schema.json", "kept in Git LFS"},

		{"merge base", `git checkout -q main; put api/schema.json "$BARN"; commit; git checkout -q change`, "main...:api/schema.json", "api/schema.json", shed},
		{"merge base of two", `git checkout -q main; put api/schema.json "$BARN"; commit`, "main...change:api/schema.json", "api/schema.json", shed},
		{"no merge base", `git checkout -q --orphan lone; put a b; commit`, "main...:api/schema.json", "api/schema.json", "have no merge base"},
		{"merge base cut off", `put a b; commit; git clone -q --depth 1 --no-single-branch "file://$PWD" ../c; cd ../c`, "origin/main...:api/schema.json", "api/schema.json", "fetch-depth: 0"},
		{"merge base with a remote branch", `git clone -q . ../c; cd ../c`, "main...:api/schema.json", "api/schema.json", "did you mean origin/main...:api/schema.json?"},
		{"two dots", ``, "main..HEAD:api/schema.json", "api/schema.json", "three dots"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			inRepository(t, tt.script)
			rev, path, _ := Split(os.ExpandEnv(tt.old))
			old, err := ReadOld(t.Context(), rev, path, os.ExpandEnv(tt.new))
			got := string(old.Contents)
			if old.Added {
				got += added
			}
			if wantsError := tt.want != shed && tt.want != added; wantsError && (err == nil || !strings.Contains(err.Error(), tt.want)) || !wantsError && got != tt.want {
				t.Errorf("got %q, %v\nwant %q", got, err, tt.want)
			}
		})
	}
}

func TestPathFromRoot(t *testing.T) {
	inRepository(t, `ln -s api link; cd api`)
	for _, arg := range []string{"schema.json", "../link/schema.json", "$HOME/repo/api/schema.json", "main:./schema.json", "main:$HOME/repo/api/schema.json"} {
		if got := PathFromRoot(t.Context(), os.ExpandEnv(arg)); got != "api/schema.json" {
			t.Errorf("%s: got %q", arg, got)
		}
	}
}
