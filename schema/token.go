package schema

import (
	"slices"
	"strings"
)

// reservedName cannot name a package, a definition or a property.
const reservedName = "pulumi"

func providerToken(pkg string) string { return "pulumi:providers:" + pkg }

// splitToken cuts "package:module:name" into its parts.
func splitToken(token string) (pkg, module, name string, ok bool) {
	pkg, rest, _ := strings.Cut(token, ":")
	module, name, ok = strings.Cut(rest, ":")
	return pkg, module, name, ok && !strings.Contains(name, ":")
}

// name fills in a definition's Module and Name from its token.
func (l *loader) name(def *Definition) {
	pkg, module, name, ok := splitToken(def.Token)
	if !ok {
		def.Name = def.Token
		return
	}
	def.Name = name
	if pkg != "pulumi" || module != "providers" && module != "pulumi" {
		def.Module = l.formatModule(module)
	}
}

func (l *loader) formatModule(module string) string {
	if format := l.header.moduleFormat; format != nil {
		formatted, ok := l.header.modules[module]
		if !ok {
			if groups := format.FindStringSubmatch(module); len(groups) > 1 {
				formatted = groups[1]
			}
			l.header.modules[module] = formatted
		}
		module = formatted
	}
	if module == "index" {
		return ""
	}
	return module
}

func (l *loader) checkToken(def *Definition, isFunction bool) {
	pkg, module, name, ok := splitToken(def.Token)
	ownPackage := pkg == l.pkg.Name || slices.Contains(l.header.allowedPackages, pkg)
	problem := ""
	switch {
	case !ok:
		problem = `must have three parts, as in "package:module:Name"`
	case !ownPackage && (!isFunction || pkg != "pulumi" || module != "providers"):
		problem = `must start with the package's name, "` + l.pkg.Name + `", or one in "allowedPackageNames"`
	case !isPackageName(pkg) || module != "" && !isTokenPart(module) || !isTokenPart(name):
		problem = `may have only letters, digits and "._/-" in its module and name, and neither may start with a digit`
	case name == reservedName:
		problem = "has a reserved name"
	case strings.EqualFold(name, "provider") && (def.Module == "" || strings.EqualFold(def.Module, "index")):
		problem = "has the name of the package's provider"
	case strings.HasPrefix(def.Module, "index/"):
		problem = `has a module inside "index", which stands for the root`
	case def.Module != "" && !isFolderPath(def.Module):
		problem = `has a module that is no path inside the SDK: a part of it is empty, "." or ".."`
	default:
		return
	}
	l.problems.Errorf(def.Pos, "token %q %s", def.Token, problem)
}

func isFolderPath(module string) bool {
	for part := range strings.SplitSeq(module, "/") {
		if strings.Trim(part, ".") == "" {
			return false
		}
	}
	return true
}

func isPackageName(s string) bool {
	return s != "" && isLetter(rune(s[0])) && onlyAlphanumericOr(s, "-_")
}

// isTokenPart follows Pulumi's metaschema, which lets the first character be almost anything.
func isTokenPart(s string) bool {
	for _, first := range s {
		return isVisible(first) && !isDigit(first) && onlyAlphanumericOr(s[len(string(first)):], "._/-")
	}
	return false
}

func onlyAlphanumericOr(s, others string) bool {
	for _, r := range s {
		if !isLetter(r) && !isDigit(r) && !strings.ContainsRune(others, r) {
			return false
		}
	}
	return true
}

func isLetter(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }
func isDigit(r rune) bool  { return '0' <= r && r <= '9' }
