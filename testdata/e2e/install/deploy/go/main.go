// Command app runs up on a stack with a resource of each package, and prints the counts of the changes.
package main

import (
	"context"
	"encoding/json"
	"log"
	"os"

	"example.com/pulumi-hay-loft/sdk/go/hayloft"
	"example.com/pulumi-shed/sdk/go/shed"
	"github.com/pulumi/pulumi/sdk/v3/go/auto"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func program(ctx *pulumi.Context) error {
	box := must(shed.NewBox(ctx, "box", &shed.BoxArgs{Label: pulumi.String("nails")}))
	ctx.Export("label", must(hayloft.NewBale(ctx, "bale", &hayloft.BaleArgs{Label: box.Label})).Label)
	return nil
}

func main() {
	ctx := context.Background()
	stack := must(auto.UpsertStackInlineSource(ctx, "dev", "e2e", program, auto.WorkDir(".")))
	must(os.Stdout.Write(must(json.Marshal(must(stack.Up(ctx)).Summary.ResourceChanges))))
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
