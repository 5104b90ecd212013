#include "protocol/move_times.h"

const json_t *read_move_times(Fields fields, int plies) {
    const json_t *times = field_value(fields, "times");
    if (times && !json_is_array(times)) {
        complain(fields, (Complaint){.field = "times", .expected = "list"});
    }
    /* One more than the moves, for a turn that the clock ended. */
    if (json_array_size(times) > (size_t)plies + 1) {
        complain(fields, (Complaint){"times", "short_list", 0, plies + 1, NULL});
    }
    for (size_t index = 0; index < json_array_size(times); index++) {
        const json_t *time = json_array_get(times, index);
        if (!json_is_null(time) && !(json_is_number(time) && json_number_value(time) >= 0)) {
            complain(fields, (Complaint){.field = "times", .expected = "time"});
        }
    }
    return times;
}
