apiVersion: mcsync/v1
kind: CompositeApp
name: shop
params:
  greeting: {default: hello}
rollout:
  stages:
    - {name: staging, clusters: [c2]}
    - {name: production, approval: true}
apps:
  - {name: api, clusters: [c1, c2], manifests: [{path: api.yaml, expand: true}]}
  - {name: web, clusters: [c1, c2, c3], manifests: [{path: web.yaml, expand: true}]}
