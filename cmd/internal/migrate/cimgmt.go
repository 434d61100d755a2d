package migrate

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/cmd/internal/plugin"
	"github.com/sdkforge/sdkforge/cmd/internal/project"
)

// pulumi/ci-mgmt generates the Makefile of most providers, and overwrites any edit to it. Other
// tools write the same one. That Makefile includes the files in .mk, which are the provider's own.
const includedMakefile = ".mk/sdkforge.mk"

var (
	generatedHeader = regexp.MustCompile(`(?i)\A(#.*\n)*#.*(auto-?generated|do not edit)`)
	ciMgmtInclude   = regexp.MustCompile(`(?m)^-?include .*\.mk/\*\.mk`)
	// leadingVariable matches a recipe's line that starts with one of the variables that [includedHead] explains.
	leadingVariable = regexp.MustCompile(`^\t(\$\(GEN_ENVS\) |PULUMI_HOME=\$\(GEN_PULUMI_HOME\) )`)
	ruleLine        = regexp.MustCompile(`(?m)^([^\s:#=]+):([^=\n].*)?\r?$`)
)

const includedHead = `# Generates the SDKs with sdkforge, as %[1]s says, instead of with Pulumi's generator.
# "sdkforge migrate" wrote this file, and it is yours to change.
#
# The recipes of the Makefile stay in use, with their hooks. In each, the line that calls Pulumi's
# generator starts with $(GEN_ENVS) or with $(GEN_PULUMI_HOME). For that one target, the variable
# is set to a call of sdkforge and then ":", the shell's command that ignores the rest of its line.

SDKFORGE ?= sdkforge
sdkforge_generate = %[2]s
sdkforge_inputs := %[3]s
`

// wireCIMgmt plans the included Makefile, unless it is there and covers every call.
func (p *Plan) wireCIMgmt(calls []call) {
	makefile, existing := readExactly("Makefile"), read(includedMakefile)
	version := "$(PROVIDER_VERSION)"
	if !strings.Contains(makefile, "PROVIDER_VERSION") {
		version = "$(VERSION)"
	}
	var rules strings.Builder
	for _, c := range calls {
		target, rule := ruleFor(makefile, c, strings.Join(p.switched(c), ","))
		if target == "" || strings.Contains(existing, "\n"+target+":") {
			continue
		}
		rules.WriteString("\n" + rule)
		for _, language := range p.switched(c) {
			p.checkHooks(language)
		}
	}
	if rules.Len() == 0 {
		if existing == "" {
			p.step("The Makefile has no call of Pulumi's generator that migrate knows. Where your pipeline makes the SDKs, run instead:",
				"  "+p.generateCommand("sdkforge", "", version))
		}
		return
	}
	if existing == "" {
		existing = fmt.Sprintf(includedHead, project.Name, p.generateCommand("$(SDKFORGE)", "$(1)", version), p.makeInputs(makefile))
	}
	p.files = append(p.files, newFile{includedMakefile, "makes the generate, build and install targets use sdkforge", existing + rules.String()})
}

// ruleFor returns the target whose recipe has a call, and the lines that make it call sdkforge instead.
func ruleFor(makefile string, c call, languages string) (target, rule string) {
	rules := ruleLine.FindAllStringSubmatchIndex(makefile[:logicalLine(makefile, c.start)], -1)
	if len(rules) == 0 || c.variable != "" {
		return "", ""
	}
	last := rules[len(rules)-1]
	target = makefile[last[2]:last[3]]
	generate := "$(call sdkforge_generate," + languages + ")"
	rule = target + ": $(sdkforge_inputs)\n"
	if leadingVariable.MatchString(makefile[logicalLine(makefile, c.start):]) {
		// Both are set, since ci-mgmt is moving providers from the first form to the second.
		return target, rule + fmt.Sprintf("%[1]s: GEN_ENVS := %[2]s && :\n%[1]s: GEN_PULUMI_HOME := $(GEN_PULUMI_HOME) %[2]s && :\n", target, generate)
	}
	edited := makefile[last[1]:c.start] + generate + makefile[c.end:]
	return target, "# This recipe has neither variable, so it is replaced, of which make warns. Keep it in step with the Makefile's.\n" +
		strings.TrimSuffix(rule, "\n") + restOfRecipe.FindString(edited) + "\n"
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
	if regexp.MustCompile(`(?m)^(define\s+)?` + hook + `\b`).MatchString(read("sdk-hooks.mk")) {
		p.step(hook + " in sdk-hooks.mk now runs on sdkforge's files. If it edits them, use an overlay or a patch instead.")
	}
}
