import { analyse } from './analyse.js';
import { Exercise } from './exercise.js';
import { giveHint } from './hints.js';
import { reviews } from './reviewed-game.js';

/**
 * Lets the player look for a better move than one of a reviewed game. Any good one will do.
 * @param {import('./index.js').Coach} coach
 * @param {import('./reviewed-game.js').ReviewedGame} review
 * @param {number} ply
 */
export function retry(coach, review, ply) {
  const { text, screen } = coach;
  const found = review.findings.moves[ply];
  const { startFen: fen, line } = review.study;
  const startMoves = line.steps.slice(0, ply).map(({ move }) => move);

  /** @param {string} feedback */
  const refuse = (feedback) => {
    exercise.takeBack();
    exercise.state = 'open';
    exercise.tell(feedback.replace(/ +/g, ' '), 'illegal');
  };

  /** @param {string} move */
  async function judge(move) {
    if (move === found.move && move !== found.best) return refuse(text('retry.same'));
    if (move !== found.best) {
      exercise.state = 'waiting';
      const request = { fen, moves: [...startMoves, move], from: ply, listener: found.color };
      const [tried] = (await analyse(coach, 'review', request, exercise)).moves;
      const missesMate = tried.missed.includes('mate');
      // Its own sentence would give the answer away.
      if (tried.verdict !== 'good' || missesMate || tried.warning)
        return refuse(text('retry.wrong', { reason: tried.warning ?? '' }));
    }
    exercise.state = 'finished';
    const praise = text(move === found.best ? 'retry.best' : 'retry.good');
    return exercise.tell(`${praise} ${text('retry.after')}`, 'promotion');
  }

  const exercise = Exercise.begin(coach, {
    title: text('retry.title'),
    game: { fen, startMoves },
    person: found.color,
    square: screen.board.current,
    onMove: judge,
    onHint: () => giveHint(coach, found.best),
    onNext: () => review.step(ply, 1),
    onRestart: () => retry(coach, review, ply),
    onLeave: () => review.visit(ply),
  });
  reviews.set(exercise, review);
  review.attempted = ply;
  exercise.instruct(text(`retry.task.${found.color}`, { number: found.number }));
}
