#include "replay/script.h"

#include "base/plain_text.h"
#include "sim/command.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_FIELDS = 4,
    MAX_DIGITS = 9,
    SHOWN_BYTES = 24
};

/* In the order of their bits. */
static const char button_letters[] = "LMHSJBT";

static bool parse_number(const char *field, const char *what, int32_t *number, failure *why) {
    size_t digits = strspn(field, "0123456789");
    if (field[digits] || digits > MAX_DIGITS) {
        return FAIL(why, "the %s is \"%.*s\", but must be a whole number from 0, of at most %d digits", what,
                    SHOWN_BYTES, field, MAX_DIGITS);
    }
    *number = (int32_t)strtol(field, NULL, 10);
    return true;
}

static bool parse_direction(const char *field, arena_input *input, failure *why) {
    for (const char *digit = field; *digit >= '1' && *digit <= '9'; digit += 2) {
        *input |= sim_keypad_direction(*digit);
        if (digit[1] != '+') {
            if (digit[1] == 0) {
                return true;
            }
            break;
        }
    }
    return FAIL(why, "the direction is \"%.*s\", but must be one keypad digit from 1 to 9 (5 is none)",
                SHOWN_BYTES, field);
}

static bool parse_buttons(const char *field, arena_input *input, failure *why) {
    for (const char *letter = field; *letter; letter++) {
        const char *known = strchr(button_letters, toupper((unsigned char)*letter));
        if (!known) {
            return FAIL(why, "the buttons are \"%.*s\", but must be letters from %s", SHOWN_BYTES, field,
                        button_letters);
        }
        *input |= ARENA_BUTTON_LIGHT << (known - button_letters);
    }
    return true;
}

static bool parse_fields(char **fields, int count, int32_t seat_count, replay_change *change, failure *why) {
    if (count < MAX_FIELDS - 1 || count > MAX_FIELDS) {
        return FAIL(why, "expected TICK SEAT DIRECTION [BUTTONS] with spaces between, but found %s",
                    count > MAX_FIELDS ? "more; run the buttons together, as in LM" : "too few fields");
    }
    if (!parse_number(fields[0], "tick", &change->tick, why) ||
        !parse_number(fields[1], "seat", &change->seat, why)) {
        return false;
    }
    if (change->seat >= seat_count) {
        return FAIL(why, "the seat is %d, but this match has seats 0 to %d", change->seat, seat_count - 1);
    }
    return parse_direction(fields[2], &change->input, why) &&
           (count < MAX_FIELDS || parse_buttons(fields[3], &change->input, why));
}

static bool parse_line(buffer *lines, char *text, int32_t number, int32_t seat_count, failure *why) {
    char *fields[MAX_FIELDS + 1];
    int count = 0;
    char *rest = NULL;
    text[strcspn(text, "#")] = 0;
    for (char *field = strtok_r(text, " \t", &rest); field && count <= MAX_FIELDS;
         field = strtok_r(NULL, " \t", &rest)) {
        fields[count++] = field;
    }
    script_line line = {.number = number};
    if (count > 0 && !parse_fields(fields, count, seat_count, &line.change, why)) {
        return false;
    }
    buffer_append(lines, &line, count > 0 ? sizeof line : 0);
    return true;
}

static int compare_lines(const void *first, const void *second) {
    const script_line *a = first;
    const script_line *b = second;
    if (a->change.tick != b->change.tick) {
        return a->change.tick - b->change.tick;
    }
    return a->change.seat != b->change.seat ? a->change.seat - b->change.seat : a->number - b->number;
}

static bool sort_lines(script *parsed, const char *name, failure *why) {
    qsort(parsed->lines, parsed->count, sizeof *parsed->lines, compare_lines);
    for (size_t i = 1; i < parsed->count; i++) {
        const script_line *line = &parsed->lines[i];
        if (line->change.tick == line[-1].change.tick && line->change.seat == line[-1].change.seat) {
            return FAIL(why, "%s:%d: seat %d has an input for tick %d already, on line %d", name,
                        line->number, line->change.seat, line->change.tick, line[-1].number);
        }
    }
    return true;
}

bool script_parse(script *parsed, const char *name, const uint8_t *bytes, size_t size, int32_t seat_count,
                  failure *why) {
    buffer text = {0};
    buffer lines = {0};
    bool is_good = plain_text_from(&text, bytes, size, why);
    if (!is_good) {
        failure_add_context(why, "%s", name);
    }
    char *rest = is_good ? (char *)text.data : NULL;
    for (int32_t number = 1; rest && is_good; number++) {
        is_good = parse_line(&lines, strsep(&rest, "\n"), number, seat_count, why);
        if (!is_good) {
            failure_add_context(why, "%s:%d", name, number);
        }
    }
    buffer_free(&text);
    *parsed = (script){(script_line *)lines.data, lines.size / sizeof(script_line)};
    if (!is_good || (parsed->count > 0 && !sort_lines(parsed, name, why))) {
        script_free(parsed);
        return false;
    }
    return true;
}

void script_free(script *freed) {
    free(freed->lines);
    *freed = (script){0};
}

void script_play(const script *played, size_t *next, int32_t tick, arena_input inputs[SIM_MAX_FIGHTERS]) {
    for (; *next < played->count && played->lines[*next].change.tick <= tick; ++*next) {
        inputs[played->lines[*next].change.seat] = played->lines[*next].change.input;
    }
}

static char digit_of(arena_input direction) {
    char digit = '1';
    while (digit < '9' && sim_keypad_direction(digit) != direction) {
        digit++;
    }
    return digit;
}

void script_write_line(buffer *text, const replay_change *change) {
    /* Opposites need a second digit: it takes the down and the right that the first cannot hold. */
    arena_input direction = change->input & ARENA_DIRECTIONS;
    arena_input opposed = (direction & ARENA_UP ? direction & ARENA_DOWN : 0) |
                          (direction & ARENA_LEFT ? direction & ARENA_RIGHT : 0);
    buffer_printf(text, "%d %d %c", change->tick, change->seat, digit_of(direction & ~opposed));
    if (opposed) {
        buffer_printf(text, "+%c", digit_of(opposed));
    }
    buffer_printf(text, "%s", change->input & ARENA_BUTTONS ? " " : "");
    for (size_t i = 0; i < sizeof button_letters - 1; i++) {
        buffer_append(text, &button_letters[i], change->input & ARENA_BUTTON_LIGHT << i ? 1 : 0);
    }
    buffer_printf(text, "\n");
}

void script_write_flags(buffer *text, const sim_descriptor *descriptor) {
    buffer_printf(text, " --mode %s", sim_mode_name(descriptor->mode));
    if (descriptor->mode != SIM_MODE_GAUNTLET) {
        buffer_printf(text, " --stage %s --seed %u --rounds %d --round-seconds %d", descriptor->stage.id,
                      descriptor->seed, descriptor->rounds, descriptor->round_seconds);
        return;
    }
    buffer_printf(text, " --seed %u --level %d", descriptor->seed, descriptor->level.number);
    for (int32_t seat = 0; seat < descriptor->seat_count; seat++) {
        buffer_printf(text, " --purse %d", descriptor->seats[seat].purse);
    }
}
