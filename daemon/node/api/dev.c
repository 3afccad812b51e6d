/* The route that tells a plugin author's page of each build. */
#include "base/dev_status.h"
#include "base/file.h"
#include "node/api/call.h"

#include <stdlib.h>

/* This reads a file on the worker's loop, which only a server for one author can afford. */
void api_answer_dev(const api_call *asked) {
    const char *path = getenv(DEV_STATUS_VARIABLE);
    buffer status = {0};
    failure why;
    if (path && file_read(path, DEV_STATUS_MAX_BYTES, &status, &why)) {
        net_respond(asked->request,
                    &(net_response){HTTP_OK, "application/json", .body = status.data, .size = status.size});
    } else {
        net_respond_error(asked->request, HTTP_NOT_FOUND, "not_dev",
                          "this server was not started by arena plugin dev");
    }
    buffer_free(&status);
}
