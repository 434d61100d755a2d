package migrate

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/plugin"
	"github.com/sdkforge/sdkforge/gen/project"
)

// pulumi/ci-mgmt generates the Makefile of most providers, and overwrites any edit to it. Other
// tools write the same one. That Makefile includes the files in .mk, which are the provider's own.
const includedMakefile = ".mk/sdkforge.mk"

var (
	generatedHeader = regexp.MustCompile(`(?i)\A(#.*\n)*#.*(auto-?generated|do not edit)`)
	ciMgmtInclude   = regexp.MustCompile(`(?m)^-?include .*\.mk/\*\.mk`)
	// leadingVariable matches a recipe's line that starts with one of the variables that [includedSwap] explains.
	leadingVariable = regexp.MustCompile(`^\t(\$\(GEN_ENVS\) |PULUMI_HOME=\$\(GEN_PULUMI_HOME\) )`)
	ruleLine        = regexp.MustCompile(`(?m)^([^\s:#=]+):([^=\n].*)?\r?$`)
)

func isCIMgmts(makefile string) bool {
	return generatedHeader.MatchString(makefile) && ciMgmtInclude.MatchString(makefile)
}

const includedHead = `# Generates the SDKs with sdkforge, as %[1]s says, instead of with Pulumi's generator.
# "sdkforge migrate" wrote this file, and it is yours to change.

SDKFORGE ?= sdkforge
sdkforge_inputs := %[2]s
`

const includedSwap = `
# The recipes of the Makefile stay in use, with their hooks. In each, the line that calls Pulumi's generator starts
# with $(GEN_ENVS) or with $(GEN_PULUMI_HOME). For that one target, this is added to the variable. It runs $(1) in place
# of a command that has the words $(2), or is ci-mgmt's call of gen-sdk. Any other command runs as before.
sdkforge_swap = sh -c 'case "$$* " in *"$(2) "*|*" gen-sdk "*" --out sdk/ ") exec $(1);; esac; exec env "$$@"' sh
`

// wireCIMgmt plans the included Makefile, unless it is there and covers every call.
func (p *Plan) wireCIMgmt(calls []call) {
	makefile, existing := p.repo.readExactly("Makefile"), p.repo.read(includedMakefile)
	version := "$(PROVIDER_VERSION)"
	if !strings.Contains(makefile, "PROVIDER_VERSION") {
		version = "$(VERSION)"
	}
	var rules string
	for _, c := range calls {
		generate := p.generateCommand("$(SDKFORGE)", strings.Join(p.switched(c), ","), p.versionFor(c, version))
		target, rule := p.ruleFor(makefile, c, generate)
		if target == "" || strings.Contains(existing, "\n"+target+":") {
			continue
		}
		rules += "\n" + rule
		for _, language := range p.switched(c) {
			p.checkHooks(language)
		}
	}
	if rules == "" {
		if existing == "" {
			p.step("The Makefile has no call of Pulumi's generator that migrate knows. Where your pipeline makes the SDKs, run instead:",
				"  "+p.generateCommand("sdkforge", "", version))
		}
		return
	}
	if existing == "" {
		existing = fmt.Sprintf(includedHead, project.Name, p.makeInputs(makefile))
	}
	if strings.Contains(rules, "sdkforge_swap") && !strings.Contains(existing, "sdkforge_swap") {
		existing += includedSwap
	}
	p.files = append(p.files, newFile{includedMakefile, "makes the generate, build and install targets use sdkforge", existing + rules})
}

// ruleFor returns the target whose recipe has a call, and the lines that make it run a command instead.
func (p *Plan) ruleFor(makefile string, c call, generate string) (target, rule string) {
	rules := ruleLine.FindAllStringSubmatchIndex(makefile[:logicalLine(makefile, c.start)], -1)
	if len(rules) == 0 || c.variable != "" {
		return "", ""
	}
	last := rules[len(rules)-1]
	target = makefile[last[2]:last[3]]
	rule = target + ": $(sdkforge_inputs)\n"
	// A comma would end an argument of make's "call".
	if leadingVariable.MatchString(makefile[logicalLine(makefile, c.start):]) && !strings.Contains(generate, ",") && !p.usesHomeAsPath() {
		// Both are set, since ci-mgmt is moving providers from the first form to the second.
		return target, rule + fmt.Sprintf("%[1]s: GEN_ENVS += %[2]s\n%[1]s: GEN_PULUMI_HOME += %[2]s\n", target, "$(call sdkforge_swap,"+generate+","+c.mark+")")
	}
	edited := makefile[last[1]:c.start] + generate + makefile[c.end:]
	return target, "# This recipe has no variable to take over, so it is replaced, of which make warns. Keep it in step with the Makefile's.\n" +
		strings.TrimSuffix(rule, "\n") + restOfRecipe.FindString(edited) + "\n"
}

var homeUse = regexp.MustCompile(`(PULUMI_HOME=)?\$[({]GEN_PULUMI_HOME[)}]( ?)`)

// usesHomeAsPath reports whether the provider's own Makefiles use GEN_PULUMI_HOME anywhere but before a command, where nothing can be added to it.
func (p *Plan) usesHomeAsPath() bool {
	return slices.ContainsFunc(p.repo.pipeline, func(file string) bool {
		return path.Ext(file) == ".mk" && file != includedMakefile &&
			slices.ContainsFunc(homeUse.FindAllStringSubmatch(p.repo.read(file), -1), func(m []string) bool { return m[1] == "" || m[2] == "" })
	})
}

// makeInputs spells the prerequisites whose change makes the SDKs stale.
func (p *Plan) makeInputs(makefile string) string {
	var inputs []string
	// Pulumi's generator for a bridged provider works out the schema for itself, where sdkforge reads the file.
	if strings.Contains(makefile, "\n.make/schema:") {
		inputs = append(inputs, ".make/schema")
	}
	inputs = append(inputs, project.Name)
	files := []string{p.Project.Readme, p.Project.License, p.Project.Overlays, patchFolder}
	if _, isPlugin := plugin.Parse(p.Project.Schema); !isPlugin && len(inputs) == 1 {
		files = append(files, p.Project.Schema)
	}
	if p.Project.Overlays == "" {
		files = append(files, overlayFolder)
	}
	for _, patch := range p.Project.Patches {
		if !isInside(patch, patchFolder) {
			files = append(files, patch)
		}
	}
	slices.Sort(files)
	return strings.Join(inputs, " ") + " $(shell find " + strings.TrimSpace(strings.Join(files, " ")) + " 2>/dev/null)"
}

// checkHooks points out a hook that runs after the generator, since it was written for Pulumi's files.
func (p *Plan) checkHooks(language string) {
	hook := "POST_GEN_SDK_" + strings.ToUpper(language)
	if regexp.MustCompile(`(?m)^(define\s+)?` + hook + `\b`).MatchString(p.repo.read("sdk-hooks.mk")) {
		p.step(hook + " in sdk-hooks.mk now runs on sdkforge's files. If it edits them, use an overlay or a patch instead.")
	}
}
