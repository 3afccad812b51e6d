# From the top of the source: docker build -f deploy/container/Dockerfile -t arena .

FROM debian:12-slim AS build
WORKDIR /source
COPY deploy/packages.sh deploy/
RUN bash -c 'source deploy/packages.sh && install_missing "${BUILD_NEEDS[@]}" "${PACKAGE_NEEDS[@]}"'
COPY . .
RUN cmake -B build && cmake --build build --parallel "$(nproc)" && cd build && cpack && mv arena_*.deb /arena.deb

FROM debian:12-slim
COPY --from=build /arena.deb /tmp/arena.deb
# The two standalone tools make the user and its folders, without the rest of systemd.
RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        systemd-standalone-sysusers systemd-standalone-tmpfiles curl /tmp/arena.deb \
    && rm -rf /tmp/arena.deb /var/lib/apt/lists/*
USER arena
ENV ARENA_CONFIG=/etc/arena/arenad.conf ARENA_LISTEN=0.0.0.0:8080
VOLUME /var/lib/arena
EXPOSE 8080
HEALTHCHECK --start-period=60s CMD ["curl", "-fsS", "http://127.0.0.1:8081/readyz"]
ENTRYPOINT ["arenad"]
