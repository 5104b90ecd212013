/* Follows every line of play until it ends, repeats, or is shown to hold no mate. That can finish
 * only where play is cramped or forced, so it gives up at the first sign that it is not. */
#include "chess/dead.h"

#include "chess/confinement.h"
#include "chess/movegen.h"

/* Ten times these limits prove a seventh more of the hard cases, and take thirty times as long. */
enum { MOST_POSITIONS = 200, MOST_PLIES = 24 };

/* Of two half-moves in a row. An ordinary position fails here, after one move. */
enum { MOST_BRANCHES = 60 };

typedef struct {
    Key seen[MOST_POSITIONS];
    int seen_count;
} Proof;

/* `branches` is the number of moves that the other side had to choose from. */
static bool holds_no_mate(Proof *proof, const Position *position, Sides sides, int ply,
                          int branches) {
    /* Any line that fails ends the whole proof, so a position that is under way counts as done. */
    Key key = position->key + sides;
    for (int index = 0; index < proof->seen_count; index++) {
        if (proof->seen[index] == key) {
            return true;
        }
    }
    MoveList list;
    list_legal_moves(position, &list);
    if (list.count == 0) {
        return !position->checkers || !(sides & side_of(opposite(position->turn)));
    }
    sides = possible_winners(position, sides);
    if (!sides) {
        return true;
    }
    if (proof->seen_count == MOST_POSITIONS || ply == MOST_PLIES ||
        list.count * branches > MOST_BRANCHES) {
        return false;
    }
    proof->seen[proof->seen_count++] = key;
    for (int index = 0; index < list.count; index++) {
        Position next = position_after(position, list.moves[index]);
        if (!holds_no_mate(proof, &next, sides, ply + 1, list.count)) {
            return false;
        }
    }
    return true;
}

static bool none_can_mate(const Position *position, Sides sides) {
    Proof proof;
    proof.seen_count = 0;
    return holds_no_mate(&proof, position, sides, 0, 0);
}

bool cannot_mate(const Position *position, Color color) {
    return none_can_mate(position, side_of(color));
}

bool is_dead_position(const Position *position) {
    return none_can_mate(position, BOTH_SIDES);
}
