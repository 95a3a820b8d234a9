apiVersion: mcsync/v1
kind: CompositeApp
name: suite
namespace: stored

params:
  greeting: {default: hello}
  password: {secret: true}

apps:
  - name: db
    clusters: [c1]
    plans:
      deploy: [{name: configure, apply: [db.yaml]}]
      report: [{name: write, apply: [report.yaml]}]

  - name: web
    clusterSelector: tier=edge
    dependsOn: [db]
    rollout: {steps: [1]}
    helm:
      chart: chart
      values:
        greeting: ${{ params.greeting }} from ${{ cluster.labels.site }}
