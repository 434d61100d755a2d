package review_test

import (
	"fmt"
	"log"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/review"
	"github.com/sdkforge/sdkforge/schema"
)

func Example() {
	before, err := schema.Load("../../testdata/review/readme/old.json", schema.Options{})
	if err != nil {
		log.Fatal(err)
	}
	after, err := schema.Load("../../testdata/review/readme/new.json", schema.Options{})
	if err != nil {
		log.Fatal(err)
	}
	report, err := review.Compare(before, after, gen.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, c := range report.Failing(review.Breaks) {
		fmt.Printf("%s at line %d: Go %s, deployed %s\n", c.Rule, c.Line, c.Impact.Go, c.Impact.Deployed)
	}
	fmt.Println(report.Bump)
	// Output:
	// secret-removed at line 8: Go none, deployed breaks
	// output-became-optional at line 13: Go breaks, deployed none
	// name-changed at line 22: Go breaks, deployed none
	// major
}
