#include "node/shared/channel.h"

#include <errno.h>
#include <stddef.h>
#include <string.h>
#include <sys/socket.h>

typedef union descriptor_space {
    struct cmsghdr header;
    char bytes[CMSG_SPACE(sizeof(int))];
} descriptor_space;

bool channel_open(int ends[2], failure *why) {
    return socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_NONBLOCK | SOCK_CLOEXEC, 0, ends) == 0 ||
           FAIL(why, "cannot make a socket pair: %s", strerror(errno));
}

bool channel_send(int channel, const channel_message *message) {
    struct iovec body = {(void *)message, offsetof(channel_message, why) + strlen(message->why.text)};
    struct msghdr packet = {.msg_iov = &body, .msg_iovlen = 1};
    descriptor_space space = {.bytes = {0}};
    if (message->kind == CHANNEL_CONNECTION) {
        packet.msg_control = &space;
        packet.msg_controllen = sizeof space;
        space.header.cmsg_len = CMSG_LEN(sizeof(int));
        space.header.cmsg_level = SOL_SOCKET;
        space.header.cmsg_type = SCM_RIGHTS;
        memcpy(CMSG_DATA(&space.header), &message->descriptor, sizeof(int));
    }
    return sendmsg(channel, &packet, MSG_NOSIGNAL) >= 0;
}

channel_message channel_receive(int channel) {
    channel_message message = {0};
    descriptor_space space = {.bytes = {0}};
    struct iovec body = {&message, sizeof message - 1};
    struct msghdr packet = {
        .msg_iov = &body, .msg_iovlen = 1, .msg_control = &space, .msg_controllen = sizeof space};
    ssize_t size = recvmsg(channel, &packet, MSG_CMSG_CLOEXEC);
    if (size <= 0) {
        message.kind = size < 0 && errno == EAGAIN ? CHANNEL_NOTHING : CHANNEL_CLOSED;
    }
    message.descriptor = -1;
    if (size > 0 && packet.msg_controllen >= CMSG_LEN(sizeof(int))) {
        memcpy(&message.descriptor, CMSG_DATA(&space.header), sizeof(int));
    }
    return message;
}
