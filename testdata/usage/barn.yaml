name: barn
version: 1.0.0
language: {go: {importBasePath: example.com/barn/sdk/go/barn}}
resources:
  barn:index:Loft:
    isComponent: true
    properties: {stock: {$ref: "/shed/v1.0.0/schema.json#/resources/shed:cellar:Barrel"}}
    required: [stock]
  barn:index:Stall:
    isComponent: true
    properties: {door: {$ref: "/shed/v1.0.0/schema.json#/resources/shed:yard:Gate"}}
