package dotnet

import "reflect"

// OptionsType lets the tests outside the package list the options.
var OptionsType = reflect.TypeFor[options]()
