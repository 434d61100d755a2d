export type Kind = "wood" | "tin";
