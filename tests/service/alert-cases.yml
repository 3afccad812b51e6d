# For promtool test rules. Each alert must fire for the node "sick", and not for the node "well".
rule_files:
  - ../../deploy/monitoring/alerts.yml

tests:
  - interval: 1m
    input_series:
      - { series: 'up{job="arena",instance="well"}', values: 1x30 }
      - { series: 'up{job="arena",instance="sick"}', values: 0x30 }
    alert_rule_test:
      - eval_time: 20m
        alertname: ArenaDown
        exp_alerts:
          - exp_labels: { job: arena, instance: sick, severity: critical }
            exp_annotations:
              summary: "sick does not answer, or refuses the admin token."

  - interval: 1m
    input_series:
      - { series: 'arena_redis_connected{job="arena",instance="well"}', values: 1x30 }
      - { series: 'arena_redis_connected{job="arena",instance="sick"}', values: 0x30 }
    alert_rule_test:
      - eval_time: 20m
        alertname: ArenaRedisAway
        exp_alerts:
          - exp_labels: { job: arena, instance: sick, severity: critical }
            exp_annotations:
              summary: "sick cannot reach Redis, so it starts no matches."

  - interval: 1m
    input_series:
      - { series: 'arena_results_lost_total{job="arena",instance="well"}', values: 0x30 }
      - { series: 'arena_results_lost_total{job="arena",instance="sick"}', values: 0x17 1x12 }
    alert_rule_test:
      - eval_time: 20m
        alertname: ArenaResultsLost
        exp_alerts:
          - exp_labels: { job: arena, instance: sick, severity: critical }
            exp_annotations:
              summary: "sick has lost results, since both Redis and its disk failed."

  - interval: 1m
    input_series:
      - { series: 'arena_spool_results{job="arena",instance="well"}', values: 0x17 3x12 }
      - { series: 'arena_spool_results{job="arena",instance="sick"}', values: 3x30 }
    alert_rule_test:
      - eval_time: 20m
        alertname: ArenaSpoolStuck
        exp_alerts:
          - exp_labels: { job: arena, instance: sick, severity: critical }
            exp_annotations:
              summary: "Results on sick are still waiting for Redis. Is it full?"

  - interval: 1m
    input_series:
      - { series: 'arena_spool_damaged_files{job="arena",instance="well"}', values: 0x30 }
      - { series: 'arena_spool_damaged_files{job="arena",instance="sick"}', values: 1x30 }
    alert_rule_test:
      - eval_time: 20m
        alertname: ArenaSpoolDamaged
        exp_alerts:
          - exp_labels: { job: arena, instance: sick, severity: warning }
            exp_annotations:
              summary: "The spool of sick holds damaged files. Look at them, then delete them."

  - interval: 1m
    input_series:
      - { series: 'arena_workers{job="arena",instance="well"}', values: 2x30 }
      - { series: 'arena_workers{job="arena",instance="sick"}', values: 1x30 }
      - { series: 'arena_configured_workers{job="arena",instance="well"}', values: 2x30 }
      - { series: 'arena_configured_workers{job="arena",instance="sick"}', values: 2x30 }
    alert_rule_test:
      - eval_time: 20m
        alertname: ArenaWorkerMissing
        exp_alerts:
          - exp_labels: { job: arena, instance: sick, severity: critical }
            exp_annotations:
              summary: "A worker of sick does not come back. The log has the cause."

  - interval: 1m
    input_series:
      - { series: 'arena_worker_deaths_total{job="arena",instance="well"}', values: 1x30 }
      - { series: 'arena_worker_deaths_total{job="arena",instance="sick"}', values: 0x17 1x12 }
    alert_rule_test:
      - eval_time: 20m
        alertname: ArenaWorkerDied
        exp_alerts:
          - exp_labels: { job: arena, instance: sick, severity: warning }
            exp_annotations:
              summary: "A worker of sick has died. The log has the cause."

  - interval: 1m
    input_series:
      - { series: 'arena_redis_deaths_total{job="arena",instance="well"}', values: 1x30 }
      - { series: 'arena_redis_deaths_total{job="arena",instance="sick"}', values: 0x17 1x12 }
    alert_rule_test:
      - eval_time: 20m
        alertname: ArenaPrivateRedisDied
        exp_alerts:
          - exp_labels: { job: arena, instance: sick, severity: warning }
            exp_annotations:
              summary: "The private Redis of sick has died. See redis/redis.log in its data folder."

  - interval: 1m
    input_series:
      - {
          series: 'arena_tick_lateness_seconds_bucket{job="arena",instance="well",le="0.008"}',
          values: 0+995x30,
        }
      - {
          series: 'arena_tick_lateness_seconds_bucket{job="arena",instance="sick",le="0.008"}',
          values: 0+980x30,
        }
      - { series: 'arena_tick_lateness_seconds_count{job="arena",instance="well"}', values: 0+1000x30 }
      - { series: 'arena_tick_lateness_seconds_count{job="arena",instance="sick"}', values: 0+1000x30 }
    alert_rule_test:
      - eval_time: 20m
        alertname: ArenaTicksLate
        exp_alerts:
          - exp_labels: { job: arena, instance: sick, severity: warning }
            exp_annotations:
              summary: "Over 1% of ticks on sick begin more than 8 ms late. It needs more processor time."

  - interval: 1m
    input_series:
      - {
          series: 'arena_redis_latency_seconds_bucket{job="arena",instance="well",le="0.05"}',
          values: 0+995x30,
        }
      - {
          series: 'arena_redis_latency_seconds_bucket{job="arena",instance="sick",le="0.05"}',
          values: 0+980x30,
        }
      - { series: 'arena_redis_latency_seconds_count{job="arena",instance="well"}', values: 0+1000x30 }
      - { series: 'arena_redis_latency_seconds_count{job="arena",instance="sick"}', values: 0+1000x30 }
    alert_rule_test:
      - eval_time: 20m
        alertname: ArenaRedisSlow
        exp_alerts:
          - exp_labels: { job: arena, instance: sick, severity: warning }
            exp_annotations:
              summary: "Over 1% of the answers from Redis to sick take more than 50 ms."

  - interval: 1m
    input_series:
      - { series: 'arena_matches{job="arena",instance="well"}', values: 92x30 }
      - { series: 'arena_matches{job="arena",instance="sick"}', values: 95x30 }
      - { series: 'arena_exhibitions{job="arena",instance="well"}', values: 2x30 }
      - { series: 'arena_exhibitions{job="arena",instance="sick"}', values: 2x30 }
      - { series: 'arena_places{job="arena",instance="well"}', values: 100x30 }
      - { series: 'arena_places{job="arena",instance="sick"}', values: 100x30 }
    alert_rule_test:
      - eval_time: 20m
        alertname: ArenaNearMaxMatches
        exp_alerts:
          - exp_labels: { job: arena, instance: sick, severity: warning }
            exp_annotations:
              summary: "sick is past 90% of the matches that it can hold."

  - interval: 1m
    input_series:
      - { series: 'arena_refusals_total{job="arena",instance="well",cause="max_connections"}', values: 5x30 }
      - {
          series: 'arena_refusals_total{job="arena",instance="sick",cause="max_connections"}',
          values: 0+5x30,
        }
      - { series: 'arena_refusals_total{job="arena",instance="well",cause="too_fast"}', values: 0+5x30 }
      - { series: 'arena_refusals_total{job="arena",instance="sick",cause="too_fast"}', values: 0+5x30 }
    alert_rule_test:
      - eval_time: 20m
        alertname: ArenaTurningPlayersAway
        exp_alerts:
          - exp_labels: { job: arena, instance: sick, severity: warning, cause: max_connections }
            exp_annotations:
              summary: "sick is turning players away (max_connections)."

  - interval: 1m
    input_series:
      - { series: 'arena_process_open_fds{job="arena",instance="well",process="worker-0"}', values: 800x30 }
      - { series: 'arena_process_open_fds{job="arena",instance="sick",process="worker-0"}', values: 950x30 }
      - { series: 'arena_process_max_fds{job="arena",instance="well",process="worker-0"}', values: 1000x30 }
      - { series: 'arena_process_max_fds{job="arena",instance="sick",process="worker-0"}', values: 1000x30 }
    alert_rule_test:
      - eval_time: 20m
        alertname: ArenaDescriptorsLow
        exp_alerts:
          - exp_labels: { job: arena, instance: sick, severity: warning, process: worker-0 }
            exp_annotations:
              summary: "worker-0 on sick is running out of descriptors."

  - interval: 1m
    input_series:
      - { series: 'arena_plugins{job="arena",instance="well",state="quarantined"}', values: 0x30 }
      - { series: 'arena_plugins{job="arena",instance="sick",state="quarantined"}', values: 1x30 }
      - { series: 'arena_plugins{job="arena",instance="well",state="in_play"}', values: 9x30 }
      - { series: 'arena_plugins{job="arena",instance="sick",state="in_play"}', values: 8x30 }
    alert_rule_test:
      - eval_time: 20m
        alertname: ArenaPluginQuarantined
        exp_alerts:
          - exp_labels: { job: arena, instance: sick, severity: warning, state: quarantined }
            exp_annotations:
              summary: "A plugin on sick has faulted, and is out of play. See arena ctl plugins."

  - interval: 1m
    input_series:
      - { series: 'arena_match_disagreements_total{job="arena",instance="well"}', values: 1x30 }
      - { series: 'arena_match_disagreements_total{job="arena",instance="sick"}', values: 0x17 1x12 }
    alert_rule_test:
      - eval_time: 20m
        alertname: ArenaEnginesDisagree
        exp_alerts:
          - exp_labels: { job: arena, instance: sick, severity: warning }
            exp_annotations:
              summary: "A browser reports another state than sick has for the same inputs."

  - interval: 1m
    input_series:
      - { series: 'arena_draining{job="arena",instance="well"}', values: 0x12 1x17 }
      - { series: 'arena_draining{job="arena",instance="sick"}', values: 1x30 }
    alert_rule_test:
      - eval_time: 20m
        alertname: ArenaLeftDraining
        exp_alerts:
          - exp_labels: { job: arena, instance: sick, severity: warning }
            exp_annotations:
              summary: "sick is still drained. Stop it, or run arena ctl drain --cancel."

  - interval: 1m
    input_series:
      - { series: 'arena_log_lines_dropped_total{job="arena",instance="well"}', values: 0x30 }
      - { series: 'arena_log_lines_dropped_total{job="arena",instance="sick"}', values: 0x17 40x12 }
    alert_rule_test:
      - eval_time: 20m
        alertname: ArenaLogStalled
        exp_alerts:
          - exp_labels: { job: arena, instance: sick, severity: warning }
            exp_annotations:
              summary: "The log of sick is not being read, and lines are lost."
