/* A doubly linked list whose links live inside its members. A zeroed list is empty; it owns nothing. */
#pragma once

#include <stddef.h>

typedef struct list_link {
    struct list_link *previous;
    struct list_link *next;
    void *owner; /* NULL while in no list */
} list_link;

typedef struct list {
    list_link *first;
    list_link *last;
    size_t count;
} list;

void list_append(list *members, list_link *link, void *owner);

/* Does nothing to a link that is in no list. */
void list_remove(list *members, list_link *link);

/* Removes the first member and returns it, or NULL. */
void *list_take_first(list *members);

/* Visits each link. The body may remove the link that it is given, and no other. */
// NOLINTBEGIN(bugprone-macro-parentheses): `link` is a name being declared
#define LIST_EACH(link, members)                                                              \
    for (list_link *link = (members)->first, *following; link && (following = link->next, 1); \
         link = following)
// NOLINTEND(bugprone-macro-parentheses)
