#include "node/supervisor/banner.h"

#include "base/log.h"
#include "base/text.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <string.h>
#include <unistd.h>

static bool is_everywhere(const net_address *address) {
    return strcmp(address->host, "0.0.0.0") == 0 || strcmp(address->host, "::") == 0;
}

static net_address_text from_here(net_address address) {
    if (is_everywhere(&address)) {
        TEXT_COPY(address.host, strchr(address.host, ':') ? "::1" : "127.0.0.1");
    }
    return net_address_format(&address);
}

static void list_lan_urls(int port, buffer *text) {
    struct ifaddrs *interfaces = NULL;
    if (getifaddrs(&interfaces) != 0) {
        return;
    }
    for (const struct ifaddrs *entry = interfaces; entry; entry = entry->ifa_next) {
        net_address address = {.port = port};
        if (entry->ifa_addr && entry->ifa_addr->sa_family == AF_INET && (entry->ifa_flags & IFF_RUNNING) &&
            !(entry->ifa_flags & IFF_LOOPBACK) &&
            uv_ip4_name((const struct sockaddr_in *)entry->ifa_addr, address.host, sizeof address.host) ==
                0) {
            buffer_printf(text, "On the LAN: http://%s/ (%s)\n", net_address_format(&address).text,
                          entry->ifa_name);
        }
    }
    freeifaddrs(interfaces);
}

static void write_prose(const node_options *options, const net_address *players, const net_address *operators,
                        buffer *text) {
    buffer_printf(text, "Arena is ready at http://%s/ (admin: http://%s/)\n", from_here(*players).text,
                  from_here(*operators).text);
    if (options->public_url[0]) {
        buffer_printf(text, "Players reach it at %s\n", options->public_url);
    } else if (net_host_is_loopback(players->host)) {
        buffer_printf(text,
                      "Only this machine can reach it. To open it to the LAN, add --listen 0.0.0.0:%d\n",
                      players->port);
    }
    if (is_everywhere(players)) {
        list_lan_urls(players->port, text);
    }
    buffer_printf(text, "Data is in %s.%s\n", options->data_dir.text,
                  isatty(STDOUT_FILENO) ? " Ctrl-C stops the server." : "");
}

/* A service manager puts standard output in the same stream as the log. */
static void write_json(const net_address *players, const net_address *operators, buffer *text) {
    char url[sizeof(net_address_text) + sizeof "http:///"];
    char admin_url[sizeof url];
    snprintf(url, sizeof url, "http://%s/", from_here(*players).text);
    snprintf(admin_url, sizeof admin_url, "http://%s/", from_here(*operators).text);
    log_compose(text, LOG_LEVEL_INFO, LOG_FIELDS({"event", "ready"}, {"url", url}, {"admin_url", admin_url}),
                "Arena is ready");
}

void banner_print(const node_options *options, const net_address *players, const net_address *operators) {
    buffer text = {0};
    if (options->log.format == LOG_FORMAT_JSON) {
        write_json(players, operators, &text);
    } else {
        write_prose(options, players, operators, &text);
    }
    fwrite(text.data, 1, text.size, stdout);
    fflush(stdout);
    buffer_free(&text);
}
