package link

import (
	"fmt"
	"net/url"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"deps.dev/util/pypi"
)

// A distribution is a Python SDK. Its name is in the form in which names are compared.
type distribution struct {
	name, folder string
	changed      bool
}

func (l *linker) python() (*document, []string, error) {
	var sdks []distribution
	for _, sdk := range l.sdks {
		var manifest pyproject
		if err := decodeTOML(&document{path: sdk.Dir + "/pyproject.toml", text: string(sdk.Files["pyproject.toml"])}, &manifest); err != nil {
			return nil, nil, err
		}
		if manifest.Project.Name == "" {
			return nil, nil, fmt.Errorf("%s has no pyproject.toml that names its package", sdk.Dir)
		}
		sdks = append(sdks, distribution{pypi.CanonPackageName(manifest.Project.Name), l.folder(sdk), sdk.Changed})
	}
	toolchain := l.toolchain()
	if toolchain != "pip" && toolchain != "poetry" && toolchain != "uv" {
		return nil, nil, fmt.Errorf("runtime.options.toolchain is %q, and has to be pip, poetry or uv", toolchain)
	}
	names := []string{"pyproject.toml", "requirements.txt"}
	if toolchain == "pip" {
		names = names[1:]
	}
	d, err := l.openNearest(names...)
	if err != nil {
		return nil, nil, err
	}
	link, commands := addRequirement, l.pipCommands(d)
	switch {
	case toolchain == "pip":
	case filepath.Base(d.path) == "requirements.txt":
		// A new project has only this file, of which Pulumi makes the pyproject.toml.
		commands = []string{"pulumi install"}
	case toolchain == "uv":
		link, commands = l.linkForUV, []string{"uv sync"}
	default:
		link, commands = linkForPoetry, poetryCommands(sdks)
	}
	for _, sdk := range sdks {
		if err := link(d, sdk); err != nil {
			return nil, nil, err
		}
	}
	return d, commands, nil
}

// toolchain chooses as Pulumi does, by the runtime's option and then by the lock file.
func (l *linker) toolchain() string {
	switch option := l.options["toolchain"]; {
	case option != "" && option != "auto":
		return option
	case l.nearest("uv.lock") != "":
		return "uv"
	case l.nearest("poetry.lock") != "":
		return "poetry"
	}
	return "pip"
}

func (l *linker) pipCommands(d *document) []string {
	const install = " -m pip install -r requirements.txt"
	system, inside := "python3", "bin/python"
	if runtime.GOOS == "windows" {
		system, inside = "python", "Scripts/python.exe"
	}
	if l.options["virtualenv"] == "" {
		return []string{system + install}
	}
	var commands []string
	env := resolve(l.root, l.options["virtualenv"])
	if firstIn(env, inside) == "" {
		commands = append(commands, system+" -m venv "+shellWord(d.pathTo(env)))
	}
	return append(commands, shellWord(d.pathTo(resolve(env, inside)))+install)
}

// poetryCommands first takes changed SDKs out of the environment, because Poetry keeps whatever has the right version.
// "poetry lock" would upgrade every package in Poetry 1.
func poetryCommands(sdks []distribution) []string {
	var all, changed string
	for _, sdk := range sdks {
		if all += " " + sdk.name; sdk.changed {
			changed += " " + sdk.name
		}
	}
	commands := []string{"poetry update --lock" + all}
	if changed != "" {
		commands = append(commands, "poetry run python -m pip uninstall --quiet --yes"+changed)
	}
	return append(commands, "poetry install")
}

// requirementParts matches a requirement on a distribution: its name with any extras, and the version or URL. A marker may follow.
var requirementParts = regexp.MustCompile(`^\s*(([A-Za-z0-9][\w.-]*)(?:\s*\[[^\]]*\])?)\s*(@\s*\S+|[(<>=!~][^;]*?)?\s*(?:;|$)`)

// A requirement is one in the form of PEP 508.
type requirement struct {
	name string
	// source is the version or the "@ URL". It may be empty.
	source string
	// bare is the requirement without its source, and marker the part from the semicolon on.
	bare, marker string
}

func parseRequirement(text string) requirement {
	m := requirementParts.FindStringSubmatch(text)
	if m == nil {
		return requirement{}
	}
	r := requirement{name: pypi.CanonPackageName(m[2]), source: m[3]}
	if strings.HasSuffix(m[0], ";") {
		r.marker = " ;" + text[len(m[0]):]
	}
	r.bare = m[1] + r.marker
	return r
}

// fileURLLeadsTo reports whether a text such as "file:///home/app/sdks/shed" or "file:sdks/shed" stands for the folder.
func fileURLLeadsTo(d *document, text, folder string) bool {
	u, err := url.Parse(strings.TrimLeft(text, "@ \t"))
	if err != nil || u.Scheme != "file" {
		return false
	}
	// On Windows, the path of a URL is such as /C:/app.
	return d.leadsTo(u.Opaque+u.Path, folder) || runtime.GOOS == "windows" && d.leadsTo(strings.TrimPrefix(u.Path, "/"), folder)
}
