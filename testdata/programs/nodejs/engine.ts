// A stand-in for the Pulumi engine: the runtime's own mock monitor, with a record of what reached it.
import * as pulumi from "@pulumi/pulumi";
import { MockMonitor } from "@pulumi/pulumi/runtime/mocks";

const { CallResponse } = require("@pulumi/pulumi/proto/provider_pb");
const { awaitFeatureSupport } = require("@pulumi/pulumi/runtime/settings");
const { Struct } = require("google-protobuf/google/protobuf/struct_pb");

export type Properties = Record<string, unknown>;

/** One request, as it is on the wire. */
export interface Sent {
    token: string;
    inputs: Properties;
    /** The whole request, for its options. */
    request: Record<string, any>;
}

const signature = "4dabf18193072939515e22adb298388d";

/** Returns a secret's form on the wire. */
export function secret(value: unknown): Properties {
    return { [signature]: "1b47061264138c4ac30d75fd1eb44270", value };
}

/** Reports whether a value on the wire is a secret. */
export function isSecret(value: any): boolean {
    return value?.[signature] === secret(undefined)[signature];
}

/** Returns the form on the wire of a reference to a resource. */
export function reference(urn: string, id?: string): Properties {
    return { [signature]: "5cf8f73096256a8f31e491e813e4eb8e", urn, ...(id === undefined ? {} : { id }) };
}

/** Waits for an Output's value. */
export function valueOf<T>(output: pulumi.OutputInstance<T>): Promise<T> {
    return (output as unknown as { promise(): Promise<T> }).promise();
}

export class Engine extends MockMonitor {
    /** By token, what the provider returns. A resource gets it on top of its inputs, and a function in place of them. */
    readonly answers: Record<string, Properties>;
    /** The functions and methods that were called, in order. */
    readonly calls: Sent[] = [];
    readonly packages: Record<string, any>[] = [];
    readonly warnings: string[] = [];
    private readonly byUrn = new Map<string, Sent>();

    constructor() {
        const answers: Record<string, Properties> = {};
        super({
            newResource: (args) => ({ id: args.id || `${args.name}-id`, state: { ...args.inputs, ...answers[args.type] } }),
            call: (args) => answers[args.token] ?? args.inputs,
        });
        this.answers = answers;
    }

    /** Returns what was sent to create or to look up a resource. */
    async sent(resource: pulumi.Resource): Promise<Sent> {
        const urn = await valueOf(resource.urn);
        const sent = this.byUrn.get(urn.split("::").slice(2).join("::"));
        if (!sent) {
            throw new Error(`nothing was sent for ${urn}`);
        }
        return sent;
    }

    async inputs(resource: pulumi.Resource): Promise<Properties> {
        return (await this.sent(resource)).inputs;
    }

    /** Returns the token and the inputs of the latest call. */
    lastCall(): [string, Properties] {
        const { token, inputs } = this.calls[this.calls.length - 1];
        return [token, inputs];
    }

    override registerResource(req: any, callback: Callback): Promise<void> {
        this.byUrn.set(`${req.getType()}::${req.getName()}`, record(req.getType(), req.getObject(), req));
        return super.registerResource(req, callback);
    }

    override readResource(req: any, callback: Callback): Promise<void> {
        this.byUrn.set(`${req.getType()}::${req.getName()}`, record(req.getType(), req.getProperties(), req));
        return super.readResource(req, callback);
    }

    override invoke(req: any, callback: Callback): Promise<void> {
        this.calls.push(record(req.getTok(), req.getArgs(), req));
        return super.invoke(req, callback);
    }

    override registerPackage(req: any, callback: Callback): void {
        this.packages.push(req.toObject());
        super.registerPackage(req, callback);
    }

    call(req: any, callback: Callback): void {
        this.calls.push(record(req.getTok(), req.getArgs(), req));
        callback(null, new CallResponse().setReturn(Struct.fromJavaScript(this.answers[req.getTok()] ?? {})));
    }
}

type Callback = (error: unknown, response: unknown) => void;

function record(token: string, inputs: { toJavaScript(): Properties }, req: { toObject(): Properties }): Sent {
    return { token, inputs: inputs.toJavaScript(), request: req.toObject() };
}

/** Starts a new deployment, and returns its engine. */
export async function deploy(): Promise<Engine> {
    const engine = new Engine();
    pulumi.runtime.setMockOptions(engine, "project", "stack");
    await awaitFeatureSupport();
    pulumi.runtime.setAllConfig({});
    // With no engine to log to, the runtime logs to the console.
    console.warn = (message: string) => engine.warnings.push(message.replace("warning: [runtime] ", ""));
    return engine;
}

/** Runs `body` with some environment variables set. */
export function withEnvironment<T>(variables: Record<string, string>, body: () => T): T {
    Object.assign(process.env, variables);
    try {
        return body();
    } finally {
        for (const name of Object.keys(variables)) {
            delete process.env[name];
        }
    }
}
