apiVersion: mcsync/v1
kind: CompositeApp
name: linked
namespace: stored

params:
  password: {from: linked-password}

apps:
  - name: giver
    clusters: [c1]
    manifests: [giver.yaml]
    dependsOn: [shop/shop]
    outputs:
      host: {from: ConfigMap/giver, value: self.data.key}

  - name: taker
    clusters: [c1]
    manifests: [{path: taker.yaml, expand: true}]
