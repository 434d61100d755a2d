export type Kind = "crate" | "chest";
