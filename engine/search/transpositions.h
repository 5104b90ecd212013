/* The transposition table: what earlier searches found out about positions. */
#pragma once

#include "chess/types.h"

typedef enum { NO_BOUND, UPPER_BOUND, LOWER_BOUND, EXACT_BOUND } Bound;

typedef struct {
    uint16_t check; /* the key's low bits; its high bits choose the bucket */
    Move move;
    int16_t score;
    int16_t evaluation;
    uint8_t depth;
    uint8_t flags; /* the bound, then whether it was on a principal variation, then the age */
} TableEntry;

enum { BUCKET_ENTRIES = 3, WAS_PRINCIPAL = 4, AGE_STEP = 8 };

typedef struct {
    TableEntry entries[BUCKET_ENTRIES];
    uint16_t padding;
} Bucket;

typedef struct {
    Bucket *buckets;
    uint32_t count;
    uint8_t age;
} TranspositionTable;

/* False when memory runs out. */
bool table_create(TranspositionTable *table, size_t bytes);
void table_free(TranspositionTable *table);

static inline Bound bound_of(const TableEntry *entry) {
    return (Bound)(entry->flags & EXACT_BOUND);
}

static inline Bucket *bucket_of(const TranspositionTable *table, Key key) {
    return &table->buckets[(key >> 32) * table->count >> 32];
}

/* A copy of the position's entry, or one with no flags. Its move may be another position's. */
static inline TableEntry table_probe(const TranspositionTable *table, Key key) {
    const TableEntry *entries = bucket_of(table, key)->entries;
    for (int index = 0; index < BUCKET_ENTRIES; index++) {
        if (entries[index].check == (uint16_t)key && entries[index].flags) {
            return entries[index];
        }
    }
    return (TableEntry){0};
}

/* Fills in the entry's check and age. */
void table_store(TranspositionTable *table, Key key, TableEntry entry);

/* Marks all entries as older, and so readier to be replaced. */
void table_age(TranspositionTable *table);
