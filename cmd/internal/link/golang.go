package link

import (
	"fmt"

	"golang.org/x/mod/modfile"
)

// golang adds only "replace" lines. "go mod tidy" adds a requirement when the program imports the SDK, and would take ours out until then.
func (l *linker) golang() (*document, []string, error) {
	d, err := l.openNearest("go.mod")
	if err != nil {
		return nil, nil, err
	}
	work := l.nearest("go.work")
	for _, sdk := range l.sdks {
		module := modfile.ModulePath(sdk.Files["go.mod"])
		if module == "" {
			return nil, nil, fmt.Errorf("%s has no go.mod that names its module", sdk.Dir)
		}
		if err := replaceModule(d, module, l.folder(sdk)); err != nil {
			return nil, nil, err
		}
		if err := checkWorkspace(work, module, l.folder(sdk)); err != nil {
			return nil, nil, err
		}
	}
	commands := []string{"go mod tidy"}
	// A build takes the copy in a vendor folder, and does not notice that it is old.
	if firstIn(d.dir(), "vendor/modules.txt") != "" {
		commands = append(commands, "go mod vendor")
	} else if work != "" && firstIn(resolve(work, ".."), "vendor/modules.txt") != "" {
		commands = append(commands, "go work vendor")
	}
	return d, commands, nil
}

// checkWorkspace refuses a go.work that sends the module elsewhere. That file serves other programs too, so it is not edited.
func checkWorkspace(path, module, folder string) error {
	if path == "" {
		return nil
	}
	d, err := open(path)
	if err != nil {
		return err
	}
	work, err := modfile.ParseWork(path, []byte(d.text), nil)
	if err != nil {
		return err
	}
	for _, r := range work.Replace {
		if r.Old.Path == module && !d.leadsTo(r.New.Path, folder) {
			return d.errorAt(r.Syntax.Start.Byte, "this line takes precedence over the link in go.mod: delete it, or replace %s with ./%s", module, d.pathTo(folder))
		}
	}
	return nil
}

func replaceModule(d *document, module, folder string) error {
	path := d.pathTo(folder)
	if !modfile.IsDirectoryPath(path) {
		path = "./" + path
	}
	rule := modfile.AutoQuote(module) + " => " + modfile.AutoQuote(path)
	file, err := modfile.Parse(d.path, []byte(d.text), nil)
	if err != nil {
		return byHand(err, "line", "replace "+rule)
	}
	// The lines are edited from the last to the first, which keeps the offsets of those that are left.
	linked := false
	for i := len(file.Replace) - 1; i >= 0; i-- {
		r := file.Replace[i]
		if r.Old.Path != module {
			continue
		}
		if r.Old.Version != "" || !d.leadsTo(r.New.Path, folder) {
			d.replace(span{r.Syntax.Start.Byte, r.Syntax.End.Byte}, keywordOf(r.Syntax)+rule)
		}
		linked = true
	}
	switch {
	case linked:
	case len(file.Replace) > 0:
		last := file.Replace[len(file.Replace)-1].Syntax
		d.insert(d.lineEnd(last.End.Byte), "\n"+d.indent(last.Start.Byte)+keywordOf(last)+rule)
	default:
		d.appendParagraph("replace " + rule)
	}
	return nil
}

func keywordOf(line *modfile.Line) string {
	if line.InBlock {
		return ""
	}
	return "replace "
}
