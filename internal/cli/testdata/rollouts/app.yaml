apiVersion: mcsync/v1
kind: CompositeApp
name: shop
params:
  greeting: {default: good day}
kinds:
  - {kind: ConfigMap, ready: "self.data.greeting.startsWith('good')"}
apps:
  - name: api
    clusters: [c1, c2, c3]
    rollout: {steps: [1, 2, 100%]}
    manifests: [{path: api.yaml, expand: true}]
  - name: web
    clusters: [c1, c2, c3]
    rollout: {steps: [1, 2, 100%]}
    manifests: [{path: web.yaml, expand: true}]
