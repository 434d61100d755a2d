package project_test

import (
	"context"
	"fmt"
	"log"

	"github.com/sdkforge/sdkforge/gen/project"
)

func ExampleProject_Check() {
	ctx := context.Background()
	p, err := project.Open("../../sdkforge.yaml")
	if err != nil {
		log.Fatal(err)
	}
	sdks, err := p.Generate(ctx)
	if err != nil {
		log.Fatal(err)
	}
	report, err := p.Check(ctx, sdks)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(sdks.Package().Name, "is up to date:", report.UpToDate())
	// Output:
	// spotinst is up to date: true
}
