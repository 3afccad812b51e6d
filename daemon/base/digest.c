#include "base/digest.h"

#include <sodium.h>

digest digest_of(const void *bytes, size_t size) {
    unsigned char hash[DIGEST_HEX_LENGTH / 2];
    digest result;
    crypto_generichash(hash, sizeof hash, bytes, size, NULL, 0);
    sodium_bin2hex(result.hex, sizeof result.hex, hash, sizeof hash);
    return result;
}
