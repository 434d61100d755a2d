package nodejs

// values prints the entries of an object literal, each read from the variable named from.
func (f *filePrinter) values(from string, values []value) {
	for _, v := range values {
		if name := v.prop.Name; v.steps == nil && isPlainKey(name) && !isInherited(name) {
			f.from(v.prop.Pos)
			f.Line(name, ": ", from, ".", name, ",")
		} else {
			f.value(v, f.read(from, name))
		}
	}
}

// value prints one entry of an object literal. given is the expression for what the program passed.
func (f *filePrinter) value(v value, given string) {
	f.from(v.prop.Pos)
	f.Line(key(v.prop.Name), ": ", f.apply(v.steps, given), ",")
}

// read returns the expression for a property of a variable.
func (f *filePrinter) read(from, name string) string {
	if isInherited(name) {
		return f.helper("given", from+", "+quote(name))
	}
	return from + accessor(name)
}

func (f *filePrinter) apply(s *steps, expr string) string {
	if s == nil {
		return expr
	}
	if s.constant != "" {
		return s.constant
	}
	if s.provideDefaults.home != nil {
		helper := "withDefaults"
		if s.awaited {
			helper = "applyDefaults"
		}
		expr = f.helper(helper, expr+", "+f.spell(s.provideDefaults))
	}
	if s.environment != "" {
		expr += " ?? " + f.use(utilitiesUnit) + "." + s.environment
	}
	if s.fallback != "" {
		expr += " ?? " + s.fallback
	}
	if s.secretsAt != "" {
		expr = f.use(secretsUnit) + ".mark(" + expr + ", " + s.secretsAt + ")"
	}
	if s.secret != "" {
		expr = f.helper(s.secret, expr)
	}
	if s.json {
		expr = f.helper("json", expr)
	}
	if s.promised {
		expr = f.global("Promise") + ".resolve(" + expr + ")"
	}
	return expr
}

// helper returns a call of a function in utilities.
func (f *filePrinter) helper(name, arguments string) string {
	return f.use(utilitiesUnit) + "." + name + "(" + arguments + ")"
}

func (f *filePrinter) warn(message string) {
	if message != "" {
		f.Line(f.use(pulumiUnit), ".log.warn(", quote(message), ");")
	}
}

// packageArgument returns the last argument of a call to the runtime, with its comma, if the package is parameterized.
func (f *filePrinter) packageArgument() string {
	if f.s.pkg.Parameterization == nil {
		return ""
	}
	return ", " + f.helper("getPackage", "")
}
