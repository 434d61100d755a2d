import * as pulumi from "@pulumi/pulumi";

/** Returns the first of the environment variables that is set and not empty. */
export declare function getEnv(...vars: string[]): string | undefined;

/** Returns the first of the environment variables that holds a boolean, such as "true", "F" or "1". */
export declare function getEnvBoolean(...vars: string[]): boolean | undefined;

/** Returns the first of the environment variables that holds a decimal number and nothing else. */
export declare function getEnvNumber(...vars: string[]): number | undefined;

/** Returns the version of this package. */
export declare function getVersion(): string;

/** Returns the options that select this package's plugin. */
export declare function resourceOptsDefaults(): any;

/** Defines exports that load their module when they are first used. */
export declare function lazyLoad(exports: any, props: string[], loadModule: any): void;

/** Calls a method that returns a plain value. With `opts.property`, returns that property of the result. */
export declare function callAsync<T>(
    tok: string,
    props: pulumi.Inputs,
    res?: pulumi.Resource,
    opts?: { property?: string },
    packageRef?: Promise<string | undefined>,
): Promise<T>;
