import { Command as Parser, CommanderError } from 'commander';
import { version } from '../../package.json';
import { describeProblem } from '../input/problem';
import { Refused } from '../input/refused';
import { Names, quoted } from '../input/text';
import { adjudicate } from './adjudicate';
import { balance } from './balance';
import { cataclysm } from './cataclysm';
import { Misuse, type Command, type Given } from './command';
import { install } from './install/install';
import { map } from './map';
import { practice } from './practice/practice';
import { replay } from './replay';
import { site } from './site';

const COMMANDS = new Map<string, Command>([
  ['install', install],
  ['replay', replay],
  ['adjudicate', adjudicate],
  ['cataclysm', cataclysm],
  ['practice', practice],
  ['site', site],
  ['balance', balance],
  ['map', map],
]);

const FOOTNOTE =
  '\nExit status: 0 done, 1 bad input, 2 bad usage. The files are described in docs/commands.md.';

export interface Exit {
  /** Done, bad input, bad usage. */
  readonly status: 0 | 1 | 2;
  readonly stdout: string;
  readonly stderr: string;
}

const lines = (all: readonly string[]): string => all.map((line) => `${line}\n`).join('');

function misuse(cause: string): Exit {
  return { status: 2, stdout: '', stderr: lines([cause, 'Try hive-war --help.']) };
}

function failed(error: unknown): Exit {
  if (error instanceof Misuse) return misuse(error.message);
  if (!(error instanceof Refused)) throw error;
  return { status: 1, stdout: '', stderr: lines(error.problems.map(describeProblem)) };
}

const operandsOf = (name: string): string[] => COMMANDS.get(name)?.operands.match(/\S+/g) ?? [];

function wrongOperands(name: string): string {
  const all = operandsOf(name).join(' and ');
  if (operandsOf(name).length > 1) return `${name} takes ${all}.`;
  return `${name} takes ${all.startsWith('[') ? `at most one ${all.slice(1, -1)}` : `one ${all}`}.`;
}

function wrongOption(typed: string, name: string, program: Parser): string {
  const [flag = ''] = typed.split('=');
  const owners = [program, ...program.commands].filter(({ options }) =>
    options.some(({ long }) => long === flag),
  );
  if (owners.length === 0) return `${quoted(flag)} is not an option.`;
  if (owners.some((it) => it === program || it.name() === name)) return `${flag} takes no value.`;
  return COMMANDS.has(name)
    ? `${flag} is not an option of ${name}.`
    : `${flag} goes after the command.`;
}

/** Commander's own complaints are written for programmers. */
function plainly({ code, message }: CommanderError, program: Parser): string {
  const [name = ''] = program.args;
  const [, subject = ''] = /'([^' ]*)/.exec(message) ?? [];
  switch (code) {
    case 'commander.unknownCommand':
      return new Names([...COMMANDS.keys()]).unknown(name, 'a command');
    case 'commander.unknownOption':
      return wrongOption(subject, name, program);
    case 'commander.optionMissingArgument':
      return `${subject} needs a value.`;
    case 'commander.missingArgument':
    case 'commander.excessArguments':
      return wrongOperands(name);
    default:
      return message;
  }
}

function programPrinting(print: (text: string) => void): Parser {
  const program = new Parser('hive-war')
    .usage('COMMAND [ARGUMENTS] [OPTIONS]')
    .option('--json', 'print one JSON value instead of tables')
    .version(version, '-v, --version', 'show the version')
    .helpOption('-h, --help', 'show this help')
    .helpCommand('help [COMMAND]', "show a command's options")
    .addHelpText('afterAll', FOOTNOTE)
    .configureHelp({
      showGlobalOptions: true,
      subcommandTerm: (it) => `${it.name()} ${COMMANDS.get(it.name())?.operands ?? '[COMMAND]'}`,
    })
    .configureOutput({ writeOut: print, writeErr: print })
    .exitOverride();
  for (const [name, { operands, summary, options = {} }] of COMMANDS) {
    const parser = program.command(name).description(summary).usage(`${operands} [OPTIONS]`);
    for (const operand of operandsOf(name)) parser.argument(operand);
    for (const [flag, it] of Object.entries(options))
      parser.option(it.value ? `--${flag} <${it.value}>` : `--${flag}`, it.summary);
  }
  return program;
}

/** The whole command line, as a function from arguments to what is printed. */
export async function run(args: string[]): Promise<Exit> {
  let printed = '';
  const program = programPrinting((text) => (printed += text));
  try {
    program.parse(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return { status: 0, stdout: printed, stderr: '' };
    if (error.code === 'commander.help') return { status: 2, stdout: '', stderr: printed };
    return misuse(plainly(error, program));
  }
  const [name = ''] = program.args;
  const [command, parser] = [COMMANDS.get(name), program.commands.find((it) => it.name() === name)];
  if (!command || !parser || parser.args.includes('')) return misuse(wrongOperands(name));
  const given = parser.optsWithGlobals<Given>();
  try {
    const { json, text, warnings = [] } = await command.run(parser.args, given);
    const stdout = lines(['json' in given ? JSON.stringify(json, null, 2) : text]);
    const stderr = lines(warnings.map((it) => `Warning: ${describeProblem(it)}`));
    return { status: 0, stdout, stderr };
  } catch (error) {
    return failed(error);
  }
}
