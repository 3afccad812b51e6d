#include "base/token.h"

#include <sodium.h>
#include <string.h>

void token_make(char *text, size_t length, const char *alphabet) {
    size_t choices = strlen(alphabet);
    randombytes_buf(text, length);
    for (size_t i = 0; i < length; i++) {
        text[i] = alphabet[(unsigned char)text[i] % choices];
    }
    text[length] = 0;
}

bool token_is_valid(const char *text, size_t length, const char *alphabet) {
    return strspn(text, alphabet) == length && text[length] == 0;
}
