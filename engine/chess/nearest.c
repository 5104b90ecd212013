#include "chess/nearest.h"

#include <stdlib.h>
#include <string.h>

#include "chess/movegen.h"
#include "chess/notation.h"
#include "chess/typing.h"

enum { FAR = 1000, MAX_SPELLING = 12, MAX_SLIPS = 2 };

typedef int Distance(const Position *position, Move move, const void *typed);

/* The nearest moves, and only those nearly as near as the first. */
static NearestMoves choose(const Position *position, Distance *distance, const void *typed,
                           int slack) {
    MoveList list;
    int distances[MAX_MOVES];
    list_legal_moves(position, &list);
    for (int index = 0; index < list.count; index++) {
        Move move = list.moves[index];
        bool underpromotes = is_promotion(move) && move_promotion(move) != QUEEN;
        distances[index] = underpromotes ? FAR : distance(position, move, typed);
    }
    NearestMoves nearest = {.count = 0};
    for (int limit = FAR - 1; nearest.count < MAX_NEAREST;) {
        int best = -1;
        for (int index = 0; index < list.count; index++) {
            if (distances[index] <= limit && (best < 0 || distances[index] < distances[best])) {
                best = index;
            }
        }
        if (best < 0) {
            break;
        }
        limit =
            nearest.count == 0 && distances[best] + slack < FAR ? distances[best] + slack : limit;
        nearest.moves[nearest.count++] = list.moves[best];
        distances[best] = FAR;
    }
    return nearest;
}

static int pattern_distance(const Position *position, Move move, const void *typed) {
    const MovePattern *pattern = typed;
    Piece piece = piece_at(position, move_from(move));
    if (pattern->castles) {
        return piece == KING ? 10 * !is_castle(move) : FAR;
    }
    bool other_piece = pattern->piece != NO_PIECE && pattern->piece != piece;
    bool other_start = !contains(pattern->origins, move_from(move));
    int distance = 6 * other_piece + 3 * other_start;
    if (pattern->to == NO_SQUARE) {
        return captured_piece(position, move) == NO_PIECE ? FAR : distance;
    }
    Square to = move_target(position, move);
    return distance + abs(file_of(to) - file_of(pattern->to)) +
           abs(rank_of(to) - rank_of(pattern->to));
}

NearestMoves nearest_to_pattern(const Position *position, const MovePattern *pattern) {
    return choose(position, pattern_distance, pattern, 1);
}

static int least(int one, int other) {
    return one < other ? one : other;
}

/* The fewest letters to add, drop or change. `typed` is in lower case. */
static int slips_between(const char *typed, const char *written) {
    int length = (int)strlen(typed);
    int row[MAX_SPELLING + 1];
    for (int column = 0; column <= length; column++) {
        row[column] = column;
    }
    for (; *written && *written != '+' && *written != '#'; written++) {
        int diagonal = row[0]++;
        for (int column = 1; column <= length; column++) {
            int changed = diagonal + (typed[column - 1] != to_lower(*written));
            diagonal = row[column];
            row[column] = least(changed, least(row[column], row[column - 1]) + 1);
        }
    }
    return row[length];
}

static int spelling_distance(const Position *position, Move move, const void *typed) {
    char san[SAN_SIZE];
    char uci[UCI_SIZE];
    san_write(position, move, san);
    uci_write(position, move, uci);
    int slips = least(slips_between(typed, san), slips_between(typed, uci));
    return slips <= MAX_SLIPS && 2 * slips <= (int)strlen(typed) ? slips : FAR;
}

NearestMoves nearest_to_spelling(const Position *position, const char *text) {
    char typed[MAX_SPELLING + 1] = {0};
    for (int length = 0; *text && length < MAX_SPELLING; text++) {
        if (*text != ' ') {
            typed[length++] = to_lower(*text);
        }
    }
    return choose(position, spelling_distance, typed, 0);
}
