// States a package's exports as the TypeScript compiler resolves them.
//
// A declaration is known by the first public path that leads to it, never by its file,
// so two packages that are laid out differently and offer the same names give the same facts.
"use strict";

const ts = require("typescript");
const { Types } = require("./types");

const { SymbolFlags } = ts;

/**
 * One export, by its public path. A name can stand for a value and for a type.
 * @typedef {{path: string, value?: ts.Symbol, type?: ts.Symbol}} Export
 */

class Declarations {
    /**
     * @param {ts.Program} program
     * @param {string} root
     * @param {Record<string, string>} facts
     */
    constructor(program, root, facts) {
        this.program = program;
        this.checker = program.getTypeChecker();
        this.facts = facts;
        this.types = new Types(this.checker, root);
        /** @type {Export[]} */
        this.exports = [];
        /** @type {Map<ts.Symbol, string>} */
        this.valuePaths = new Map();
    }

    /**
     * @param {Map<string, string>} files leads from import paths to their files, the root module first
     * @returns {void}
     */
    describe(files) {
        for (const [module, name] of files) {
            const file = this.program.getSourceFile(name);
            const symbol = file && this.checker.getSymbolAtLocation(file);
            const path = module === "" ? "" : `import(".${module}")`;
            this.facts[path || "import()"] = "module";
            if (symbol) {
                this.collect(path, symbol);
            }
        }
        for (const { path, value, type } of this.exports) {
            if (value) {
                const first = this.valuePaths.get(value);
                this.facts[path] = first === path ? this.value(path, value) : `the same as ${first}`;
            }
            if (type) {
                const first = this.types.paths.get(type);
                this.facts[`type ${path}`] = first === path ? this.type(`type ${path}`, type) : `the same as type ${first}`;
            }
        }
    }

    /**
     * Lists what a module exports, breadth first, so that the shortest path names each declaration.
     * @param {string} start
     * @param {ts.Symbol} module
     * @returns {void}
     */
    collect(start, module) {
        const queue = [{ prefix: start && `${start}.`, above: [module] }];
        for (const { prefix, above } of queue) {
            const exported = this.checker.getExportsOfModule(above[0]).sort((a, b) => (a.name < b.name ? -1 : 1));
            for (const alias of exported) {
                // A class that shares its name with a namespace lists its static members here too.
                if (alias.flags & SymbolFlags.ClassMember) {
                    continue;
                }
                const path = prefix + alias.name;
                const symbol = this.types.resolve(alias);
                const value = this.isTypeOnly(alias) ? undefined : this.types.valueOf(symbol);
                const type = this.types.typeOf(symbol);
                this.exports.push({ path, value, type });
                if (value && !this.valuePaths.has(value)) {
                    this.valuePaths.set(value, path);
                }
                if (type && !this.types.paths.has(type)) {
                    this.types.paths.set(type, path);
                }
                if (symbol.flags & SymbolFlags.Module && !above.includes(symbol)) {
                    queue.push({ prefix: `${path}.`, above: [symbol, ...above] });
                }
            }
        }
    }

    /**
     * @param {ts.Symbol} alias
     * @returns {boolean}
     */
    isTypeOnly(alias) {
        return (alias.declarations ?? []).some(ts.isTypeOnlyImportOrExportDeclaration);
    }

    /**
     * @param {string} path
     * @param {ts.Symbol} symbol
     * @returns {string}
     */
    value(path, symbol) {
        const declarations = symbol.declarations ?? [];
        if (symbol.flags & SymbolFlags.Function) {
            return `function ${this.types.overloads(declarations.filter(ts.isFunctionDeclaration))}`;
        }
        const declaration = symbol.valueDeclaration;
        if (declaration && ts.isClassDeclaration(declaration)) {
            const constructors = declaration.members.filter(ts.isConstructorDeclaration);
            this.facts[`${path}#constructor`] = this.types.overloads(constructors) || "inherited";
            this.members(path, this.checker.getTypeOfSymbol(symbol));
            return `${this.types.modifiers(declaration)}class${this.heritage(symbol)}`;
        }
        if (declaration && ts.isVariableDeclaration(declaration)) {
            const keyword = ts.getCombinedNodeFlags(declaration) & ts.NodeFlags.Const ? "const" : "let";
            if (!declaration.type || !ts.isTypeLiteralNode(declaration.type)) {
                return `${keyword}: ${this.types.declared(symbol)}`;
            }
            if (declaration.type.members.some(ts.isIndexSignatureDeclaration)) {
                return `${keyword}: ${this.types.print(declaration.type)}`;
            }
            this.members(path, this.checker.getTypeOfSymbol(symbol));
            return `${keyword} object`;
        }
        this.members(path, this.checker.getTypeOfSymbol(symbol));
        return "enum";
    }

    /**
     * @param {string} path
     * @param {ts.Symbol} symbol
     * @returns {string}
     */
    type(path, symbol) {
        const alias = symbol.declarations?.find(ts.isTypeAliasDeclaration);
        if (alias) {
            return `= ${this.types.print(alias.type)}`;
        }
        const type = this.checker.getDeclaredTypeOfSymbol(symbol);
        this.members(path, type);
        for (const { declaration } of this.checker.getIndexInfosOfType(type)) {
            if (declaration) {
                this.facts[`${path}#[index]`] = this.types.indexSignature(declaration);
            }
        }
        return (symbol.flags & SymbolFlags.Class ? "class" : "interface") + this.heritage(symbol);
    }

    /**
     * Names the bases that are not the package's own. Members of the others count as the type's.
     * @param {ts.Symbol} symbol
     * @returns {string}
     */
    heritage(symbol) {
        const type = this.checker.getDeclaredTypeOfSymbol(symbol);
        const bases = type.isClassOrInterface() ? this.checker.getBaseTypes(type) : [];
        return bases
            .map(base => (this.types.isOwn(base.symbol) ? this.heritage(base.symbol) : ` extends ${this.types.name(base.symbol)}`))
            .join("");
    }

    /**
     * @param {string} path
     * @param {ts.Type} type
     * @returns {void}
     */
    members(path, type) {
        for (const member of this.checker.getPropertiesOfType(type)) {
            if (member.flags & (SymbolFlags.ClassMember | SymbolFlags.EnumMember) && this.types.isOwn(member)) {
                this.facts[`${path}#${member.name}`] = this.types.member(member);
            }
        }
    }
}

module.exports = { Declarations };
