package java

import (
	"reflect"

	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
)

// OptionsType lets the tests outside the package list the options.
var OptionsType = reflect.TypeFor[options]()

// ASCII lets them write a program that names any class.
func ASCII(code string) string {
	var p printer.Printer
	appendASCII(&p, []byte(code))
	return string(p.Bytes())
}
