import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, test } from 'node:test';
import { UciProcess } from '../tools/uci-process.js';
import { gameAfter, newGame } from '../support/play.js';
import { CHECKMATED, STALEMATED } from '../support/positions.js';
import { seededRandom } from '../support/random.js';
import { NEEDS_SHARED_DATA, sharedLines } from '../support/shared-data.js';
import { UCI_COMMAND, nativeUci, runBench, runScript } from '../support/uci.js';

const ENGINES = { 'the command': UCI_COMMAND, 'the native program': nativeUci('sanitize') };
// A search that is never stopped would otherwise hang the run.
const PATIENCE = { timeout: 120_000 };

const FIRST_MOVES = newGame().view().legal;
const BLACK_MATES = 'position startpos moves f2f3 e7e5 g2g4';
const ROOK_LADDER = '7k/8/8/8/8/8/R7/1R4K1 w - - 0 1';
const HOUR = 3_600_000;
const INFO =
  /^info depth (?<depth>\d+) score (?<score>(cp|mate) -?\d+) nodes (?<nodes>\d+) nps \d+ time \d+ pv (?<line>.+)$/;

const starting = (prefix, lines) => lines.filter((line) => line.startsWith(prefix));
const bestMoves = (lines) => starting('bestmove ', lines).map((line) => line.split(' ')[1]);
const complaints = (lines) => starting('info string ', lines);
const reports = (lines) =>
  starting('info depth ', lines).map((line) => INFO.exec(line)?.groups ?? assert.fail(line));

const BAD_LINES = [
  'castle',
  '♞ 日本語',
  '%s%n%s%n',
  'position',
  'position middlegame',
  'position startpos e2e4',
  'position fen',
  'position fen 8/8',
  'position fen 8/8/8/8/8/8/8/8 w - - 0 1',
  'position fen k7/8/8/8/8/8/8/R3K3 w - - 0 1',
  `position fen ${'8/'.repeat(5000)}`,
  'position startpos moves e2e5',
  'position startpos moves e2e4 e2e4',
  'position startpos moves e2e4 0000',
  `position startpos moves ${'e2e4'.repeat(1000)}`,
  'setoption',
  'setoption Hash 16',
  'setoption name Colour value blue',
  `setoption name ${'long '.repeat(100)} value 1`,
  'setoption name Hash',
  'setoption name Hash value 0',
  'setoption name Hash value 99999999999999999999999',
  'setoption name Level value 11',
  'setoption name Level value 2.5',
  'setoption name Move Overhead value -1',
  'setoption name Vary Openings value perhaps',
  'setoption name UCI_Chess960 value 1',
  'bench deep',
  'bench 0',
];

const BAD_SEARCHES = [
  'go depth',
  'go depth two',
  'go depth -1',
  'go nodes -5',
  'go movetime 1e3',
  'go quickly depth 1',
  'go depth 1 searchmoves e2e5',
];

function garbage(seed) {
  const random = seededRandom(seed);
  const words = `uci isready ucinewgame setoption name value Level Hash position startpos fen moves
    stop ponderhit debug searchmoves e2e4 e7e5 a7a8q 0000 1 -1 99999999999999999999 w b KQkq -
    ${ROOK_LADDER}`.split(/\s+/);
  const bytes = () => String.fromCharCode(...Array.from({ length: 12 }, () => random.below(256)));
  const openings = ['', '', 'position fen', 'position startpos moves', 'setoption name'];
  const lines = Array.from({ length: 1000 }, () => {
    const opening = random.below(20) ? random.pick(openings) : 'go nodes 50';
    const rest = Array.from({ length: random.below(8) }, () =>
      random.below(4) ? random.pick(words) : bytes(),
    );
    return [opening, ...rest].join(' ');
  });
  return Buffer.from(lines.join('\n'), 'latin1');
}

test('bench searches the same nodes natively and in WebAssembly', () => {
  const [wasm, native] = Object.values(ENGINES).map((command) => runBench(command, 9).nodes);
  assert.ok(wasm > 0);
  assert.equal(wasm, native);
});

for (const [name, command] of Object.entries(ENGINES)) {
  const run = (...lines) => runScript(command, `${lines.join('\n')}\n`);

  function start(context) {
    const engine = new UciProcess(command);
    context.after(() => engine.close());
    return engine;
  }

  describe(`UCI through ${name}`, () => {
    test('the handshake names the engine and its options, each of which takes its default', () => {
      const lines = run('uci', 'isready');
      assert.equal(lines[0], 'id name Earshot Chess');
      assert.deepEqual(lines.slice(-2), ['uciok', 'readyok']);
      const options = starting('option ', lines).map((line) =>
        /^option name (.+) type \w+ default (\S+)/.exec(line).slice(1),
      );
      assert.deepEqual(
        options.map(([option]) => option),
        ['Hash', 'Level', 'Move Overhead', 'Vary Openings', 'Ponder', 'UCI_Chess960'],
      );
      const settings = options.map(([option, value]) => `setoption name ${option} value ${value}`);
      assert.deepEqual(run(...settings, 'debug on', 'ucinewgame', 'isready'), ['readyok']);
    });

    test('a low level brings its own limits', () => {
      const depthAt = (level) =>
        Number(reports(run(`setoption name Level value ${level}`, 'go depth 7')).at(-1).depth);
      assert.equal(depthAt(10), 7);
      assert.ok(depthAt(1) < 7);
    });

    test('go depth reports each depth with a legal line that starts with the best move', () => {
      const lines = run('position startpos moves e2e4', 'go depth 6');
      const found = reports(lines);
      assert.deepEqual(
        found.map(({ depth }) => Number(depth)),
        [1, 2, 3, 4, 5, 6],
      );
      for (const { line } of found) gameAfter(`e2e4 ${line}`).close();
      assert.deepEqual(bestMoves(lines), found.at(-1).line.split(' ', 1));
    });

    test('go nodes keeps its limit, and after ucinewgame repeats itself', () => {
      const found = reports(run('go nodes 5000', 'ucinewgame', 'go nodes 5000'));
      assert.ok(found.every(({ nodes }) => nodes <= 5000));
      const half = found.length / 2;
      assert.deepEqual(found.slice(0, half), found.slice(half));
    });

    test('movetime and clocks end a search by themselves, even with no time left', () => {
      const searches = [
        'go movetime 30',
        'go movetime 0',
        `go wtime 300 btime ${HOUR} winc 10 binc ${HOUR}`,
        'go wtime 100 btime 100 movestogo 1',
        'go wtime -20 btime 0',
      ];
      const lines = run(...searches);
      assert.deepEqual(complaints(lines), []);
      assert.equal(bestMoves(lines).filter((move) => FIRST_MOVES.includes(move)).length, 5);
    });

    test("black thinks on black's clock", () => {
      const lines = run('position startpos moves e2e4', `go wtime ${100 * HOUR} btime 100`);
      assert.ok(gameAfter('e4').view().legal.includes(bestMoves(lines)[0]));
    });

    test('a mate is scored in moves, for either side', () => {
      const scoreAfter = (moves) =>
        reports(run(`position fen ${ROOK_LADDER} ${moves}`, 'go mate 2')).at(-1).score;
      assert.equal(scoreAfter(''), 'mate 2');
      assert.equal(scoreAfter('moves a2a7'), 'mate -1');
    });

    test('searchmoves confines the choice', () => {
      const lines = run(BLACK_MATES, 'go searchmoves a7a6 h7h6 depth 3', 'go depth 3');
      assert.match(bestMoves(lines).join(' '), /^(a7a6|h7h6) d8h4$/);
    });

    test('a finished position has no move', () => {
      const lines = [CHECKMATED, STALEMATED].flatMap((fen) => [
        `position fen ${fen}`,
        'go depth 3',
      ]);
      assert.deepEqual(run(...lines), [
        'info depth 0 score mate 0',
        'bestmove 0000',
        'info depth 0 score cp 0',
        'bestmove 0000',
      ]);
    });

    for (const [go, stop] of [
      ['go infinite', 'stop'],
      [`go movetime ${HOUR}`, 'stop'],
      ['go depth 99', 'please stop'],
      ['go ponder', 'stop'],
      ['go ponder movetime 1', 'ponderhit'],
      ['go ponder wtime 30 btime 30', 'ponderhit'],
    ]) {
      test(`"${go}" answers isready, and goes on until "${stop}"`, PATIENCE, async (context) => {
        const engine = start(context);
        engine.send(go);
        const early = await engine.readUntil(/^info depth 3 /);
        engine.send('nonsense\nisready');
        const during = await engine.readUntil(/^readyok/);
        assert.deepEqual(bestMoves([...early, ...during]), []);
        assert.equal(complaints(during).length, 1);
        engine.send(stop);
        assert.ok(FIRST_MOVES.includes((await engine.readSearch()).move));
        engine.send('stop\nisready');
        assert.deepEqual(await engine.readUntil(/^readyok/), ['readyok']);
      });
    }

    for (const go of ['go infinite', `go movetime ${HOUR}`]) {
      test(`setoption neither ends "${go}" nor holds back stop`, PATIENCE, async (context) => {
        const engine = start(context);
        engine.send(`${go}\nsetoption name Hash value 1\nsetoption name Level value 1\nisready`);
        assert.deepEqual(bestMoves(await engine.readUntil(/^readyok/)), []);
        engine.send('stop');
        assert.ok(FIRST_MOVES.includes((await engine.readSearch()).move));
        engine.send('go depth 7');
        assert.equal(reports(await engine.readUntil(/^bestmove/)).length, 1);
      });
    }

    test('ponderhit continues the search to its limit', () => {
      const lines = run('setoption name Ponder value true', 'go ponder depth 9', 'ponderhit');
      const { depth, line } = reports(lines).at(-1);
      const [move, reply] = line.split(' ');
      assert.deepEqual([depth, lines.at(-1)], ['9', `bestmove ${move} ponder ${reply}`]);
    });

    test('with UCI_Chess960, castling is king takes rook, even if the king stays', () => {
      const on = 'setoption name UCI_Chess960 value true';
      const mate = 'position fen 4rkr1/4p1p1/8/8/8/8/8/6KR w K - 0 1';
      assert.deepEqual(bestMoves(run(on, mate, 'go depth 3')), ['g1h1']);
      const usual = 'position fen 4rkr1/4p1p1/8/8/8/8/8/4K2R w K - 0 1';
      const only = 'go depth 1 searchmoves e1g1';
      assert.deepEqual(bestMoves(run(usual, only, on, only)), ['e1g1', 'e1h1']);
    });

    test('the reports of faults in other engines hold', NEEDS_SHARED_DATA, async (context) => {
      const rows = sharedLines('reports-rules.jsonl').map((line) => JSON.parse(line));
      const engine = start(context);
      for (const { id, input, expect } of rows.filter(({ kind }) => kind === 'uci')) {
        for (const line of input) {
          if (typeof line === 'string') {
            engine.send(line);
          } else {
            // In place of the wait: the search is over once it reports the mate.
            await engine.readUntil(/score mate 1/);
            engine.send('isready');
            assert.deepEqual(bestMoves(await engine.readUntil(/^readyok/)), [], id);
          }
        }
        assert.equal((await engine.readSearch()).move, expect.bestmove, id);
      }
    });

    test('go infinite holds even a mate back until stop', PATIENCE, async (context) => {
      const engine = start(context);
      engine.send(`${BLACK_MATES}\ngo infinite`);
      await engine.readUntil(/score mate 1/);
      engine.send('isready');
      assert.deepEqual(bestMoves(await engine.readUntil(/^readyok/)), []);
      engine.send('stop');
      assert.equal((await engine.readSearch()).move, 'd8h4');
    });

    test(
      'quit ends a search and the program, with the input still open',
      PATIENCE,
      async (context) => {
        const child = spawn(command[0], command.slice(1), { stdio: ['pipe', 'pipe', 'inherit'] });
        context.after(() => child.kill());
        child.stdin.write('go depth 99\n');
        await once(child.stdout, 'data');
        child.stdin.write('quit\n');
        assert.deepEqual(await once(child, 'exit'), [0, null]);
      },
    );

    test('a piped script is obeyed in order, and nothing after quit', () => {
      const lines = run('go depth 5', BLACK_MATES, 'go depth 1', 'ucinewgame', 'quit', 'isready');
      assert.equal(reports(lines).length, 6);
      assert.equal(lines.at(-1), 'bestmove d8h4');
    });

    test('the end of input finishes the last line, and stops an endless search', () => {
      assert.deepEqual(runScript(command, ''), []);
      assert.deepEqual(runScript(command, 'isready'), ['readyok']);
      assert.equal(bestMoves(runScript(command, 'go infinite')).length, 1);
    });

    test('a byte order mark, CRLF, tabs, blank lines and any letter case are understood', () => {
      const script =
        '\ufeffIsReady\r\n\r\n  \r\nSETOPTION Name level VALUE 5\r' +
        '\tPosition\tSTARTPOS  Moves F2F3\te7e5 g2g4 \r\nGO  Depth\t1\r\n';
      const lines = runScript(command, script);
      assert.deepEqual(complaints(lines), []);
      assert.deepEqual([lines[0], lines.at(-1)], ['readyok', 'bestmove d8h4']);
    });

    test('each bad line gets one info string, and only a bad position loses the board', () => {
      const lines = run(...BAD_LINES.flatMap((line) => [BLACK_MATES, line, 'go depth 1']));
      const answers = lines.join('\n').split(/(?<=^bestmove .*)\n/m);
      assert.equal(answers.length, BAD_LINES.length);
      answers.forEach((answer, index) => {
        const expected = BAD_LINES[index].startsWith('position')
          ? /^info string .+\nbestmove 0000$/
          : /^info string .+\ninfo depth 1 .+\nbestmove d8h4$/;
        assert.match(answer, expected, BAD_LINES[index]);
      });
    });

    test('a bad go gets an info string, and still a move', () => {
      const lines = run(BLACK_MATES, ...BAD_SEARCHES);
      assert.equal(complaints(lines).length, BAD_SEARCHES.length, lines.join('\n'));
      assert.deepEqual(bestMoves(lines), Array(BAD_SEARCHES.length).fill('d8h4'));
    });

    test('an over-long line is dropped whole, and a very long game is not', () => {
      const shuffles = 'g1f3 g8f6 f3g1 f6g8 '.repeat(2500);
      const lines = run(
        `position startpos moves ${shuffles} f2f3 e7e5 g2g4`,
        `position startpos ${' '.repeat(3_000_000)} quit`,
        'go depth 1',
      );
      assert.match(complaints(lines).join('\n'), /^info string A line of over .* ignored\.$/);
      assert.deepEqual(bestMoves(lines), ['d8h4']);
    });

    test('random garbage gets only UCI in reply, and the engine still plays', () => {
      for (const seed of [1, 2, 3]) {
        const ending = `\nsetoption name Level value 10\n${BLACK_MATES}\ngo depth 1\n`;
        const lines = runScript(command, Buffer.concat([garbage(seed), Buffer.from(ending)]));
        for (const line of lines) assert.match(line, /^(id|option|uciok|readyok|info|bestmove)\b/);
        assert.equal(lines.at(-1), 'bestmove d8h4');
      }
    });
  });
}
