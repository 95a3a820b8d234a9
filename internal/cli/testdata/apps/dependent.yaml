apiVersion: mcsync/v1
kind: CompositeApp
name: hello
apps:
  - name: db
    clusters: [c1]
    manifests: [../manifests/hello.yaml]
  - name: web
    clusters: [c2, c3]
    manifests: [../manifests/other.yaml, ../manifests/secret.yaml]
    dependsOn: [db]
