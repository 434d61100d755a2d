name: p
version: 1.0.0
config:
  variables:
    token: {type: string} # finds, also pulumi:providers:p
    accessKey: {type: string}
    secretKey: {type: string, secret: true}
provider:
  inputProperties:
    token: {type: string}
resources:
  p:index:Box:
    inputProperties:
      adminPassword: {type: string} # finds, also p:index:getBox
      privateKeyPem: {type: string} # finds
      client_secret: {type: string} # finds
      APIKey: {type: string} # finds
      passwordWo: {type: string} # finds
      smtpPass: {type: string} # finds
      passwords: {type: array, items: {type: string}} # finds
      registryCredentials: {type: string} # finds
      sslKey: {type: string, description: The private key corresponding to this port's certificate.} # finds
      hook: {type: string, description: "(String, Sensitive) Where to post."} # finds
      marked: {type: string, secret: true, description: "(String, Sensitive) Where to post."}
      privateKeyPath: {type: string}
      secretName: {type: string}
      tokenUrl: {type: string}
      passwordPolicy: {type: string}
      clientKey: {type: string, description: The path to the key. It is read at the start.}
      signingSecret: {type: string, description: The Amazon Resource Name (ARN) of the secret.}
      sshPublicKey: {type: string}
      partitionKey: {type: string, description: The primary key of the table.}
      key: {type: string, description: The key of the label.}
      nextToken: {type: string}
      clientToken: {type: string}
      httpTokens: {type: string}
      syncPasswords: {type: string, description: A flag to say whether they are copied.}
      rsaToken: {type: object, additionalProperties: {type: string}}
      authToken: {type: string, description: "Whether one is needed. Valid values: `optional`, `required`."}
      imagePullSecrets: {type: array, items: {type: string}}
      usePassword: {type: string}
      rotatePassword: {type: boolean}
      bypass: {type: string}
      name: {type: string, description: It is case sensitive.}
      login: {$ref: "#/types/p:index:Login"}
      vault: {$ref: "#/types/p:index:Vault", secret: true}
      selector: {$ref: "#/types/p:index:SecretKeySelector"}
    properties:
      adminPassword: {type: string}
      password: {type: string, secret: true}
      uri: {type: string, description: The full URI for connecting to it.} # finds
    stateInputs:
      properties:
        adminPassword: {type: string}
  p:index:Crate:
    inputProperties:
      adminPassword: {type: string} # finds
      uri: {type: string, description: The full URI for connecting to it.}
      login: {$ref: "#/types/p:index:LoginResponse"}
  p:index:ActionSecret:
    inputProperties:
      value: {type: string} # finds
functions:
  p:index:getBox:
    outputs:
      properties:
        adminPassword: {type: string}
types:
  p:index:Login:
    type: object
    properties:
      password: {type: string, description: The user's password.} # finds, also p:index:LoginResponse
  p:index:LoginResponse:
    type: object
    properties:
      password: {type: string, description: The user's password.}
  p:index:Vault:
    type: object
    properties:
      password: {type: string}
  p:index:Unused:
    type: object
    properties:
      password: {type: string}
  p:index:SecretKeySelector:
    type: object
    properties:
      secretKey: {type: string}
