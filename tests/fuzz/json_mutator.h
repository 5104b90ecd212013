/* Changes one value inside a JSON text, since changing bytes at random seldom leaves it JSON. */
#pragma once

#include "fuzzer.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);

/* A member of an object, or an item of a list. */
typedef struct {
    json_t *parent;
    const char *key;
    size_t index;
    json_t *value;
} Place;

/* Each place is as likely as any other to be the one left in `chosen`. */
static inline void choose_place(Random *random, json_t *parent, Place *chosen, int *seen) {
    void *member = json_object_iter(parent);
    for (size_t index = 0; member || index < json_array_size(parent); index++) {
        Place place = {parent, json_object_iter_key(member), index,
                       member ? json_object_iter_value(member) : json_array_get(parent, index)};
        if (random_below(random, ++*seen) == 0) {
            *chosen = place;
        }
        choose_place(random, place.value, chosen, seen);
        member = json_object_iter_next(parent, member);
    }
}

static inline Place random_place(Random *random, json_t *root) {
    Place place = {0};
    choose_place(random, root, &place, &(int){0});
    return place;
}

static inline json_t *changed_value(Random *random, const json_t *value) {
    static const double EDGES[] = {0,        1,    -1,           0.5,   1e-300,
                                   5,        100,  5000,         86400, 864e5,
                                   1U << 30, 1e15, 2147483647.0, -1e15, 9007199254740991.0,
                                   1e300};
    if (json_is_string(value) && json_string_length(value) < 200) {
        uint8_t text[256];
        memcpy(text, json_string_value(value), json_string_length(value));
        size_t length = LLVMFuzzerMutate(text, json_string_length(value), sizeof text);
        return json_stringn((const char *)text, length);
    }
    if (json_is_boolean(value)) {
        return json_boolean(json_is_false(value));
    }
    return json_real(random_below(random, 2)
                         ? EDGES[random_below(random, COUNT_OF(EDGES))]
                         : json_number_value(value) + random_below(random, 5) - 2);
}

static inline void change_a_place(Random *random, json_t *root) {
    Place place = random_place(random, root);
    Place other = random_place(random, root);
    int way = random_below(random, 6);
    if (way == 0) {
        (void)(place.key ? json_object_del(place.parent, place.key)
                         : json_array_remove(place.parent, place.index));
    } else if (way == 1) {
        (void)(other.key && place.key
                   ? json_object_set_new(place.parent, other.key, json_deep_copy(other.value))
                   : json_array_insert_new(place.parent, place.index, json_deep_copy(other.value)));
    } else {
        json_t *value = way == 2 ? json_deep_copy(other.value) : changed_value(random, place.value);
        (void)(place.key ? json_object_set_new(place.parent, place.key, value)
                         : json_array_set_new(place.parent, place.index, value));
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed) {
    Random random = {seed};
    json_t *root =
        random_below(&random, 4) ? json_loadb((char *)data, size, JSON_ALLOW_NUL, NULL) : NULL;
    change_a_place(&random, root);
    char *text = json_dumps(root, JSON_COMPACT);
    size_t length = text ? strlen(text) : 0;
    bool usable = text && length <= most;
    if (usable) {
        memcpy(data, text, length); /* NOLINT(bugprone-not-null-terminated-result) */
    }
    free(text);
    json_decref(root);
    return usable ? length : LLVMFuzzerMutate(data, size, most);
}
