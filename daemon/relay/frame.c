#include "relay/frame.h"

#include <msgpack.h>
#include <string.h>

enum {
    HEAD_FIELDS = 4
};

void frame_write_head(const frame_head *head, buffer *frame) {
    msgpack_packer packer;
    msgpack_packer_init(&packer, frame, buffer_write);
    msgpack_pack_array(&packer, HEAD_FIELDS);
    msgpack_pack_int(&packer, FRAME_VERSION);
    msgpack_pack_str_with_body(&packer, head->stream, strlen(head->stream));
    msgpack_pack_uint32(&packer, head->sequence);
    if (head->is_opening) {
        msgpack_pack_true(&packer);
    } else {
        msgpack_pack_false(&packer);
    }
}

bool frame_read_head(reader *frame, frame_head *head, failure *why) {
    size_t count;
    int64_t version;
    int64_t sequence;
    if (!reader_list(frame, &count, why) || !reader_integer(frame, 0, INT32_MAX, &version, why)) {
        return false;
    }
    if (version != FRAME_VERSION) {
        return FAIL(why, "it has version %d, and this node reads only version %d", (int)version,
                    FRAME_VERSION);
    }
    if (count < HEAD_FIELDS) {
        return FAIL(why, "its head has only %zu fields", count);
    }
    if (!reader_text(frame, head->stream, sizeof head->stream, why) ||
        !reader_integer(frame, 0, UINT32_MAX, &sequence, why) ||
        !reader_boolean(frame, &head->is_opening, why)) {
        return false;
    }
    head->sequence = (uint32_t)sequence;
    for (size_t field = HEAD_FIELDS; field < count; field++) {
        if (!reader_skip(frame, why)) {
            return false;
        }
    }
    return true;
}

bool frame_read_message(reader *frame, proto_server_message *message, proto_binary *bytes, failure *why) {
    bytes->data = frame->next;
    if (!reader_skip(frame, why)) {
        return false;
    }
    bytes->size = (size_t)(frame->next - bytes->data);
    return proto_decode_server(message, bytes->data, bytes->size, why);
}
