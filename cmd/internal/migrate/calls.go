package migrate

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen"
)

// A call is a command in a Makefile, a script or a workflow that runs Pulumi's generator, or a
// provider's own program around it.
type call struct {
	file string
	// start and end are the command's offsets in the file, which may have other commands on the same line.
	start, end int
	// languages are those that it generates. If a variable chooses the language, it has none, and variable is that word.
	languages []string
	variable  string
	// version is the word that it passes as the version. out and binary are those that it gives
	// gen-sdk for the folder, and for a provider to take the schema from. Any may be empty.
	version, out, binary string
	// blind says that it cannot know the pipeline's version: it is given none, and is not built from the provider.
	blind bool
	// mark is what tells it from other commands once its variables are expanded: the program or gen-sdk, and the word after it.
	mark string
	// lostFlags are those that change what it generates, and that migrate cannot carry over.
	lostFlags []string
}

var (
	// pipelineFile matches the files in which a repository runs its generator.
	pipelineFile = regexp.MustCompile(`(?i)(^|/)((gnu)?makefile|\.?justfile|taskfile\.ya?ml|[^/]+\.(mk|sh))$|^\.github/workflows/[^/]+\.ya?ml$`)
	// word matches one word of a shell command, in which quotes and make's $(...) may hold spaces.
	word = `(?:\$\((?:[^()\n]|\([^()\n]*\))*\)|\$\{\{[^}\n]*\}\}|"[^"\n]*"|'[^'\n]*'|[^\s;&|()<>\\"'#])+`
	// command matches a run of words, which a backslash continues on the next line.
	command     = regexp.MustCompile(`#.*|` + word + `(?:(?:[ \t]|\\\r?\n)+` + word + `)*`)
	wordPattern = regexp.MustCompile(word)
	// prelude matches what may come before a command's program: its environment, a keyword, or a key of YAML.
	prelude = regexp.MustCompile(`^[@+-]*(\w+=.*|\$[({]\w*ENV\w*[)}]|env|do|then|else|time|exec|-|run:|cmd:)$`)
	// ownGenerator matches the program that a provider builds to generate its SDKs.
	ownGenerator  = regexp.MustCompile(`CODEGEN|TFGEN|pulumi-(tf)?gen-`)
	builtProvider = regexp.MustCompile(`^([^-].*/)?bin/[^/.]+$`)
	lostFlag      = regexp.MustCompile(`^--(override|overlay|local)(=|$)`)
	pulumiCLI     = regexp.MustCompile(`(?i)pulumi\w*[)}"]*$`)
)

// findCalls returns the calls of the generator in all of a repository's pipeline.
func (r *repository) findCalls() []call {
	var calls []call
	for _, file := range r.pipeline {
		calls = append(calls, callsIn(file, r.readExactly(file))...)
	}
	return calls
}

func callsIn(file, text string) []call {
	var calls []call
	for _, span := range command.FindAllStringIndex(text, -1) {
		start, end := span[0], span[1]
		if text[start] == '#' {
			continue
		}
		before := func() string { return text[logicalLine(text, start):start] }
		words := wordPattern.FindAllString(text[start:end], -1)
		skipped := slices.IndexFunc(words, func(w string) bool { return !prelude.MatchString(w) })
		if skipped < 0 {
			continue
		}
		c, ok := parseCall(words[skipped:], before)
		// A call that follows one of sdkforge is what an earlier patch left for the languages that did not switch.
		if !ok || isMakefile(file) && !inRecipe(text, start) || strings.Contains(before(), "sdkforge generate") {
			continue
		}
		// What comes before the program stays, as do make's "@" and "-".
		start += wordPattern.FindAllStringIndex(text[start:end], -1)[skipped][0]
		c.file, c.start, c.end = file, end-len(strings.TrimLeft(text[start:end], "@-+")), end
		calls = append(calls, c)
	}
	return calls
}

func isMakefile(file string) bool {
	return strings.HasSuffix(strings.ToLower(file), "makefile") || path.Ext(file) == ".mk"
}

// logicalLine returns where the line around an offset starts, counting those that a backslash joins to it.
func logicalLine(text string, offset int) int {
	for {
		start := strings.LastIndexByte(text[:offset], '\n') + 1
		if !strings.HasSuffix(text[:start], "\\\n") && !strings.HasSuffix(text[:start], "\\\r\n") {
			return start
		}
		offset = start - 1
	}
}

var defineBlock = regexp.MustCompile(`(?m)^(define|endef)\b`)

// inRecipe reports whether an offset of a Makefile is in a recipe, or in a "define" that holds one.
func inRecipe(text string, offset int) bool {
	marks := defineBlock.FindAllString(text[:offset], -1)
	return text[logicalLine(text, offset)] == '\t' || len(marks) > 0 && marks[len(marks)-1] == "define"
}

// parseCall reads a command's words, from the program on. before returns what precedes the command on its line.
func parseCall(words []string, before func() string) (call, bool) {
	program, args := words[0], words[1:]
	if len(args) > 1 && program == "go" && args[0] == "run" {
		program, args = args[1], args[2:]
		if program == "." {
			program = before() // It has the "cd" that names the program.
		}
	}
	c := call{version: flagValue(args, "version"), lostFlags: matching(args, lostFlag.MatchString)}
	if i := slices.Index(args, "gen-sdk"); i > 0 && args[i-1] == "package" && program != "echo" && slices.ContainsFunc(words[:i], pulumiCLI.MatchString) {
		c.out = cmp.Or(flagValue(args, "out"), flagValue(args, "o"))
		c.binary = cmp.Or(matching(args[i:], func(arg string) bool { return arg != c.out && builtProvider.MatchString(arg) })...)
		c.mark, c.blind = markOf(args[i], args[i+1:]), c.version == "" && c.binary == ""
		chosen := cmp.Or(flagValue(args, "language"), "all")
		if strings.ContainsAny(chosen, "${") {
			c.variable = chosen
			return c, true
		}
		for _, language := range gen.Languages() {
			if names := strings.Split(strings.Trim(chosen, `"'`), ","); slices.Contains(names, language.Name) || names[0] == "all" {
				c.languages = append(c.languages, language.Name)
			}
		}
		return c, len(c.languages) > 0
	}
	for _, language := range gen.Languages() {
		only := habitsOf[language.Name].generator
		if ownGenerator.MatchString(program) && slices.Contains(args, language.Name) ||
			only != nil && only.MatchString(program) && slices.Contains(args, "generate") {
			c.languages = []string{language.Name}
			c.mark, c.blind = markOf(path.Base(program), args), c.version == "" && !ownGenerator.MatchString(program)
			return c, true
		}
	}
	if ownGenerator.MatchString(program) && slices.Contains(args, "$*") {
		c.variable = "$*"
		return c, true
	}
	return call{}, false
}

func markOf(name string, args []string) string {
	return strings.NewReplacer(`"`, "", "'", "").Replace(strings.TrimSpace(name + " " + cmp.Or(args...)))
}

// flagValue returns the value of -name or --name, whether "=" or a space comes before it.
func flagValue(args []string, name string) string {
	for i, arg := range args {
		flag, value, joined := strings.Cut(arg, "=")
		if flag != "-"+name && flag != "--"+name {
			continue
		}
		if joined {
			return value
		}
		if i+1 < len(args) {
			return args[i+1]
		}
	}
	return ""
}
