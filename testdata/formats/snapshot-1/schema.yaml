name: shed
version: 1.0.0
types:
  shed:store:Size:
    type: string
    enum: [{value: small}, {value: large, deprecationMessage: Too heavy.}]
resources:
  shed:store:Box:
    aliases: [{type: "shed:index:Box"}]
    inputProperties:
      code: {type: string, secret: true, defaultInfo: {environment: [SHED_CODE]}}
      size: {$ref: "#/types/shed:store:Size", default: small, willReplaceOnChanges: true}
    properties:
      weight: {type: number, deprecationMessage: Weigh it yourself.}
    required: [weight]
functions:
  shed:index:getBox:
    inputs: {properties: {name: {type: string}}, required: [name]}
    outputs: {properties: {size: {$ref: "#/types/shed:store:Size"}}}
