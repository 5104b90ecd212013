/* The squares' labels. Every reply carries all 64 and a move changes two, so they are kept. */
#pragma once

#include "speech/voice.h"

/* Start from a zeroed struct. */
typedef struct {
    json_t *by_square;
    uint8_t shown[SQUARE_COUNT]; /* what each label stands for; 0 before it is written */
} Labels;

/* A new reference to the labels of the voice's session, or NULL when memory runs out. */
json_t *labels_update(Labels *labels, const Voice *voice);

/* Frees them. Needed also when the voice changes. */
void labels_clear(Labels *labels);
