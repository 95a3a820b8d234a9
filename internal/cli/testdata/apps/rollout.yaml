apiVersion: mcsync/v1
kind: CompositeApp
name: hello
params:
  greeting: {default: hello}
kinds:
  - kind: ConfigMap
    ready: self.data.greeting != 'go away'
    degraded: self.data.greeting == 'go away'
    message: "'it says ' + self.data.greeting"
apps:
  - name: web
    clusters: [c1, c2]
    helm: {chart: chart, values: {greeting: "${{ params.greeting }}"}}
    rollout: {steps: [1, 100%], timeout: 3s, onFailure: rollback}
