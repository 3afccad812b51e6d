# A Prometheus configuration that scrapes two nodes. The rules expect the job to be called "arena".
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: arena
    # Each node's admin_token. Leave this out for a node on loopback that has none.
    authorization:
      credentials_file: /etc/prometheus/arena-token
    static_configs:
      - targets: ["10.0.0.1:8081", "10.0.0.2:8081"]
