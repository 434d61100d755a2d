// Type-checks files with TypeScript 3.8.3, which Pulumi uses for a project that has none of its own,
// and prints their declarations' errors too. That version comes without a command.
import type * as TypeScript from "typescript";

const ts: typeof TypeScript = require("@pulumi/pulumi/vendor/typescript@3.8.3/typescript.js");

const files: string[] = JSON.parse(require("node:fs").readFileSync(process.argv[2], "utf8"));
const program = ts.createProgram(files, {
    strict: true,
    declaration: true,
    outDir: "out-3.8",
    target: ts.ScriptTarget.ES2016,
    module: ts.ModuleKind.CommonJS,
    types: [],
});

// As in Pulumi's own use of it, the libraries' declarations are read but not checked.
const problems = program.getRootFileNames().flatMap((name) => {
    const file = program.getSourceFile(name);
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file), ...program.emit(file).diagnostics];
});
for (const problem of problems) {
    console.log(`${problem.file?.fileName}: ${ts.flattenDiagnosticMessageText(problem.messageText, "\n")}`);
}
process.exitCode = problems.length > 0 ? 1 : 0;
