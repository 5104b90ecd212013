/* A game's options, as a request, a save and the view name them. */
#pragma once

#include "protocol/fields.h"
#include "session/session.h"

/* What the fields leave out is as in `base`, or with no base has its default. */
Options read_options(Fields fields, const Options *base);

/* The variant belongs to the position, and not to the Options. Null asks for ordinary chess. */
Variant read_variant_option(Fields fields, Variant fallback);

/* As the view has them. NULL when memory runs out. */
json_t *write_options(const Session *session);
