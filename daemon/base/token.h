/* Random names that cannot be guessed, safe in a URL, a file name and a Redis key. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Each has 32 characters, and none that is easily misread: a character carries 5 bits. */
#define TOKEN_ALPHABET "abcdefghijkmnpqrstuvwxyz23456789"
#define TOKEN_CAPITALS "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"

/* Writes `length` characters of the alphabet, and a final zero. */
void token_make(char *text, size_t length, const char *alphabet);

/* Whether token_make could have made this text. */
bool token_is_valid(const char *text, size_t length, const char *alphabet);
