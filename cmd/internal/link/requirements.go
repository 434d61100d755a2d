package link

import (
	"regexp"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/schema/input"
)

var (
	// requirementLine matches a line of requirements.txt, with those that a backslash joins to it. Its group leaves out the comment and the blanks.
	requirementLine = regexp.MustCompile(`(?m)^[ \t]*([^#\s](?:\\\r?\n|[^\r\n])*?)??[ \t]*(?:(?:^|[ \t])#.*)?\r?$`)
	continuation    = regexp.MustCompile(`\\\r?\n`)
	hashOption      = regexp.MustCompile(`(^|\s)--(hash|require-hashes)\b`)
	editableOption  = regexp.MustCompile(`^(-e|--editable)[\s=]*`)
	eggName         = regexp.MustCompile(`[#&]egg=([\w.-]+)`)
)

// addRequirement puts the SDK's folder in place of the lines that name its package, or else at the end.
func addRequirement(d *document, sdk distribution) error {
	path, linked := d.pathTo(sdk.folder), false
	text := input.Lines(d.text)
	for _, m := range slices.Backward(requirementLine.FindAllStringSubmatchIndex(text, -1)) {
		if m[2] < 0 {
			continue
		}
		at := span{m[2], m[3]}
		line := continuation.ReplaceAllString(text[at.start:at.end], "")
		if hashOption.MatchString(line) {
			return byHand(d.errorAt(at.start, "pip installs no folder from a file with hashes"), "line, and no hashes", path)
		}
		line = editableOption.ReplaceAllString(line, "")
		location, _, _ := strings.Cut(line, ";")
		location = strings.TrimSpace(location)
		r := parseRequirement(line)
		if egg := eggName.FindStringSubmatch(line); egg != nil {
			r = parseRequirement(egg[1])
		}
		if d.leadsTo(location, sdk.folder) || fileURLLeadsTo(d, location, sdk.folder) || fileURLLeadsTo(d, r.source, sdk.folder) {
			linked = true
		} else if r.name == sdk.name {
			d.replace(at, path+r.marker)
			linked = true
		}
	}
	if !linked && strings.HasSuffix(strings.TrimRight(text, "\r\n"), `\`) {
		d.appendParagraph(path) // The backslash would join it to the last line.
	} else if !linked {
		d.appendLines(path)
	}
	return nil
}
