//go:build !bare

package main

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// A fault is an edit of Pulumi's SDK, and the differences that it has to cause.
type fault struct {
	kind, file, from, to string
	// finds matches the keys of those differences, of which there must be one.
	finds string
}

const (
	creates  = `create shed:index:Crate .*#RegisterResource\.`
	anyCrate = `(create|call) shed:index:Crate.*#RegisterResource\.`
)

// echoes are the outputs that the runtimes fill in from the faulty inputs.
var echoes = regexp.MustCompile(`^create .*#output\.(max(L|_l)oad|(?i:lid\.hinge_?count)|combination \(secret\))$`)

var faults = map[string][]fault{
	"nodejs": {
		{"missing member", "types/output.ts", "    finish?: enums.Finish;\n", "", `type types.output.Lid#finish`},
		{"changed type", "crate.ts", "weight: pulumi.Output<number>", "weight: pulumi.Output<number | undefined>", `type Crate#weight`},
		{"dropped secret", "crate.ts", "pulumi.secret(args.combination)", "args.combination", creates + `object.combination \(secret\)`},
		{"dropped secret output", "crate.ts", `additionalSecretOutputs: ["serial"]`, "additionalSecretOutputs: []", `.*\.additionalSecretOutputs`},
		{"wrong wire name", "crate.ts", `resourceInputs["maxLoad"]`, `resourceInputs["max_load"]`, anyCrate + `object.max(L|_l)oad`},
		{"wrong alias", "crate.ts", "shed:index:Box", "shed:index:Bin", anyCrate + `aliases`},
		{"wrong default", "types/input.ts", "?? 2", "?? 3", creates + `object.lid.hingeCount`},
		{"wrong variable", "config/vars.ts", "SHED_REGION", "REGION", `config shed environment#output.region`},
		{"missing export", "index.ts", `["getShelf","getShelfOutput"], () => require("./getShelf")`, `["getShelf"], () => require("./getShelf")`,
			`require\(\).getShelfOutput|invokeOutput shed:index:getShelf \w+`},
		{"wrong dependency", "package.json", `"^3.`, `"^2.`, `package.json#dependencies.@pulumi/pulumi`},
		{"enum that loads a file when it is read", "index.ts", "// Export enums:",
			`Object.defineProperty(exports, "Finish", {enumerable: true, get: () => require("./types/enums").Finish});`,
			`serialize enums through the package, linked.*`},
		{"map of exports", "package.json", `"scripts":`, `"exports": {".": "./index.js", "./config": "./config/index.js",
			"./types": "./types/index.js", "./types/enums": "./types/enums/index.js", "./*": "./*.js"}, "scripts":`,
			`serialize .*, under an alias.*`},
	},
	"python": {
		{"missing member", "pulumi_shed/_enums.py", `    BARE = "none"`, "", `Finish#BARE|.*#output.lid.finish|create shed:index:Crate filled|serialize .*`},
		{"changed type", "pulumi_shed/crate.py", "def serial(self) -> pulumi.Output[_builtins.str]", "def serial(self) -> pulumi.Output[Any]", `Crate#serial`},
		{"dropped secret", "pulumi_shed/crate.py", "pulumi.Output.secret(combination)", "combination", creates + `object.combination \(secret\)`},
		{"dropped secret output", "pulumi_shed/crate.py", `additional_secret_outputs=["serial"]`, "", `.*\.additionalSecretOutputs`},
		{"wrong wire name", "pulumi_shed/get_shelf.py", "__args__['row']", "__args__['Row']", `invoke.* shed:index:getShelf .*#Invoke.args.[rR]ow`},
		{"wrong alias", "pulumi_shed/crate.py", "shed:index:Box", "shed:index:Bin", anyCrate + `aliases`},
		{"wrong default", "pulumi_shed/_inputs.py", "hinge_count = 2", "hinge_count = 3", creates + `object.lid.hingeCount`},
		{"wrong variable", "pulumi_shed/config/vars.py", "SHED_REGION", "REGION", `config shed environment#output.region`},
		{"wrong plugin", "pulumi_shed/pulumi-plugin.json", "1.2.3", "1.2.4", `pulumi-plugin.json#version`},
	},
	"go": {
		{"missing member", "shed/crate.go", "func (o CrateOutput) Weight()", "func (o CrateOutput) weight()", `CrateOutput#Weight`},
		{"changed type", "shed/pulumiEnums.go", `FinishBare  = Finish("none")`, `FinishBare = "none"`, `FinishBare`},
		{"dropped secret", "shed/crate.go", "pulumi.ToSecret(args.Combination).(pulumi.StringPtrInput)", "args.Combination", creates + `object.combination \(secret\)`},
		{"dropped secret output", "shed/crate.go", "opts = append(opts, secrets)", "_ = secrets", `.*\.additionalSecretOutputs`},
		{"wrong wire name", "shed/crate.go", `pulumi:"slats"`, `pulumi:"Slats"`, creates + `object.slats\[0\]`},
		{"wrong alias", "shed/crate.go", "shed:index:Box", "shed:index:Bin", anyCrate + `aliases`},
		{"wrong default", "shed/pulumiTypes.go", "hingeCount_ := 2", "hingeCount_ := 3", creates + `object.lid.hingeCount`},
		{"wrong variable", "shed/config/config.go", "SHED_REGION", "REGION", `config shed environment#output.GetRegion`},
		{"wrong accessor", "shed/getShelf.go", "return v.Height", "return -v.Height", `invokeOutput shed:index:getShelf \w+#output.Height`},
	},
}

// The faults are planted together, which costs one run. Each must be found, and nothing else may be.
func TestPlantedFaultsAreFound(t *testing.T) {
	sdk := t.TempDir()
	execute(t, "reference", shed, "-o", sdk).expect(t, 0)
	for language, list := range faults {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			for _, f := range list {
				path := filepath.Join(sdk, language, f.file)
				text := read(t, path)
				if !strings.Contains(text, f.from) {
					t.Fatalf("%s: %s does not have %q", f.kind, f.file, f.from)
				}
				write(t, path, strings.ReplaceAll(text, f.from, f.to))
			}
			r := compare(t, shed, "--sdk", sdk, "--language", language, "--verbose")
			r.expect(t, exitFinding, "api "+language+" 0 1 0 0", "behaviour "+language+" 0 1 0 0")
			if strings.Contains(r.stdout, "deliberate (") || strings.Contains(r.stdout, "behaviour: untested") {
				t.Errorf("a fault was excused, or a step was not tested")
			}
			unexplained := map[string]bool{}
			keys := regexp.MustCompile(`(?m)^  (\S.*)\n    pulumi: `).FindAllStringSubmatch(r.stdout, -1)
			for _, key := range keys {
				unexplained[key[1]] = true
			}
			for _, f := range list {
				found, finds := false, regexp.MustCompile("^(?:"+f.finds+")$")
				for _, key := range keys {
					if finds.MatchString(key[1]) {
						found = true
						delete(unexplained, key[1])
					}
				}
				if !found {
					t.Errorf("the %s was not found", f.kind)
				}
			}
			for key := range unexplained {
				if !echoes.MatchString(key) {
					t.Errorf("no fault explains %s", key)
				}
			}
			if t.Failed() {
				t.Log(r)
			}
		})
	}
}

func TestAnSDKThatDoesNotLoadDiffers(t *testing.T) {
	sdk := t.TempDir()
	execute(t, "reference", shed, "-o", sdk, "--language", "python").expect(t, 0)
	write(t, filepath.Join(sdk, "python", "pulumi_shed", "crate.py"), "def (")
	compare(t, shed, "--sdk", sdk, "--language", "python").expect(t, exitFinding, "build pulumi: no errors", "SyntaxError")
}

func TestAPackageThatCannotBePickledDiffers(t *testing.T) {
	sdk := t.TempDir()
	execute(t, "reference", shed, "-o", sdk, "--language", "python").expect(t, 0)
	root := filepath.Join(sdk, "python", "pulumi_shed", "__init__.py")
	write(t, root, read(t, root)+"import sys as _sys\n_sys.modules[__name__].__class__ = type('Package', (type(_sys),), {})\n")
	compare(t, shed, "--sdk", sdk, "--language", "python").expect(t, exitFinding, "api python 1 0", "behaviour python 1 0",
		"serialize names through the package, installed pulumi: succeeds sdkforge: fails: TypeError: cannot pickle 'Package' object")
}

func TestAnExtraNameIsCountedAndAnExtraMemberDiffers(t *testing.T) {
	sdk := t.TempDir()
	execute(t, "reference", shed, "-o", sdk, "--language", "go").expect(t, 0)
	extra := filepath.Join(sdk, "go", "shed", "extra.go")
	args := []string{shed, "--sdk", sdk, "--language", "go", "--api-only", "--verbose"}
	write(t, extra, "package shed\n\ntype Extra struct{ Member int }\n")
	compare(t, args...).expect(t, 0, "names that only sdkforge has Extra check")
	write(t, extra, "package shed\n\nfunc (Lid) Extra() {}\n")
	compare(t, args...).expect(t, exitFinding, "Lid#Extra pulumi: (absent)")
}
