// Reads a type by its structure alone, so that moving or renaming a declaration, or a member's base class, changes nothing.
import ts from 'typescript';

const { ModifierFlags, ObjectFlags, SignatureKind, SymbolFlags, TypeFlags } = ts;

/** The exports of a module: a class gives both a value and a type. */
export function exportsOf(program, file) {
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(file);
  if (!source) throw new Error(`${file} is missing; build first`);
  const found = {};
  for (const exported of checker.getExportsOfModule(checker.getSymbolAtLocation(source))) {
    const symbol = exported.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    const isValue = symbol.flags & SymbolFlags.Value && !exported.declarations.some(ts.isTypeOnlyExportDeclaration);
    if (isValue) found[`typeof ${exported.name}`] = checker.getTypeOfSymbol(symbol);
    if (symbol.flags & SymbolFlags.Type) found[exported.name] = checker.getDeclaredTypeOfSymbol(symbol);
  }
  return found;
}

const isForeign = ({ declarations = [] }) =>
  declarations.length > 0 && declarations.every((node) => node.getSourceFile().fileName.includes('/node_modules/'));

function memberOf(checker, symbol) {
  const modifiers = symbol.valueDeclaration ? ts.getCombinedModifierFlags(symbol.valueDeclaration) : 0;
  const getterOnly = symbol.flags & SymbolFlags.GetAccessor && !(symbol.flags & SymbolFlags.SetAccessor);
  const flags = {
    optional: symbol.flags & SymbolFlags.Optional,
    readonly: modifiers & ModifierFlags.Readonly || getterOnly,
    protected: modifiers & ModifierFlags.Protected,
    abstract: modifiers & ModifierFlags.Abstract,
  };
  if (modifiers & ModifierFlags.Private || symbol.name.startsWith('#') || symbol.name.startsWith('__'))
    return undefined;
  return { type: checker.getTypeOfSymbol(symbol), flags: Object.keys(flags).filter((flag) => flags[flag]) };
}

function signatureOf(checker, signature) {
  const isRequired = ({ valueDeclaration: node }) => !node?.questionToken && !node?.dotDotDotToken;
  return {
    parameters: signature.parameters.map((parameter) => checker.getTypeOfSymbol(parameter)),
    required: signature.parameters.filter(isRequired).length,
    returns: signature.getReturnType(),
  };
}

/**
 * A union whose members each add to one named type, as in `Detail & ({ game: 'a' } | { game: 'b' })`, can be read
 * wherever that type could. This gives that type.
 */
export function commonBaseOf(type) {
  if (!type.isUnion() || !type.types.every((member) => member.isIntersection())) return undefined;
  const [first, ...others] = type.types;
  return first.types.find((part) => part.isClassOrInterface() && others.every(({ types }) => types.includes(part)));
}

/**
 * One level of a type: a `name` with `arguments` (a primitive, a literal, a tuple or somebody else's type), a `union`,
 * or an object's `members`, `calls`, `constructors` and `indexes`. Members that are inherited from the DOM, Lit or a
 * framework are left out unless `wanted` names them.
 */
export function shapeOf(checker, type, wanted = []) {
  if (type.isUnion()) return { union: type.types };
  if (type.flags & TypeFlags.Instantiable && !(type.flags & TypeFlags.StringLike)) return { name: 'generic' };
  if (!(type.flags & (TypeFlags.Object | TypeFlags.Intersection))) return { name: checker.typeToString(type) };
  const typeArguments = () => (type.objectFlags & ObjectFlags.Reference ? checker.getTypeArguments(type) : []);
  if (checker.isTupleType(type)) return { name: `tuple of ${typeArguments().length}`, arguments: typeArguments() };
  if (type.symbol?.flags & (SymbolFlags.Class | SymbolFlags.Interface) && isForeign(type.symbol)) {
    return { name: type.symbol.name, arguments: typeArguments() };
  }
  const members = checker
    .getPropertiesOfType(type)
    .filter((symbol) => wanted.includes(symbol.name) || !isForeign(symbol))
    .map((symbol) => [symbol.name, memberOf(checker, symbol)])
    .filter(([name, member]) => member && name !== 'prototype');
  const signatures = (kind) => checker.getSignaturesOfType(type, kind).map((each) => signatureOf(checker, each));
  return {
    members: Object.fromEntries(members),
    calls: signatures(SignatureKind.Call),
    constructors: signatures(SignatureKind.Construct),
    indexes: checker.getIndexInfosOfType(type).map((index) => index.type),
  };
}
