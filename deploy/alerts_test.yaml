# Run with: promtool test rules deploy/alerts_test.yaml
rule_files: [alerts.yaml]
tests:
  - name: only live data makes the embedded etcd nearly full
    interval: 5m
    input_series:
      - {series: 'mcsync_etcd_quota_bytes{instance="full"}', values: 100x12}
      - {series: 'mcsync_etcd_used_bytes{instance="full"}', values: 75x12}
      - {series: 'mcsync_etcd_quota_bytes{instance="busy"}', values: 100x12}
      - {series: 'mcsync_etcd_used_bytes{instance="busy"}', values: 40 84 84 40 84 84 40 84 84 40 84 84 84}
      - {series: 'mcsync_etcd_quota_bytes{instance="outside"}', values: 0x12}
      - {series: 'mcsync_etcd_used_bytes{instance="outside"}', values: 0x12}
    alert_rule_test:
      - alertname: McsyncEtcdNearlyFull
        eval_time: 58m
        exp_alerts:
          - exp_labels: {severity: warning, instance: full}
            exp_annotations:
              summary: The embedded etcd of full uses 75% of its quota, and refuses new revisions at 80%.
              description: Raise --etcd-quota, lower --keep-revisions, or uninstall and delete applications.

  - name: one refusal fires an alert, for a quarter of an hour
    interval: 1m
    input_series:
      - {series: 'mcsync_etcd_quota_refusals_total{instance="a"}', values: 0x5 1x30}
    alert_rule_test:
      - {alertname: McsyncEtcdFull, eval_time: 5m}
      - alertname: McsyncEtcdFull
        eval_time: 7m
        exp_alerts:
          - exp_labels: {severity: critical, instance: a}
            exp_annotations:
              summary: The embedded etcd of a has refused new data.
              description: Raise --etcd-quota, or uninstall and delete applications. What is installed is still run and observed.
      - {alertname: McsyncEtcdFull, eval_time: 25m}
