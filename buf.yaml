version: v2
modules:
  - path: proto
lint:
  use:
    - STANDARD
  # The orchestrator's services have no package, and their names are fixed. An
  # agent's link and a relay carry the same two messages, in opposite directions.
  ignore_only:
    FIELD_LOWER_SNAKE_CASE: [proto/readynotify, proto/updateapp]
    PACKAGE_SAME_GO_PACKAGE: [proto/installapp, proto/readynotify, proto/updateapp]
    PACKAGE_DEFINED: [proto/installapp, proto/readynotify, proto/updateapp]
    PACKAGE_SAME_DIRECTORY: [proto/installapp, proto/readynotify, proto/updateapp]
    RPC_REQUEST_RESPONSE_UNIQUE: [proto/readynotify, proto/mcsync/agent]
    RPC_REQUEST_STANDARD_NAME: [proto/readynotify, proto/mcsync/agent]
    RPC_RESPONSE_STANDARD_NAME: [proto/readynotify, proto/mcsync/agent]
    SERVICE_PASCAL_CASE: [proto/installapp, proto/readynotify, proto/updateapp]
    SERVICE_SUFFIX: [proto/installapp, proto/readynotify, proto/updateapp]
breaking:
  use:
    - FILE
