#include "base/list.h"

#include <assert.h>

void list_append(list *members, list_link *link, void *owner) {
    assert(!link->owner);
    *link = (list_link){.previous = members->last, .owner = owner};
    *(members->last ? &members->last->next : &members->first) = link;
    members->last = link;
    members->count++;
}

void list_remove(list *members, list_link *link) {
    if (!link->owner) {
        return;
    }
    *(link->previous ? &link->previous->next : &members->first) = link->next;
    *(link->next ? &link->next->previous : &members->last) = link->previous;
    *link = (list_link){0};
    members->count--;
}

void *list_take_first(list *members) {
    if (!members->first) {
        return NULL;
    }
    void *owner = members->first->owner;
    list_remove(members, members->first);
    return owner;
}
