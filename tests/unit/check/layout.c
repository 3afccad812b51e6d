#include "check/layout.h"

#include <criterion/criterion.h>

TestSuite(layout, .timeout = 120);

static void expect_whole(const layout *shape) {
    uint32_t end = 0;
    uint32_t alignment = sizeof(int32_t);
    for (const layout_field *field = shape->fields; field->name; field++) {
        cr_expect_eq(layout_place(field, sizeof(void *), &end), field->offset, "a field is missing before %s",
                     field->name);
        alignment = field->kind >= LAYOUT_TEXT ? sizeof(void *) : alignment;
        if (field->target) {
            expect_whole(field->target);
        }
    }
    cr_expect_eq((end + alignment - 1) / alignment * alignment, shape->size,
                 "a field is missing at the end of the struct that starts with %s", shape->fields->name);
}

Test(layout, it_describes_every_field_of_the_abis_tables) {
    expect_whole(&layout_fighter);
    expect_whole(&layout_brain);
}
