package migrate

import (
	"go/parser"
	"go/token"
	"path"
	"regexp"
	"strings"

	"github.com/sdkforge/sdkforge/schema"
)

// habits are what migrate knows of one language's SDK as Pulumi's generator writes it. This table is
// the only place that tells languages apart. Every field is optional: without them, hand-written source
// files become overlays that are exported, which is right where a folder is a namespace.
type habits struct {
	// role says what a hand-written source file is to the shipped SDK, unless another file imports it.
	role func(sdk shippedSDK, file string) role
	// imports returns the hand-written files that one imports, in a language where that makes them part of the package.
	imports func(sdk shippedSDK, file string) []string
	// assets are the files that Pulumi's generator downloads into the SDK, and leftovers what the usual pipelines make there.
	assets, leftovers []string
	// optionsKey is the language's key in a schema, if that is not its name.
	optionsKey  string
	requirement requirement
	// patch returns the changes to the schema that stand for the way in which the pipeline called Pulumi's generator.
	patch func(*Plan) (ops []addOperation, why string)
	// declaration captures the name of a public type, in a language where several files share their names.
	// Those are the files of a folder or, if namespace is set, those in which it captures the same.
	declaration, namespace *regexp.Regexp
	// packageName returns the package that a source file declares, in a language where a folder's files must agree.
	packageName func(source string) string
	// enumFile matches the files that declare enums, and readEnums reads one.
	enumFile  *regexp.Regexp
	readEnums func(source string) []shippedEnum
	// generator matches the name of a program that generates this language's SDK alone.
	generator *regexp.Regexp
	// fence is a file for the top of the overlays' folder, which keeps the language's tools out of it.
	fence newFile
	// obstacle says why switching this language would take something from users that no overlay can give back, or is "".
	obstacle func(*schema.Package) string
	// check adds what the maintainer has to do for this language.
	check func(*Plan) error
}

var habitsOf = map[string]habits{
	"nodejs": {
		role: nodejsRole, imports: nodejsImports,
		leftovers:   []string{"go.mod", "yarn.lock", "package-lock.json"},
		requirement: requirement{manifests: []string{"package.json"}, pattern: regexp.MustCompile(`"@pulumi/pulumi"\s*:\s*"[^\d"]*([\d.]*\d)`)},
		enumFile:    regexp.MustCompile(`^types/enums/.*\.ts$`),
		readEnums: enumReader(
			`(?ms)^export const (\w+) = \{$(.*?)^\} as const;`,
			`(?m)^(?:\s*/\*\*(?P<doc>(?s:.*?))\*/)?\s*(?P<name>\w+): (?P<value>.+),$`),
	},
	"python": {
		role:        pythonRole,
		leftovers:   []string{"go.mod", "venv/"},
		requirement: requirement{manifests: []string{"pyproject.toml", "setup.py"}, pattern: regexp.MustCompile(`["']pulumi *[>~=]= *([\d.]*\d)`)},
		enumFile:    regexp.MustCompile(`/_enums\.py$`),
		readEnums: enumReader(
			`(?m)^class (\w+)\(.*Enum\):((?:\n+[ \t].*)*)`,
			`(?m)^    (?P<name>\w+) = (?P<value>.+)$(?:\n    """(?P<doc>(?s:.*?))""")?`),
	},
	"go": {
		packageName: goPackageName, obstacle: goObstacle, check: checkGoModules,
		requirement: requirement{[]string{"go.mod"}, regexp.MustCompile(`github\.com/pulumi/pulumi/sdk/v3 v([\d.]*\d)`), goModules},
		declaration: regexp.MustCompile(`(?m)^type ([A-Z]\w*)`),
		fence: newFile{
			path: "go.mod", why: "keeps the Go overlays out of the repository's own modules",
			text: "module overlays // These files compile only inside the Go SDK, where sdkforge copies them.\n",
		},
	},
	"java": {
		leftovers: []string{"go.mod"},
		generator: regexp.MustCompile(`JAVA_GEN|pulumi-java-gen`), patch: keepBuildFiles,
	},
	"dotnet": {
		optionsKey: "csharp", assets: []string{"logo.png"}, leftovers: []string{"go.mod", "version.txt"},
		declaration: regexp.MustCompile(`(?m)^ {0,4}public (?:\w+ )*(?:class|struct|enum) @?(\w+)`),
		namespace:   regexp.MustCompile(`(?m)^namespace ([\w.@]+)`),
	},
}

// nodejsRole goes by what the index beside the file exports, and by what tsc was told to compile.
func nodejsRole(sdk shippedSDK, file string) role {
	module := nodejsModule(file)
	named := regexp.MustCompile(`["']\./` + regexp.QuoteMeta(path.Base(module)) + `(/index)?(\.js)?["']`)
	if named.MatchString(sdk.read(path.Join(path.Dir(module), "index.ts"))) {
		return exported
	}
	if config := sdk.read("tsconfig.json"); strings.Contains(config, `"`+file+`"`) || !strings.Contains(config, `"files"`) {
		return private
	}
	return unused
}

// nodejsModule returns the path by which a file is imported.
func nodejsModule(file string) string {
	return strings.TrimSuffix(strings.TrimSuffix(strings.TrimSuffix(file, path.Ext(file)), ".d"), "/index")
}

func nodejsImports(sdk shippedSDK, file string) []string {
	imported := map[string]bool{}
	for _, m := range relativeImport.FindAllStringSubmatch(sdk.read(file), -1) {
		imported[strings.TrimSuffix(path.Join(path.Dir(file), strings.TrimSuffix(m[1], ".js")), "/index")] = true
	}
	return matching(sdk.handWritten, func(other string) bool { return imported[nodejsModule(other)] })
}

var relativeImport = regexp.MustCompile(`(?:from|import|require)\s*\(?\s*["'](\.[^"']*)["']`)

// pythonRole goes by what the __init__.py beside the file imports. Any other file inside the package can be imported by its path.
func pythonRole(sdk shippedSDK, file string) role {
	top, _, inFolder := strings.Cut(file, "/")
	if !inFolder || sdk.read(top+"/_utilities.py") == "" {
		return unused
	}
	module := strings.TrimSuffix(strings.TrimSuffix(file, path.Ext(file)), "/__init__")
	name := regexp.QuoteMeta(path.Base(module))
	imported := regexp.MustCompile(`(?m)^from \.` + name + ` import|lazy_import\(['"][\w.]*\.` + name + `['"]`)
	if imported.MatchString(sdk.read(path.Join(path.Dir(module), "__init__.py"))) {
		return exported
	}
	return private
}

func goPackageName(source string) string {
	file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.PackageClauseOnly)
	if err != nil {
		return ""
	}
	return strings.TrimSuffix(file.Name.Name, "_test")
}

func goObstacle(pkg *schema.Package) string {
	var options struct {
		Generics string `json:"generics"`
	}
	_ = pkg.Language.Decode("go", &options) // Generating reports what is wrong with the options.
	if options.Generics != "" && options.Generics != "none" {
		return "the schema asks for generics, which sdkforge does not generate"
	}
	return ""
}
