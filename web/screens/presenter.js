/** @import { Scene } from '../modes/types.js' */

/**
 * Draws each scene that the stack describes, and says what comes with it. It never asks which mode
 * is on the board.
 * @param {import('../app.js').App} app
 */
export function present({ stack, screen, narrator, text }) {
  const { board } = screen;

  /** @param {Scene} scene */
  function draw(scene) {
    const { view, flipped, look } = scene;
    screen.render(scene);
    board.render(view);
    board.setScratch(look === 'scratch', text(look === 'scratch' ? 'scratch.board' : 'board'));
    for (const player of screen.players) player.render(scene.seats);
    screen.moves.render(scene, (firstPly) => stack.top.record(firstPly));
    screen.diagram.render(
      () => stack.top.peek({ what: 'diagram', color: flipped ? 'black' : 'white' }).data.lines,
    );
    for (const follow of screen.followers) follow(scene);
    screen.bar.render(scene);
    board.mark('hinted', scene.marks);
  }

  stack.listeners.add((scene, said, hasMoved) => {
    if (scene) draw(scene);
    if (scene?.view.lastMove && hasMoved) board.slide(scene.view.lastMove);
    narrator.say(...said);
  });
}
