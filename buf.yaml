version: v2
modules:
  - path: proto
lint:
  use:
    - STANDARD
  # The orchestrator's services have no package, and their names are fixed.
  ignore_only:
    PACKAGE_DEFINED: [proto/installapp]
    SERVICE_PASCAL_CASE: [proto/installapp]
    SERVICE_SUFFIX: [proto/installapp]
breaking:
  use:
    - FILE
