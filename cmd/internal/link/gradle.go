package link

import (
	"regexp"
	"slices"
	"strings"
)

// A Gradle build is a program, so its structure cannot be known. Statements at its end add to whatever it has set up,
// and those that are written here are both Groovy and Kotlin.

// stringOrComment matches strings too, since one may hold what looks like the start of a comment.
var stringOrComment = regexp.MustCompile(`(?s:""".*?"""|'''.*?'''|/\*.*?\*/)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|//.*`)

// code returns a build's text with blanks in place of its comments.
func code(d *document) string {
	return stringOrComment.ReplaceAllStringFunc(d.text, func(token string) string {
		if token[0] != '/' {
			return token
		}
		blank := []byte(token)
		for i, c := range blank {
			if c != '\n' {
				blank[i] = ' '
			}
		}
		return string(blank)
	})
}

// dependencyOn matches a call that puts an artifact on the compiler's class path, as "group:name:version" or in parts.
func dependencyOn(a artifact) string {
	const value = `\s*[:=]\s*["']`
	group, name := regexp.QuoteMeta(a.group), regexp.QuoteMeta(a.name)
	return `\b(?:implementation|api|compileOnly)[ \t]*\(?\s*(?:["']` + group + `:` + name + `(?::[^"'\n]*)?["']|` +
		`group` + value + group + `["'],\s*name` + value + name + `["'](?:,\s*version` + value + `[^"'\n]*["'])?)`
}

func linkForGradle(d *document, sdk javaSDK) error {
	wholeLine := regexp.MustCompile(`(?m)^[ \t]*(` + dependencyOn(sdk.artifact) + `\s*?\)?;?)[ \t\r]*$`)
	for _, m := range slices.Backward(wholeLine.FindAllStringSubmatchIndex(code(d), -1)) {
		d.remove(span{m[2], m[3]})
	}
	if m := regexp.MustCompile(dependencyOn(sdk.artifact)).FindStringIndex(code(d)); m != nil {
		return d.errorAt(m[0], "the local SDK takes the place of %s:%s: delete this dependency", sdk.group, sdk.name)
	}
	var lines []string
	text := code(d)
	for _, kind := range []string{"java", "resources"} {
		folder := gradleEscapes.Replace(d.pathTo(sdk.folder) + "/src/main/" + kind)
		if !regexp.MustCompile(`["'](\./|\$\{?projectDir\}?/)?` + regexp.QuoteMeta(folder) + `/?["']`).MatchString(text) {
			lines = append(lines, `sourceSets["main"].`+kind+`.srcDir("`+folder+`")`)
		}
	}
	var needs []string
	for _, need := range sdk.needs {
		if !regexp.MustCompile(dependencyOn(need)).MatchString(text) {
			needs = append(needs, `    implementation("`+gradleEscapes.Replace(need.group+":"+need.name+":"+need.version)+`")`)
		}
	}
	if len(needs) > 0 {
		lines = slices.Concat(lines, []string{"dependencies {"}, needs, []string{"}"})
	}
	if len(lines) > 0 {
		d.appendParagraph(strings.Join(lines, "\n"))
	}
	return nil
}

var gradleEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, `$`, `\$`)
