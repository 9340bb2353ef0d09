// Which features of the platform the source uses, each by its path in MDN's browser-compat-data.
import { createRequire } from 'node:module';
import { join, relative } from 'node:path';
import postcss from 'postcss';
import ts from 'typescript';
import { ROOT } from './api/published.js';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

export const supportOf = (path) => path.split('.').reduce((node, key) => node?.[key], data)?.__compat?.support;

const namesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

/** MDN files CSS functions by their kind of value. */
const FUNCTION_GROUPS = [
  'css.types',
  'css.types.color',
  'css.types.image',
  'css.types.gradient',
  'css.types.easing-function',
];

function valueFeatures({ prop, value }) {
  const bare = value.replace(/'[^']*'|"[^"]*"|--[\w-]+/g, "''");
  return [
    `css.properties.${prop}`,
    ...namesIn(bare, /([a-z][\w-]*)/g).map((keyword) => `css.properties.${prop}.${keyword}`),
    ...namesIn(bare, /([\w-]+)\(/g).flatMap((name) => FUNCTION_GROUPS.map((group) => `${group}.${name}`)),
    ...namesIn(bare, /\d([a-z]+)/g).map((unit) => `css.types.length.${unit}`),
    ...(prop === 'content' && bare.includes('/') ? ['css.properties.content.alt_text'] : []),
  ];
}

/** A browser that lacks it keeps the declaration before. A prefixed property is meant for some browsers alone. */
function isOptional(declaration) {
  const { prop } = declaration;
  return prop.startsWith('-webkit-') || [prop, `-webkit-${prop}`].includes(declaration.prev()?.prop);
}

export function cssFeatures(text) {
  const features = [];
  postcss.parse(text).walk((node) => {
    if (node.type === 'decl' && !isOptional(node)) features.push(...valueFeatures(node));
    if (node.type === 'atrule') {
      const rule = `css.at-rules.${node.name}`;
      features.push(rule, ...namesIn(node.params, /\(([\w-]+)/g).map((name) => `${rule}.${name}`));
    }
    if (node.type !== 'rule') return;
    features.push(...namesIn(node.selector, /:([\w-]+)/g).map((name) => `css.selectors.${name}`));
    if (node.parent.type === 'rule') features.push('css.selectors.nesting');
  });
  return features.filter(supportOf);
}

/** A template's text. What it interpolates is a whole rule or declaration after these marks, and otherwise a value. */
function cssIn({ text, head, templateSpans = [] }) {
  const append = (css, { literal }) =>
    css + (/(^|[;{}]|\*\/)\s*$/.test(css) && !/^\s*[:{,]/.test(literal.text) ? '' : 'x') + literal.text;
  return templateSpans.reduce(append, text ?? head.text);
}

/** The platform's own declarations: a global, or a member of the interfaces that a value has. */
function scriptFeatures(program, name) {
  const checker = program.getTypeChecker();
  const declaration = checker.getSymbolAtLocation(name)?.declarations?.[0];
  if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return [];
  if (!ts.isPropertyAccessExpression(name.parent) || name.parent.name !== name) {
    return [`api.${name.text}`, `api.Window.${name.text}`, `javascript.builtins.${name.text}`];
  }
  const { expression } = name.parent;
  const declaredIn = declaration.parent.name?.text?.replace(/^Readonly|Constructor$/g, '');
  const usedOn = checker.getTypeAtLocation(expression).getNonNullableType().symbol?.name;
  const owners = ['api', 'javascript.builtins', 'javascript.builtins.Intl'].flatMap((group) =>
    [declaredIn, usedOn].map((owner) => `${group}.${owner}.${name.text}`),
  );
  return [...owners, `api.${expression.getText()}.${name.text}_static`];
}

/** Maps each feature to the files that use it. */
export function platformUse() {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  const program = ts.createProgram(fileNames, options);
  program.getTypeChecker();
  const filesByFeature = new Map();
  for (const file of fileNames) {
    const add = (feature) =>
      filesByFeature.set(feature, (filesByFeature.get(feature) ?? new Set()).add(relative(ROOT, file)));
    const visit = (node) => {
      if (ts.isTypeNode(node) || ts.isImportDeclaration(node)) return;
      if (ts.isIdentifier(node)) scriptFeatures(program, node).filter(supportOf).forEach(add);
      if (ts.isTaggedTemplateExpression(node) && node.tag.getText() === 'css')
        cssFeatures(cssIn(node.template)).forEach(add);
      ts.forEachChild(node, visit);
    };
    visit(program.getSourceFile(file));
  }
  return filesByFeature;
}
