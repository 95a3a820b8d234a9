# A release that goes to staging, then to a canary, and then to one region after another.
# docs/release.md takes you through it.
apiVersion: mcsync/v1
kind: CompositeApp
name: release
namespace: release

params:
  version: {default: v1, description: The tag of both images}

# At the top of the file, it is for both apps: they pass each stage together.
rollout:
  onFailure: rollback
  # The times are short, to suit the sandbox. Real pods need minutes.
  timeout: 20s
  stages:
    - name: staging
      clusterSelector: env=staging
      soak: 5s
      checks:
        - {name: smoke, run: [smoke.yaml]}
    - name: canary
      clusterSelector: env=canary
      approval: true
      soak: 30s
    - name: regions
      clusterSelector: env=production
      by: region

apps:
  - name: api
    clusterSelector: env
    manifests: [{path: api.yaml, expand: true}]
  - name: web
    clusterSelector: env
    dependsOn: [api]
    manifests: [{path: web.yaml, expand: true}]
