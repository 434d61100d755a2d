package java

// readerArguments prints what the methods of Values take after the value.
func (f *filePrinter) readerArguments(r *reader, t *javaType) {
	f.Text(", ", quote(r.place), ", ")
	f.typeShape(t)
	f.tags(r.tags)
}

// tags prints more arguments of a call, each on a line of its own.
func (f *filePrinter) tags(tags []tag) {
	for _, t := range tags {
		f.End(",")
		f.Start("    ", f.name(f.s.helpers.unions), ".", t.method, "(", f.name(t.owner), ".class, ", t.arguments, ")")
	}
}

// received prints an Output that the runtime gives, as a program gets it: converted by r, if that is not nil, and marked.
func (f *filePrinter) received(r *reader, t *javaType, secret bool, printOutput func()) {
	if secret {
		f.Text(f.name(f.s.helpers.secrets), ".mark(")
	}
	if r == nil {
		printOutput()
	} else {
		f.Text(f.name(f.s.helpers.values), ".readOutput(")
		printOutput()
		f.readerArguments(r, t)
		f.Text(")")
	}
	if secret {
		f.Text(")")
	}
}

// delivered returns the type in which the runtime is asked to deliver a value of type t.
func delivered(r *reader, t *javaType) *javaType {
	if r != nil {
		return objectType
	}
	return t
}

// printReadingSetter prints the setter that the runtime calls in place of the public one.
func (f *filePrinter) printReadingSetter(m *member) {
	f.setterAnnotation(m)
	f.Open("private void ", m.name, "(", f.name(objectClass), " ", m.field, ") {")
	f.Start("this.draft.", m.field, " = ", f.name(f.s.helpers.values), ".read(", m.field)
	f.readerArguments(m.reader, m.typ)
	f.End(");")
	f.Close("}")
}
