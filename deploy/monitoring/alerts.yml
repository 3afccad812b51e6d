# Prometheus alert rules for Arena (docs/monitoring.md). tests/service/alert-cases.yml has a case for each.
groups:
  - name: arena
    rules:
      - alert: ArenaDown
        expr: up{job="arena"} == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} does not answer, or refuses the admin token."

      - alert: ArenaRedisAway
        expr: arena_redis_connected == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} cannot reach Redis, so it starts no matches."

      - alert: ArenaResultsLost
        expr: increase(arena_results_lost_total[1h]) > 0
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} has lost results, since both Redis and its disk failed."

      - alert: ArenaSpoolStuck
        expr: arena_spool_results > 0
        for: 10m
        labels: { severity: critical }
        annotations:
          summary: "Results on {{ $labels.instance }} are still waiting for Redis. Is it full?"

      - alert: ArenaSpoolDamaged
        expr: arena_spool_damaged_files > 0
        labels: { severity: warning }
        annotations:
          summary: "The spool of {{ $labels.instance }} holds damaged files. Look at them, then delete them."

      - alert: ArenaWorkerMissing
        expr: arena_workers < arena_configured_workers
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "A worker of {{ $labels.instance }} does not come back. The log has the cause."

      - alert: ArenaWorkerDied
        expr: increase(arena_worker_deaths_total[15m]) > 0
        labels: { severity: warning }
        annotations:
          summary: "A worker of {{ $labels.instance }} has died. The log has the cause."

      - alert: ArenaPrivateRedisDied
        expr: increase(arena_redis_deaths_total[15m]) > 0
        labels: { severity: warning }
        annotations:
          summary: "The private Redis of {{ $labels.instance }} has died. See redis/redis.log in its data folder."

      - alert: ArenaTicksLate
        expr: 1 - rate(arena_tick_lateness_seconds_bucket{le="0.008"}[5m]) / ignoring (le) rate(arena_tick_lateness_seconds_count[5m]) > 0.01
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "Over 1% of ticks on {{ $labels.instance }} begin more than 8 ms late. It needs more processor time."

      - alert: ArenaRedisSlow
        expr: 1 - rate(arena_redis_latency_seconds_bucket{le="0.05"}[5m]) / ignoring (le) rate(arena_redis_latency_seconds_count[5m]) > 0.01
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "Over 1% of the answers from Redis to {{ $labels.instance }} take more than 50 ms."

      - alert: ArenaNearMaxMatches
        expr: (arena_matches - arena_exhibitions) / arena_places > 0.9
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} is past 90% of the matches that it can hold."

      - alert: ArenaTurningPlayersAway
        expr: rate(arena_refusals_total{cause=~"max_connections|max_matches|no_worker"}[5m]) > 0
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} is turning players away ({{ $labels.cause }})."

      - alert: ArenaDescriptorsLow
        expr: arena_process_open_fds / arena_process_max_fds > 0.9
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.process }} on {{ $labels.instance }} is running out of descriptors."

      - alert: ArenaPluginQuarantined
        expr: arena_plugins{state="quarantined"} > 0
        labels: { severity: warning }
        annotations:
          summary: "A plugin on {{ $labels.instance }} has faulted, and is out of play. See arena ctl plugins."

      - alert: ArenaEnginesDisagree
        expr: increase(arena_match_disagreements_total[15m]) > 0
        labels: { severity: warning }
        annotations:
          summary: "A browser reports another state than {{ $labels.instance }} has for the same inputs."

      - alert: ArenaLeftDraining
        expr: arena_draining == 1
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} is still drained. Stop it, or run arena ctl drain --cancel."

      - alert: ArenaLogStalled
        expr: increase(arena_log_lines_dropped_total[15m]) > 0
        labels: { severity: warning }
        annotations:
          summary: "The log of {{ $labels.instance }} is not being read, and lines are lost."
