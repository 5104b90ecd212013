// Each expected error fails the check if a type has decayed to `any`.
import { loadEngine, type Command, type Game, type View } from 'earshot-chess';
import 'earshot-chess/embed.js';
import { ChessFrame } from 'earshot-chess/frame-host.js';

const game: Game = (await loadEngine()).newGame({ listener: 'white' });
const command: Command = { type: 'move', by: 'white', text: 'e4' };
game.send(command);
export const view: View = game.view();
export const turn: 'white' | 'black' = view.turn;
// @ts-expect-error There is no such colour.
game.send({ type: 'move', by: 'green', text: 'e4' });
// @ts-expect-error A save is text.
export const save: number = game.save();

const element = document.createElement('earshot-chess');
await element.start({ opponent: 'bot' });
// @ts-expect-error It takes parameters by name.
await element.start(7);
const link = await element.connect({ seat: 'white', send: (fact) => console.log(fact) });
link.restore(link.snapshot());
const hosted = await element.connect({ seat: 'white', follows: true, send() {} });
hosted.end({ winner: hosted.follow(view.fen).turn });
// @ts-expect-error Only a relayed game has snapshots.
hosted.snapshot();
// @ts-expect-error There is no such seat.
await element.connect({ seat: 'green', send() {} });

new ChessFrame({ src: 'frame.html', takeOver: ['speech'] }).remove();
// @ts-expect-error It needs an address.
new ChessFrame({});
