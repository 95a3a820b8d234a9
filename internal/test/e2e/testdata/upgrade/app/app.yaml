apiVersion: mcsync/v1
kind: CompositeApp
name: vault
namespace: upgraded

params:
  password: {secret: true}
  v: {default: 1}
  size: {default: 20000000}

# Nothing binds a claim in a sandbox.
kinds: [{kind: PersistentVolumeClaim, ready: "true"}]

apps:
  - name: web
    clusters: [c1]
    helm:
      chart: chart
      releaseName: r
      values:
        password: ${{ params.password }}
        v: ${{ params.v }}
        size: ${{ params.size }}
