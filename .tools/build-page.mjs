import { parse } from 'acorn';
import * as esbuild from 'esbuild';
import { analyze } from 'eslint-scope';

/** HtmlService takes these for comments, the script's end or a scriptlet, even inside a string. */
const UNSAFE = /\/[/*]|<\/script|<[?]|<!--/i;

const quote = (text) =>
  JSON.stringify(text).replace(/[/<]/g, (char) => `\\x${char.charCodeAt(0).toString(16)}`);

/** The same script, with every string and regular expression spelt so that it holds none of them. */
function harden(code) {
  const tokens = [];
  parse(code, { ecmaVersion: 'latest', onToken: tokens });
  let [safe, copied] = ['', 0];
  for (const { type, value, start, end } of tokens) {
    const literal = type.label === 'string' || type.label === 'regexp';
    if (!literal || !UNSAFE.test(code.slice(start, end + 1))) continue;
    const spelt =
      type.label === 'string'
        ? quote(value)
        : ` RegExp(${quote(value.pattern)},${quote(value.flags)})`;
    safe += code.slice(copied, start) + spelt;
    copied = end;
  }
  safe += code.slice(copied);
  const left = UNSAFE.exec(safe);
  if (left)
    throw new Error(`A page's script holds ${safe.slice(left.index - 40, left.index + 40)}`);
  return safe;
}

/** Pages read no date that is written in words, so they get no parser for one. */
const withoutChrono = {
  name: 'without chrono',
  setup(build) {
    build.onLoad({ filter: /input.chrono\.ts$/ }, () => ({ contents: '' }));
  },
};

/** A module's top-level statements, with one for each variable, and what each of them refers to. */
function statementsIn(code) {
  const tree = parse(code, { ecmaVersion: 'latest', sourceType: 'module', ranges: true });
  const exported = tree.body.find(({ type }) => type === 'ExportNamedDeclaration');
  const statements = tree.body
    .filter((it) => it !== exported)
    .flatMap((it) => it.declarations?.map((own) => ({ ...own, kind: it.kind })) ?? it)
    .map(({ start, end, id, kind }) => ({ start, end, name: id?.name, kind, uses: [], parts: 0 }));
  const owners = new Uint16Array(code.length);
  statements.forEach(({ start, end }, index) => owners.fill(index, start, end));
  const at = (position) => statements[owners[position]];
  const { variables } = analyze(tree, { ecmaVersion: 2022, sourceType: 'module' }).scopes[1];
  for (const { identifiers, references } of variables)
    for (const { identifier } of references.filter(
      ({ identifier: it }) => it.start < exported.start,
    ))
      at(identifier.start).uses.push(...identifiers.map(({ start }) => at(start)));
  const exports = exported.specifiers.map(({ exported, local }) => [exported.name, local.name]);
  return { statements, exports };
}

/**
 * The pages' script, in pieces. Each export of the entry file is a part, and each piece has a bit for every part
 * that needs it, so a page is sent only its own and the script holds none twice. A variable that no part refers to
 * is left out, so its value must not be worked out for a side effect.
 */
export async function buildPages(entry) {
  const { outputFiles } = await esbuild.build({
    entryPoints: [entry],
    outdir: 'page',
    bundle: true,
    format: 'esm',
    minify: true,
    target: ['es2020', 'safari15'],
    supported: { 'template-literal': false },
    legalComments: 'none',
    plugins: [withoutChrono],
    write: false,
  });
  const built = (ending) => outputFiles.find(({ path }) => path.endsWith(ending)).text;
  const code = built('.js');
  const { statements, exports } = statementsIn(code);
  function mark(statement, bits) {
    if ((statement.parts & bits) === bits) return;
    statement.parts |= bits;
    for (const it of statement.uses) mark(it, bits);
  }
  const all = 2 ** exports.length - 1;
  exports.forEach(([part, local], bit) => {
    const roots = statements.filter(({ name }) => name === local);
    for (const it of roots) mark(it, part === 'start' ? all : 2 ** bit);
  });
  for (const it of statements) if (!it.name && !it.kind) mark(it, all);
  // What a statement refers to is needed by at least as many parts, so it stays ahead of it.
  const count = (bits) => bits.toString(2).replaceAll('0', '').length;
  const sets = [...new Set(statements.map(({ parts }) => parts))].filter(Boolean);
  const pieces = sets
    .sort((a, b) => count(b) - count(a))
    .map((bits) => {
      const own = statements.filter(({ parts }) => parts === bits);
      const texts = own.map(({ start, end, kind }, index) => {
        const opens = kind && (own[index - 1]?.kind === kind ? '' : `${kind} `);
        const closes = kind && (own[index + 1]?.kind === kind ? ',' : ';');
        return (opens ?? '') + code.slice(start, end) + (closes ?? (own[index].name ? '' : ';'));
      });
      return [bits, harden(texts.join(''))];
    });
  return { style: built('.css'), parts: Object.fromEntries(exports), pieces };
}
