import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { accepted, refused } from '../support/checks.js';
import { eventTypes } from '../support/events.js';
import { click, gameAfter, play } from '../support/play.js';
import { COLORS, START } from '../support/positions.js';

// After the two moves it is White's turn, there is a move to undo, and a8=Q would be checkmate.
const opening = (options) =>
  gameAfter('h3 b5', { fen: '6k1/P4ppp/1p6/8/8/8/5PPP/6K1 w', ...options });
const send = (game, type, by) => accepted(game, { type, by });

// For each command, White's form and then Black's where they differ.
const COMMANDS = {
  clickOwn: [
    { type: 'square', square: 'f2' },
    { type: 'square', square: 'f7' },
  ],
  clickEmpty: [
    { type: 'square', square: 'g3' },
    { type: 'square', square: 'g6' },
  ],
  move: [
    { type: 'move', text: 'g3' },
    { type: 'move', text: 'g6' },
  ],
  promote: [{ type: 'promote', piece: 'knight' }],
  cancel: [{ type: 'cancel' }],
  offerDraw: [{ type: 'offerDraw' }],
  claimDraw: [{ type: 'claimDraw' }],
  resign: [{ type: 'resign' }],
  claimWithMove: [{ type: 'claimDraw', text: 'Kh1' }],
  abandon: [{ type: 'abandon' }],
  playPremove: [{ type: 'playPremove' }],
  requestUndo: [{ type: 'requestUndo' }],
  requestHints: [{ type: 'requestHints' }],
  accept: [{ type: 'answer', accept: true }],
  decline: [{ type: 'answer', accept: false }],
  importFen: [{ type: 'importFen', fen: START }],
  tick: [{ type: 'tick', now: 1000, by: undefined }],
  ask: [{ type: 'ask', what: 'status' }],
  pause: [{ type: 'pause', by: undefined }],
  resume: [{ type: 'resume', by: undefined }],
  expire: [{ type: 'expire', by: undefined }],
  follow: [{ type: 'follow', fen: START, by: undefined }],
  declare: [{ type: 'declare', by: undefined }],
  withdraw: [{ type: 'withdraw', by: undefined }],
};

// An outcome is a refusal's code, or the list of the events of an accepted command.
// Each row has White's outcome and then Black's.
const CHOOSING = {
  clickOwn: [['selected'], 'not_your_turn'],
  clickEmpty: ['empty_square', 'not_your_turn'],
  move: [['move'], 'not_your_turn'],
  promote: ['no_promotion', 'not_your_turn'],
  cancel: ['nothing_to_cancel', 'not_your_turn'],
  offerDraw: [['drawOffered'], ['drawOffered']],
  claimDraw: ['claims_off', 'claims_off'],
  resign: [['end'], ['end']],
  claimWithMove: ['claims_off', 'not_your_turn'],
  abandon: [['end'], ['end']],
  playPremove: ['no_premove', 'not_your_turn'],
  requestUndo: [['undoRequested'], ['undoRequested']],
  requestHints: [['hintsRequested'], ['hintsRequested']],
  accept: ['no_request', 'no_request'],
  decline: ['no_request', 'no_request'],
  importFen: [['imported'], ['imported']],
  tick: [[], []],
  ask: [['status'], ['status']],
  pause: [[], []],
  resume: [[], []],
  expire: ['no_timer', 'no_timer'],
  follow: [['imported'], ['imported']],
  declare: [['end'], ['end']],
  withdraw: ['no_request', 'no_request'],
};

// Whatever Black has asked for, and whether or not the game is over.
const BLACK_IS_ASKING = {
  importFen: [
    ['imported', 'lapsed'],
    ['imported', 'lapsed'],
  ],
  follow: [
    ['imported', 'lapsed'],
    ['imported', 'lapsed'],
  ],
  withdraw: [['lapsed'], ['lapsed']],
  requestUndo: ['request_pending', 'request_pending'],
  decline: [['declined'], 'own_request'],
};

const BLACK_IS_ASKING_IN_PLAY = {
  ...CHOOSING,
  ...BLACK_IS_ASKING,
  requestHints: ['request_pending', 'request_pending'],
  move: [['move', 'lapsed'], 'not_your_turn'],
};

const OVER = ['game_over', 'game_over'];

const ENDED_ON_THE_BOARD = {
  ...CHOOSING,
  clickOwn: OVER,
  clickEmpty: OVER,
  move: OVER,
  promote: OVER,
  cancel: OVER,
  offerDraw: OVER,
  claimDraw: OVER,
  resign: OVER,
  claimWithMove: OVER,
  abandon: OVER,
  playPremove: OVER,
  requestHints: OVER,
  expire: OVER,
  declare: [[], []],
};

const ENDED_BY_THE_PLAYERS = {
  ...ENDED_ON_THE_BOARD,
  requestUndo: OVER,
  accept: OVER,
  decline: OVER,
  importFen: OVER,
  follow: OVER,
  declare: OVER,
  withdraw: OVER,
};

const CLOCK = { clock: { seconds: 60 } };
const WITH_CLOCKS = {
  ...CHOOSING,
  expire: [
    ['timeUp', 'end'],
    ['timeUp', 'end'],
  ],
};

const STATES = {
  'White is choosing a piece': { enter: () => {}, outcomes: CHOOSING },
  'White has selected a pawn': {
    enter: (game) => click(game, 'g2'),
    outcomes: {
      ...CHOOSING,
      clickEmpty: [['move'], 'not_your_turn'],
      cancel: [['selectionCancelled'], 'not_your_turn'],
    },
  },
  'White is promoting': {
    enter: (game) => click(game, 'a7', 'a8'),
    outcomes: {
      ...CHOOSING,
      clickOwn: ['promotion_pending', 'not_your_turn'],
      clickEmpty: ['promotion_pending', 'not_your_turn'],
      move: ['promotion_pending', 'not_your_turn'],
      promote: [['move', 'promotion'], 'not_your_turn'],
      cancel: [['promotionCancelled'], 'not_your_turn'],
    },
  },
  'Black has offered a draw': {
    enter: (game) => send(game, 'offerDraw', 'black'),
    outcomes: {
      ...BLACK_IS_ASKING_IN_PLAY,
      offerDraw: [['end'], 'request_pending'],
      accept: [['end'], 'own_request'],
    },
  },
  'Black has asked for an undo': {
    enter: (game) => send(game, 'requestUndo', 'black'),
    outcomes: {
      ...BLACK_IS_ASKING_IN_PLAY,
      offerDraw: ['request_pending', 'request_pending'],
      accept: [['undone'], 'own_request'],
    },
  },
  'Black has asked for hints': {
    enter: (game) => send(game, 'requestHints', 'black'),
    outcomes: {
      ...BLACK_IS_ASKING_IN_PLAY,
      offerDraw: ['request_pending', 'request_pending'],
      accept: [['hintsAgreed'], 'own_request'],
    },
  },
  'White has given checkmate': {
    enter: (game) => play(game, 'a8=Q'),
    outcomes: ENDED_ON_THE_BOARD,
  },
  'Black, checkmated, has asked for an undo': {
    enter: (game) => {
      play(game, 'a8=Q');
      send(game, 'requestUndo', 'black');
    },
    outcomes: {
      ...ENDED_ON_THE_BOARD,
      ...BLACK_IS_ASKING,
      accept: [['undone'], 'own_request'],
    },
  },
  'Black has resigned': {
    enter: (game) => send(game, 'resign', 'black'),
    outcomes: ENDED_BY_THE_PLAYERS,
  },
  'the game has been abandoned': {
    enter: (game) => send(game, 'abandon', 'black'),
    outcomes: ENDED_BY_THE_PLAYERS,
  },
  "White's clock is running": { options: CLOCK, enter: () => {}, outcomes: WITH_CLOCKS },
  'Black has a premove': {
    options: { ...CLOCK, listener: 'black', premoves: true },
    enter: (game) => accepted(game, { type: 'move', by: 'black', text: 'h6' }),
    outcomes: {
      ...WITH_CLOCKS,
      clickOwn: [['selected'], ['selected']],
      move: [['move'], ['premove']],
      promote: ['no_promotion', 'no_promotion'],
      cancel: ['nothing_to_cancel', ['premoveCancelled']],
      importFen: COLORS.map(() => ['imported', 'premoveCancelled']),
      follow: COLORS.map(() => ['imported', 'premoveCancelled']),
    },
  },
  'White has lost on time': {
    options: CLOCK,
    enter: (game) => accepted(game, { type: 'tick', now: 60_000 }),
    outcomes: ENDED_BY_THE_PLAYERS,
  },
  'a draw has been agreed': {
    enter: (game) => COLORS.forEach((by) => send(game, 'offerDraw', by)),
    outcomes: ENDED_BY_THE_PLAYERS,
  },
};

for (const [state, { options, enter, outcomes }] of Object.entries(STATES)) {
  describe(`when ${state}`, () => {
    for (const [name, forms] of Object.entries(COMMANDS)) {
      COLORS.forEach((by, seat) => {
        const outcome = outcomes[name][seat];
        const isRefusal = typeof outcome === 'string';
        test(`${name} by ${by} ${isRefusal ? `is refused as ${outcome}` : `gives [${outcome}]`}`, () => {
          const game = opening(options);
          enter(game);
          const command = { by, ...(forms[seat] ?? forms[0]) };
          if (isRefusal) refused(game, command, outcome);
          else assert.deepEqual(eventTypes(accepted(game, command)), outcome);
        });
      });
    }
  });
}
