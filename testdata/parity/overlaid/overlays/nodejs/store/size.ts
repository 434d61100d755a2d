export type Size = "small" | "large";
export const largest: Size = "large";
