#include "search/transpositions.h"

#include <stdlib.h>

bool table_create(TranspositionTable *table, size_t bytes) {
    *table = (TranspositionTable){.count = (uint32_t)(bytes / sizeof(Bucket))};
    table->buckets = calloc(table->count, sizeof(Bucket));
    return table->buckets != NULL;
}

void table_free(TranspositionTable *table) {
    free(table->buckets);
}

void table_age(TranspositionTable *table) {
    /* Never 0, so that an entry in use always has flags. */
    table->age = table->age == 256 - AGE_STEP ? AGE_STEP : table->age + AGE_STEP;
}

static int staleness(const TranspositionTable *table, const TableEntry *entry) {
    return (uint8_t)(table->age - (entry->flags & -AGE_STEP));
}

void table_store(TranspositionTable *table, Key key, TableEntry entry) {
    TableEntry *entries = bucket_of(table, key)->entries;
    TableEntry *slot = entries;
    entry.check = (uint16_t)key;
    entry.flags |= table->age;
    for (TableEntry *other = entries; other < entries + BUCKET_ENTRIES; other++) {
        if (other->check == entry.check) {
            entry.move = entry.move ? entry.move : other->move;
            bool outranked = entry.depth + 4 <= other->depth && bound_of(&entry) != EXACT_BOUND &&
                             staleness(table, other) == 0;
            other->move = entry.move;
            *other = outranked ? *other : entry;
            return;
        }
        if (other->depth - staleness(table, other) < slot->depth - staleness(table, slot)) {
            slot = other;
        }
    }
    *slot = entry;
}
