/* The door that a host's catalogue comes through. */
#pragma once

#include "speech/languages.h"

/* `reason` is NULL for a sound catalogue. `field` is borrowed from it, or is a section's name. */
typedef struct {
    const char *reason;
    const char *field;
} CatalogueFault;

CatalogueFault check_catalogue(const json_t *catalogue, const json_t *english);
