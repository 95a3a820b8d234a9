apiVersion: mcsync/v1
kind: CompositeApp
name: hello
kinds:
  - kind: ConfigMap
    ready: self.data.greeting == 'hello'
    degraded: self.data.greeting == 'go away'
    message: "'it says ' + self.data.greeting"
apps:
  - name: hello
    clusters: [c1]
    manifests: [manifests/hello.yaml]
