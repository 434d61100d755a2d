package program

import "regexp"

// A dialect is all that tells one language's programs from another's.
type dialect struct {
	// extensions are those of the sources that can be read.
	extensions []string
	// hashComments says that "#" starts a comment, and slashComments that "//" and "/*" do.
	hashComments, slashComments bool
	// quote matches the opening of a string. The first group is its prefix, and the second its quotes.
	quote *regexp.Regexp
	// indents says that a block is indented, and linesEnd that a statement needs no semicolon.
	indents, linesEnd bool
	hasGenerics       bool
	hasRegexps        bool

	// imports binds what the statement at a cursor imports, and reports whether it is an import.
	imports func(*file, cursor) bool
	// runtime matches the import paths of Pulumi's own package.
	runtime *regexp.Regexp
	// takesDicts says that any object or dict with the right keys serves as an argument.
	takesDicts bool
	// typeFirst says that a variable's type stands before its name.
	typeFirst bool
	// isNominal says that every type has its own wrapper, so that a value of the old type never serves for the new.
	isNominal bool
}

var dialects = map[string]*dialect{
	"nodejs": {
		extensions: []string{".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs"}, slashComments: true, quote: regexp.MustCompile("^()([\"'`])"),
		linesEnd: true, hasGenerics: true, hasRegexps: true,
		imports: importsOfNode, runtime: regexp.MustCompile(`^@pulumi/pulumi\b`), takesDicts: true,
	},
	"python": {
		extensions: []string{".py", ".pyi"}, hashComments: true, quote: regexp.MustCompile(`^(?i:([fbrtu]{0,2}))("""|'''|"|')`),
		indents: true, linesEnd: true,
		imports: importsOfPython, runtime: regexp.MustCompile(`^pulumi(\.|$)`), takesDicts: true,
	},
	"go": {
		extensions: []string{".go"}, slashComments: true, quote: regexp.MustCompile("^()([\"'`])"),
		linesEnd: true,
		imports:  importsOfGo, runtime: regexp.MustCompile(`^github.com/pulumi/pulumi/`), isNominal: true,
	},
	"java": {
		extensions: []string{".java"}, slashComments: true, quote: regexp.MustCompile(`^()("""|"|')`),
		hasGenerics: true,
		imports:     importsOfJava, runtime: regexp.MustCompile(`^com\.pulumi\.(core|Pulumi)\b`), typeFirst: true,
	},
	"dotnet": {
		extensions: []string{".cs"}, hashComments: true, slashComments: true, quote: regexp.MustCompile(`^([$@]{0,4})("""+|"|')`),
		hasGenerics: true,
		imports:     importsOfCSharp, runtime: regexp.MustCompile(`^Pulumi(\.(Output|Deployment)\b|$)`), typeFirst: true,
	},
}
