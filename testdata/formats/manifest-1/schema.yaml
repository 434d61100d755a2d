name: shed
version: 1.0.0
language:
  go: {importBasePath: example.com/shed/sdk/go/shed}
resources:
  shed:index:Box: {}
  shed:store:Crate: {}
