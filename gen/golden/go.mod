// This module requires nothing, and asks for an old Go, so that it changes nothing else in the module that uses it.
module github.com/sdkforge/sdkforge/gen/golden

go 1.21
