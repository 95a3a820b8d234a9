# Example rules for Prometheus. docs/monitoring.md describes the metrics.
# They take one job to be the servers of one etcd.
groups:
  - name: mcsync-servers
    rules:
      - alert: McsyncAbsent
        expr: absent(mcsync_ready)
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: No mcsync server can be scraped.

      - alert: McsyncNotReady
        expr: mcsync_ready == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} cannot work on etcd, so it runs and observes nothing."
          description: Its log says why. Check that etcd is up, has room, and accepts its login.

      - alert: McsyncLosesItsLease
        expr: increase(mcsync_lease_losses_total[30m]) > 2
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} keeps losing its lease, and each time its work begins again."
          description: Either etcd or the server is overloaded, or the network between them is bad.

      - alert: McsyncKeepsBeingInterrupted
        expr: increase(mcsync_interruptions_total[5m]) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} keeps giving back a lineage after an error."
          description: Look in its log for "interrupted, and will resume".

      - alert: McsyncEtcdErrors
        expr: |
          sum by (job, instance) (rate(mcsync_etcd_requests_total{code!~"OK|Canceled"}[5m]))
            / sum by (job, instance) (rate(mcsync_etcd_requests_total[5m])) > 0.05
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: "{{ $value | humanizePercentage }} of the requests from {{ $labels.instance }} to etcd fail."

      - alert: McsyncEtcdSlow
        expr: histogram_quantile(0.99, sum by (job, instance, le) (rate(mcsync_etcd_request_duration_seconds_bucket[5m]))) > 1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "etcd is slow to answer {{ $labels.instance }}, which gives a request up after five seconds."

      # History makes the bytes in use rise and fall. Only live data keeps them up.
      - alert: McsyncEtcdNearlyFull
        expr: min_over_time(mcsync_etcd_used_bytes[15m]) / (mcsync_etcd_quota_bytes > 0) > 0.7
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "The embedded etcd of {{ $labels.instance }} uses {{ $value | humanizePercentage }} of its quota, and refuses new revisions at 80%."
          description: Raise --etcd-quota, lower --keep-revisions, or uninstall and delete applications.

      - alert: McsyncEtcdFull
        expr: increase(mcsync_etcd_quota_refusals_total[15m]) > 0
        labels: {severity: critical}
        annotations:
          summary: "The embedded etcd of {{ $labels.instance }} has refused new data."
          description: Raise --etcd-quota, or uninstall and delete applications. What is installed is still run and observed.

      - alert: McsyncCallsFail
        expr: |
          sum by (job) (rate(mcsync_rpcs_total{code=~"Internal|Unknown|Unavailable", method!~".*/(Connect|Watch.*|Alert)"}[5m]))
            / sum by (job) (rate(mcsync_rpcs_total{method!~".*/(Connect|Watch.*|Alert)|grpc.*"}[5m])) > 0.05
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: "{{ $value | humanizePercentage }} of gRPC calls fail through no fault of their callers."

      - alert: McsyncNearItsLimit
        expr: mcsync_rpcs_in_progress / mcsync_rpcs_limit > 0.8
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} will soon refuse {{ $labels.kind }}."
          description: Raise --max-watches or --max-uploads, or add a replica.

  - name: mcsync-applications
    rules:
      - alert: McsyncApplicationFailed
        expr: sum by (job) (mcsync_applications_failed) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "The last install or update of {{ $value }} applications failed."
          description: "`mcsync list` names them, and `mcsync status NAME` says why."

      # An update that is rolled back leaves no failed application behind.
      - alert: McsyncUpdateFailed
        expr: sum by (job) (increase(mcsync_runs_total{operation="update", result="failed"}[30m])) > 0
        labels: {severity: info}
        annotations:
          summary: An update failed, and may have been rolled back.
          description: "The server's log names it, and `mcsync events NAME` says why."

      - alert: McsyncUninstallFailed
        expr: sum by (job) (increase(mcsync_runs_total{operation="uninstall", result="failed"}[30m])) > 0
        labels: {severity: warning}
        annotations:
          summary: An uninstall failed, and may have left objects behind.
          description: "`mcsync list` names it."

      - alert: McsyncRunStuck
        expr: max by (job, state) (mcsync_oldest_run_age_seconds{state!~"paused|gated|deferred"}) > 1800
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "A run was asked for {{ $value | humanizeDuration }} ago, and is still {{ $labels.state }}."
          description: "`mcsync list` says what it waits for."

      - alert: McsyncResourcesDegraded
        expr: sum by (job) (mcsync_resources{health="Degraded"}) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} resources are Degraded."
          description: "`mcsync status NAME --health Degraded` says where and why."

      - alert: McsyncResourcesDrifted
        expr: sum by (job) (mcsync_resources_drifted) > 0
        for: 1h
        labels: {severity: info}
        annotations:
          summary: "{{ $value }} resources no longer match their manifests."

  - name: mcsync-clusters
    rules:
      - alert: McsyncClustersUnreachable
        expr: max by (job) (mcsync_clusters_unreachable) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "At least {{ $value }} clusters that have applications cannot be seen."
          description: "`mcsync cluster list` names them."

      - alert: McsyncAgentsOffline
        expr: max by (job) (mcsync_agents{state="offline"} and on (job, instance) mcsync_ready == 1) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} pull clusters have no agent connected."
          description: "`mcsync cluster list` says when each was last seen."

      - alert: McsyncClusterErrors
        expr: |
          sum by (job) (rate(mcsync_cluster_calls_total{result=~"ServerError|Throttled|Timeout|Unauthorized|WebhookUnavailable"}[5m]))
            / sum by (job) (rate(mcsync_cluster_calls_total[5m])) > 0.1
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value | humanizePercentage }} of calls on clusters meet errors, throttling or timeouts."
