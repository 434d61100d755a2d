version: 1
schema: provider/schema.json
out: build/sdk
languages: [nodejs, go]
sdk-version: 2.0.0-alpha.0+dev
refs: refs
only: ["store.*"]
readme: README.md
license: LICENSE
overlays: overlays
private-overlays: [nodejs/internal]
package-names:
  go/shed/store/v2: store
patches:
  nodejs: patches/nodejs.json
local: true
source-maps: true
nested-secrets: true
review:
  base: main
  accept: sdkforge-accept.txt
  fail-on: may-break
  bump: minor
  ignore: ["preview.*"]
  allow-deprecated-removal: true
  levels:
    output-became-optional: may-break
