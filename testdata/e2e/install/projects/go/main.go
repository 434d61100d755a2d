// Command app passes a resource of one SDK to another.
package main

import (
	"example.com/pulumi-shed/sdk/go/shed"
	"github.com/farm/pulumi-yard/sdk/go/yard"
)

func main() { _ = yard.CartArgs{Load: &shed.Box{}} }
