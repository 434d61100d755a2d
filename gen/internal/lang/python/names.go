package python

import (
	"cmp"
	"slices"
	"strings"

	"github.com/iancoleman/strcase"

	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/schema/device"
)

// A namer names the files of each module, what is in them, and what the module exports.
//
// A name inside a file seldom has a rival, and so stays Pulumi's. Where two files offer the module
// the same name, the one that a program is more likely to need keeps it.
type namer struct {
	*catalog
	problems *schema.Diagnostics
	// The batches are empty between uses. They are kept for their memory, as is the scope for a whole module's names.
	batch, second *names.Batch
	wide          *names.Scope
}

func (n namer) newScope(style func(string) string, reserved func(string) bool) *names.Scope {
	return &names.Scope{Language: languageTitle, Style: style, Reserved: reserved, Problems: n.problems}
}

func (n namer) nameModule(m *module) {
	inputNames := n.nameObjects(m)
	n.nameEnums(m)
	n.nameResources(m, inputNames)
	n.nameFunctions(m)
	n.nameFiles(m)
	n.nameExports(m)
	for _, child := range m.sortedChildren() {
		child.path = m.path + "." + child.name
		n.nameModule(child)
	}
}

func (n namer) dictSuffixes() []string {
	if n.options.hasDicts() {
		return []string{"Dict"}
	}
	return nil
}

// nameObjects returns the names that Pulumi's generator gives to the module's argument classes.
func (n namer) nameObjects(m *module) map[string]bool {
	inputNames := make(map[string]bool, len(m.objects))
	suffixes := n.dictSuffixes()
	inputs, outputs := n.batch, n.second
	for _, o := range m.objects {
		for kind := range resultClass {
			if !n.has(o, kind) {
				continue
			}
			want := n.usualName(o, kind)
			if kind != outputClass && !o.onlyForMethods(kind) {
				inputNames[want] = true
			}
			if o.def.IsOverlay {
				continue
			}
			c := claim(want, o.def.Name, o.def.Pos)
			if kind == outputClass {
				outputs.Add(&o.classes[kind].name, c)
				continue
			}
			if c.Suffixes = suffixes; c.Want == "" && kind == argsClass {
				c.Fallback = strcase.ToCamel(names.Words(o.def.Name)) + "Args"
			}
			inputs.Add(&o.classes[kind].name, c)
		}
	}
	inputs.Settle(n.wide.Anew(strcase.ToCamel, reservedInFile))
	outputs.Settle(n.wide.Anew(strcase.ToCamel, reservedInFile))
	return inputNames
}

// onlyForMethods reports a class that Pulumi's SDK names in a method's signature and does not define.
func (o *objectNames) onlyForMethods(kind classKind) bool {
	return kind == argsClass && o.use&inResourceInput == 0
}

func (n namer) nameEnums(m *module) {
	r := n.batch
	for _, e := range m.enums {
		r.Add(&e.name, claim(pascalCase(e.def.Name), e.def.Name, e.def.Pos))
	}
	r.Settle(n.newScope(strcase.ToCamel, reservedInFile))
}

func (n namer) nameResources(m *module, inputNames map[string]bool) {
	for _, res := range m.resources {
		n.batch.Add(&res.class.name, claim(escapeKeyword(resourceName(res.def)), res.def.Name, res.def.Pos))
		n.batch.Settle(n.newScope(strcase.ToCamel, reservedInFile))
		res.args.name = res.class.name + "Args"
		if inputNames[res.args.name] {
			res.args.name = res.class.name + "InitArgs"
		}
		// That name alone depends on what else the module has, so it is the one that a resource keeps.
		res.args.name = cmp.Or(res.def.KeptName(languageName), res.args.name)
	}
}

func resourceName(r *schema.Resource) string {
	if r.IsProvider {
		return "Provider"
	}
	return pascalCase(r.Name)
}

func (n namer) nameFunctions(m *module) {
	scope := n.newScope(strcase.ToSnake, reservedInFile)
	r := n.batch
	for _, f := range m.functions {
		def := f.def
		scope.Anew(strcase.ToSnake, reservedInFile)
		var name string
		c := claim(snakeCase(pascalCase(def.Name)), def.Name, def.Pos)
		c.Suffixes = []string{"_output"}
		r.Add(&name, c)
		r.Settle(scope)
		forms := wire.FormsOf(def)
		if forms.Direct {
			f.direct.name = name
		}
		if !forms.Output {
			continue
		}
		f.output.name = name + "_output"
		if o := def.Returns.Object; o != nil {
			scope.Style = strcase.ToCamel
			r.Add(&f.typ.name, claim(escapeKeyword(pascalCase(o.Name)), o.Name, def.Pos))
			r.Settle(scope)
			f.awaitable.name = "Awaitable" + f.typ.name
		}
	}
}

func (m *module) hasOutputs() bool {
	return slices.ContainsFunc(m.objects, func(o *objectNames) bool { return o.classes[outputClass].name != "" })
}

func (n namer) nameFiles(m *module) {
	scope := n.newScope(strcase.ToSnake, reservedFile)
	scope.Files = true
	if m.hasOutputs() {
		scope.Take("outputs", schema.Pos{})
	}
	if m.variables != nil {
		scope.Take("vars", schema.Pos{})
	}
	r := n.batch
	for _, child := range m.sortedChildren() {
		r.Add(&child.name, claim(child.name, child.name, child.pos))
	}
	r.Settle(scope)

	// A program reaches what is in a file through the module, so a file's name is not worth a warning.
	// A device's name is, because Pulumi's SDK has a file of that name, which a program may import.
	scope.Language += " import paths"
	add := func(file *string, want string, def *schema.Definition) {
		c := claim(want, def.Name, def.Pos)
		c.Silent = !device.Reserved(want)
		r.Add(file, c)
	}
	for _, res := range m.resources {
		want := resourceName(res.def)
		if res.def.IsProvider || n.options.Compatibility != kubernetes20 {
			want = snakeCase(want)
		}
		add(&res.file, want, &res.def.Definition)
	}
	for _, f := range m.functions {
		add(&f.file, snakeCase(pascalCase(f.def.Name)), &f.def.Definition)
	}
	r.Settle(scope)
}

func (n namer) nameExports(m *module) {
	scope := n.wide.Anew(strcase.ToCamel, func(name string) bool {
		return name == "TYPE_CHECKING" || name == "_inputs" || name == "_enums"
	})
	for _, child := range m.children {
		scope.Take(child.name, child.pos)
	}
	if m.hasOutputs() {
		scope.Take("outputs", schema.Pos{})
	}
	n.nameVariables(m, scope)

	r := n.batch
	// Without a fallback, the next best name ends in an underscore.
	export := func(b *binding, def *schema.Definition, fallback string, suffixes []string) {
		c := names.Claim{Want: b.name, Kept: b.name == def.KeptName(languageName), Fallback: fallback, Source: b.name, Suffixes: suffixes, Pos: def.Pos}
		if fallback == "" {
			c.Fallback, c.Ending = b.name, "_"
		}
		if b.name != "" {
			r.Add(&b.export, c)
		}
	}
	exportInputs := func(onlyForMethods bool) {
		suffixes := n.dictSuffixes()
		for _, o := range m.objects {
			for _, kind := range []classKind{argsClass, plainClass} {
				if b := &o.classes[kind]; b.name != "" && o.onlyForMethods(kind) == onlyForMethods {
					export(b, &o.def.Definition, "", suffixes)
				}
			}
		}
	}
	for _, res := range m.resources {
		export(&res.class, &res.def.Definition, "", nil)
	}
	for _, f := range m.functions {
		export(&f.direct, &f.def.Definition, "", nil)
	}
	exportInputs(false)
	for _, res := range m.resources {
		export(&res.args, &res.def.Definition, res.class.name+"InitArgs", nil)
	}
	for _, f := range m.functions {
		export(&f.output, &f.def.Definition, "", nil)
		if f.def.Result() != nil {
			export(&f.typ, &f.def.Definition, "", nil)
			export(&f.awaitable, &f.def.Definition, "", nil)
		}
	}
	for _, e := range m.enums {
		export(&e.binding, &e.def.Definition, "", nil)
	}
	exportInputs(true)
	r.Settle(scope)
	exportSharedResults(m, scope)
}

// exportSharedResults exports the result classes that are named after a type. Each function that
// returns the type has its own class, and Pulumi's SDK exports that of the last file.
func exportSharedResults(m *module, scope *names.Scope) {
	functions := slices.Clone(m.functions)
	slices.SortFunc(functions, func(a, b *functionNames) int { return strings.Compare(b.file, a.file) })
	for _, f := range functions {
		for _, b := range []*binding{&f.typ, &f.awaitable} {
			if b.name != "" && b.export == "" && scope.Free(b.name) {
				scope.Take(b.name, f.def.Pos)
				b.export = b.name
			}
		}
	}
}

// nameVariables names the config getters, which are properties of the module's class.
func (n namer) nameVariables(m *module, exports *names.Scope) {
	if m.variables == nil {
		return
	}
	scope := n.newScope(strcase.ToSnake, func(name string) bool {
		return reservedInClass(name) || name == "_getters" || name == "_vars" || name == "_config" || !exports.Free(name)
	})
	r := n.batch
	for i, v := range m.variables {
		r.Add(&m.variables[i].name, claim(snakeCase(v.prop.Name), v.prop.Name, v.prop.Pos))
	}
	r.Settle(scope)
	for _, v := range m.variables {
		exports.Take(v.name, v.prop.Pos)
	}
}
