export * as cloud from "@pulumi/shed";
export { BigBoxArgsResource as Odd } from "@pulumi/shed/store";
