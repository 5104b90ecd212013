/* Chess facts as JSON, in no language. They are an event's `data`, and fill its sentence's slots.
 *
 * Every function here gives a new reference, or NULL when memory runs out. `with` and `plus` take
 * over both arguments and pass a NULL on, so a chain of calls needs one check at its end. */
#pragma once

#include <jansson.h>

#include "session/outcome.h"

/* The words of the public interface. Each list ends with NULL, where the enum has its "none". */
extern const char *const COLOR_WORDS[];
extern const char *const PIECE_WORDS[];
extern const char *const WING_WORDS[];

/* These enums start with their "none", so the lists start with NULL too. */
extern const char *const ENDING_WORDS[];
extern const char *const REQUEST_WORDS[];

json_t *with(json_t *object, const char *key, json_t *value);
json_t *plus(json_t *array, json_t *value);

/* A new object with the same members. It leaves `object` to its owner. */
json_t *copy_of_facts(json_t *object);

/* These give JSON null for the enum's "none". */
json_t *word_fact(const char *word);
json_t *color_fact(Color color);
json_t *piece_fact(Piece piece);
json_t *square_fact(Square square);
json_t *ending_fact(Ending ending);
json_t *request_fact(RequestType request);
json_t *fen_fact(const Position *position);
json_t *uci_fact(const Position *position, Move move);

/* Takes squares in the order that people list them: by file, then rank. */
Square pop_by_file(Bitboard *squares);

/* A list of squares by file, then rank. */
json_t *squares_fact(Bitboard squares);

/* { square, color, piece } for one square, and a list of those. */
json_t *occupant_fact(const Position *position, Square square);
json_t *occupants_fact(const Position *position, Bitboard squares);

/* Those by kind: from the pawn up, as they would capture, or from the king down. */
json_t *occupants_by_worth(const Position *position, Bitboard squares, bool cheapest_first);

/* All about a legal move in `position`. */
json_t *move_facts(const Position *position, Move move);

/* The little that is known of a move by the side that is not to move. */
json_t *premove_facts(const Position *position, Move move);

/* Adds `minutes` and `seconds`. */
json_t *with_duration(json_t *object, int seconds);
