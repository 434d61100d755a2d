name: SDKs

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]

permissions:
  contents: read
  pull-requests: write

# Two runs at once could each start a comment.
concurrency:
  group: sdks-${{ github.ref }}
  cancel-in-progress: true

jobs:
  sdks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: sdkforge/sdkforge@main # Pin a tag or a commit.
        with:
          # The rest comes from sdkforge.yaml. Without that file, add "schema: schema.json".
          bump-label: release/
