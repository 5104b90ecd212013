/* The engine as a whole: one JSON request in, one JSON reply out. */
#pragma once

#include <stddef.h>

enum { MAX_REQUEST_BYTES = 1 << 20 };

/* Owns the open games, the catalogue and the buffers. */
typedef struct Engine Engine;

/* `now` gives milliseconds on any steady clock, for searches. NULL when memory runs out. */
Engine *engine_create(double (*now)(void));

/* The same without the calls for study, such as PGN. */
Engine *engine_create_for_play(double (*now)(void));
void engine_destroy(Engine *engine);

/* A buffer for the next request. NULL past the limit or when memory runs out: engine_call then
 * says which. */
char *engine_request(Engine *engine, size_t length);

/* A buffer for a file to go with the next request. NULL in the same cases. */
char *engine_input(Engine *engine, size_t length);

/* Answers the request in the buffer with { result } or { error }, and gives the reply's length. */
size_t engine_call(Engine *engine, size_t length);

/* The last reply, good until the next call. It is not terminated. */
const char *engine_reply(const Engine *engine);
