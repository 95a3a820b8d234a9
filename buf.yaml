version: v2
modules:
  - path: proto
lint:
  use:
    - STANDARD
  # The orchestrator's services have no package, and their names are fixed.
  ignore_only:
    FIELD_LOWER_SNAKE_CASE: [proto/updateapp]
    PACKAGE_SAME_GO_PACKAGE: [proto/installapp, proto/updateapp]
    PACKAGE_DEFINED: [proto/installapp, proto/updateapp]
    PACKAGE_SAME_DIRECTORY: [proto/installapp, proto/updateapp]
    SERVICE_PASCAL_CASE: [proto/installapp, proto/updateapp]
    SERVICE_SUFFIX: [proto/installapp, proto/updateapp]
breaking:
  use:
    - FILE
