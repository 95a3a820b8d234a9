# Every key, for the tests of the schema.
apiVersion: mcsync/v1
kind: CompositeApp
name: shop
namespace: shop
takeOver: true
recreate: true
drift: correct
ignore:
  - {target: {kind: Deployment}, fields: [spec.replicas]}
kinds:
  - {kind: Widget.example.com, ready: has(self.status), degraded: has(self.status.error), message: self.status.error, status: false}
params:
  nodes: {default: 3, immutable: false, secret: false, triggers: check, description: How many}
  token:
  password: {from: db-password}
overrides:
  - clusters: [paris]
    clusterSelector: size=small
    app: web
    params: {nodes: 1}
    values: {a: b}
    patches:
      - pod.yaml
      - {path: pod.yaml}
      - {kind: Pod, metadata: {name: a}}
      - target: {group: apps, version: v1, kind: Deployment, name: web, namespace: shop, labelSelector: a=b, annotationSelector: c=d}
        patch: [{op: remove, path: /spec/replicas}]
apps:
  - name: web
    clusters: [paris]
    clusterSelector: "*"
    namespace: web
    takeOver: false
    recreate: false
    drift: report
    ignore: [{fields: ["webhooks[*].failurePolicy"]}]
    helm:
      chart: c
      repo: https://charts.example.com
      version: 1.2.3
      releaseName: site
      values: {replicas: "${{ params.nodes }}"}
      valuesFiles: [{path: pod.yaml, optional: true, expand: true}]
      skipSchemaValidation: true
      plainHTTP: true
      timeout: 1m30s
    dependsOn: [db, {app: cache, until: Applied, scope: all}, platform/ingress]
    restartOnChange: true
    outputs:
      host: {from: Service/web, apiVersion: v1, namespace: web, value: self.spec.clusterIP, secret: true}
    rollout:
      steps: [1, 25%]
      need: 95%
      offline: wait
      timeout: 15m
      onFailure: rollback
      stages:
        - {name: first, clusters: [paris], soak: 10m, checks: [{name: smoke, run: [pod.yaml]}]}
        - name: second
          clusterSelector: tier=edge
          by: region
          steps: [2]
          need: 90%
          approval: true
          checks: [{name: errors, prometheus: main, query: "sum(rate(errors_total[5m]))", pass: result < 0.01}]
  - {name: cache, clusters: [paris], kustomize: base}
  - {name: proxy, clusters: [paris], manifests: [pod.yaml]}
  - name: db
    clusters: [paris]
    plans:
      deploy:
        - name: members
          each: {i: 1..3}
          parallel: 2
          when: ${{ params.nodes > 0 }}
          until: Applied
          need: 80%
          timeout: 5m
          attempts: ${{ params.nodes }}
          steps: [{apply: [pod.yaml]}]
          onError: [{plan: check}]
          onRemove: [{delete: [pod.yaml]}]
      check: [{run: [pod.yaml], onError: ignore}, {run: [pod.yaml], outputs: {token: {value: message.trim()}}}]
