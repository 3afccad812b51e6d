/* The routes that give replays and modules. */
#include "base/token.h"
#include "hall/record.h"
#include "node/api/call.h"

/* A replay and a module never change, once they are there. */
static void answer_file(net_request *request, store_answer found, net_response file, const char *missing_code,
                        const char *missing_text) {
    if (found == STORE_UNKNOWN) {
        api_refuse_unavailable(request);
    } else if (found == STORE_NO) {
        net_respond_error(request, HTTP_NOT_FOUND, missing_code, missing_text);
    } else {
        file.status = HTTP_OK;
        file.immutable = true;
        net_respond(request, &file);
    }
}

static void on_replay(void *request, store_answer found, const void *bytes, size_t size) {
    answer_file(request, found,
                (net_response){.type = "application/octet-stream", .body = bytes, .size = size},
                "unknown_replay", "there is no replay with this id; a live match has none yet");
}

void api_answer_replay(const api_call *asked) {
    if (token_is_valid(asked->name, MATCH_ID_LENGTH, TOKEN_ALPHABET)) {
        store_read_replay(asked->store, asked->name, on_replay, asked->request);
    } else {
        on_replay(asked->request, STORE_NO, NULL, 0);
    }
}

#define MODULE_TYPE "application/wasm"

static void on_module(void *request, store_answer found, const void *bytes, size_t size) {
    answer_file(request, found, (net_response){.type = MODULE_TYPE, .body = bytes, .size = size},
                "unknown_module", "there is no module with this hash");
}

void api_answer_module(const api_call *asked) {
    const store_module *loaded = catalog_find_module(asked->catalog, asked->name);
    if (loaded) {
        net_respond_packed(asked->request, (net_response){.status = HTTP_OK,
                                                          .type = MODULE_TYPE,
                                                          .immutable = true,
                                                          .body = loaded->bytes,
                                                          .size = loaded->size});
    } else if (token_is_valid(asked->name, DIGEST_HEX_LENGTH, DIGEST_ALPHABET)) {
        store_read_module(asked->store, asked->name, on_module, asked->request);
    } else {
        on_module(asked->request, STORE_NO, NULL, 0);
    }
}
