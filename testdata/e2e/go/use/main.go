// Command use prints what the overlay returns.
package main

import (
	"fmt"

	"github.com/sdkforge/sdkforge/sdk/go/spotinst"
)

func main() { fmt.Println(spotinst.DefaultSizes().OdSizes[0]) }
