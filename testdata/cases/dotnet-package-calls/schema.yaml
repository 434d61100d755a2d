name: shed
version: 1.0.0
parameterization: {baseProvider: {name: farm, version: 4.0.0}, parameter: e30=}
resources:
  shed:index:Door: {methods: {open: "shed:index:Door/open"}}
functions:
  shed:index:Door/open:
    inputs: {properties: {__self__: {$ref: "#/resources/shed:index:Door"}}, required: [__self__]}
    outputs: {type: boolean}
  shed:index:getLatch:
    inputs: {properties: {door: {type: string}}}
    outputs: {properties: {door: {type: string}}}
  shed:index:count:
    inputs: {properties: {door: {type: string}}}
    multiArgumentInputs: [door]
    outputs: {type: integer}
  shed:index:knock: {}
