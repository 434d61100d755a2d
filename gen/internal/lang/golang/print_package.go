package golang

import (
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
	"github.com/sdkforge/sdkforge/gen/internal/core/runtimes"
)

const (
	semverPath = "github.com/blang/semver"
	configPath = pulumiPath + "/config"
	rpcPath    = runtimeModule + "/proto/go"
)

// newFile starts one of the small files that jennifer prints.
func (s *surface) newFile(pkg *goPackage) *jen.File {
	file := jen.NewFile(pkg.name)
	file.HeaderComment(backend.Header)
	file.ImportNames(map[string]string{pulumiPath: "pulumi", semverPath: "semver", configPath: "config"})
	file.ImportAlias(rpcPath, "pulumirpc")
	if internal := s.catalog.internal; internal.name == internal.alias {
		file.ImportName(internal.path, internal.name)
	} else {
		file.ImportAlias(internal.path, internal.alias)
	}
	return file
}

// render panics if the file is not Go, which the surface has ruled out.
func render(p *printer.Printer, file *jen.File) {
	if err := file.Render(p); err != nil {
		panic(err)
	}
}

func text(s string) *jen.Statement { return jen.Id(quote(s)) }

func contextArgument() *jen.Statement { return jen.Id("ctx").Op("*").Qual(pulumiPath, "Context") }

// printInit prints the file that lets the runtime turn a reference to any of a package's resources into an instance.
func (s *surface) printInit(p *printer.Printer, pkg *goPackage, resources []*resource) {
	file, types := s.newFile(pkg), jen.Dict{}
	for _, dependency := range s.catalog.options.InternalDependencies {
		if dependency != pkg.path {
			file.Anon(dependency)
		}
	}
	for _, r := range resources {
		types[text(r.def.Token)] = jen.Parens(jen.Op("*").Id(r.name)).Call(jen.Nil())
	}
	file.Func().Id("init").Params().Block(
		jen.Qual(s.catalog.internal.path, "RegisterResources").Call(jen.Map(jen.String()).Qual(pulumiPath, "Resource").Values(types)),
	)
	render(p, file)
}

func (s *surface) printConfig(p *printer.Printer) {
	file := s.newFile(s.catalog.config)
	for _, g := range s.catalog.getters {
		file.Line()
		for mark, line := range commentLines(docText(s.notedComment(g.prop.Description, g.note, g.prop.Deprecation))) {
			file.Comment(mark + line)
		}
		typ := predeclaredNames[g.typ.kind]
		file.Func().Id(g.name).Params(contextArgument()).Id(typ).BlockFunc(func(body *jen.Group) {
			for _, key := range g.keys {
				// A getter has no error to return. Require panics, with the key, at a value that does not parse.
				try := jen.Qual(configPath, "Try").Call(jen.Id("ctx"), text(key))
				require := jen.Qual(configPath, "Require"+strings.TrimPrefix(g.typ.name, "String")).Call(jen.Id("ctx"), text(key))
				body.If(jen.List(jen.Id("_"), jen.Err()).Op(":=").Add(try), jen.Err().Op("==").Nil()).Block(jen.Return(require))
			}
			if len(g.prop.Environment) == 0 {
				body.Return(jen.Id(g.fallback))
				return
			}
			internal, parser := s.catalog.internal.path, jen.Nil()
			if name := envParsers[g.typ.kind]; name != "" {
				parser = jen.Qual(internal, name)
			}
			body.Return(jen.Qual(internal, "GetEnvOrDefault").Call(jen.Id(g.fallback), parser, jen.Id(quoteList(g.prop.Environment))).Assert(jen.Id(typ)))
		})
	}
	render(p, file)
}

// printUtilities prints the part of the internal package that depends on the schema. No other Go file has the version.
func (s *surface) printUtilities(p *printer.Printer) {
	pkg, file := s.catalog.schema, s.newFile(s.catalog.internal)
	if s.version == "" {
		file.Comment("SdkVersion is zero, so the engine takes the provider whose version is that of this module.")
		file.Var().Id("SdkVersion").Qual(semverPath, "Version")
	} else {
		file.Comment("SdkVersion is the SDK's version, which it also asks of the provider.")
		file.Var().Id("SdkVersion").Op("=").Qual(semverPath, "MustParse").Call(text(s.version))
	}
	file.Line()
	file.Const().Defs(
		jen.Id("packageName").Op("=").Add(text(pkg.Name)),
		jen.Id("importPathMajor").Op("=").Lit(s.catalog.importPathMajor()),
		jen.Id("pluginDownloadURL").Op("=").Add(text(pkg.PluginDownloadURL)),
	)
	if param := pkg.Parameterization; param != nil {
		kind := "Parameterization"
		if param.Extension {
			kind = "Extension"
		}
		request := jen.Op("&").Qual(rpcPath, "RegisterPackageRequest").Values(jen.Dict{
			jen.Id("Name"):        text(param.BaseName),
			jen.Id("Version"):     text(param.BaseVersion),
			jen.Id("DownloadUrl"): jen.Id("pluginDownloadURL"),
			jen.Id(kind): jen.Op("&").Qual(rpcPath, "Parameterization").Values(jen.Dict{
				jen.Id("Name"):    jen.Id("packageName"),
				jen.Id("Version"): text(s.version),
				jen.Id("Value"):   jen.Index().Byte().Call(text(string(param.Parameter))),
			}),
		})
		makeRequest := jen.Func().Params().Params(jen.Op("*").Qual(rpcPath, "RegisterPackageRequest"), jen.Error()).Block(jen.Return(request, jen.Nil()))
		file.Line()
		file.Comment("PkgGetPackageRef registers the package with the engine, once for each context, and returns its reference.")
		file.Func().Id("PkgGetPackageRef").Params(contextArgument()).Params(jen.String(), jen.Error()).Block(
			jen.Return(jen.Id("ctx").Dot("GetOrRegisterPackageRef").Call(text(pkg.Name+":"+s.version), makeRequest)),
		)
	}
	render(p, file)
}

func (s *surface) printPackageDoc(out *printer.Printer, advice string) {
	pkg, root := s.catalog.schema, s.catalog.root
	doc := "Package " + root.name + " is the Go SDK of the Pulumi package " + pkg.Name + "."
	if description := s.comment(pkg.Description, ""); description != "" {
		// Above the package clause, vet takes these words for a constraint anywhere in a line.
		doc += "\n\n" + strings.ReplaceAll(description, "+build", "+\u200bbuild")
	}
	if advice != "" {
		doc += "\n\n" + advice
	}
	p := filePrinter{Printer: out}
	p.Line("// ", backend.Header)
	p.Blank()
	p.commentLines(docText(doc))
	p.Line("package ", root.name)
}

func printGoMod(p *printer.Printer, modulePath, runtime string) {
	p.Line("// ", backend.Header)
	p.Blank()
	p.Line("module ", modulePath)
	p.Blank()
	p.Line("go ", runtimes.GoDirectives[runtime])
	p.Blank()
	p.Line("require ", runtimeModule, " v", runtime)
}
